"""What a device is told. Everything that reaches a player leaves the table through `Post`."""

from dataclasses import dataclass, field
from typing import Any

from holdout.engine.events import Told
from holdout.engine.views import View
from holdout.table.table import Table

PUBLIC = "public"
REVEALED = "revealed"


def viewer_key(seat: int | None) -> str:
    return PUBLIC if seat is None else str(seat)


class Post:
    """One device's subscription to a table.

    With `on_demand`, a shared device gets only the secrets of the seat that is looking, which
    saves the host's own phone from building every view after every move.
    """

    def __init__(self, table: Table, device: str, *, on_demand: bool = False) -> None:
        self.table = table
        self._device = device
        self._on_demand = on_demand
        self._seen: tuple[int, bool] | None = None
        self._rewinds = table.rewinds
        self._sight: dict[str, Any] | None = None
        self._told: dict[str, tuple[int, int]] = {}
        """For each viewer, how many entries were read and how many events those gave it."""

    def collect(self) -> dict[str, Any] | None:
        """The news, or `None` when nothing that this device may know has changed."""
        table = self.table
        if self._seen == (table.changes, table.running):
            return None
        self._seen = (table.changes, table.running)
        if self._rewinds != table.rewinds:
            self._rewinds, self._told = table.rewinds, {}
        seats = table.seating.seats_at(self._device)
        looking = table.looking(self._device)
        shown = [s for s in seats if s == looking or len(seats) == 1 or not self._on_demand]
        sight, stories = self._look(seats, shown), self._stories(shown)
        if sight == self._sight and not stories:
            return None
        self._sight = sight
        return {"sight": sight, "stories": stories, "now": table.now}

    def _look(self, seats: list[int], shown: list[int]) -> dict[str, Any]:
        table, record = self.table, self.table.record
        shared = seats if len(seats) > 1 else []
        viewers = shown if len(seats) == 1 else [None, *shown]
        holders, waiting = table.seating.holders, record.waiting_on()
        return {
            "seats": seats,
            "views": {viewer_key(seat): table.view(seat) for seat in viewers},
            "prompts": {str(seat): table.prompt(seat) for seat in shared},
            "apparent": {str(seat): table.apparent(seat) for seat in shared},
            "asked": [seat for seat in seats if seat in waiting],
            "bots": list(table.seating.bots()),
            "away": [s for s, h in enumerate(holders) if h.device in table.away and not h.bot],
            "paused": table.paused,
            "running": table.running,
            "held": table.held,
            "may_take_back": table.may_take_back(self._device),
        }

    def _stories(self, shown: list[int]) -> dict[str, Any]:
        record, stories = self.table.record, {}
        for seat in (None, *shown):
            key = viewer_key(seat)
            read, told = self._told.get(key, (0, 0))
            events = record.story(seat, read)
            self._told[key] = (len(record.entries), told + len(events))
            if events or not read:
                stories[key] = {"start": told, "events": events}
        if record.result() is not None and REVEALED not in self._told:
            self._told[REVEALED] = (0, 0)
            events = [event.revealed() for entry in record.entries for event in entry.events]
            stories[REVEALED] = {"start": 0, "events": events}
        return stories


@dataclass
class Mirror:
    """All that one device knows of the match, put together from its news."""

    sight: dict[str, Any] = field(default_factory=dict)
    stories: dict[str, list[Told]] = field(default_factory=dict)
    _clock: tuple[int, int] = (0, 0)

    def update(self, news: dict[str, Any], now: int) -> None:
        """`now` is this device's own time."""
        self.sight = news["sight"]
        self._clock = (news["now"], now)
        for key, part in news["stories"].items():
            self.stories.setdefault(key, [])[part["start"] :] = part["events"]
        known = {PUBLIC, REVEALED, *map(str, self.seats)}
        self.stories = {key: story for key, story in self.stories.items() if key in known}

    @property
    def seats(self) -> list[int]:
        return self.sight.get("seats", [])

    @property
    def any_view(self) -> View:
        """For what every view has alike: names, options, the result."""
        return next(iter(self.sight["views"].values()))

    def view(self, seat: int | None) -> View:
        return self.sight["views"][viewer_key(seat)]

    def story(self, seat: int | None) -> list[Told]:
        return self.stories.get(REVEALED) or self.stories.get(viewer_key(seat), [])

    def match_time(self, now: int) -> int:
        then, received = self._clock
        return then + (now - received if self.sight.get("running") else 0)
