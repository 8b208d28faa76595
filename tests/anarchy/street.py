"""A position, a few moves, the outcome."""

import pytest

from holdout import IllegalMove
from holdout.engine.record import Record, arrange
from holdout.games import GAMES

ANN, BORIS, CHEN, DINA = range(4)
NAMES = ["Ann", "Boris", "Chen", "Dina", "Emil", "Fay", "Gleb", "Hana"]


def rule(*numbers):
    """Says which rules a test is about; `test_whole_games.py` checks that none is left out."""

    def note(test):
        test.rules = numbers
        return test

    return note


def has(cards="", **fields):
    return {"cards": cards.split(), **fields}


class Street:
    """Four players or more, with no clock, on day 3. Every day to come is a quiet one."""

    def __init__(
        self, *players, options=None, seed="street", pack=None, rules=None, names=None, **position
    ):
        position = {"day": 3, "events": ["quiet_day"] * 14, "players": list(players)} | position
        names, game = names or NAMES[: max(4, len(players))], GAMES["anarchy"]
        options = {"timed": False} | (options or {})
        self.record = Record(game, arrange(game, names, options, seed, position, pack, rules))

    @classmethod
    def of(cls, record):
        street = cls()
        street.record = record
        return street

    @property
    def town(self):
        return self.record.state

    def __getitem__(self, seat):
        return self.town.players[seat]

    def do(self, seat, kind, /, **fields):
        self.record.play(seat, {"type": kind, **fields})
        return self

    def refusal(self, seat, kind, /, **fields):
        before = self.record.snapshot()
        with pytest.raises(IllegalMove) as refused:
            self.do(seat, kind, **fields)
        assert self.record.snapshot() == before
        return refused.value.code

    def answer(self, seat, kind, /, **fields):
        return self.do(seat, kind, fight=self.view(seat)["prompt"]["fight"], **fields)

    def deal(self, sender, to, *others, **terms):
        """An offer, accepted by its receiver and then by the others."""
        self.do(sender, "offer", to=to, **terms)
        deal = self.town.deals[-1].id
        for seat in (to, *others):
            self.do(seat, "accept", deal=deal)
        return self

    def night(self, days=1):
        for _ in range(days):
            self.do(None, "end_day")
        return self

    def cards(self, seat):
        """The seat's cards, but for the rags that a position dresses everyone in."""
        held = self[seat].cards
        return " ".join(face for face in sorted(held) if face != "rags" for _ in range(held[face]))

    def view(self, seat):
        return self.record.view(seat)

    def me(self, seat):
        return self.view(seat)["me"]

    def previews(self, seat=ANN):
        return self.record.game.previews(self.view(seat), self.record.setup.pack)

    def told(self, kind, seat=None):
        return [event for event in self.record.story(seat) if event["kind"] == kind]
