"""A seed that nobody chose: everyone commits to a secret, and only then are the secrets shown."""

import hashlib
import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from holdout.engine.game import Setup
from holdout.engine.plain import to_plain

ROUND_TIME = 6_000


def digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def terms_of(setup: Setup) -> str:
    """All but the seed, fixed before the seed is known: seats or cards can rig a deal too."""
    return digest(to_plain(replace(setup, seed="")))


@dataclass
class Round:
    """The host's side of one attempt. If a guest falls silent, it starts again without them."""

    setup: Setup
    guests: list[str]
    ends_at: int
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    own: str = field(default_factory=lambda: secrets.token_hex(32))
    pledged: dict[str, str] = field(default_factory=dict)
    revealed: dict[str, str] = field(default_factory=dict)

    @property
    def all_pledged(self) -> bool:
        return len(self.pledged) == len(self.guests)

    def pledges(self) -> list[str]:
        return [digest(self.own), *(self.pledged[guest] for guest in self.guests)]

    def reveal(self, guest: str, secret: str) -> None:
        if self.all_pledged and self.pledged.get(guest) == digest(secret):
            self.revealed[guest] = secret

    def secrets(self) -> list[str] | None:
        if len(self.revealed) < len(self.guests):
            return None
        return [self.own, *(self.revealed[guest] for guest in self.guests)]

    def responsive(self) -> list[str]:
        answered = self.revealed if self.all_pledged else self.pledged
        return [guest for guest in self.guests if guest in answered]


@dataclass
class Stake:
    """A guest's side: what it was shown before it gave its secret away."""

    round: str
    secret: str
    pledges: list[str] = field(default_factory=list)
    terms: str = ""
    redeals: int = 0
    """Earlier rounds of this deal that the host dropped after it had this guest's secret."""

    def honoured(self, setup: Setup, shown: Sequence[str]) -> bool:
        opened = [digest(secret) for secret in shown] == self.pledges and self.secret in shown
        return opened and setup.seed == digest(list(shown)) and terms_of(setup) == self.terms
