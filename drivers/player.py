"""A player with no plan, for the browser tests and the benchmark."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random

from playwright.sync_api import Locator

from drivers.browser_phone import BrowserPhone

EIGHT = ["Ann", "Boris", "Chen", "Dina", "Emil", "Farah", "Gleb", "Hana"]
MOVE = """[data-do*='"do":"moves"']"""
HABITS = [
    ("[data-onward]", 1),
    (".hand-over .button", 1),
    (".picking-up + * :is(.primary, .danger)", 1),
    (f".lb-list {MOVE}", 1),
    (f".lb-commit {MOVE}:not([data-pass])", 1),
    ("[data-course]", 1),
    (""".lb-actions [data-do*='"sheet":"demand"']""", 0.2),
    ("[data-row]", 0.5),
    (".lb-answers .lb-attack, .lb-answers .lb-defence", 1),
    (".lb-tug ~ * [data-actor]", 0.3),
    (".lb-with-face", 0.5),
    ("[data-pass]", 1),
    (f".dock {MOVE}", 1),
    (".primary, .danger", 1),
]
"""What to tap in Lifeboat, most wanted first, and how often to think of it."""

TRADING = [
    (""".primary[data-do*='"type":"offer"']""", 1),
    (""".lb-actors [data-do*='"partner"']""", 0.4),
    (""":scope:has(.lb-actors) .row [data-do*='"staked"']""", 0.6),
    (":scope:has(.lb-actors) [data-close]", 0.15),
    (""".lb-actions [data-do*='"sheet":"trade"']""", 0.15),
    ("""[data-do*='"type":"accept"']""", 0.7),
    *HABITS,
]
_ALLOWED = f"{MOVE}:not([aria-disabled])"
IN_TOWN = [
    ("""[data-do*='"do":"confirm"']""", 1),
    (f"[data-question] {_ALLOWED}", 1),
    ("[data-onward]", 1),
    (f":scope.sheet {_ALLOWED}", 0.5),
    (""":scope.sheet [data-do*='"do":"ui"']:not([data-close], [aria-disabled])""", 0.7),
    (":scope.sheet [data-close]", 1),
    ("""[data-question] [data-do*='"do":"ui"']""", 1),
    (".hand-over .button", 1),
    (""".dock [data-do*='"do":"claim"']""", 1),
    (""":scope:not(:has([data-tab=sleep])) [data-do*='"do":"put_down"']""", 0.3),
    ("[data-tab]", 0.3),
    (".an-card", 0.35),
    ("[data-seat]", 0.6),
    (f"""{_ALLOWED}[data-do*='"type":"done"']""", 1),
    (f".dock {_ALLOWED}", 1),
    ("[data-tab]", 1),
]
"""World of Anarchy's: it shops, trades, robs and goes to bed."""


def finger(habits: Sequence[tuple[str, float]]) -> str:
    """A script that taps from inside the page, where it can be timed."""
    script = Path(__file__).with_name("finger.js").read_text()
    return script.replace('["HABITS"]', json.dumps(habits))


FINGER = finger(HABITS)

_COUNT = "(top, selectors) => selectors.map(each => top.querySelectorAll(each).length)"


def next_tap(phone: BrowserPhone, rng: Random) -> Locator:
    """What a player with no plan would tap next, going only by what is on the screen."""
    selectors = [selector for selector, chance in HABITS if rng.random() < chance]
    counts = phone.top().evaluate(_COUNT, selectors)
    selector, count = next(found for found in zip(selectors, counts, strict=True) if found[1])
    return phone.top().locator(selector).nth(rng.randrange(count))
