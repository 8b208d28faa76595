"""Lifeboat on one phone, through the real buttons."""

import random

from drivers.loops import until
from drivers.player import next_tap
from drivers.stage import Form, Stage
from holdout_web.i18n.wording import LANGUAGES
from tests.lifeboat.gallery import gallery

NAMES = ["Ann", "Борис", "<b>Chen</b>", "Dina 🌊", "Emil", "Fay"]
ICON_FETCHES = "performance.getEntries().filter(each => each.name.includes('icons.svg')).length"


def check_no_secret_shows(phone):
    """On the shared screen, every card in the DOM is an open one or a count of closed ones."""
    page = phone.page
    assert page.locator("[data-secret], .lb-own, [data-course]").count() == 0
    people = phone.record().state.people
    shown = page.locator(".lb-roster .lb-token:not([data-family=back])").count()
    assert shown == sum(len(one.open) for one in people)
    assert "Friend:" not in page.content()


def test_six_friends_play_a_whole_game_offline_on_one_phone(new_device):
    phone, rng = new_device().open().go_offline().reload(), random.Random(1)
    phone.deal("lifeboat", NAMES, options={"short_game": True})
    for taps in until(phone.page.locator("[data-over]").count, 1500):
        if taps % 11 == 0 and not phone.page.locator(".bar[data-private]").count():
            check_no_secret_shows(phone)
        phone.tap(next_tap(phone, rng))
    result = phone.record().result()
    totals = phone.page.locator(".lb-total").all_inner_texts()
    assert totals == [
        str(score) for score in sorted((s["score"] for s in result["seats"]), reverse=True)
    ]
    for seat in result["winners"]:
        assert NAMES[seat] in phone.page.inner_text(".lb-winner")
    assert phone.violations() == []
    assert phone.page.evaluate(ICON_FETCHES) <= 1


def test_eight_seats_fit_a_small_phone_in_russian(new_device):
    phone = new_device(locale="ru-RU").open()
    phone.deal("lifeboat", [f"Константин {n}" for n in range(8)], options={"weather": True})
    for _ in until(phone.page.locator(".lb-actions").count, 16):
        phone.do("look").tap(phone.page.locator(".lb-card"))
    for _ in until(lambda: not phone.find("mark_hint_read").count(), 20):
        phone.do("mark_hint_read")
    dock = phone.page.locator(".dock").bounding_box()
    for part in (".lb-figure", ".lb-tile"):
        boxes = [each.bounding_box() for each in phone.page.locator(part).all()]
        assert len(boxes) == 8
        assert all(b["x"] >= 0 and b["x"] + b["width"] <= 360 for b in boxes)
        assert all(b["y"] + b["height"] <= dock["y"] for b in boxes)
    assert phone.violations() == []


def test_every_screen_holds_at_320_pixels(browser, site):
    stage, found = Stage(browser, site), []
    for language in LANGUAGES:
        found += stage.faults_of("lifeboat", dict(gallery(language)), language, Form(320, 568))
    stage.context.close()
    assert not found, "\n".join(found)
    assert not stage.problems
