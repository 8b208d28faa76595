"""Talk at a table: when bots speak, how long they leave people to, and how fast people may."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Mapping
from typing import Protocol

from holdout.engine import talk
from holdout.engine.errors import IllegalMove
from holdout.engine.record import Record
from holdout.engine.views import View
from holdout.engine.words import answerer
from holdout.table.seating import Presence

PACES_TO_SPEAK = 4
PACES_TO_ANSWER = 8
BURST, BURST_TIME = 6, 10_000
"""A seat may say so many things in so many milliseconds."""


class _Table(Protocol):
    @property
    def record(self) -> Record: ...
    @property
    def presence(self) -> Presence: ...
    @property
    def timed(self) -> bool: ...
    def view(self, seat: int | None) -> View: ...
    def is_alone(self, seat: int) -> bool: ...


class Floor:
    """The rules never wait for talk. Bots do, so that a person gets a word in.

    At one phone with no clock they wait until the person has spoken or let the moment go. A clock
    or other phones cannot be kept waiting, so then it is for a few of their paces.
    Unless one person plays alone, how long they wait follows from public facts.
    """

    def __init__(self, table: _Table) -> None:
        self._table = table
        self._pause: tuple[Hashable, int] | None = None
        self._spoken: defaultdict[int, deque[int]] = defaultdict(lambda: deque(maxlen=BURST))
        self._found: tuple[Hashable, dict[Hashable, int]] | None = None
        self._waived: set[Hashable] = set()

    def admit(self, seat: int, now: int) -> None:
        times = self._spoken[seat]
        if len(times) == BURST and 0 <= now - times[0] < BURST_TIME:
            raise IllegalMove("talking_too_fast")
        times.append(now)

    def is_open(self, bots: Mapping[int, str]) -> bool:
        """Whether the moment calls for a pause, be it over or not."""
        return bool(self._causes(bots))

    def is_held(self, bots: Mapping[int, str]) -> bool:
        """Whether it calls for one that only a person can end."""
        table = self._table
        return not (table.timed or table.presence.linked) and self.is_open(bots)

    def held_until(self, bots: Mapping[int, str], now: int, pace: int) -> int:
        """The pause starts when this is first asked."""
        if not (causes := self._causes(bots)):
            return now
        record = self._table.record
        alone = any(map(self._table.is_alone, range(len(record.state.names))))
        words = tuple(word.id for word in record.state.talk.words if alone or not word.aside)
        assert record.subjects
        paces = max(causes.values())
        moment = paces == PACES_TO_SPEAK and (record.subjects.moment(record.state)[0], words)
        cause = (tuple(causes), moment)
        if self._pause is None or self._pause[0] != cause:
            self._pause = (cause, now + paces * pace)
        return self._pause[1]

    def start_again(self) -> None:
        """Nobody could see the table meanwhile."""
        self._pause = None

    def waive(self, bots: Mapping[int, str], *, openings: bool) -> None:
        """The questions that now stand hold nobody up any more; nor, if so, do the `openings`."""
        causes = self._causes(bots).items()
        self._waived |= {cause for cause, paces in causes if openings or paces == PACES_TO_ANSWER}

    def _causes(self, bots: Mapping[int, str]) -> dict[Hashable, int]:
        """Each with its pause, in paces. One stays waived for as long as it lasts."""
        record = self._table.record
        at = (len(record.entries), id(record.state), tuple(bots))
        if self._found is None or self._found[0] != at:
            self._found = (at, dict(self._find_causes(bots)))
            self._waived &= self._found[1].keys()
        return {cause: n for cause, n in self._found[1].items() if cause not in self._waived}

    def _find_causes(self, bots: Mapping[int, str]) -> Iterator[tuple[Hashable, int]]:
        table, record = self._table, self._table.record
        if not (bots and (subjects := record.subjects)) or record.result():
            return
        speakers = subjects.moment(record.state)[1]
        for seat in (seat for seat in range(len(record.state.names)) if seat not in bots):
            alone = table.is_alone(seat)
            view = table.view(seat if alone else None)
            for word in talk.words_in(view):
                asked = answerer(word) == seat and {word["by"], word["to"]} & {*bots}
                if asked and talk.may_speak(subjects, view, seat):
                    yield word["id"], PACES_TO_ANSWER
            for opening in talk.openings(subjects, view, seat) if seat in speakers else ():
                pressing = opening.pressing and any(to in bots for to in opening.to)
                if pressing and (opening.fleeting or not self._is_waited_for(seat, view, alone)):
                    yield (seat, view["day"], opening.ask), PACES_TO_SPEAK

    def _is_waited_for(self, seat: int, view: View, alone: bool) -> bool:
        """Then they have all the time that they want."""
        record = self._table.record
        if not alone:
            return seat in view["waiting"]
        return view["asked"] and not record.game.sole_answer(record.state, seat)
