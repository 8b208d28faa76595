"""Changing seats by consent (L-23). It takes the asker's action only if it happens."""

from dataclasses import dataclass

from holdout.lifeboat.rules.actions.spoils import swap_seats
from holdout.lifeboat.rules.cards_in_hand.hands import Bar
from holdout.lifeboat.state import Ask, Boat, Castaway, Hand
from holdout.lifeboat.types.moves import LifeboatMove
from holdout.lifeboat.types.prompts import SwapPrompt


def bar_to_asking(boat: Boat, me: Castaway, other: Castaway, asked: list[int]) -> Bar:
    """`asked` are the seats that have said no in this turn."""
    if not boat.edition.friendly_swaps:
        return "not_now", "L-23"
    if other is me or other.lost:
        return "choose_someone_else", "L-23"
    if not other.conscious:
        return "cannot_agree", "L-24"
    return ("already_said_no", "L-23") if other.seat in asked else None


def ask(boat: Boat, me: Castaway, other: Castaway) -> None:
    boat.emit(
        {"kind": "offered_seat", "rule": "L-23", "who": me.character, "target": other.character}
    )
    boat.then(Swap(seat=other.seat, asker=me.seat))


@dataclass(slots=True, kw_only=True)
class Swap(Ask):
    """The asker's turn waits under it."""

    kind = "swap"
    rule = "L-23"
    asker: int

    def prompt(self, boat: Boat, me: Castaway | None) -> SwapPrompt:
        return {"kind": "swap", **self.heading(), "asker": boat.people[self.asker].character}

    def moves(self, boat: Boat, me: Castaway, closed: Hand) -> list[LifeboatMove]:
        return [{"type": "decline"}, {"type": "accept"}]

    def answer(self, boat: Boat, me: Castaway, move: LifeboatMove) -> None:
        asker = boat.people[self.asker]
        who, target = me.character, asker.character
        if move["type"] == "decline":
            boat.emit({"kind": "kept_seat", "rule": "L-23", "who": who, "target": target})
            return
        boat.stack.pop()
        boat.emit({"kind": "agreed", "rule": "L-23", "who": who, "target": target})
        swap_seats(boat, asker, me, "L-23")
