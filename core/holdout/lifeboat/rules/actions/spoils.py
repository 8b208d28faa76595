"""Seats and cards changing hands against their owner's will (L-35)."""

from dataclasses import dataclass
from typing import Literal

from holdout.engine.errors import IllegalMove
from holdout.lifeboat.cards import CLOSED
from holdout.lifeboat.state import Ask, Boat, Castaway, Hand
from holdout.lifeboat.types.events import ClosedCardSeen
from holdout.lifeboat.types.moves import LifeboatMove
from holdout.lifeboat.types.prompts import PlainPrompt


def within_reach(owner: Castaway) -> list[str]:
    """What can be taken: each open card by name, or a closed one at random."""
    cards = list(dict.fromkeys(owner.open)) if len(owner.open) > 1 else owner.open.copy()
    if owner.closed:
        cards.append(CLOSED)
    return cards


def swap_seats(boat: Boat, taker: Castaway, giver: Castaway, rule: str) -> None:
    order = boat.order
    here, there = order.index(taker.seat), order.index(giver.seat)
    order[here], order[there] = order[there], order[here]
    boat.emit({"kind": "swapped", "rule": rule, "who": taker.character, "target": giver.character})


def take_card(
    boat: Boat,
    taker: Castaway,
    giver: Castaway,
    card: str,
    rule: str,
    kind: Literal["took", "stole"] = "took",
) -> None:
    event = boat.emit(
        {
            "kind": kind,
            "rule": rule,
            "who": taker.character,
            "target": giver.character,
            "card": card,
        }
    )
    if card == CLOSED:
        drawn = giver.closed.pop(boat.chance.below(len(giver.closed)))
        taker.closed.append(drawn)
        event.confide([taker.seat, giver.seat], ClosedCardSeen(card=drawn, closed=True))
    else:
        giver.open.remove(card)
        taker.open.append(card)


def claim_card(boat: Boat, winner: Castaway, loser: Castaway) -> None:
    """The winner chooses now, whatever was demanded. With one choice or none, nobody is asked."""
    cards = within_reach(loser)
    if len(cards) > 1:
        boat.then(Spoils(seat=winner.seat, loser=loser.seat))
        return
    boat.quarrel = None
    if cards:
        take_card(boat, winner, loser, cards[0], "L-35")
    else:
        boat.emit(
            {
                "kind": "nothing_left",
                "rule": "L-35",
                "who": winner.character,
                "target": loser.character,
            }
        )


@dataclass(slots=True, kw_only=True)
class Spoils(Ask):
    kind = "spoils"
    rule = "L-35"
    loser: int

    def prompt(self, boat: Boat, me: Castaway | None) -> PlainPrompt:
        return {"kind": "spoils", **self.heading()}

    def moves(self, boat: Boat, me: Castaway, closed: Hand) -> list[LifeboatMove]:
        return [{"type": "take", "card": card} for card in within_reach(boat.people[self.loser])]

    def refusal(self, boat: Boat, me: Castaway, move: LifeboatMove) -> IllegalMove:
        code = "they_have_no_such_card" if move["type"] == "take" else "not_now"
        return IllegalMove(code, self.rule)

    def answer(self, boat: Boat, me: Castaway, move: LifeboatMove) -> None:
        assert move["type"] == "take"
        boat.quarrel = None
        take_card(boat, me, boat.people[self.loser], move["card"], "L-35")
