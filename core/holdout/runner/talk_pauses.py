"""When bots leave people time to speak, and for how long."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Protocol

from holdout.engine.record import Record
from holdout.engine.talk import speaking
from holdout.engine.talk.words import answerer
from holdout.engine.views import View
from holdout.runner.pacing import TalkPause
from holdout.runner.seating import Presence, Seating

PACES_TO_SPEAK = 4
PACES_TO_ANSWER = 8


class _Runner(Protocol):
    @property
    def record(self) -> Record: ...
    @property
    def seating(self) -> Seating: ...
    @property
    def presence(self) -> Presence: ...
    @property
    def timed(self) -> bool: ...
    def view(self, seat: int | None) -> View: ...
    def is_alone(self, seat: int) -> bool: ...


class TalkPauses:
    """The rules never wait for talk. Bots do, so that a person gets a word in.

    At one phone with no clock they wait until the person has spoken or let the moment go. A clock
    or other phones cannot be kept waiting, so then it is for a few of their paces.
    Unless one person plays alone, how long they wait follows from public facts.
    """

    def __init__(self, runner: _Runner) -> None:
        self._runner = runner
        self._cache: tuple[Hashable, dict[Hashable, int]] | None = None
        self._waived: set[Hashable] = set()

    def current(self) -> TalkPause | None:
        """The pause that the moment calls for, be it over or not."""
        runner, record = self._runner, self._runner.record
        causes = {cause: n for cause, n in self._causes().items() if cause not in self._waived}
        if not causes:
            return None
        if not (runner.timed or runner.presence.linked):
            return TalkPause(None, None)
        alone = any(map(runner.is_alone, range(len(record.state.names))))
        words = tuple(word.id for word in record.state.talk.words if alone or not word.aside)
        assert record.subjects
        paces = max(causes.values())
        moment = paces == PACES_TO_SPEAK and (record.subjects.moment(record.state)[0], words)
        return TalkPause((tuple(causes), moment), paces)

    def waive(self, *, openings: bool) -> None:
        """The questions that now stand hold nobody up any more; nor, if so, do the `openings`."""
        self.forget_lapsed()
        causes = self._causes().items()
        self._waived |= {cause for cause, paces in causes if openings or paces == PACES_TO_ANSWER}

    def forget_lapsed(self) -> None:
        """A cause stays waived for as long as it lasts, and holds the bots again if it returns."""
        if self._waived:
            self._waived &= self._causes().keys()

    def _causes(self) -> dict[Hashable, int]:
        """Each with its pause, in paces."""
        record, bots = self._runner.record, self._runner.seating.bots()
        at = (len(record.entries), id(record.state), tuple(bots))
        if self._cache is None or self._cache[0] != at:
            self._cache = (at, dict(self._find_causes(bots)))
        return self._cache[1]

    def _find_causes(self, bots: Mapping[int, str]) -> Iterator[tuple[Hashable, int]]:
        runner, record = self._runner, self._runner.record
        if (
            not (bots and runner.seating.people() and (subjects := record.subjects))
            or record.result()
        ):
            return
        speakers = subjects.moment(record.state)[1]
        for seat in (seat for seat in range(len(record.state.names)) if seat not in bots):
            alone = runner.is_alone(seat)
            view = runner.view(seat if alone else None)
            for word in speaking.words_in(view):
                asked = answerer(word) == seat and {word["by"], word["to"]} & {*bots}
                if asked and speaking.may_speak(subjects, view, seat):
                    yield word["id"], PACES_TO_ANSWER
            for opening in speaking.openings(subjects, view, seat) if seat in speakers else ():
                pressing = opening.pressing and any(to in bots for to in opening.to)
                if pressing and (opening.fleeting or not self._is_waited_for(seat, view, alone)):
                    yield (seat, view["day"], opening.ask), PACES_TO_SPEAK

    def _is_waited_for(self, seat: int, view: View, alone: bool) -> bool:
        """Then they have all the time that they want."""
        record = self._runner.record
        if not alone:
            return seat in view["waiting"]
        return view["asked"] and not record.game.sole_answer(record.state, seat)
