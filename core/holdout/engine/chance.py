"""The match's own source of chance, the same on every Python version and platform."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")


def fresh_seed() -> str:
    """256 bits from the system's secure source."""
    return secrets.token_hex(32)


@dataclass(slots=True)
class Chance:
    """SHA-256 in counter mode: what has been seen of the stream tells nothing of the rest.

    >>> Chance.from_seed("any text").die()
    4
    """

    key: str
    draws: int = 0

    @classmethod
    def from_seed(cls, seed: str) -> "Chance":
        return cls(hashlib.sha256(seed.encode()).hexdigest())

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1. With 256 bits a draw, the bias is negligible."""
        self.draws += 1
        digest = hashlib.sha256(f"{self.key}:{self.draws}".encode()).digest()
        return int.from_bytes(digest, "big") % limit

    def die(self) -> int:
        return self.below(6) + 1

    def fraction(self) -> float:
        """A number from 0 up to but not including 1."""
        return self.below(1 << 53) / (1 << 53)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        copy = list(items)
        self.shuffle(copy)
        return copy
