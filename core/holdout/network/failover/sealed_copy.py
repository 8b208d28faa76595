"""A sealed copy of the match on every seated guest, which only a majority of them can open.

The ciphers are the platform's: this module leaves `crypto` orders and is told their results.
"""

import base64
import secrets
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from holdout.engine.errors import Refusal
from holdout.engine.files.json_text import inflate, read_json, write_json
from holdout.engine.files.saves import SAVE_LIMIT, read_save, write_save
from holdout.engine.game import Game
from holdout.engine.record import Record
from holdout.network.orders import Open, Order
from holdout.network.patch import difference, patched

_PADDING = 256
"""Nearly every move seals to the same length, so its size says nothing of it."""


def threshold(holders: int) -> int:
    return max(2, holders // 2 + 1)


@dataclass
class Lock:
    """One key and its shares. An epoch lasts while the seated guests stay the same."""

    epoch: str = ""
    holders: list[str] = field(default_factory=list)
    key: str = ""
    shares: list[str] = field(default_factory=list)
    edition: int = 0
    """Goes up whenever the copy starts afresh from a whole save."""


@dataclass
class Copy:
    """What one guest holds."""

    epoch: str
    share: str
    threshold: int
    holders: list[str]
    edition: int = 0
    items: list[str] = field(default_factory=list)


class CopyWriter:
    """The host's side: it seals the match, then each move."""

    def __init__(self, lock: Lock, orders: list[Order]) -> None:
        self.lock = lock
        self.items: list[str] = []
        self._orders = orders
        self._forging: Lock | None = None
        self._count = 0
        self._sealed: tuple[int, Mapping[str, object]] | None = None

    def write(self, holders: list[str], record: Record, extras: Mapping[str, object]) -> None:
        holders = holders if len(holders) >= 2 else []
        if holders != (self._forging or self.lock).holders:
            self._forging = Lock(secrets.token_hex(8), holders, edition=self.lock.edition)
            if holders:
                epoch, count = self._forging.epoch, len(holders)
                self._orders.append(
                    {
                        "crypto": "forge",
                        "epoch": epoch,
                        "count": count,
                        "threshold": threshold(count),
                    }
                )
            else:
                self.lock, self._forging, self.items = self._forging, None, []
        if self.lock.holders and not self._forging:
            self._seal(record, extras)

    def forged(self, epoch: str, key: str, shares: Sequence[str]) -> None:
        if (forging := self._forging) and epoch == forging.epoch:
            forging.key, forging.shares = key, list(shares)
            self.lock, self._forging, self._sealed, self.items = forging, None, None, []

    def sealed(self, label: str, item: str) -> None:
        if label == _label(self.lock, len(self.items)):
            self.items.append(item)

    def _seal(self, record: Record, extras: Mapping[str, object]) -> None:
        length = len(record.entries)
        if self._sealed is None:
            self.lock.edition += 1
            self._count = 0
            data = {"save": write_save(record), "extras": extras}
        elif self._sealed != (length, extras):
            steps = [entry.step for entry in record.entries[self._sealed[0] :]]
            data = {"steps": steps, "extras": difference(self._sealed[1], extras)}
        else:
            return
        packed = zlib.compress(write_json(data).encode())
        plain = base64.b64encode(packed + bytes(-len(packed) % _PADDING)).decode()
        label = _label(self.lock, self._count)
        self._orders.append({"crypto": "seal", "key": self.lock.key, "label": label, "item": plain})
        self._sealed, self._count = (length, extras), self._count + 1


def unlock_order(epoch: str, edition: int, items: list[str], shares: list[str]) -> Open:
    labels = [_label(Lock(epoch, edition=edition), number) for number in range(len(items))]
    return {"crypto": "open", "shares": shares, "labels": labels, "items": items}


def restore(items: Sequence[str], games: Mapping[str, Game]) -> tuple[Record, Mapping[str, object]]:
    """The match and the table's own data, from the opened items."""
    if not items:
        raise Refusal("copy_will_not_open")
    first, *rest = (read_json(inflate(base64.b64decode(i), SAVE_LIMIT), SAVE_LIMIT) for i in items)
    record, extras = read_save(first["save"], games), first["extras"]
    for item in rest:
        for step in item["steps"]:
            record.repeat(step)
        extras = patched(extras, item["extras"])
    return record, extras


def _label(lock: Lock, number: int) -> str:
    """Sealed in with an item, so that nobody can reorder items or mix two copies."""
    return f"{lock.epoch} {lock.edition} {number}"
