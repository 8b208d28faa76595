"""The phones that have been let in. They are a table, which outlives matches."""

import secrets
from dataclasses import dataclass, field

from holdout.engine.plain import OPTIONAL
from holdout.network.membership.room import Room
from holdout.network.messages import Supersede
from holdout.network.transport.link import Link

PHONE_LIMIT = 17
"""Sixteen players' phones and a public screen."""
WINDOW = "window"
"""The device that is a second window of the host's own browser."""


@dataclass
class Member:
    """`key` is known to the host and to this device. `moves` is the last taken of each run."""

    name: str
    key: str
    run: str = ""
    moves: int = 0
    face: int | None = None
    screen: bool = False
    """It has chosen to be a public screen."""
    sits_out: bool = False
    """The host has taken its row off the next match."""
    whisper_key: str = field(default="", metadata=OPTIONAL)
    """The public one, by which others seal their whispers to this device."""
    person: str = field(default="", metadata=OPTIONAL)
    """The id of its owner. A phone that has not been here since an earlier release has none."""


@dataclass
class Table:
    """`term` is higher for each later host. The host is a member too."""

    id: str
    host: str
    term: int = 0
    members: dict[str, Member] = field(default_factory=dict)
    room: Room | None = field(default=None, metadata=OPTIONAL)
    """While the table uses the internet."""

    @classmethod
    def around(cls, host: str) -> "Table":
        return cls(secrets.token_hex(8), host, members={host: Member("", secrets.token_hex(16))})

    def guests(self) -> list[str]:
        return [device for device in self.members if device != self.host]

    def membership(self) -> "Membership":
        """The host's own, for when it is the host no longer."""
        key, relays = self.members[self.host].key, self.room.relays if self.room else []
        return Membership(self.id, self.host, key, self.host, self.term, bool(relays), relays)


@dataclass
class Membership:
    """What a guest keeps of a table."""

    table: str
    device: str
    key: str
    host: str
    term: int = 0
    online: bool = field(default=False, metadata=OPTIONAL)
    """This phone's player has agreed to the relays."""
    relays: list[str] = field(default_factory=list, metadata=OPTIONAL)
    """The table's, while it uses the internet."""
    heirs: dict[str, str] = field(default_factory=dict, metadata=OPTIONAL)
    """The secret by which each other guest would call this one, to be the host."""

    @property
    def uses_relays(self) -> bool:
        return self.online and bool(self.relays)

    def supersede(self, link: Link) -> Supersede:
        """What tells a former host, at the other end of this link, that it has been replaced."""
        return {
            "type": "superseded",
            "device": self.device,
            "proof": link.proof(self.key, "superseded"),
            "host": self.host,
            "term": self.term,
        }
