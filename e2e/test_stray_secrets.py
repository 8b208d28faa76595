"""A hand does not show through a stray tap, or through the browser's pictures of its history."""

import random

import pytest
from playwright.sync_api import expect

from drivers.air import NAMES
from drivers.loops import until
from drivers.player import next_tap
from e2e.test_anarchy import take_phone, visit
from e2e.test_phones import IPHONE

PHOTOGRAPHER = """{
    // As WebKit does, keep what was last on the screen with each entry that is left.
    let onScreen = false, inLastFrame = false, at = 0;
    window.pictures = [false];
    const look = () => {
        const bar = document.querySelector(".bar[data-private]");
        onScreen = inLastFrame;
        inLastFrame = Boolean(bar) && getComputedStyle(bar).visibility === "visible";
        requestAnimationFrame(look);
    };
    look();
    const { pushState, go } = History.prototype;
    History.prototype.pushState = function (...given) {
        pictures.splice(at++, Infinity, onScreen, false);
        pushState.apply(this, given);
    };
    History.prototype.go = function (steps) {
        pictures[at] = onScreen;
        at += steps;
        go.call(this, steps);
    };
    window.handInASwipe = () => pictures.some((hand, entry) => hand && entry !== at);
}"""


def middle(locator):
    box = locator.first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def taps_twice(phone, spot, gap):
    """Two single taps, as a browser reports those that are too slow for a double click."""
    page = phone.page
    page.wait_for_timeout(400)
    page.evaluate(
        """gap => {
            let first;
            const time = (tap) => {
                const value = first ? first + gap : (first = tap.timeStamp);
                Object.defineProperty(tap, "timeStamp", { value });
                if (value > first) removeEventListener("click", time, true);
            };
            addEventListener("click", time, true);
        }""",
        gap,
    )
    for _ in range(2):
        page.mouse.click(*spot)
        phone.settle()


def test_a_run_of_taps_on_a_sum_loses_none(new_device):
    phone = new_device().open().set(hints=False)
    phone.deal("anarchy", NAMES[:4], options={"timed": False})
    visit(take_phone(phone, 0), 1, "deal").page.evaluate("window.hasty = true")
    taps_twice(phone, middle(phone.page.get_by_role("button", name=": +10")), 150)
    expect(phone.page.locator("#an-pay")).to_have_value("20")


@pytest.mark.parametrize("gap", [150, 600])
def test_a_second_tap_opens_no_hand_and_removes_no_second_player(new_device, gap):
    phone = new_device().open().set(hints=False).set_up("lifeboat", NAMES[:5])
    phone.page.evaluate("window.hasty = true")
    taps_twice(phone, middle(phone.find("remove_player", row=1)), gap)
    rows = phone.page.locator("[name^=name-]").evaluate_all("all => all.map(e => e.value)")
    assert [name for name in rows if name] == [NAMES[0], *NAMES[2:5]]

    phone.page.evaluate("window.hasty = false")
    phone.tap(phone.page.locator("[type=submit]"))
    spot = middle(phone.find("look"))
    phone.do("look").reload().do("look").page.evaluate("window.hasty = true")
    card = phone.find("moves").first
    box = card.bounding_box()
    taps_twice(
        phone, (box["x"] + box["width"] / 2, min(spot[1], box["y"] + box["height"] - 4)), gap
    )
    assert phone.stored_moves() == 1
    expect(phone.page.locator(".bar[data-private]")).to_have_count(0)
    phone.page.wait_for_timeout(1500)
    phone.do("look")
    expect(phone.page.locator(".bar[data-private]")).to_have_count(1)


def test_a_run_of_taps_on_a_control_that_is_made_for_it_counts_each(new_device):
    phone = new_device().open().set_up("lifeboat", NAMES[:1])
    phone.page.evaluate("window.hasty = true")
    taps_twice(phone, middle(phone.find("add_bot")), 150)
    levels = phone.page.locator("[name^=level-]").evaluate_all("all => all.map(e => e.value)")
    assert sum(map(bool, levels)) == 2


def test_an_edge_swipe_never_shows_the_last_holders_hand(new_device):
    phone, rng = new_device(user_agent=IPHONE), random.Random(1)
    phone.context.add_init_script(PHOTOGRAPHER)
    page = phone.open().set(hints=False).deal("lifeboat", NAMES[:4]).page

    def swipe_back():
        depth = page.evaluate("history.state.depth")
        page.wait_for_timeout(100)
        page.evaluate("history.go(-1)")
        page.wait_for_function(f"history.state?.depth !== {depth}")
        phone.settle()

    def hand_is_gone_from_every_picture():
        expect(page.locator(".bar[data-private]")).to_have_count(0)
        for _ in until(lambda: not page.evaluate("handInASwipe()"), 20):
            page.wait_for_timeout(100)

    phone.do("look")
    for _ in range(10):  # More than the entries that the app keeps in reserve.
        phone.do("panel", panel="menu")
        swipe_back()
    phone.tap(next_tap(phone, rng))
    hand_is_gone_from_every_picture()
    phone.do("look")
    swipe_back()
    hand_is_gone_from_every_picture()
    phone.do("look").do("panel", panel="menu").do("leave")
    page.wait_for_function("!history.state")
    hand_is_gone_from_every_picture()
