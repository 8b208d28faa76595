"""A match keeps its version of the rules. The samples of version 1 were made by that release."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from holdout.anarchy.options import PRESETS
from holdout.engine.errors import Refusal
from holdout.engine.files.replay_links import read_link
from holdout.engine.files.saves import read_save
from holdout.games import GAMES
from tests.anarchy.phone import on_screen
from tests.anarchy.street import ANN, BORIS, Street, has

HERE = Path(__file__).parent


def sample(name):
    text = (HERE.parent / "samples" / name).read_text("utf-8")
    return read_link(text.strip(), GAMES) if name.startswith("link") else read_save(text, GAMES)


@pytest.mark.parametrize(
    ("name", "rules", "other"),
    [
        ("link-1-anarchy.txt", 1, 2),
        ("save-1-anarchy-supper.json", 1, 2),
        ("save-2-anarchy.json", 2, 1),
        ("save-3-anarchy.json", 3, 2),
        ("save-4-anarchy.json", 4, 3),
    ],
)
def test_a_sample_replays_under_its_own_rules_and_no_others(name, rules, other):
    record = sample(name)
    assert record.setup.rules == rules
    assert sum(1 for _ in record.replay()) == len(record.entries)
    record.setup = replace(record.setup, rules=other)
    with pytest.raises(Refusal, match="replay differs"):
        list(record.replay())


def test_the_link_tells_the_story_that_was_recorded_under_rules_1():
    record = sample("link-1-anarchy.txt")
    told = [event.revealed() for entry in record.entries for event in entry.events]
    lines = (HERE / "transcript-1.jsonl").read_text().splitlines()
    assert told == [json.loads(line) for line in lines]


@pytest.mark.parametrize(
    ("given", "entry", "words", "stated"),
    [
        ({}, "A-60", "from day 8", True),
        ({"rules": 2}, "A-60", "from day 8", False),
        ({"options": {"days": 7}}, "A-60", "from day 8", False),
        ({"rules": 2}, "A-13", "those who would die eat first", True),
        ({"rules": 1}, "A-13", "those who would die eat first", False),
        ({"rules": 1}, "A-13", "may be served again", True),
    ],
)
def test_the_rule_book_states_only_the_rules_of_the_match(given, entry, words, stated):
    assert (words in on_screen(Street(**given).record).send("explain", entry=entry).text) == stated


def test_under_rules_1_the_forecast_is_of_rules_1_and_its_remedy_works():
    street = Street(has("flat scraps", hungry=True, money=99), has(host=ANN), rules=1)
    assert street.me(ANN)["perils"] == ["starve"]
    assert street.me(BORIS)["supper"] == "scraps"
    street.record.play(ANN, street.previews().way_to_eat())
    assert street.night()[ANN].alive


def test_an_earlier_match_as_written_keeps_the_additions_that_it_had():
    street = Street(has(naked=True, money=900), options=PRESETS["as_written"], rules=3)
    assert street.refusal(BORIS, "buy", card="tins") == "sold_out"
    assert street.night()[ANN].clothes == "rags"
    assert street.previews().lean_day() == 8
    assert "Lean days" not in on_screen(street.record).send("panel", panel="rules_in_force").text
