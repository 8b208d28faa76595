"""The few events of a finished match that mattered most."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from holdout_web.ui.context import E


@dataclass(slots=True)
class TurningPoint(Generic[E]):
    event: E
    heading: E | None
    """The event that opened its day."""


@dataclass(frozen=True, kw_only=True)
class TurningPoints(Generic[E]):
    """A game's measure of what matters."""

    count: int
    weight: Callable[[E], int]
    """Nothing for an event that is never a turning point."""
    repeat_cost: int = 0
    """Comes off the weight for each earlier event of the same kind."""
    later_wins_ties: bool = False
    always: Container[str] = ()
    """Kinds that are told besides the `count`."""

    def of(self, story: Sequence[E], is_heading: Callable[[E], bool]) -> list[TurningPoint[E]]:
        """In the order in which they happened."""
        heading, seen = None, Counter[str]()
        moments: dict[int, TurningPoint[E]] = {}
        weights: dict[int, int] = {}
        for place, event in enumerate(story):
            kind = event["kind"]
            if is_heading(event):
                heading = event
            elif kind in self.always:
                moments[place] = TurningPoint(event, heading)
            elif weight := self.weight(event):
                moments[place] = TurningPoint(event, heading)
                weights[place] = weight - self.repeat_cost * seen[kind]
                seen[kind] += 1
        places = reversed(weights) if self.later_wins_ties else weights
        for place in sorted(places, key=lambda place: -weights[place])[self.count :]:
            del moments[place]
        return list(moments.values())


def under_headings(moments: Iterable[TurningPoint[E]]) -> list[E]:
    """For `story.lines`: the events, with each day's heading before its first."""
    events: list[E] = []
    heading = None
    for moment in moments:
        if moment.heading and moment.heading is not heading:
            events.append(heading := moment.heading)
        events.append(moment.event)
    return events
