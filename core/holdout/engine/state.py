"""What every game's state starts from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from holdout.engine.chance import Chance
from holdout.engine.events import Event
from holdout.engine.plain import UNSAVED

# Shared by most events, whose fields are only ever replaced. It spares the garbage collector.
_NO_SECRET: dict[str, Any] = {}
_NOBODY: list[int] = []


@dataclass(slots=True, kw_only=True)
class State:
    """Plain data that a game extends. `now` is the match's clock, in milliseconds."""

    names: list[str]
    chance: Chance
    now: int = 0
    outbox: list[Event] = field(default_factory=list[Event], metadata=UNSAVED)
    sealed: bool = field(default=False, metadata=UNSAVED)

    def emit(self, kind: str, rule: str | None, /, **facts: Any) -> Event:
        """Tell everyone. Chain `.confide(seats, ...)` for the parts that only some may know."""
        event = Event(kind, rule, facts, _NO_SECRET, _NOBODY)
        self.outbox.append(event)
        return event

    def whisper(self, seats: Iterable[int], kind: str, rule: str | None, /, **facts: Any) -> None:
        """Tell these seats. The others do not learn that anything happened."""
        self.outbox.append(Event(kind, rule, facts, _NO_SECRET, list(seats), True))

    def seal(self) -> None:
        """This move showed the mover or the public a secret, so it cannot be taken back."""
        self.sealed = True
