"""A whole game as a blind player has it: the accessibility tree, the announcer and the keyboard."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from drivers.loops import until

NAMES = ["Александра Петровна", "W" * 20, "Chen", "Dina"]
CONTROL = re.compile(r"""^ *- '?(?:button|switch|textbox|combobox) ("(?:[^"\\]|\\.)*")""", re.M)
WISHES = [
    ("^It’s me|^Show now", 1),
    ("^Only the|^Keep none|^Yes$|^Side with|^Fight |^Closed card$|: Seat", 1),
    ("^Demand A seat", 0.25),
    ("^(Lauren|Stephen|Captain|Mate|Frenchy|Kid)$", 0.4),
    ("^Row |^Settle|^Nobody|^Turn up|^On to", 1),
]
"""The names to listen for, most wanted first, and how often to think of them."""
SECRETS = re.compile("My closed cards|Friend:|Enemy:|Keep one card|do you keep|are at the helm")
WHOSE_MOVE = re.compile(r"Pass the phone to|’s turn|Your move|\?$|Turn up|spoils|win")

STOPS_AHEAD = """target => {
    const all = [...document.querySelectorAll("#app *")].filter(each => !each.closest("[inert]"));
    const focused = document.activeElement;
    const seen = each => each.offsetParent && getComputedStyle(each).visibility === "visible";
    const stops = all.filter(each => each === focused || (each.tabIndex >= 0 && seen(each)));
    return stops.indexOf(target) - stops.indexOf(focused);
}"""

RECORD_SPEECH = """() => {
    window.spoken = [];
    const note = () => spoken.push(announcer.textContent);
    new MutationObserver(note).observe(announcer, { childList: true, subtree: true });
}"""


class Listener:
    def __init__(self, phone):
        self.phone, self.page, self.keys = phone, phone.page, phone.page.keyboard
        self.heard = []
        self.page.evaluate(RECORD_SPEECH)

    def read(self):
        """The tree, and the names of its controls, which must differ."""
        tree = self.phone.top().aria_snapshot()
        names = [json.loads(name.replace("''", "'")) for name in CONTROL.findall(tree)]
        assert len(set(names)) == len(names), tree
        assert not re.search(r"- (button|switch|textbox|combobox)(:| \[|$)", tree, re.M), tree
        return tree, names

    def reach(self, name, role="button"):
        target = self.phone.top().get_by_role(role, name=name, exact=isinstance(name, str))
        element = target.element_handle()
        for _ in range(5):
            if not (ahead := element.evaluate(STOPS_AHEAD)):
                return
            for _ in range(abs(ahead)):
                self.keys.press("Tab" if ahead > 0 else "Shift+Tab")
        pytest.fail(f"Tab never reaches {name}")

    def press(self, name, role="button"):
        """Returns what was announced, if anything new was."""
        self.reach(name, role)
        self.page.evaluate("announcer.textContent = ''")
        self.keys.press("Enter")
        self.phone.settle()
        assert self.page.evaluate("document.activeElement !== document.body")
        self.heard.append(self.page.inner_text("#announcer"))
        return self.heard[-1]


def choose(tree, names, rng):
    if "Setting this course" in tree:
        return "Steer this way"
    for wish, chance in WISHES:
        if (found := [name for name in names if re.search(wish, name)]) and rng.random() < chance:
            return rng.choice(found)
    return names[-1]


def test_a_game_is_played_by_ear_and_keyboard_alone(new_device):
    player, rng = Listener(new_device().open()), random.Random(1)
    player.read()
    player.press("Lifeboat Play")
    player.reach("Player 1", "textbox")
    for name in NAMES:
        player.keys.type(name)
        player.keys.press("Enter")
    player.read()
    assert "Pass the phone to" in player.press("Deal")
    player.press("Menu")
    player.keys.press("Escape")
    expect(player.page.get_by_role("button", name="Menu")).to_be_focused()
    for name in ("Menu", "Land early", "Yes"):
        player.press(name)
    fights = 0
    for _ in until(player.page.get_by_role("button", name="Rematch").count, 300):
        tree, names = player.read()
        assert "Hide" in names or not SECRETS.search(tree), tree
        if "dialog" not in tree:
            assert len(re.findall(r"Wounds: \d of \d\. Strength", tree)) == len(NAMES)
        if "A fight for" in tree:
            assert re.search(r"Attack \d+ : \w.*Defence \d+ : \w", tree)
        first_turn = not fights and "Demand A seat or a card" in names
        name = "Demand A seat or a card" if first_turn else choose(tree, names, rng)
        said = player.press(name)
        fights += name.startswith("Fight ")
        if re.match("Only the|Row |Show now|Fight |Settle|Steer this", name):
            assert WHOSE_MOVE.search(said), (name, said)
    player.read()
    assert fights
    assert re.search("Land!.* win", " ".join(player.page.evaluate("spoken")))
    assert not re.search(r"picks \w|Friend|Enemy", " ".join(player.heard))
    assert player.phone.violations() == []
