"""Like events share a line of the story, as long as that changes nobody's order of events."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

E = TypeVar("E")


@dataclass(slots=True)
class _Line(Generic[E]):
    place: int
    parts: list[E]
    people: set[Hashable]


class Merging(ABC, Generic[E]):
    """A game says which events are alike and whom each concerns, and `merge` does the rest."""

    @abstractmethod
    def stretch(self, event: E, before: str | None) -> str | None:
        """Lines merge only within an unbroken stretch of one name. `None` is a stretch of one."""

    @abstractmethod
    def likeness(self, event: E) -> Hashable:
        """What events must agree in to share a line; `None` if this one never does."""

    @abstractmethod
    def concerns(self, event: E) -> Iterable[Hashable]:
        """The people whom its line names."""

    @abstractmethod
    def leads(self, event: E) -> bool:
        """Whether a shared line stands in the place of its first event, and not of its last."""

    def merge(self, run: Sequence[E]) -> list[list[E]]:
        """For each place in the run, the events that its line tells: none, one or several.

        Two events that concern one person are never told in the reverse order. An event that
        could join a line only by passing such another starts a line of its own.
        """
        told: list[list[E]] = [[] for _ in run]
        newest: dict[Hashable, _Line[E]] = {}
        last_named: dict[Hashable, int] = {}
        stretch = None
        for place, event in enumerate(run):
            if (now := self.stretch(event, stretch)) != stretch or now is None:
                stretch, newest = now, {}
            people, likeness = set(self.concerns(event)), self.likeness(event)
            line, leads = newest.get(likeness), self.leads(event)
            if line is None or any(
                last_named.get(one, -1) > line.place for one in (people if leads else line.people)
            ):
                line = _Line[E](place, [], set())
            elif not leads:
                told[line.place], line.place = [], place
            line.parts.append(event)
            line.people |= people
            told[line.place] = line.parts
            last_named |= dict.fromkeys(people if leads else line.people, line.place)
            if likeness is not None:
                newest[likeness] = line
        return told
