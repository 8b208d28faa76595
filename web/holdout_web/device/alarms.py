"""Things to do later. An alarm only wakes the app: what it stands for is a feature's state."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Alarm:
    due: int
    ring: Callable[[], None]
    redraws: bool


@dataclass
class Alarms:
    now: int = 0
    """The page's own clock at the present event, in milliseconds."""
    _set: dict[str, Alarm] = field(default_factory=dict)

    def set(self, name: str, delay: int, ring: Callable[[], None], *, redraws: bool = True) -> None:
        """It takes the place of any other of that name."""
        self._set[name] = Alarm(self.now + delay, ring, redraws)

    def cancel(self, name: str) -> None:
        self._set.pop(name, None)

    def is_set(self, name: str) -> bool:
        return name in self._set

    def take_due(self) -> Iterator[Alarm]:
        """One that is set meanwhile waits for the next event."""
        for name, alarm in list(self._set.items()):
            if alarm.due <= self.now and self._set.pop(name, None):
                yield alarm

    def waits(self) -> list[int]:
        return [alarm.due - self.now for alarm in self._set.values()]
