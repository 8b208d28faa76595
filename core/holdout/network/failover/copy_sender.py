"""The host hands each seated guest its share of the key, and the sealed items that it lacks."""

from collections.abc import Mapping
from dataclasses import dataclass

from holdout.network.failover.sealed_copy import CopyWriter, Lock, threshold
from holdout.network.messages import CopyItems, Share
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport

_NO_SHARE: Share = {"type": "share", "epoch": None, "share": "", "threshold": 0, "holders": []}


@dataclass
class _Sent:
    epoch: str | None = ""
    edition: int = 0
    items: int = 0


class CopySender:
    """One for each match."""

    def __init__(self, transport: Transport, lock: Lock) -> None:
        self._transport = transport
        self.writer = CopyWriter(lock, transport.orders)
        self._sent: dict[str, _Sent] = {}

    def forget(self, device: str) -> None:
        self._sent.pop(device, None)

    def publish(self, guests: Mapping[str, Link]) -> None:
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
        if items and sent.epoch != lock.epoch:
            sent.epoch = lock.epoch
            share: Share = {
                "type": "share",
                "epoch": lock.epoch,
                "share": lock.shares[lock.holders.index(device)],
                "threshold": threshold(len(lock.holders)),
                "holders": lock.holders,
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
