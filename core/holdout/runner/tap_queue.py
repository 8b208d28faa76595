"""Taps that are ahead of the bots. Each waits here while the bots catch up, a slice at a time."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from holdout.engine.errors import IllegalMove, RulesFault

TapFailure = IllegalMove | RulesFault
TapAnswer = Callable[[TapFailure | None], None]
"""Told once the tap has been carried out, or why it was not."""


def failure_of(attempt: Callable[[], None]) -> TapFailure | None:
    try:
        attempt()
    except (IllegalMove, RulesFault) as failure:
        return failure
    return None


def raise_failure(failure: TapFailure | None) -> None:
    if failure:
        raise failure


@dataclass(frozen=True, slots=True)
class _Waiting:
    device: str | None
    carry_out: Callable[[], None]
    answer: TapAnswer


@dataclass
class TapQueue:
    _catch_up_a_little: Callable[[], bool]
    """Returns whether the bots have done all that they can."""
    _waiting: deque[_Waiting] = field(default_factory=deque)

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def holds_a_tap_of(self, device: str) -> bool:
        return any(each.device == device for each in self._waiting)

    def join(self, device: str | None, carry_out: Callable[[], None], answer: TapAnswer) -> None:
        """If the bots need no more than one slice, it is answered before this returns."""
        self._waiting.append(_Waiting(device, carry_out, answer))
        if len(self._waiting) == 1:
            self.work()

    def work(self) -> None:
        """One slice of the bots' work, and then the first tap if it need wait no longer."""
        first = self._waiting.popleft()
        try:
            caught_up = self._catch_up_a_little()
        except RulesFault as fault:
            first.answer(fault)
            return
        if caught_up:
            first.answer(failure_of(first.carry_out))
        else:
            self._waiting.appendleft(first)
