"""The host hands each seated guest its share of the key, and the sealed items that it lacks."""

from collections.abc import Mapping
from dataclasses import dataclass

from holdout.network.failover.sealed_copy import CopyWriter, Lock, wrap_share
from holdout.network.membership.table import Table
from holdout.network.messages import CopyItems, Share
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport

_NO_SHARE: Share = {
    "type": "share",
    "epoch": None,
    "share": "",
    "threshold": 0,
    "holders": [],
    "envelopes": {},
}


@dataclass
class _Sent:
    epoch: str | None = ""
    envelopes: int = 0
    edition: int = 0
    items: int = 0


class CopySender:
    """One for each match."""

    def __init__(self, transport: Transport, table: Table, lock: Lock) -> None:
        self._transport, self._table = transport, table
        lock.edition = max(lock.edition, table.edition)
        self.writer = CopyWriter(lock, transport.orders)
        self._sent: dict[str, _Sent] = {}

    def forget(self, device: str) -> None:
        self._sent.pop(device, None)

    def publish(self, guests: Mapping[str, Link]) -> None:
        table, lock = self._table, self.writer.lock
        table.edition = lock.edition
        for device, link in guests.items():
            # The copy is large, so the relays are spared it while a direct link may yet come.
            if self._transport.stays_relayed(link) or not link.relayed:
                self._send(device, link, self._sent.setdefault(device, _Sent()))

    def _send(self, device: str, link: Link, sent: _Sent) -> None:
        send, lock, items = self._transport.send, self.writer.lock, self.writer.items
        if device not in lock.holders:
            if sent.epoch is not None:
                sent.epoch = None
                send(link, _NO_SHARE)
            return
        keys = self._envelope_keys(device)
        if items and (sent.epoch, sent.envelopes) != (lock.epoch, len(keys)):
            sent.epoch, sent.envelopes = lock.epoch, len(keys)
            shares = dict(zip(lock.holders, lock.shares, strict=True))
            share: Share = {
                "type": "share",
                "epoch": lock.epoch,
                "share": shares[device],
                "threshold": lock.threshold,
                "holders": lock.holders,
                "envelopes": {d: wrap_share(key, lock.epoch, shares[d]) for d, key in keys.items()},
            }
            send(link, share)
        start = sent.items if sent.edition == lock.edition else 0
        if fresh := items[start:]:
            sent.edition, sent.items = lock.edition, len(items)
            more: CopyItems = {
                "type": "copy",
                "edition": lock.edition,
                "start": start,
                "items": fresh,
            }
            send(link, more)

    def _envelope_keys(self, keeper: str) -> dict[str, str]:
        """By holder. A former host gets no envelope that it could open."""
        members = self._table.members
        holders = ((d, members[d]) for d in self.writer.lock.holders if d in members)
        was_host = members[keeper].knows_keys
        return {device: each.key for device, each in holders if not (was_host and each.stale)}
