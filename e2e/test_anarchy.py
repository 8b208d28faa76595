"""World of Anarchy through the real buttons."""

import random
import re

import pytest
from playwright.sync_api import expect

from drivers.linking import linked_table
from drivers.loops import until
from holdout_web.games import SCREENS
from holdout_web.i18n.wording import texts
from holdout_web.ui import story
from holdout_web.ui.context import ScreenContext

NAMES = ["Ann", "Борис", "<b>Chen</b>", "Dina 🌊"]
# The direct way: tabbing off the end of the page would hide the cards, as any loss of focus does.
NEXT_KEY = """target => target === document.activeElement ? "Enter"
    : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
    ? "Shift+Tab" : "Tab"
"""
# A skipped scene is announced and replaced within one tap.
LISTEN = """() => {
    const voice = document.getElementById("announcer");
    window.said = [];
    new MutationObserver(() => said.push(voice.textContent))
        .observe(voice, {childList: true, characterData: true, subtree: true});
}"""


def moves(phone, kind):
    return phone.top().locator(f'[data-do*=\'"type":"{kind}"\']:not([aria-disabled])')


def make(phone, kind):
    """Tap the button that makes such a move, and say yes if the app asks."""
    phone.tap(moves(phone, kind))
    return phone.do("confirm") if phone.find("confirm").count() else phone


def tab(phone, name):
    return phone.tap(phone.top().locator(f"[data-tab={name}]"))


def visit(phone, seat, sheet):
    tab(phone, "town").tap(phone.top().locator(f"[data-seat='{seat}']"))
    return phone.tap(phone.find("ui", sheet=sheet).last)


def offer_money(phone, seat):
    visit(phone, seat, "deal").page.fill("#an-pay", "7")
    expect(moves(phone, "offer")).to_contain_text("$7")
    return make(phone.settle(), "offer")


def in_hand(phone):
    return phone.page.locator(".bar[data-private]").count() > 0


def take_phone(phone, seat):
    if in_hand(phone):
        phone.do("put_down")
    return phone.do("look" if phone.find("look", seat=seat).count() else "claim", seat=seat)


def settle_questions(phone, rng):
    """Answer whatever is being asked, with the phone going to whoever it calls."""
    for _ in range(100):
        answers = phone.top().locator("[data-question] [data-do*='\"moves\"']:not([aria-disabled])")
        if count := answers.count():
            phone.tap(answers.nth(rng.randrange(count)))
            if phone.find("confirm").count():
                phone.do("confirm")
        elif phone.find("look").count():
            phone.do("look")
        else:
            return phone
    pytest.fail("the questions never end")


def check_the_end(phone, record):
    result, pack = record.result(), record.state.pack
    assert list(record.replay())  # The browser's Python and this one agree on every move.
    expect(phone.page.locator("[data-winners]")).to_have_attribute(
        "data-winners", str(len(result["winners"]))
    )
    language = phone.page.get_attribute("html", "lang")
    for seat, fate in enumerate(result["seats"]):
        story = phone.page.inner_text(f"[data-fate='{seat}']")
        assert NAMES[seat] in story
        assert pack.rows[fate["need"]][f"name_{language}"] in story
    assert phone.violations() == []


def test_four_friends_play_a_whole_game_offline_on_one_phone(new_device):
    phone, rng = new_device().open().go_offline().reload(), random.Random(1)
    phone.deal("anarchy", NAMES, options={"timed": False, "days": 3})
    assert phone.violations() == []
    money = [player.money for player in phone.record().state.players]
    giver = money.index(max(money))
    taker = (giver + 1) % 4
    make(offer_money(take_phone(phone, giver), taker).do("look", seat=taker), "accept")
    assert phone.record().state.players[taker].money == money[taker] + 7

    make(visit(phone, giver, "fight"), "threaten")
    assert not in_hand(phone)
    assert phone.page.locator(".an-stats, .an-tonight").count() == 0
    assert phone.violations() == []
    make(phone, "defy")
    [fought] = [event for event in phone.record().story(None) if event["kind"] == "fought"]
    totals = [f"{total / 10:g}" for total in fought["totals"]]
    tab(phone.do("look") if phone.find("look").count() else take_phone(phone, giver), "news")
    assert phone.page.locator(".an-total").all_inner_texts() == totals

    for _ in until(lambda: settle_questions(phone, rng).record().result(), 50):
        take_phone(phone, phone.record().waiting_on()[0])
        tab(phone, "shop").tap(phone.top().locator(".an-card"))
        if moves(phone, "buy").count():
            make(phone, "buy")
        elif phone.page.locator(".sheet").count():
            phone.tap(phone.page.locator("[data-close]"))
        make(phone, "done")
    check_the_end(phone, phone.record())


def test_the_clock_waits_for_everyone_and_a_reload_pauses_it(new_device):
    phone = new_device(locale="ru-RU").open()
    phone.deal("anarchy", NAMES[:1], bots=["trader", "maker", "friend"])
    assert phone.page.locator(".bar .countdown").count() == 0
    make(phone, "done")
    expect(phone.page.locator(".bar .countdown")).to_contain_text("9:5")
    for name in ("home", "town", "shop", "news"):
        assert tab(phone, name).violations() == []
        assert phone.page.evaluate("document.querySelector('.an-scroll').scrollWidth") <= 360
    stopped = phone.reload().page.inner_text(".bar .an-stopped")
    assert "пауза" in stopped
    phone.page.wait_for_timeout(2500)
    assert phone.page.inner_text(".bar .an-stopped") == stopped
    phone.do("pause", paused=False)
    expect(phone.page.locator(".bar .countdown")).not_to_have_text(stopped.split()[0])


def test_four_linked_phones_play_a_whole_game_on_one_clock(new_device):
    phones = linked_table(new_device, "anarchy", NAMES, options={"days": 3})
    host = phones[0]

    def on_every_phone(day):
        for phone in phones:
            expect(phone.page.locator(".bar h1")).to_contain_text(f"Day {day}/3")

    def seconds_left(phone):
        minutes, seconds = phone.page.inner_text(".bar .countdown").split(":")
        return 60 * int(minutes) + int(seconds)

    for phone in phones:
        make(phone, "done")
    on_every_phone(1)
    clocks = [seconds_left(phone) for phone in phones]
    assert max(clocks) - min(clocks) <= 3

    # A gift and a threat are open at once, and each phone shows only its own question.
    money = [player.money for player in host.record().state.players]
    giver, taker, bully, victim = sorted(range(4), key=lambda seat: -money[seat])
    offer_money(phones[giver], taker)
    make(visit(phones[bully], victim, "fight"), "threaten")
    expect(phones[taker].page.locator("[data-question=offer]")).to_contain_text("$7")
    expect(phones[victim].page.locator("[data-question=threat]")).to_be_visible()
    assert phones[bully].page.locator("[data-question]").count() == 0
    assert phones[victim].violations() == []
    make(phones[taker], "accept")
    expect(phones[taker].page.locator(".an-stats")).to_contain_text(f"${money[taker] + 7}")
    make(phones[victim], "give_in")
    expect(phones[bully].page.locator("[data-question=spoils]")).to_be_visible()
    phones[bully].tap(phones[bully].top().locator("[data-question] .an-card"))
    make(phones[bully], "take")
    expect(phones[victim].page.locator(".an-ticker")).to_contain_text("relieves you of")

    for day in (1, 2, 3):
        on_every_phone(day)
        for player in host.record().state.living():
            make(phones[player.seat], "done")
    for phone in phones:
        phone.page.wait_for_selector("[data-over]")
        check_the_end(phone, host.record())


def test_a_whole_game_by_the_accessibility_tree_tells_the_room_no_secret(new_device):
    names = ["Ann", "Boris", "Chen", "Dina"]
    phone = new_device().open().deal("anarchy", names, options={"timed": False, "days": 3})
    town, heard = phone.record().state, []
    phone.page.evaluate(LISTEN)
    roles = {town.pack.rows[r]["name_en"] for p in town.players for r in (p.need, p.trait)}

    def button(name):
        return phone.top().get_by_role("button", name=re.compile(name))

    def press(*labels):
        """Returns the tree that they lead to."""
        for label in labels:
            phone.tap(button(label))
            heard.extend(phone.page.locator("#announcer, #app [role=alert]").all_inner_texts())
        tree = phone.top().aria_snapshot()
        if "See my cards" in tree or "Pass the phone" in tree:
            assert not re.search(r"Your cards|You have|You get|\d money|supper", tree)
        assert not any(f": {role}\n" in tree for role in roles)
        return tree

    rich = max(town.players, key=lambda player: player.money).seat
    giver, taker, victim = (names[(rich + step) % 4] for step in range(3))
    shop = press(f"See my cards: {giver}", "^Shop$")
    assert 'button "Shop" [pressed]' in shop
    assert re.search(r'button "[^"]+\. Costs \$\d+', shop)
    draft = press("^Town$", f"^{taker}", "^Trade$", r"you pay: \+10", "Any food for 1 day")
    assert 'or more. You get" [pressed]' in draft
    press("Any food for 1 day", "^Offer as a gift")
    assert f"Pass the phone to {taker}" in heard[-1]
    assert "$10. You get" in press("show my cards")
    assert re.search(r"chance to win \d+%", press("^Agree", "^Town$", f"^{victim}", "^Rob$"))
    assert f"{victim} answers" in press("^Threaten")
    press("^Give in", "show my cards", r"^Take \d")
    for _ in until(button("Rematch").count, 100):
        press("^(Yes$|Sleep$|See my cards)")
    room = " ".join([*heard, *phone.page.evaluate("said")])
    for news in ("shake hands", f"{taker} threatens {victim}", "gives in", "Day 3", "Help reaches"):
        assert news in room
    record, screens, t = phone.record(), SCREENS["anarchy"], texts("en")
    view = record.view(None)
    previews = record.game.previews(view, None)
    ctx = ScreenContext(t=t, ui={}, previews=previews, view=view, seat=None, story=[])
    public = {screens.tell(event, ctx) for event in record.story(None)}
    secret = set(story.whole(screens, record, t)) - public | {"offers a gift"}
    assert f"{giver} hands {taker} $10." in secret
    assert [line for line in secret if line in room] == []


def test_a_trade_and_a_robbery_by_keyboard_alone(new_device):
    phone = new_device().open().deal("anarchy", NAMES, options={"timed": False})
    keys = phone.page.keyboard

    def press(target):
        element = target.first.element_handle()
        for _ in range(100):
            keys.press(key := element.evaluate(NEXT_KEY))
            if key == "Enter":
                assert phone.settle().page.evaluate("document.activeElement !== document.body")
                return phone
        pytest.fail(f"Tab never reaches {target}")

    phone.tap = press  # Every helper above now goes by Tab and Enter.
    visit(take_phone(phone, 0), 1, "deal").tap(phone.top().locator("[data-side=give] .an-card"))
    make(make(phone, "offer").do("look", seat=1), "accept")
    make(make(visit(phone, 2, "fight"), "threaten"), "give_in")
    make(phone.do("look", seat=1), "take")
    assert {"traded", "plundered"} <= {event["kind"] for event in phone.record().story(None)}
