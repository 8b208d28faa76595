"""A match keeps the rules that it began under. The released app wrote the sample link."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from holdout import IllegalMove, load_match
from holdout.engine.errors import Refusal
from holdout.engine.files.replay_links import read_link
from holdout.engine.files.saves import read_save
from holdout.engine.record import Record
from holdout.games import GAMES
from tests.lifeboat.phone import on_screen
from tests.lifeboat.voyage import Voyage

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def old():
    return read_link((SAMPLES / "link-1-lifeboat-weather.txt").read_text(), GAMES)


def day_of(record, weather):
    events = record.story(None)
    start = next(n for n, event in enumerate(events) if event.get("weather") == weather)
    kinds = [event["kind"] for event in events[start:]]
    return kinds[: kinds.index("dawn")]


def test_under_rules_1_the_helm_chooses_before_the_wind_and_a_lone_water_is_wasted(old):
    assert (old.setup.rules, old.result()["winners"]) == (1, [0])
    gale, sun = day_of(old, "gale"), day_of(old, "scorching_sun")
    assert [kind for kind in gale if kind in ("steered", "course")] == ["steered", *["course"] * 2]
    assert (sun.count("watered"), "poured_back" in sun) == (1, False)


@pytest.mark.parametrize("weather", ["gale", "scorching_sun"])
def test_that_day_would_go_otherwise_under_rules_2(old, weather):
    morning = next(r for r in old.replay() if r.state.weather == weather)
    length, day = len(morning.entries), morning.state.day
    twin = Record(old.game, replace(old.setup, rules=2), morning.snapshot(), list(morning.entries))
    steps = iter(old.entries[length:])
    while twin.state.day == day and not {"blown", "poured"} & set(day_so_far(twin, length)):
        twin.repeat(next(steps).step)
    assert {"gale": "blown", "scorching_sun": "poured"}[weather] in day_so_far(twin, length)


def day_so_far(record, start):
    return [event["kind"] for event in record.story(None, start)]


def test_the_link_would_not_replay_under_rules_2(old):
    twin = Record(old.game, replace(old.setup, rules=2))

    def replay():
        for entry in old.entries[1:]:
            twin.repeat(entry.step)

    with pytest.raises(IllegalMove):
        replay()


@pytest.mark.parametrize("rules", [1, 2])
def test_a_stored_save_replays_to_the_same_events_and_snapshot(rules):
    record = read_save((SAMPLES / f"save-{rules}-lifeboat.json").read_bytes(), GAMES)
    assert record.setup.rules == rules
    assert sum(1 for _ in record.replay()) == len(record.entries)


def test_a_replay_checks_which_card_was_played_and_not_what_its_face_foretold():
    record = read_save((SAMPLES / "save-1-lifeboat.json").read_bytes(), GAMES)
    face = next(event["card"] for event in record.story(None) if event["kind"] == "course")
    face["drowns"] = ["nobody"]
    assert sum(1 for _ in record.replay()) == len(record.entries)
    face["id"] += 1
    with pytest.raises(Refusal, match="replay differs"):
        list(record.replay())


@pytest.mark.parametrize("rules", [1, 2])
def test_the_rule_book_of_a_match_is_that_of_its_version(rules):
    phone = on_screen(Voyage(load_match((SAMPLES / f"save-{rules}-lifeboat.json").read_bytes())))
    for entry, words in (
        ("L-21", "swap seats"),
        ("L-23", "You may instead offer"),
        ("weather-gale", "only then does whoever steers"),
        ("weather-scorching_sun", "goes back to its giver"),
    ):
        assert (words in phone.send("explain", entry=entry).text) == (rules == 2)


def test_a_match_under_rules_1_is_offered_no_friendly_swap():
    match = load_match((SAMPLES / "save-1-lifeboat.json").read_bytes())
    while match.view(None)["prompt"]["kind"] != "turn":
        match.play(seat := match.waiting_on()[0], match.legal(seat)[0])
    moves = match.legal(seat := match.waiting_on()[0])
    assert "offer_seat" not in json.dumps(moves)
    demand = next(move for move in moves if move["type"] == "demand_seat")
    with pytest.raises(IllegalMove):
        match.play(seat, demand | {"type": "offer_seat"})
