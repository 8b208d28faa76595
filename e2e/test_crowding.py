"""One thing has the screen at a time: every page of whole games, measured at 360 by 640."""

from collections import Counter
from random import Random

import pytest

from drivers.dawdler import pages_of_a_game
from drivers.headless_phone import HeadlessPhone
from drivers.stage import Stage
from holdout.engine.record import Record, arrange
from holdout.games import GAMES
from holdout.runner.seating import Holder
from tests.lifeboat.gallery import tables

NAMES = ["Александра", "Boris", "Константин", "Dina", "Ярослава", "Maximilian", "Gleb", "Hana"]
TABLES = {
    "eight in the boat": ("lifeboat", "ru", 8, 1, {"weather": True}),
    "six in the boat, three at the phone": ("lifeboat", "en", 6, 3, {}),
    "a town on the clock": ("anarchy", "ru", 8, 1, {"timed": True, "days": 4}),
    "a town with no clock, two at the phone": ("anarchy", "en", 6, 2, {"timed": False, "days": 4}),
}
"""The game, the language, the players, how many of them are people, and the options."""


@pytest.fixture
def stage(browser, site):
    made = Stage(browser, site, reduced_motion="reduce")
    yield made
    made.context.close()
    assert not made.problems


def played(name, seed):
    game, language, players, people, options = TABLES[name]
    rules = GAMES[game]
    record = Record(rules, arrange(rules, NAMES[:players], options, f"{name} {seed}"))
    holders = [Holder("here", rules.bots.default if s >= people else None) for s in range(players)]
    pages = pages_of_a_game(HeadlessPhone(language).sit_at(record, holders), Random(seed))
    return {f"page {number}": html for number, html in enumerate(dict.fromkeys(pages))}


@pytest.mark.parametrize("name", TABLES)
def test_notices_cover_nothing_move_nothing_and_leave_the_table_its_room(stage, name):
    game, language, *_ = TABLES[name]
    pages = played(name, 1)
    tall_dock = {"lifeboat": "lb-courses", "anarchy": "data-question"}[game]
    for sign in ("toast", "hint_read", "talk-note", "talk-faces", tall_dock):
        assert any(sign in html for html in pages.values()), f"the game never shows {sign}"
    faults = stage.crowding(game, pages, language)
    tally = Counter(fault.partition(": ")[2] for fault in faults)
    assert not faults, f"of {len(pages)} pages: {dict(tally)}; first {faults[0]}"


def test_the_fullest_boats_of_the_gallery_keep_their_room_too(stage):
    assert not stage.crowding("lifeboat", dict(tables("ru")), "ru")
