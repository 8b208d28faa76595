"""One connection between two phones, and the proofs that are bound to it."""

import hashlib
import hmac
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, Literal

from holdout.network.messages import Attention, Greeting
from holdout.network.transport.codes import Code
from holdout.network.transport.framing import Framer

Origin = Literal["meeting", "recall", "spare", "window", "door", "return", "direct", "mesh"]
"""How a link is made:

- `meeting`: by codes that people scan or paste;
- `recall`: by codes that other guests carry;
- `spare`: in advance, while the two phones are in touch;
- `window`: to a second window of the same browser;
- `door`: through the relays, by the table's link;
- `return`: through the relays, by a known phone's key;
- `direct`: by codes that a link through the relays carries;
- `mesh`: between two guests.
"""
LinkUse = Literal["pending", "table", "peer"]
"""What a link is for: nothing yet, a guest and its host, or two phones of which neither hosts."""


@dataclass(eq=False)
class Link:
    number: int
    origin: Final[Origin]
    ticket: str
    when_coded: Callable[["Link"], None] | None
    give_up_at: int | None
    """Unless it has opened by then."""
    own: Code | None = None
    other: Code | None = None
    use: LinkUse = "pending"
    framer: Framer | None = None
    """It has one from the moment that it opens."""
    peer: str | None = None
    """The device that is at the other end, or is expected there."""
    direct: bool = False
    """The reply came straight off the other phone's screen, so nobody can stand in between."""
    attention: Attention = "here"
    """As the other end last told it."""
    greeting: Greeting | None = None
    """Heard by a host, from another."""
    beside: int = 0
    """For a spare of this phone's own, the number of the link that it stands in for."""
    called_at: int | None = None
    """When this end last set out to reach the other."""
    relayed: bool = False
    """Its frames go through the relays. It then has a `binding` in place of codes."""
    binding: str = ""
    dialled: bool = False
    """Through the relays, by this end."""
    door: str = ""
    """The secret of the one that a caller has come to."""
    taken_up_at: int = 0

    @property
    def device(self) -> str:
        """The `peer` of a link that is known to have one."""
        assert self.peer is not None
        return self.peer

    def is_pending(self, *origins: Origin) -> bool:
        """Whether it was made in one of these ways, and has been put to no use yet."""
        return self.use == "pending" and self.origin in origins

    def become_peer(self) -> None:
        """From now on it carries only forwarded codes and the choice of a new host."""
        self.use = "peer"

    def proof(self, key: str, role: str) -> str:
        """Shows that a key is known, in a way that is worth nothing on any other link."""
        return sign(key, role, self._binding())

    def check_digits(self) -> str:
        """The same at both ends, unless someone stands in between."""
        return f"{int(hashlib.sha256(self._binding().encode()).hexdigest(), 16) % 10_000:04}"

    def _binding(self) -> str:
        fingerprints = sorted(code.fingerprint for code in (self.own, self.other) if code)
        return self.binding or " ".join(fingerprints)


def sign(key: str, *parts: str) -> str:
    return hmac.new(key.encode(), " ".join(parts).encode(), "sha256").hexdigest()[:32]


def agrees(proof: str | None, expected: str) -> bool:
    return hmac.compare_digest(proof or "", expected)
