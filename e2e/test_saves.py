"""Saves in a real browser."""

import random

import pytest
from playwright.sync_api import expect

from drivers.browser_phone import THOROUGH
from drivers.linking import close_sheets
from drivers.loops import until
from drivers.player import next_tap
from holdout import load_match
from holdout.games import GAMES

NAMES = ["Ann", "Boris", "Chen", "Dina"]
REFUSE_WRITES = """() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
}"""


def public_screen(phone):
    if phone.page.locator(".bar[data-private]").count():
        phone.page.evaluate("dispatchEvent(new Event('blur'))")
    close_sheets(phone)
    expect(phone.page.locator(".bar[data-private]")).to_have_count(0)
    return phone.page.inner_text(".body")


def test_a_killed_page_resumes_at_the_last_move_shown(new_device):
    phone, rng = new_device().open().set(hints=False).deal("lifeboat", NAMES), random.Random(1)
    for _ in range(100 if THOROUGH else 5):
        for _ in range(rng.randint(1, 4)):
            if phone.page.locator("[data-over]").count():
                phone.do("rematch").tap(phone.page.locator("[type=submit]"))
            phone.tap(next_tap(phone, rng))
        shown = public_screen(phone)
        assert phone.kill().page.inner_text(".body") == shown
        assert not phone.page.locator(".bar[data-private]").count()


def test_a_second_tab_takes_the_match_and_the_first_stops(new_device):
    phone = new_device().open().deal("lifeboat", NAMES)
    first, phone.page = phone.page, phone.new_page()
    expect(phone.open().page.locator(".hand-over")).to_be_visible()
    expect(first.get_by_text("open in another tab").first).to_be_visible()
    expect(first.locator("#page-home")).to_be_visible()


def test_a_full_device_is_reported_and_the_game_moves_to_another_as_a_file(new_device):
    phone, rng = new_device().open().deal("lifeboat", NAMES), random.Random(2)
    phone.page.evaluate(REFUSE_WRITES)
    for _ in range(4):
        phone.tap(next_tap(phone, rng))
    expect(phone.top()).to_contain_text("The device is full")
    assert phone.stored_moves() == 0
    with phone.page.expect_download() as download:
        phone.do("export_match")
    other = new_device().open().do("go", route="shelf")
    other.page.set_input_files("[type=file]", download.value.path())
    other.page.wait_for_selector("#page-play")
    assert other.stored_moves() > 0
    assert other.record().view(0) == load_match(download.value.path().read_bytes()).view(0)


@pytest.mark.parametrize(("game", "options"), [("lifeboat", {}), ("anarchy", {"timed": False})])
def test_the_browser_and_cpython_get_the_same_result_from_the_same_moves(new_device, game, options):
    phone = (
        new_device().open().set(pace="fast").deal(game, [], [GAMES[game].bots.default] * 5, options)
    )
    for _ in until(lambda: len(phone.record().entries) >= 60, 180):
        phone.page.wait_for_timeout(1000)
    record = phone.record()
    assert sum(1 for _ in record.replay()) == len(record.entries)


def test_the_public_table_is_back_before_python_is(new_device, site):
    phone = new_device().open().deal("lifeboat", NAMES).do("look")
    phone.page.wait_for_function("() => JSON.stringify(localStorage).includes('still-note')")
    phone.page.reload(wait_until="commit")
    still = phone.page.locator("#page-resuming.playing")
    assert NAMES[1] in (text := still.text_content())
    assert "Back to your game" in text
    expect(phone.ready().page.locator(".hand-over")).to_be_visible()
