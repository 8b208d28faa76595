"""`Match.bot_move`: advice from one seat's knowledge."""

import random

import pytest

from holdout import new_match
from holdout.match import Match
from tests.contract.kit import deal
from tests.contract.test_contract import moments, scrambled

NAMES = ["Ann", "Boris", "Chen", "Dina"]
GAMES = {"lifeboat": {}, "anarchy": {"timed": False, "days": 4}}


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_a_whole_game_without_dithering_and_changes_nothing(game):
    match, moves = new_match(game, NAMES, "advice", GAMES[game]), 0
    while match.result() is None:
        seat, before = match.waiting_on()[0], match.save()
        move = match.bot_move(seat)
        assert (match.save(), match.bot_move(seat)) == (before, move)
        match.play(seat, move)
        moves += 1
        assert moves < 600
    assert match.bot_move(0) is None


@pytest.mark.parametrize("game", GAMES)
def test_it_knows_only_what_the_seat_does(game):
    record, rng, advised = deal(game, 5, 1), random.Random(1), 0
    for _ in moments(record, rng, 20):
        seat = rng.choice(record.waiting_on() or [0])
        move = Match(record).bot_move(seat)
        assert Match(scrambled(record, seat, rng)).bot_move(seat) == move
        advised += move is not None
    assert advised


def test_a_seat_that_is_not_asked_waits_and_bad_arguments_are_refused():
    match = new_match("lifeboat", NAMES, "advice")
    [asked] = match.waiting_on()
    assert match.bot_move((asked + 1) % 4) is None
    assert match.bot_move(asked, "hard") in match.legal(asked)
    for arguments, words in (((asked, "genius"), "bot"), ((9,), "seat"), ((None,), "seat")):
        with pytest.raises(ValueError, match=words):
            match.bot_move(*arguments)
