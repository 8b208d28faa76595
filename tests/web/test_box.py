"""Lifeboat with real cards: the score sheet, the timer and the house rules."""

import random
import re

import pytest

from drivers.air import NAMES, Air
from drivers.headless_phone import HeadlessPhone
from holdout.engine.people import by_name
from holdout.runner.journal import seal_row
from holdout_web.features.box.sheet import HouseRules, ScoreSheet
from tests.web.box import (
    CREW,
    at_the_box,
    at_the_sheet,
    filled_in,
    give_loyalties,
    put,
    raise_hands,
    recorded,
    type_names,
    word_a_rule,
)
from tests.web.test_identity import JEWELS, shelf

SHEET, RESULT, VOTE, AGREED = (f"box/lifeboat/{p}" for p in ("sheet", "result", "vote", "agreed"))
RULE = "No <b>singing</b> in the boat"


def totals(phone):
    return [int(total) for total in re.findall(r'class="total">(\d+)', phone.html)]


def wins(phone):
    return list(phone.phone.library.wins.values())


def test_a_game_of_six_is_scored_on_one_screen_with_a_tap_for_each_fact():
    phone = at_the_sheet()
    before = phone.taps
    filled_in(phone).tap("count_treasure", character="captain", card="cash")
    assert phone.taps - before == 10 + 1 + 2
    # Survival 8, 7, 5, 4, 6, 9. The Mate, of size 8, is dead: he is the Kid's enemy.
    assert totals(phone) == [8 + 9, 7 + 8, 5 + 7 + 2, 5, 6, 9 + 6 + 8 + 1]


@pytest.mark.parametrize("seed", range(5))
def test_no_run_of_taps_gives_a_card_twice_or_more_treasure_than_the_deck_has(seed):
    phone, rng = at_the_sheet(), random.Random(seed)
    for _ in range(150):
        names = ("give_loyalty", "count_treasure", "turn_fate", "ui")
        phone.act(rng.choice(phone.actions(rng.choice(names)) or phone.actions("ui")))
        sheet = phone.phone.box.sheet
        for key in ("friend", "enemy"):
            held = [line.loyalties[key] for line in sheet.lines if key in line.loyalties]
            assert len(held) == len(set(held))
        assert sheet.held("jewels") <= 3
        assert sheet.held("cash") <= 6


@pytest.mark.parametrize("interruption", ["back", "reload"])
def test_a_sheet_outlasts_an_interruption(interruption):
    phone = filled_in(at_the_sheet())
    before = totals(phone)
    if interruption == "reload":
        phone.restart()
    else:
        at_the_sheet(phone=phone.send("back").send("back"))
    assert totals(phone) == before


def test_it_counts_with_the_groups_cards():
    usual = totals(filled_in(at_the_sheet()))
    phone = HeadlessPhone().tap("go", route="new/lifeboat").tap("go", route="rules/lifeboat")
    phone.tap("panel", panel="pack").upload("load_pack", JEWELS).tap("take_pack").send("leave")
    assert totals(filled_in(at_the_sheet(phone=phone)))[-1] == usual[-1] + 1


def test_recording_asks_for_names_and_counts_once():
    phone = filled_in(at_the_sheet()).tap("go", route=RESULT).tap("record_sheet")
    type_names(phone, NAMES[:5]).tap("record_sheet")
    assert "played the Kid" in phone.window.toast
    assert not wins(phone)
    type_names(phone).tap("record_sheet").send("record_sheet")
    [won] = wins(phone)
    assert (won["names"], won["winners"]) == (list(NAMES[:6]), [5])
    assert {*NAMES[:6], "Points"} <= set(shelf(phone).page.words)


@pytest.mark.parametrize("another", [False, True])
def test_a_game_typed_over_a_recorded_one_replaces_it_only_if_asked_to(another):
    phone = recorded(filled_in(at_the_sheet()))
    [first] = wins(phone)
    phone.tap("go", route=SHEET).tap("turn_fate", character="kid").tap("go", route=RESULT)
    assert wins(phone) == [first]
    as_another, correcting = phone.wait(5000).actions("record_sheet")
    phone.act(as_another if another else correcting)
    assert len(wins(phone)) == 1 + another
    assert (wins(phone)[0] == first) == another
    assert wins(phone)[-1]["standings"][-1]["fate"] == "dead"
    assert (wins(phone)[-1]["date"] == first["date"]) != another


def test_the_next_games_players_are_picked_with_a_tap_each():
    phone = give_loyalties(recorded(filled_in(at_the_sheet())).tap("next_sheet"))
    phone.tap("go", route=RESULT).tap("record_sheet")
    while offered := phone.actions("pick_player"):
        phone.act(offered[-1])
    first, second = wins(phone.tap("record_sheet"))
    assert second["people"] == first["people"][::-1]


def test_a_half_filled_sheet_is_not_cleared_unasked():
    phone = recorded(filled_in(at_the_sheet())).tap("next_sheet")
    [match] = phone.phone.library.wins
    phone.tap("turn_fate", character="kid").send("correct_result", match=match, onward="home")
    assert phone.send("back").phone.box.sheet.line("kid").fate == "dead"
    phone.send("correct_result", match=match, onward="home").tap("confirm")
    assert totals(phone) == [each["points"] for each in wins(phone)[0]["standings"]]


def test_what_the_last_release_had_in_its_calculator_is_on_the_sheet():
    entered = {"kid_jewels": 2, "mate_fate": "dead", "kid_player": "Ann"}
    entered |= {f"{name}_{key}": "lauren" for name in CREW[:2] for key in ("friend", "enemy")}
    phone = HeadlessPhone(storage={"device/tool/lifeboat/calculator": seal_row(entered)})
    sheet = phone.phone.box.sheet
    assert (sheet.line("kid").cards, sheet.line("kid").player) == (["jewels"] * 2, "Ann")
    assert sheet.line("mate").fate == "dead"
    assert sheet.line("lauren").loyalties == {"friend": "lauren", "enemy": "lauren"}
    assert sheet.unanswered()[0] == ("stephen", "friend")


def test_the_timer_rings_after_two_minutes_even_across_a_reload():
    phone = at_the_box().tap("run_box_timer").wait(50_000).restart()
    assert "1:10" in phone.text
    assert not [e for e in phone.wait(69_000).effects if e["do"] == "sound"]
    assert [e["name"] for e in phone.wait(1000).effects if e["do"] == "sound"] == ["time_is_up"]
    assert "are up" in phone.text


@pytest.mark.parametrize(("ayes", "noes", "carried"), [(3, 2, True), (2, 2, False), (0, 0, True)])
def test_a_majority_of_hands_changes_a_rule(ayes, noes, carried):
    phone = at_the_box().tap("go", route=VOTE)
    raise_hands(put(phone, change={"evil_sharks": True}), ayes, noes)
    phone.tap("count_hands").restart().tap("go", route=AGREED)
    assert ("may send sharks" in phone.text) == carried
    assert phone.phone.box.options()["evil_sharks"] == carried


def test_a_rule_in_ones_own_words_is_listed_printed_and_can_be_dropped():
    phone = word_a_rule(at_the_box().tap("go", route=VOTE), f"  {RULE}\n").tap("count_hands")
    assert "already agreed" in word_a_rule(phone, RULE.upper()).window.toast
    phone.send("back").tap("go", route=AGREED).tap("print_house_rules")
    for html in (phone.html, phone.effects[-1]["html"]):
        assert "No &lt;b&gt;singing" in html
        assert "does not enforce" in html
    put(phone.tap("go", route=VOTE), wording=RULE)
    assert "drop this rule" in phone.text
    assert RULE not in phone.tap("count_hands").text


@pytest.mark.parametrize("game", ["lifeboat", "anarchy"])
def test_a_guests_own_rule_is_voted_on_and_goes_into_the_match(game):
    air = Air()
    host, *guests = (air.phone(name) for name in NAMES[:4])
    host.set_up(game, [])
    for guest in guests:
        air.admit(host, guest)
    word_a_rule(guests[0].tap("panel", panel="table_rules"), RULE)
    air.until(lambda: guests[2].actions("vote"))
    assert RULE in guests[2].text
    for guest in guests[1:]:
        guest.tap("vote", aye=True)
    air.until(lambda: host.phone.setup.draft.group.own_rules)
    host.send("uncover").tap("deal")
    air.until(lambda: guests[1].active)
    air.run(3000)
    for phone in (host, guests[1]):
        phone.send("panel", panel="rules_in_force")
        assert f"{RULE} The app does not enforce" in phone.text


def test_a_table_that_was_never_scored_does_not_keep_the_box_under_its_rules():
    phone, seats = HeadlessPhone(), dict(zip(CREW, map(by_name, NAMES), strict=False))
    tag = {"evening": "0123abcd", "round": 2, "number": 1}
    phone.phone.box.keep(ScoreSheet.dealt(seats, HouseRules({"evil_sharks": True}), tag, "k", ""))
    assert "Round 2, table 1" in at_the_box(phone=phone).text
    assert phone.phone.box.options()["evil_sharks"]
    assert not phone.actions("go", route=VOTE)
    assert phone.tap("score_apart").actions("go", route=VOTE)
    assert not phone.phone.box.options()["evil_sharks"]
