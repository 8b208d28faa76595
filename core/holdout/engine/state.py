"""What every game's state starts from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Generic

from typing_extensions import TypeVar

from holdout.engine.chance import Chance
from holdout.engine.events import Event, Told
from holdout.engine.plain import OPTIONAL, UNSAVED
from holdout.engine.talk.words import Ledger

E = TypeVar("E", bound=Told, default=Told)

# Shared by most events, whose fields are only ever replaced. It spares the garbage collector.
_NO_SECRET: dict[str, object] = {}
_NOBODY: list[int] = []


@dataclass(slots=True, kw_only=True)
class State(Generic[E]):
    """Plain data that a game extends, with the type of its events."""

    names: list[str]
    chance: Chance
    now: int = 0
    """The match's clock, in milliseconds."""
    talk: Ledger = field(default_factory=Ledger, metadata=OPTIONAL)
    """The engine's own. No rule reads it."""
    rules: int = field(default=1, metadata=UNSAVED)
    """`Setup.rules`. A game whose deal depends on it passes it in; the engine sets it after."""
    outbox: list[Event] = field(default_factory=list[Event], metadata=UNSAVED)
    sealed: bool = field(default=False, metadata=UNSAVED)

    def emit(self, event: E) -> Event:
        """Tell everyone. Chain `.confide(seats, ...)` for the parts that only some may know.

        `event` must be a new dict: it becomes the event's facts.
        """
        facts: Any = event
        told = Event(facts.pop("kind"), facts.pop("rule"), facts, _NO_SECRET, _NOBODY)
        self.outbox.append(told)
        return told

    def whisper(self, seats: Iterable[int], event: E) -> None:
        """Tell these seats. The others do not learn that anything happened."""
        told = self.emit(event)
        told.witnesses, told.private = list(seats), True

    def seal(self) -> None:
        """This move showed the mover or the public a secret, so it cannot be taken back."""
        self.sealed = True
