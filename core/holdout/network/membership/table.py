"""The phones that have been let in. They are a table, which outlives matches."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from holdout.engine.plain import OPTIONAL
from holdout.network.membership.room import Room
from holdout.network.messages import Removal, Supersede, TurnAway
from holdout.network.transport.link import Link, agrees, sign

"""Sixteen players' phones and a public screen."""
WINDOW = "window"
"""The device that is a second window of the host's own browser."""
FORMER_KEPT = 16
KEYS_KEPT = 6
"""Of each kind of earlier key."""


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
    rules: dict[str, int] = field(default_factory=dict, metadata=OPTIONAL)
    """By game, the latest version of the rules that its app has."""
    first_key: str = field(default="", metadata=OPTIONAL)
    """Once `key` has been renewed."""
    stale: bool = field(default=False, metadata=OPTIONAL)
    """Its key is due to be renewed."""
    standby: list[str] = field(default_factory=list, metadata=OPTIONAL)
    retired: list[str] = field(default_factory=list, metadata=OPTIONAL)
    """Both are for the host's own, as in `Membership`."""
    knows_keys: bool = field(default=False, metadata=OPTIONAL)
    """It was the host, and some of the keys that it had then are still in use."""
    gone: bool = field(default=False, metadata=OPTIONAL)
    """It was the host, the table went on without it, and it has not been back."""

    @property
    def address(self) -> str:
        """Where it is found on the relays. That never changes, and proves nothing."""
        return self.first_key or self.key

    def rekey(self, key: str) -> None:
        self.first_key, self.key, self.stale = self.address, key, False

    def is_proved(self, link: Link, role: str, proofs: Sequence[str]) -> bool:
        return any(agrees(proof, link.proof(self.key, role)) for proof in proofs)

    def lacks(self, game: str, rules: int) -> bool:
        return self.rules.get(game, rules) < rules


@dataclass
class FormerMember:
    """A phone that is no longer at the table. Its key is kept, so that it can be told so."""

    member: Member
    why: Literal["removed", "left"]
    told: bool = False

    @property
    def removed(self) -> bool:
        return self.why == "removed"


@dataclass
class Table:
    """`term` is higher for each later host. The host is a member too."""

    id: str
    host: str
    term: int = 0
    members: dict[str, Member] = field(default_factory=dict)
    room: Room | None = field(default=None, metadata=OPTIONAL)
    """While the table uses the internet."""
    former: dict[str, FormerMember] = field(default_factory=dict, metadata=OPTIONAL)
    edition: int = field(default=0, metadata=OPTIONAL)
    """That of its latest sealed copy."""

    def __post_init__(self) -> None:
        while self.room and self.room.removed:
            device, key = self.room.removed.popitem()
            self.former[device] = FormerMember(Member("", key), "removed")

    @classmethod
    def around(cls, host: str) -> "Table":
        return cls(secrets.token_hex(8), host, members={host: Member("", secrets.token_hex(16))})

    def guests(self) -> list[str]:
        return [device for device in self.members if device != self.host]

    def removed(self) -> list[str]:
        return [device for device, gone in self.former.items() if gone.removed]

    def known(self, device: str) -> Member | None:
        """A member, or one that was."""
        gone = self.former.get(device)
        return gone.member if gone else self.members.get(device)

    def take_out(self, device: str, why: Literal["removed", "left"], *, told: bool) -> None:
        member = self.members.pop(device)
        if device != WINDOW:
            self.former[device] = FormerMember(member, why, told)
        if len(self.former) > FORMER_KEPT:
            del self.former[min(self.former, key=lambda each: self.former[each].removed)]

    def renew_keys(self) -> None:
        """Someone who may know them has been removed, or is the host no longer."""
        for device in self.guests():
            self.members[device].stale = device != WINDOW
        own = self.members[self.host]
        own.standby = [own.key, *own.standby][:KEYS_KEPT]
        own.rekey(secrets.token_hex(16))
        if self.room:
            self.room.spent = True

    def removal(self, device: str) -> Removal:
        """A guest whose key has been renewed since has been told already."""
        unaware = {each: member for each, member in self.members.items() if member.stale}
        unaware[device] = self.former[device].member
        proofs = {each: sign(member.key, "removed", device) for each, member in unaware.items()}
        return {"type": "removal", "device": device, "proofs": proofs}

    def has_left(self, device: str, proofs: Sequence[str]) -> bool:
        """Whether these are the proofs of its goodbye."""
        member = self.known(device)
        return member is not None and any(agrees(p, sign(member.key, "leaving")) for p in proofs)

    def is_superseded(self, link: Link, message: Supersede) -> bool:
        member = self.members.get(message["device"])
        proved = member is not None and member.is_proved(link, "superseded", message["proofs"])
        return proved and message["term"] > self.term and message["host"] not in self.removed()

    def membership(self) -> "Membership":
        """The host's own, for when it is the host no longer."""
        own, relays = self.members[self.host], self.room.relays if self.room else []
        return Membership(
            *(self.id, self.host, own.key, self.host, self.term, bool(relays), relays),
            first_key=own.first_key,
            standby=own.standby,
            retired=own.retired,
            removed={device: self.removal(device)["proofs"] for device in self.removed()},
        )


@dataclass
class Goodbye:
    """Another guest's, which left while the host was away. It may have given its share."""

    proofs: list[str]
    epoch: str
    share: str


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
    tickets: dict[str, str] = field(default_factory=dict, metadata=OPTIONAL)
    """For each other guest, a secret that the host has made from that guest's key."""
    removed: dict[str, dict[str, str]] = field(default_factory=dict, metadata=OPTIONAL)
    """The phones that were removed, each with the proofs of its `Removal`."""
    goodbyes: dict[str, Goodbye] = field(default_factory=dict, metadata=OPTIONAL)
    first_key: str = field(default="", metadata=OPTIONAL)
    """Once `key` has been renewed."""
    standby: list[str] = field(default_factory=list, metadata=OPTIONAL)
    """Earlier keys that a host may still have, since a renewal is under way."""
    retired: list[str] = field(default_factory=list, metadata=OPTIONAL)
    """Earlier keys that serve only to tell a former host that it has been replaced."""
    ended: str = field(default="", metadata=OPTIONAL)
    """Why this phone is at the table no longer, as one of `FOR_GOOD`."""

    @property
    def given_up(self) -> bool:
        """Whether its place is lost, whatever becomes of its key."""
        return self.ended in ("left", "removed")

    @property
    def address(self) -> str:
        """As in `Member`."""
        return self.first_key or self.key

    @property
    def uses_relays(self) -> bool:
        return self.online and bool(self.relays)

    def trusted_keys(self) -> list[str]:
        return [self.key, *self.standby]

    def all_keys(self) -> list[str]:
        return [*self.trusted_keys(), *self.retired]

    def rekey(self, key: str) -> None:
        if key != self.key:
            standby = [each for each in self.trusted_keys() if each != key]
            self.first_key, self.key, self.standby = self.address, key, standby[:KEYS_KEPT]

    def retire_standby(self) -> None:
        self.retired, self.standby = [*self.standby, *self.retired][:KEYS_KEPT], []

    def proves(self, link: Link, refusal: TurnAway) -> bool:
        """Whether it comes from this table's host."""
        proofs = (link.proof(key, refusal["why"]) for key in self.trusted_keys())
        return any(agrees(refusal["proof"], proof) for proof in proofs)

    def vouchers(self, link: Link, other: str) -> list[str]:
        """What shows the guest at the other end of this link that the host let this one in."""
        return [link.proof(ticket, self.device) for ticket in self._shared_with(other)]

    def knows(self, link: Link, other: str, vouchers: Sequence[str]) -> bool:
        expected = [link.proof(ticket, other) for ticket in self._shared_with(other)]
        return other != self.device and any(agrees(v, e) for v in vouchers for e in expected)

    def _shared_with(self, other: str) -> list[str]:
        """Whichever of the two heard from the host last has a ticket that the other can make."""
        made = [sign(key, "ticket", other) for key in self.trusted_keys()]
        return [*made, self.tickets[other]] if other in self.tickets else made

    def removals(self) -> list[Removal]:
        return [
            {"type": "removal", "device": device, "proofs": proofs}
            for device, proofs in self.removed.items()
        ]

    def supersede(self, link: Link) -> Supersede:
        """What tells a former host, at the other end of this link, that it has been replaced."""
        return {
            "type": "superseded",
            "device": self.device,
            "proofs": [link.proof(key, "superseded") for key in self.all_keys()],
            "host": self.host,
            "term": self.term,
        }
