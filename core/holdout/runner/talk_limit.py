"""How fast a person may talk."""

from collections import defaultdict, deque

from holdout.engine.errors import IllegalMove

BURST, BURST_TIME = 6, 10_000
"""A seat may say so many things in so many milliseconds."""


class TalkLimit:
    def __init__(self) -> None:
        self._spoken: defaultdict[int, deque[int]] = defaultdict(lambda: deque(maxlen=BURST))

    def admit(self, seat: int, now: int) -> None:
        times = self._spoken[seat]
        if len(times) == BURST and 0 <= now - times[0] < BURST_TIME:
            raise IllegalMove("talking_too_fast")
        times.append(now)
