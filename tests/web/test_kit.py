"""The parts that the games share, in the corners that their galleries do not reach."""

import json

import pytest

from holdout_web.i18n.wording import texts
from holdout_web.ui import feed, pickers
from holdout_web.ui.context import Canvas
from holdout_web.ui.markup import markup
from holdout_web.ui.offer import OfferDraft
from holdout_web.ui.sheets import Sheet, draw_open
from holdout_web.ui.turning_points import TurningPoints, under_headings


def canvas(**ui):
    return Canvas(t=texts("en"), ui=ui)


def keep(picked):
    return {"after": picked}


def taps(choices):
    return {choice.item: choice.tap["after"] for choice in choices}


def story(kinds):
    return [{"kind": kind, "rule": None, "n": n} for n, kind in enumerate(kinds.split())]


def is_dawn(event):
    return event["kind"] == "dawn"


def test_only_an_optional_pick_is_taken_back_by_a_second_tap():
    assert taps(pickers.one_of([0, 1], 0, keep)) == {0: 0, 1: 1}
    assert taps(pickers.one_or_none([0, 1], 0, keep)) == {0: None, 1: 1}


def test_a_pick_past_the_limit_pushes_out_the_earliest():
    choices = pickers.some_of("abc", ["b", "a"], keep, most=2)
    assert taps(choices) == {"a": ["b"], "b": ["a"], "c": ["a", "c"]}
    assert [choice.state["aria-pressed"] for choice in choices] == ["true", "true", "false"]


@pytest.mark.parametrize(
    ("picked", "most", "after"),
    [
        (["axe", "tin"], None, ["axe", "tin", "tin"]),
        (["tin", "axe", "tin", "tin"], None, ["axe"]),
        (["axe", "tin"], 2, ["tin", "tin"]),
        (["tin", "tin"], 2, []),
    ],
)
def test_taps_count_copies_up_and_then_clear_them(picked, most, after):
    assert taps(pickers.copies_of({"tin": 3, "axe": 1}, picked, keep, most))["tin"] == after


def test_a_tap_that_acts_at_once_is_no_toggle():
    assert [choice.attrs for choice in pickers.at_once([4], keep)] == [{"after": 4}]


def test_a_draft_drops_what_can_no_longer_be_chosen():
    draft = OfferDraft(canvas(to="Ann", give=["tin", "gone", "axe"]), ("to", "give"))
    assert (draft.one("to", ["Ann"]), draft.one("to", ["Boris"])) == ("Ann", None)
    assert draft.several("give", ["axe", "rope", "tin"]) == ["axe", "tin"]


def test_a_new_draft_clears_the_old_terms_and_nothing_else():
    draft = OfferDraft(canvas(give=["tin"], pay=5, keep_tab="shop"), ("give", "pay", "ask"))
    tap = json.loads(draft.start("deal", pay=9)["data-do"])
    assert tap["ui"] == {"give": None, "pay": 9, "sheet": "deal"}


@pytest.mark.parametrize(("typed", "amount"), [("$1 200", 1200), ("²", 0), ("9" * 50, 999_999)])
def test_any_typing_is_an_amount(typed, amount):
    assert OfferDraft(canvas(pay=typed), ("pay",)).amount("pay") == amount


def test_an_unfinished_offer_says_its_first_gap():
    draft = OfferDraft(canvas(), ())
    barred = markup(draft.unfinished("Send", {"close": False, "less": True, "more": True}))
    assert [draft.canvas.t(text) in barred for text in ("close", "less", "more")] == [0, 1, 0]
    assert draft.unfinished("Send", {"close": False}) is None


def test_the_news_is_grouped_under_the_headings_that_it_reaches():
    lines = [feed.Line(n, event, "") for n, event in feed.recent(story("a b dawn dawn c d"), 5)]
    days = feed.by_heading(lines, is_dawn)
    places = [(heading and heading.place, [line.place for line in day]) for heading, day in days]
    assert places == [(3, [5, 4]), (2, []), (None, [1])]


def test_what_happened_since_the_last_mark():
    events = story("a dawn b dawn c")
    assert feed.since(events, is_dawn) == (events[3], events[4:])
    assert feed.since(events[:1], is_dawn) == (None, events[:1])


@pytest.mark.parametrize(
    ("measure", "told"),
    [
        ({}, [0, 1, 2]),
        ({"later_wins_ties": True}, [0, 2, 3, 4]),
        ({"repeat_cost": 2}, [0, 1, 3, 5]),
        ({"always": ["end"]}, [0, 1, 2, 3, 6]),
    ],
)
def test_turning_points_are_the_weightiest_in_their_order(measure, told):
    events, weights = story("dawn theft theft dawn theft pact end"), {"theft": 5, "pact": 4}
    points = TurningPoints(count=2, weight=lambda e: weights.get(e["kind"], 0), **measure)
    assert [event["n"] for event in under_headings(points.of(events, is_dawn))] == told


@pytest.mark.parametrize(
    ("ui", "drawn"),
    [
        ({"sheet": "card", "card": "tin"}, "a card"),
        ({"sheet": "card", "card": "eaten"}, None),
        ({"sheet": "turn", "mine": True}, "a turn"),
        ({"sheet": "turn"}, None),
        ({"sheet": "another viewer's"}, None),
        ({}, None),
    ],
)
def test_a_sheet_shows_only_while_it_applies(ui, drawn):
    sheets = {
        "card": Sheet(lambda _: "a card", about=("card", lambda _: ["tin"])),
        "turn": Sheet(lambda _: "a turn", when=lambda ctx: "mine" in ctx.ui),
    }
    assert draw_open(canvas(**ui), sheets) == drawn
