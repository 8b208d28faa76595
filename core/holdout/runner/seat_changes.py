"""Seats change phones and players here, and the table is told whenever secrets go with them."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace

from holdout.engine.errors import bad_field
from holdout.engine.names import check_name
from holdout.engine.people import SEATED, Person
from holdout.engine.record import Record
from holdout.engine.tenures import FROM_BOT, TO_BOT, Departure
from holdout.runner.hands import Hands
from holdout.runner.seating import GONE, Holder, Seating

OPENED, EXPORTED = "table_seat_opened", "table_exported"
"""The notes that say that secrets have gone further than their seats."""


class SeatChanges:
    """A `MatchRunner`'s `seats`. It calls `changed` when a device might need to be told."""

    def __init__(self, record: Record, hands: Hands, changed: Callable[[], None]) -> None:
        self._record, self._hands, self._changed = record, hands, changed

    def seat_people(self, people: Sequence[Person | None]) -> None:
        """Straight after the deal: whom each seat was dealt to. A bot's has nobody."""
        self._note(SEATED, people={str(seat): person for seat, person in enumerate(people)})

    def owners(self) -> dict[int, str]:
        """By seat, the other devices whose players have secrets to keep from the host's.

        A seat that a bot is minding still has its owner. When the match is over, none has.
        """
        seating = self._hands.seating
        held = enumerate(seating.holders) if self._record.result() is None else ()
        return {seat: holder.device for seat, holder in held if holder.device != seating.host}

    def reseat(
        self, seat: int, device: str, bot: str | None, agreed: Container[str] = (), phone: str = ""
    ) -> None:
        """The seat's player moves to a device, or has a bot mind it. The whole table is told.

        `phone` is the name of that device's owner.
        """
        if bot is not None and bot not in self._record.game.bots.levels:
            raise bad_field("bot", "unknown_level")
        was = self._hands.seating.holders[seat]
        holder = Holder(device, bot, was.pin, was.awaited)
        self._rearrange(self._hands.seating.with_holder(seat, holder), agreed)
        if bot and not was.bot:
            self._note(TO_BOT, seat=seat)
        elif was.bot and not bot:
            self._note(FROM_BOT, seat=seat)
        elif not bot and device != was.device:
            own = phone == self._record.state.names[seat]
            self._note("table_seat_moved", seat=seat, phone="" if own else phone)
        self._changed()

    def reclaim(self, device: str) -> None:
        for seat in self._hands.seating.minded_for(device):
            self.reseat(seat, device, None)

    def give_seat(
        self, seat: int, device: str, name: str, person: Person | None, agreed: Container[str] = ()
    ) -> None:
        """Someone else has the seat from now on, under this name. With no `person` it is a bot."""
        record, was = self._record, self._hands.seating.holders[seat]
        others = (other for place, other in enumerate(record.state.names) if place != seat)
        name = check_name(name, others, seat + 1)
        holder = Holder(device, None if person else was.bot or record.game.bots.default)
        self._rearrange(self._hands.seating.with_holder(seat, holder), agreed, seat)
        record.rename(seat, name)
        self._note(SEATED, people={str(seat): person})
        if not person:
            self._note(TO_BOT, seat=seat)

    def vacate(self, device: str, departure: Departure) -> None:
        """A phone is no longer at the table. No secret moves: bots mind its seats for the moment.

        Only a player who `left` has given their cards up. A finished match stays as it ended.
        """
        level = self._record.game.bots.default
        holder = Holder(
            self._hands.seating.host if departure == "left" else GONE, level, vacant=True
        )
        for seat in [seat for seat, owner in self.owners().items() if owner == device]:
            self._hands.rearrange(self._hands.seating.with_holder(seat, holder))
            self._note(f"table_{departure}", seat=seat)

    def bring_in(self, known: Container[str], agreed: Container[str] = ()) -> None:
        """The people's seats of every other device come to the host's."""
        for seat, holder in enumerate(self._hands.seating.holders):
            if not (
                holder.bot or holder.device == self._hands.seating.host or holder.device in known
            ):
                self.reseat(seat, self._hands.seating.host, None, agreed)

    def bring_all_in(self, agreed: Container[str]) -> None:
        seating = self._hands.seating
        holders = (h if h.bot else replace(h, device=seating.host) for h in seating.holders)
        self._rearrange(replace(seating, holders=tuple(holders)), agreed)

    def change_host(self, device: str, was: str, name: str = "") -> None:
        """The old host's seats wait for it, as `was`, or to be given to someone else."""
        seating = self._hands.seating
        holders = tuple(
            replace(each, device=device if each.bot else was)
            if each.device == seating.host
            else each
            for each in seating.holders
        )
        self._hands.start_over(replace(seating, host=device, holders=holders))
        self._note("table_new_host", name=name)

    def tell_opened(self, seats: Iterable[int]) -> None:
        """These seats' secrets have reached another phone, and their players were not asked."""
        for seat in seats:
            self._hands.seating = replace(
                self._hands.seating, opened=tuple(sorted({*self._hands.seating.opened, seat}))
            )
            self._note(OPENED, seat=seat)

    def tell_exported(self, agreed: Container[str] = ()) -> None:
        """The match is about to be written to a file, with all its secrets."""
        people = len(self._hands.seating.people())
        told = self._record.entries[-1].step.get("note") == EXPORTED  # Of this very position.
        if self.owners() or (people > 1 and self._record.result() is None and not told):
            self._note(EXPORTED)
            self.tell_opened(seat for seat, owner in self.owners().items() if owner not in agreed)

    def _rearrange(
        self, seating: Seating, agreed: Container[str], newcomer: int | None = None
    ) -> None:
        """The one way by which a seat leaves its owner. Only the `agreed` devices were asked."""
        owners = self.owners().items()
        moved = {seat: owner for seat, owner in owners if seating.holders[seat].device != owner}
        self._hands.rearrange(seating, newcomer)
        self.tell_opened(seat for seat, owner in moved.items() if owner not in agreed)

    def _note(self, kind: str, /, **facts: object) -> None:
        self._record.note(kind, **facts)
        self._changed()
