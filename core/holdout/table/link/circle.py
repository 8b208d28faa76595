"""The phones that have been let in. A circle outlives a match, so a rematch needs no new scans."""

import secrets
from dataclasses import dataclass, field

PHONE_LIMIT = 17
"""Sixteen players' phones and a public screen."""


@dataclass
class Member:
    """`key` is known to the host and to this device. `moves` is the last taken of each run."""

    name: str
    key: str
    run: str = ""
    moves: int = 0


@dataclass
class Circle:
    """`term` counts the hosts that it has had. The host is a member too, for when it is not."""

    id: str
    host: str
    term: int = 0
    members: dict[str, Member] = field(default_factory=dict)

    @classmethod
    def around(cls, host: str) -> "Circle":
        return cls(secrets.token_hex(8), host, members={host: Member("", secrets.token_hex(16))})

    def guests(self) -> list[str]:
        return [device for device in self.members if device != self.host]


@dataclass
class Membership:
    """What a guest keeps of a circle."""

    circle: str
    device: str
    key: str
    host: str
    term: int = 0
    promised: str | None = None
    """The guest that this one has agreed to make the host. Until that ends, it obeys no other."""
