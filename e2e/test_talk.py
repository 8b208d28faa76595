"""Table talk and advice, through the real buttons."""

import base64

import pytest
from playwright.sync_api import expect

from drivers.air import read_frames
from drivers.linking import linked_table
from drivers.loops import until
from e2e.test_linked import EAVESDROP


@pytest.mark.parametrize(("game", "options"), [("lifeboat", {}), ("anarchy", {"timed": False})])
def test_a_lone_player_takes_advice_and_is_answered_by_a_bot(new_device, game, options):
    phone = new_device(locale="ru-RU").open()
    level = {"lifeboat": "normal", "anarchy": "sensible"}[game]
    page = phone.deal(game, ["Аня"], [level] * 3, options=options).page
    page.get_by_role("button", name="Разговор").click(timeout=60_000)
    page.locator(".sheet [data-do*='\"ask\"']").first.click()
    page.locator(".toast").wait_for()
    assert any(event["kind"] == "table_answered" for event in phone.record().story(0))
    page.get_by_role("button", name="Разговор").click()
    assert phone.violations() == []
    for _ in until(page.locator(".advice").count, 40):
        page.locator(".sheet [data-close]").first.click()
        page.wait_for_timeout(1000)
        page.get_by_role("button", name="Разговор").click()
        page.get_by_role("button", name="Что посоветуешь?").click()
        page.get_by_role("heading", name="Что посоветуешь?").wait_for()
        if not page.locator(".advice").count():
            page.locator(".sheet [data-close]").first.click()
            page.get_by_role("heading", name="Разговор").wait_for()
    before = len(phone.record().entries)
    page.get_by_role("button", name="Так и сделать").click()
    page.locator(".sheet .advice").wait_for(state="detached")
    assert len(phone.record().entries) > before


def test_a_whisper_is_sealed_past_the_host_and_a_file_waits_for_everyones_leave(new_device):
    def watched():
        device = new_device()
        device.context.add_init_script(EAVESDROP)
        return device

    host, boris, chen = linked_table(watched, "lifeboat", ["Ann", "Boris", "Chen"], ["easy"])
    boris.do("panel", panel="talk").do("ui", ui={"talk_to": 2})
    boris.page.get_by_label("A few words").fill("psst, ёж")
    boris.page.keyboard.press("Enter")
    chen.do("panel", panel="menu").do("panel", panel="whispers")
    expect(chen.top()).to_contain_text("psst, ёж")
    heard = [
        message for link in host.page.evaluate("window.heard") for message in read_frames(link)
    ]
    [sealed, *_] = (message["sealed"] for message in heard if message.get("sealed"))
    assert b"psst" not in base64.b64decode(sealed)
    assert "psst," not in repr((heard, host.stored(), host.page.content()))

    host.do("panel", panel="menu").do("export_match")
    with host.page.expect_download() as download:
        for guest in (boris, chen):
            guest.do("answer_request", granted=True)
    assert "psst" not in download.value.path().read_text()
