"""The app's own screens for everyone: axe-core, the keyboard, large text and landscape."""

import random

import pytest
from playwright.sync_api import expect

from e2e.linking import close_sheets, shown_code
from e2e.test_lifeboat import next_tap

NAMES = ["Александра Петровна", "W" * 20, "Chen", "Dina"]
SQUEEZED = """() => [...document.querySelectorAll(".body, h1, .player input")]
    .filter(part => part.checkVisibility())
    .filter(part => part.clientWidth < 120 || (part.matches(".body") && part.clientHeight < 120))
    .map(part => part.outerHTML.slice(0, 60))"""
SPILLS = """() => [...document.querySelectorAll(".screen, .body, .dock, .sheet-body, .bar")]
    .filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.className)"""


def tour(phone):
    """Yields at each of the app's screens."""

    def sheets(*panels):
        for panel in panels:
            phone.do("panel", panel=panel)
            yield panel
        close_sheets(phone)

    yield "home"
    yield from sheets("settings", "servers")
    yield from sheets("invite")
    yield from sheets("reference")
    yield phone.do("join") and "join"
    close_sheets(phone)
    yield phone.set_up("lifeboat", NAMES[:3]).tap(phone.page.locator("[type=submit]")) and "names"
    yield shown_code(phone.do("link")) and "pairing"
    close_sheets(phone)
    yield phone.do("go", route="rules/lifeboat") and "rules"
    yield from sheets("choose")
    yield from sheets("pack")
    yield phone.do("propose", preset="club") and "vote"
    close_sheets(phone)
    phone.do("custom", name="pins").do("back").page.fill("[name=name-3]", NAMES[3])
    yield (
        phone.tap(phone.page.locator("[type=submit]")).page.wait_for_selector(".hand-over")
        and "hand-over"
    )
    yield phone.do("look") and "pin"
    for key in "1234":
        phone.do("pin_key", key=key)
    yield "private"
    phone.do("put_down")
    yield from sheets("whose")
    yield from sheets("menu", "seats", "seat")
    yield from sheets("menu", "story")
    yield from sheets("menu", "rules_in_force")
    yield phone.do("panel", panel="menu").do("table_move") and "confirmation"
    phone.do("confirm")
    for seat in range(4):
        phone.do("panel", panel="menu").do("panel", panel="seats").do(
            "panel", details={"seat": seat}
        )
        close_sheets(phone.do("reseat", bot="easy"))
    phone.page.wait_for_selector("[data-over]", timeout=90_000)
    yield "final"
    yield phone.do("share_replay") and "share"
    close_sheets(phone)
    yield phone.do("replay").do("replay_step", direction=1) and "replay"
    yield phone.do("back").do("panel", panel="menu").do("leave").do("go", route="shelf") and "shelf"
    for game in ("lifeboat", "anarchy"):
        yield phone.do("back").do("learn", game=game) and "lesson"
        phone.do("panel", panel="menu").do("leave").do("go", route="shelf")


@pytest.mark.parametrize(("theme", "locale"), [("light", "en-GB"), ("dark", "ru-RU")])
def test_axe_finds_nothing_and_nothing_spills_at_200_percent_or_in_landscape(
    new_device, theme, locale
):
    phone = new_device(color_scheme=theme, locale=locale).open().set(pace="fast")
    found = {}
    for screen in tour(phone):
        found[screen] = phone.violations() + phone.page.evaluate(SPILLS)
        phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
        found[f"{screen} at 200%"] = phone.page.evaluate(SPILLS) + phone.page.evaluate(SQUEEZED)
        phone.page.evaluate("document.documentElement.style.fontSize = ''")
        phone.page.set_viewport_size({"width": 640, "height": 360})
        found[f"{screen} in landscape"] = phone.page.evaluate(SPILLS)
        phone.page.set_viewport_size({"width": 360, "height": 640})
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_a_game_is_played_by_keyboard_alone_and_focus_is_never_lost(new_device):
    phone, rng = new_device().open(), random.Random(1)
    page, keys = phone.page, phone.page.keyboard

    def press(target):
        element = target.first.element_handle()
        for _ in range(150):
            if element.evaluate("e => e === document.activeElement"):
                keys.press("Enter")
                phone.settle()
                assert page.evaluate("document.activeElement !== document.body")
                return
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    press(phone.find("go", route="new/lifeboat"))
    keys.press("Tab")
    while not page.evaluate("document.activeElement.name === 'name-0'"):
        keys.press("Tab")
    for name in NAMES:
        keys.type(name)
        keys.press("Enter")
    press(page.locator("[type=submit]"))
    press(phone.find("panel", panel="menu"))
    keys.press("Escape")
    expect(phone.find("panel", panel="menu")).to_be_focused()
    for action in (
        phone.find("panel", panel="menu"),
        phone.find("table_move"),
        phone.find("confirm"),
    ):
        press(action)
    while not page.locator("[data-over]").count():
        press(next_tap(phone, rng))
    expect(page.locator("#announcer")).not_to_be_empty()
