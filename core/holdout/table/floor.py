"""Talk at a table: when bots speak, how long they leave people to, and how fast people may."""

from collections import defaultdict, deque
from collections.abc import Hashable, Mapping
from typing import Protocol

from holdout.engine import talk
from holdout.engine.errors import IllegalMove
from holdout.engine.record import Record
from holdout.engine.views import View
from holdout.engine.words import answerer

PACES_TO_SPEAK = 4
PACES_TO_ANSWER = 8
BURST, BURST_TIME = 6, 10_000
"""A seat may say so many things in so many milliseconds."""


class _Table(Protocol):
    @property
    def record(self) -> Record: ...
    def view(self, seat: int | None) -> View: ...
    def is_alone(self, seat: int) -> bool: ...


class Floor:
    """The rules never wait for talk. Bots do, for a few of their paces, so a person gets a word in.

    Unless one person plays alone, how long they wait follows from public facts.
    """

    def __init__(self, table: _Table) -> None:
        self._table = table
        self._pause: tuple[Hashable, int] | None = None
        self._spoken: defaultdict[int, deque[int]] = defaultdict(lambda: deque(maxlen=BURST))
        self._found: tuple[Hashable, tuple[Hashable, int]] | None = None

    def admit(self, seat: int, now: int) -> None:
        times = self._spoken[seat]
        if len(times) == BURST and 0 <= now - times[0] < BURST_TIME:
            raise IllegalMove("talking_too_fast")
        times.append(now)

    def is_open(self, bots: Mapping[int, str]) -> bool:
        """Whether the moment calls for a pause, be it over or not."""
        return self._cause(bots)[1] > 0

    def held_until(self, bots: Mapping[int, str], now: int, pace: int) -> int:
        """The pause starts when this is first asked."""
        cause, paces = self._cause(bots)
        if not paces:
            return now
        if self._pause is None or self._pause[0] != cause:
            self._pause = (cause, now + paces * pace)
        return self._pause[1]

    def start_again(self) -> None:
        """Nobody could see the table meanwhile."""
        self._pause = None

    def _cause(self, bots: Mapping[int, str]) -> tuple[Hashable, int]:
        record = self._table.record
        at = (len(record.entries), id(record.state), tuple(bots))
        if self._found is None or self._found[0] != at:
            self._found = (at, self._find_cause(bots))
        return self._found[1]

    def _find_cause(self, bots: Mapping[int, str]) -> tuple[Hashable, int]:
        table, record = self._table, self._table.record
        if not (subjects := record.subjects) or record.result():
            return None, 0
        moment, speakers = subjects.moment(record.state)
        for seat in (seat for seat in range(len(record.state.names)) if seat not in bots):
            alone = table.is_alone(seat)
            view = table.view(seat if alone else None)
            words = [word for word in talk.words_in(view) if seat in (word["by"], word["to"])]
            asking = [
                w["id"] for w in words if answerer(w) == seat and {w["by"], w["to"]} & {*bots}
            ]
            if asking and talk.may_speak(subjects, view, seat):
                return tuple(asking), PACES_TO_ANSWER
            if seat in speakers and not self._is_waited_for(seat, view, alone):
                pressing = (each for each in talk.openings(subjects, view, seat) if each.pressing)
                if any(to in bots for each in pressing for to in each.to):
                    return (moment, *(word["id"] for word in words)), PACES_TO_SPEAK
        return None, 0

    def _is_waited_for(self, seat: int, view: View, alone: bool) -> bool:
        """Then they have all the time that they want."""
        record = self._table.record
        if not alone:
            return seat in view["waiting"]
        return view["asked"] and not record.game.sole_answer(record.state, seat)
