"""One connection between two phones, and the proofs that are bound to it."""

import hashlib
import hmac
from collections.abc import Callable
from dataclasses import dataclass

from holdout.table.link.codes import Code
from holdout.table.link.line import Line


@dataclass(eq=False)
class Link:
    number: int
    ticket: str
    when_coded: Callable[["Link"], None] | None
    give_up_at: int
    own: Code | None = None
    other: Code | None = None
    line: Line | None = None
    peer: str | None = None
    """The device at the other end, once that is known."""
    by_hand: bool = False
    """Its codes pass between people, not over other links."""

    def proof(self, key: str, role: str) -> str:
        """Shows that a key is known, in a way that is worth nothing on any other link."""
        return sign(key, role, self._binding())

    def check_digits(self) -> str:
        """The same at both ends, unless someone stands in between."""
        return f"{int(hashlib.sha256(self._binding().encode()).hexdigest(), 16) % 10_000:04}"

    def _binding(self) -> str:
        return " ".join(sorted(code.fingerprint for code in (self.own, self.other) if code))


def sign(key: str, *parts: str) -> str:
    return hmac.new(key.encode(), " ".join(parts).encode(), "sha256").hexdigest()[:32]


def agrees(proof: str | None, expected: str) -> bool:
    return hmac.compare_digest(proof or "", expected)
