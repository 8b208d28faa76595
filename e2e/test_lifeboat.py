"""Lifeboat on one phone, through the real buttons."""

import random

NAMES = ["Ann", "Борис", "<b>Chen</b>", "Dina 🌊", "Emil", "Fay"]
ACTIONS = ["row", "row", "demand", "rest"]


def check_no_secret_shows(phone):
    """On the shared screen, every card in the DOM is an open one or a count of closed ones."""
    page = phone.page
    assert page.locator("[data-secret], .lb-own, [data-course]").count() == 0
    people = phone.record().state.people
    shown = page.locator(".lb-roster .lb-token:not([data-family=back])").count()
    assert shown == sum(len(one.open) for one in people)
    assert "Friend:" not in page.content()


def next_tap(phone, rng):
    """What a player with no plan would tap next, going only by what is on the screen."""
    top = phone.top()

    def any_of(selector):
        found = top.locator(selector)
        return found.nth(rng.randrange(count)) if (count := found.count()) else None

    if phone.page.locator(".sheet").count():
        return any_of(".lb-list [data-do*='\"moves\"']") or top.locator(".primary, .danger")
    if (
        top.locator("[data-course]").count()
        and not top.locator("[data-course][aria-pressed=true]").count()
    ):
        return any_of("[data-course]")
    if top.locator(".lb-actions").count():
        action = rng.choice(ACTIONS)
        return top.locator(".lb-actions").get_by_role("button", name=action)
    if top.locator(".lb-tug").count() and rng.random() < 0.4:
        joining = any_of(".lb-answers .lb-attack, .lb-answers .lb-defence") or any_of(
            "[data-actor]"
        )
        return joining or any_of("[data-pass]")
    if drink := rng.random() < 0.5 and any_of(".lb-with-face"):
        return drink
    answers = ".lb-commit > :last-child, .dock [data-do*='\"moves\"']:not(.lb-with-face)"
    return any_of(".hand-over .button") or any_of("[data-pass]") or any_of(answers)


def test_six_friends_play_a_whole_game_offline_on_one_phone(new_device):
    phone, rng = new_device().open().go_offline().reload(), random.Random(1)
    phone.deal("lifeboat", NAMES, options={"short_game": True})
    for taps in range(1500):
        if phone.page.locator("[data-over]").count():
            break
        if taps % 7 == 0 and not phone.page.locator(".bar[data-private]").count():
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


def test_eight_seats_fit_a_small_phone_in_russian(new_device):
    phone = new_device(locale="ru-RU").open()
    phone.deal("lifeboat", [f"Константин {n}" for n in range(8)], options={"weather": True})
    while not phone.page.locator(".lb-actions").count():
        phone.do("look").tap(phone.page.locator(".lb-card"))
    while phone.find("hint_read").count():
        phone.do("hint_read")
    dock = phone.page.locator(".dock").bounding_box()
    for part in (".lb-figure", ".lb-tile"):
        boxes = [each.bounding_box() for each in phone.page.locator(part).all()]
        assert len(boxes) == 8
        assert all(b["x"] >= 0 and b["x"] + b["width"] <= 360 for b in boxes)
        assert all(b["y"] + b["height"] <= dock["y"] for b in boxes)
    assert phone.violations() == []
