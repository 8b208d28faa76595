"""The whispers that this phone's players have sent and heard. No match's record has them."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Literal

from holdout_web.device.storage import Storage, Stored, StoredFolder


@dataclass
class Whisper:
    id: str
    identity: str
    """Of the match."""
    seat: int
    to: int
    names: list[str]
    """Of the two who sat there. Whoever takes a seat later is not shown its whispers."""
    text: str
    day: int
    date: int
    device: str
    """The other phone."""
    state: Literal["sending", "delivered", "unread", "read"]

    @property
    def sent(self) -> bool:
        return self.state in ("sending", "delivered")

    def belongs_to(self, seat: int, name: str) -> bool:
        own = (self.seat, self.names[0]) if self.sent else (self.to, self.names[1])
        return own == (seat, name)


WHISPERS = StoredFolder("whisper", Whisper)


@dataclass
class Whispers:
    _storage: Storage
    _matches: dict[str, dict[str, Whisper]] = field(default_factory=dict)

    def load(self, stored: Stored) -> None:
        for whisper in sorted(stored.intact(WHISPERS).values(), key=lambda each: each.date):
            self._matches.setdefault(whisper.identity, {})[whisper.id] = whisper

    def of(self, identity: str) -> Mapping[str, Whisper]:
        """One match's, by id, oldest first."""
        return self._matches.get(identity, {})

    def keep(self, whisper: Whisper) -> None:
        self._matches.setdefault(whisper.identity, {})[whisper.id] = whisper
        self._storage.put(WHISPERS.at(f"{whisper.identity}/{whisper.id}"), whisper)

    def forget_all_but(self, identities: Container[str | None]) -> None:
        for identity in [each for each in self._matches if each not in identities]:
            del self._matches[identity]
            self._storage.clear(WHISPERS, identity)
