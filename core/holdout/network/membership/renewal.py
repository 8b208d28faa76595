"""The host gives each guest a new key, after a removal and after a change of host.

The guest stores the new key before it answers, and the host changes over only on that answer, so a
link that breaks in between locks nobody out. A phone that is asleep gets its key when it is back.
"""

import secrets
from collections.abc import Iterable, Mapping

from holdout.network.membership.table import KEYS_KEPT, Table
from holdout.network.messages import KeyReceipt
from holdout.network.transport.link import Link, agrees
from holdout.network.transport.transport import Transport

SETTLE_AFTER = 20_000
"""Long enough for the new keys to be in every sealed copy, even through the relays."""


class Renewal:
    def __init__(self, transport: Transport, table: Table) -> None:
        self._transport, self._table = transport, table
        self._offers: dict[str, tuple[Link, str]] = {}
        self._changed_at = transport.now

    def publish(self, guests: Mapping[str, Link]) -> None:
        for device, link in guests.items():
            offer = self._offers.get(device)
            if self._table.members[device].stale and not (offer and offer[0] is link):
                self._offers[device] = link, (key := secrets.token_hex(16))
                self._transport.send(link, {"type": "new_key", "key": key})

    def take_receipt(self, link: Link, message: KeyReceipt) -> None:
        offer = self._offers.get(link.device)
        if offer and agrees(message["proof"], link.proof(offer[1], "receipt")):
            del self._offers[link.device]
            self._table.members[link.device].rekey(offer[1])
            self._changed_at = self._transport.now

    def settle(self, holders: Iterable[str]) -> bool:
        """Whether the earlier keys may be given up. Until then, those of the `holders` of the
        sealed copy who slept could choose a host that knows no others."""
        members = self._table.members
        if any(members[device].stale and not members[device].gone for device in holders):
            self._changed_at = self._transport.now
        if settled := self._transport.now - self._changed_at >= SETTLE_AFTER:
            own = members[self._table.host]
            own.retired, own.standby = [*own.standby, *own.retired][:KEYS_KEPT], []
        if not any(member.stale for member in members.values()):
            for member in members.values():
                member.knows_keys = False
        return settled
