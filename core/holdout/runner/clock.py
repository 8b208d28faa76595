"""Turns the host's time into a timed match's time."""

from dataclasses import dataclass

SLEEP = 5_000
"""A gap this long between two readings means that the device slept."""


@dataclass(slots=True)
class Clock:
    """`owed` is time that has passed for the players but is not in the record yet."""

    owed: int = 0
    _read_at: int | None = None

    def read(self, now: int, running: bool) -> bool:
        """Count the time since the last reading. Returns false, counting none, after a sleep."""
        last, self._read_at = self._read_at, now if running else None
        if last is None:
            return True
        if not 0 <= now - last < SLEEP:
            return False
        self.owed += now - last
        return True

    def pay(self) -> int:
        owed, self.owed = self.owed, 0
        return owed
