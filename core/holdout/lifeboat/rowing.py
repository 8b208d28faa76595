"""Rowing: looking at navigation cards, and keeping some for the evening (L-22)."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

from holdout.engine.errors import IllegalMove
from holdout.engine.views import Move
from holdout.lifeboat.courses import face
from holdout.lifeboat.state import Ask, Boat, Castaway, Hand

BARE_HANDS = 2


def draws(boat: Boat, me: Castaway) -> int:
    return min(BARE_HANDS + me.open.count("oar"), len(boat.navigation))


def row(boat: Boat, me: Castaway, move: Move) -> None:
    cards = boat.navigation[: draws(boat, me)]
    del boat.navigation[: len(cards)]
    me.today.rowed = True
    event = boat.emit("rowed", "L-22", who=me.character, count=len(cards))
    event.confide([me.seat], cards=list(cards))
    boat.seal()
    if cards:
        boat.then(Row(seat=me.seat, cards=cards))


@dataclass(slots=True, kw_only=True)
class Row(Ask):
    kind = "row"
    manner = "private"
    rule = "L-22"
    cards: list[int]

    def prompt(self, boat: Boat) -> dict[str, Any]:
        return {"count": len(self.cards)}

    def secret(self, boat: Boat, me: Castaway) -> dict[str, Any]:
        return {"cards": [face(boat, card) for card in self.cards]} if me.seat == self.seat else {}

    def moves(self, boat: Boat, me: Castaway, closed: Hand) -> list[Move]:
        cards = sorted(self.cards)
        counts = range(len(cards) + 1)
        return [{"type": "keep", "cards": list(k)} for n in counts for k in combinations(cards, n)]

    def refusal(self, boat: Boat, me: Castaway, move: Move) -> IllegalMove:
        return IllegalMove("not_on_offer" if move["type"] == "keep" else "not_now", self.rule)

    def answer(self, boat: Boat, me: Castaway, move: Move) -> None:
        kept: list[int] = move["cards"]
        boat.pile += kept
        boat.navigation += [card for card in self.cards if card not in kept]
        event = boat.emit("kept", "L-22", who=me.character, count=len(kept), seen=len(self.cards))
        event.confide([me.seat], cards=list(kept))
