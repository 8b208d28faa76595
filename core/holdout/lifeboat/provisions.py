"""The morning's provisions, passed from the bow to the stern (L-15)."""

from dataclasses import dataclass
from typing import Any

from holdout.engine.errors import IllegalMove
from holdout.engine.views import Move
from holdout.lifeboat.state import Ask, Boat, Castaway, Hand, Step


@dataclass(slots=True, kw_only=True)
class Provisions(Step):
    kind = "provisions"

    def run(self, boat: Boat) -> None:
        boat.phase = "provisions"
        queue = [one.seat for one in boat.awake()]
        drawn = boat.provisions[: len(queue)]
        if not drawn:
            return
        del boat.provisions[: len(drawn)]
        unfed = boat.characters(queue[len(drawn) :])
        boat.emit("provisions", "L-15", count=len(drawn), unfed=unfed, left=len(boat.provisions))
        boat.seal()
        _pass_on(boat, sorted(drawn), queue)


@dataclass(slots=True, kw_only=True)
class Pick(Ask):
    kind = "pick"
    manner = "private"
    rule = "L-15"
    cards: list[str]
    queue: list[int]

    def prompt(self, boat: Boat) -> dict[str, Any]:
        following = boat.characters(self.queue[: len(self.cards) - 1])
        return {"count": len(self.cards), "following": following}

    def secret(self, boat: Boat, me: Castaway) -> dict[str, Any]:
        return {"cards": list(self.cards)} if me.seat == self.seat else {}

    def moves(self, boat: Boat, me: Castaway, closed: Hand) -> list[Move]:
        return [{"type": "pick", "card": card} for card in dict.fromkeys(self.cards)]

    def allows(self, boat: Boat, me: Castaway, move: Move) -> bool:
        return move["type"] == "pick" and move["card"] in self.cards

    def refusal(self, boat: Boat, me: Castaway, move: Move) -> IllegalMove:
        return IllegalMove("not_on_offer" if move["type"] == "pick" else "not_now", self.rule)

    def answer(self, boat: Boat, me: Castaway, move: Move) -> None:
        self.cards.remove(move["card"])
        me.closed.append(move["card"])
        boat.emit("picked", "L-15", who=me.character).confide([me.seat], card=move["card"])
        if self.cards:
            _pass_on(boat, self.cards, self.queue)


def _pass_on(boat: Boat, cards: list[str], queue: list[int]) -> None:
    seat = queue[0]
    boat.whisper([seat], "handed", "L-15", who=boat.people[seat].character, cards=list(cards))
    boat.then(Pick(seat=seat, cards=cards, queue=queue[1:]))
