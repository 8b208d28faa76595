"""A host's side of the relays: where it listens, whom it lets in, and what it tells its guests."""

from collections.abc import Mapping

from holdout.network.membership.table import WINDOW, Table
from holdout.network.messages import Lifelines, Rebuff
from holdout.network.orders import Listening
from holdout.network.transport.link import Link, sign
from holdout.network.transport.transport import Transport


class HostLines:
    def __init__(self, transport: Transport, table: Table) -> None:
        self._transport, self._table = transport, table
        self._sent: dict[str, object] = {}

    @property
    def relays(self) -> list[str]:
        return self._table.room.relays if self._table.room else []

    def lines(self) -> dict[str, Listening]:
        """Each door, and a line for each phone that only it and the host can find."""
        table = self._table
        if not (room := table.room):
            return {}
        keys = room.removed | {device: table.members[device].key for device in self._phones()}
        lines: dict[str, Listening] = {device: {"secret": key} for device, key in keys.items()}
        for door in room.doors:
            lines[door.secret] = {"secret": door.secret, "key": door.key, "public": door.public}
        return lines

    def pick_up(self, line: str, call: str) -> None:
        at_a_door = "key" in self.lines()[line]
        self._transport.pick_up("door" if at_a_door else "return", call).door = line * at_a_door

    def rebuff(self, link: Link) -> Rebuff | None:
        """Why a newcomer may not come in by this door."""
        room = self._table.room
        if not (room and room.doors and link.door == room.doors[-1].secret):
            return "link_is_replaced"
        return None if room.open else "door_is_closed"

    def look_for_a_later_host(self, present: list[str]) -> None:
        """Those who are missing may have one. It would be listening for this phone as its guest."""
        transport, table = self._transport, self._table
        calls = [link for link in transport.pending("return") if link.dialled]
        if not (table.room and set(self._phones()) - set(present)):
            for link in (link for link in calls if not link.framer):
                transport.drop(link)
        elif not calls:
            transport.dial("return", table.members[table.host].key)

    def forget(self, device: str) -> None:
        """It has a new link, over which nothing has been sent."""
        self._sent.pop(device, None)

    def publish(self, guests: Mapping[str, Link]) -> None:
        made_from = (self.relays, self._table.guests() if self.relays else [])
        for device, link in guests.items():
            if self._sent.get(device) != made_from:
                self._sent[device] = made_from
                self._transport.send(link, self._lifelines(device))

    def _lifelines(self, device: str) -> Lifelines:
        """A guest can make the secret for calling another, and is given those for being called."""
        room, members = self._table.room, self._table.members
        others = [other for other in self._phones() if room and other != device]
        heirs = {other: sign(members[other].key, "heir", device) for other in others}
        return {"type": "lifelines", "relays": self.relays, "heirs": heirs}

    def _phones(self) -> list[str]:
        return [device for device in self._table.guests() if device != WINDOW]
