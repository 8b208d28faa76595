"""What happened, as data. Screens make the sentences."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

Told = dict[str, Any]
"""An event as one seat may know it: `kind`, `rule` and the event's own fields."""


@dataclass(slots=True)
class Event:
    """One thing that happened, with who may know which parts.

    Everyone is told `facts`, unless the event is `private`; `witnesses` are told `secret` too.
    The values are JSON-ready, and never lists that the rules go on changing.
    """

    kind: str
    rule: str | None = None
    facts: dict[str, Any] = field(default_factory=dict[str, Any])
    secret: dict[str, Any] = field(default_factory=dict[str, Any])
    witnesses: list[int] = field(default_factory=list[int])
    private: bool = False

    def confide(self, witnesses: Iterable[int], /, **secret: Any) -> None:
        """Add fields that only these seats are told."""
        self.witnesses = list(witnesses)
        self.secret = secret

    def told_to(self, seat: int | None) -> Told | None:
        if seat in self.witnesses:
            return self.revealed()
        return None if self.private else {**self.facts, "kind": self.kind, "rule": self.rule}

    def revealed(self) -> Told:
        return {**self.facts, **self.secret, "kind": self.kind, "rule": self.rule}
