"""Whose secrets each device may show.

There is one rule. A device is *shared* while it has several seats, or one that came to it and whose
player has not yet said "it's me". A shared device shows a hand only between that player's `take`,
with their PIN if the table uses them, and the next `put_down`. Any change to a device's seats puts
it down. A device that is not shared shows its one seat, if it has one.
"""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from holdout.engine.errors import IllegalMove
from holdout.runner.seating import Holder, Seating

PinQuestion = Literal["choose", "enter"]


class Hands:
    """A part of the `MatchRunner`, which alone changes it."""

    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self._holding: dict[str, int] = {}

    def in_hand(self, device: str) -> int | None:
        """Who has a shared device in hand."""
        return self._holding.get(device)

    def all_in_hand(self) -> Iterator[tuple[str, int]]:
        return iter(list(self._holding.items()))

    def pin_question(self, seat: int) -> PinQuestion | None:
        """What the seat's player is asked on taking the device. One alone with it needs no PIN."""
        seating, holder = self.seating, self.seating.holders[seat]
        if not (seating.pins and seating.is_shared(holder.device)):
            return None
        if holder.pin:
            return "enter"
        return "choose" if len(seating.seats_at(holder.device)) > 1 else None

    def check_pin(self, seat: int, pin: str | None) -> None:
        """The first PIN that is given for a seat becomes its own."""
        if not self.pin_question(seat):
            return
        salt, holder = self.seating.pin_salt, self.seating.holders[seat]
        digest = hashlib.sha256(f"{salt}{seat}{pin}".encode()).hexdigest()[:16]
        if pin is None or holder.pin not in (None, digest):
            raise IllegalMove("wrong_pin")
        self._change(seat, replace(holder, pin=digest))

    def forget_pin(self, seat: int) -> None:
        self._change(seat, replace(self.seating.holders[seat], pin=None))

    def take(self, device: str, seat: int, pin: str | None) -> None:
        if seat not in self.seating.seats_at(device):
            raise IllegalMove("not_your_seat")
        self.check_pin(seat, pin)
        self._change(seat, replace(self.seating.holders[seat], awaited=False))
        if self.seating.is_shared(device):
            self._holding[device] = seat

    def put_down(self, device: str) -> None:
        self._holding.pop(device, None)

    def start_over(self, seating: Seating) -> None:
        self.seating, self._holding = seating, {}

    def rearrange(self, seating: Seating, newcomer: int | None = None) -> None:
        """`newcomer` is a seat that stays where it is, but has another player."""
        before, self.seating = self.seating, seating
        for device in {*before.devices(), *seating.devices()}:
            seats = seating.seats_at(device)
            if seats != before.seats_at(device) or newcomer in seats:
                self.put_down(device)
                for seat in seats:
                    self._change(seat, replace(seating.holders[seat], awaited=True))

    def _change(self, seat: int, holder: Holder) -> None:
        self.seating = self.seating.with_holder(seat, holder)
