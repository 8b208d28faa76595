"""What a device is told. Everything that reaches a player leaves the table through `Post`."""

from holdout.table.news import REVEALED, DeviceView, News, StoryPart, viewer_key
from holdout.table.table import Table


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
        self._shown: DeviceView | None = None
        self._told: dict[str, tuple[int, int]] = {}
        """For each viewer, how many entries were read and how many events those gave it."""

    def collect(self) -> News | None:
        """The news, or `None` when nothing that this device may know has changed."""
        table = self.table
        if self._seen == (table.changes, table.running):
            return None
        self._seen = (table.changes, table.running)
        if self._rewinds != table.rewinds:
            self._rewinds, self._told = table.rewinds, {}
        seats = table.seating.seats_at(self._device)
        looking = table.looking(self._device)
        opened = [s for s in seats if s == looking or len(seats) == 1 or not self._on_demand]
        shown, stories = self._device_view(seats, opened), self._stories(opened)
        if shown == self._shown and not stories:
            return None
        self._shown = shown
        return News(shown, stories, table.now)

    def _device_view(self, seats: list[int], opened: list[int]) -> DeviceView:
        table, record = self.table, self.table.record
        shared = seats if len(seats) > 1 else []
        viewers = opened if len(seats) == 1 else [None, *opened]
        holders, waiting, away = table.seating.holders, record.waiting_on(), table.presence.away
        return {
            "seats": seats,
            "views": {viewer_key(seat): table.view(seat) for seat in viewers},
            "prompts": {str(seat): table.prompt(seat) for seat in shared},
            "apparent": {str(seat): table.apparent(seat) for seat in shared},
            "asked": [seat for seat in seats if seat in waiting],
            "bots": list(table.seating.bots()),
            "away": [s for s, h in enumerate(holders) if h.device in away and not h.bot],
            "paused": table.paused,
            "running": table.running,
            "held": table.presence.held,
            "may_take_back": table.may_take_back(self._device),
        }

    def _stories(self, opened: list[int]) -> dict[str, StoryPart]:
        record = self.table.record
        stories: dict[str, StoryPart] = {}
        for seat in (None, *opened):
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
