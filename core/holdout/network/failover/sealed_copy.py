"""A sealed copy of the match on every seated guest, which only a majority of them can open.

The ciphers are the platform's: this module leaves `crypto` orders and is told their results.
"""

import base64
import hmac
import secrets
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from holdout.engine.errors import Refusal
from holdout.engine.files.json_text import inflate, read_json, write_json
from holdout.engine.files.saves import SAVE_LIMIT, read_save, write_save
from holdout.engine.game import Game
from holdout.engine.plain import OPTIONAL
from holdout.engine.record import Record
from holdout.network.orders import Open, Order
from holdout.network.patch import difference, patched
from holdout.network.transport.link import agrees, sign

_PADDING = 256
"""Nearly every move seals to the same length, so its size says nothing of it."""


def threshold(holders: int, playing: int) -> int:
    """A majority of the guests who are playing, and two unless there is only one with a seat.

    A guest whose seat a bot minds has a share too, but its phone may well be flat.
    """
    return min(holders, max(2, playing // 2 + 1))


def wrap_share(key: str, epoch: str, share: str) -> str:
    """An envelope, which other guests can keep for the one that has this key."""
    return sign(key, "share", epoch, share) + _masked(key, epoch, share.encode()).hex()


def unwrap_share(keys: Sequence[str], epoch: str, envelope: str) -> str | None:
    tag, masked = envelope[:32], bytes.fromhex(envelope[32:])
    for key in keys:
        share = _masked(key, epoch, masked).decode("latin-1")
        if agrees(tag, sign(key, "share", epoch, share)):
            return share
    return None


def _masked(key: str, epoch: str, data: bytes) -> bytes:
    """A share is shorter than the mask, and no mask is ever used for two shares."""
    mask = hmac.new(key.encode(), f"envelope {epoch}".encode(), "sha512").digest()
    return bytes(one ^ other for one, other in zip(data, mask, strict=False))


@dataclass
class Lock:
    """One key and its shares. An epoch lasts while the seated guests stay the same."""

    epoch: str = ""
    holders: list[str] = field(default_factory=list)
    key: str = ""
    shares: list[str] = field(default_factory=list)
    edition: int = 0
    """Goes up whenever the copy starts afresh from a whole save, in any match of the table."""
    playing: int = field(default=0, metadata=OPTIONAL)
    """How many of the holders play their seats themselves."""

    @property
    def threshold(self) -> int:
        return threshold(len(self.holders), self.playing)


@dataclass
class Copy:
    """What one guest holds."""

    epoch: str
    share: str
    threshold: int
    holders: list[str]
    edition: int = 0
    items: list[str] = field(default_factory=list)
    term: int = field(default=0, metadata=OPTIONAL)
    """That of the host which sealed it."""
    envelopes: dict[str, str] = field(default_factory=dict, metadata=OPTIONAL)
    """The other holders' shares, for any that slept while they were handed out."""

    @property
    def age(self) -> list[int]:
        """Of two copies, the later has the greater."""
        return [self.term, self.edition, len(self.items)]


class CopyWriter:
    """The host's side: it seals the match, then each move."""

    def __init__(self, lock: Lock, orders: list[Order]) -> None:
        self.lock = lock
        self.items: list[str] = []
        self._orders = orders
        self._forging: Lock | None = None
        self._count = 0
        self._sealed: tuple[int, Mapping[str, object]] | None = None

    def write(
        self, holders: list[str], playing: int, record: Record, extras: Mapping[str, object]
    ) -> None:
        now, wanted = self._forging or self.lock, Lock("", holders, playing=playing)
        if (holders, wanted.threshold) != (now.holders, now.threshold):
            wanted.epoch, wanted.edition = secrets.token_hex(8), self.lock.edition
            if holders:
                self._forging, count = wanted, len(holders)
                self._orders.append(
                    {
                        "crypto": "forge",
                        "epoch": wanted.epoch,
                        "count": count,
                        "threshold": wanted.threshold,
                    }
                )
            else:
                self.lock, self._forging, self.items = wanted, None, []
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
