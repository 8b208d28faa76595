"""Table talk and advice, through the real buttons."""

import pytest

from drivers.loops import until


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
        page.get_by_role("button", name="Закрыть").first.click()
        page.wait_for_timeout(1000)
        page.get_by_role("button", name="Разговор").click()
        page.get_by_role("button", name="Что посоветуешь?").click()
        page.get_by_role("heading", name="Что посоветуешь?").wait_for()
        if not page.locator(".advice").count():
            page.get_by_role("button", name="Закрыть").first.click()
            page.get_by_role("heading", name="Разговор").wait_for()
    before = len(phone.record().entries)
    page.get_by_role("button", name="Так и сделать").click()
    page.locator(".sheet .advice").wait_for(state="detached")
    assert len(phone.record().entries) > before
