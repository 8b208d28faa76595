"""What a device is told. Everything that reaches a player leaves the table through `Post`."""

from holdout.table.news import PUBLIC, REVEALED, DeviceView, News, StoryPart, viewer_key
from holdout.table.table import Table


class Post:
    """One device's subscription to a table."""

    def __init__(self, table: Table, device: str) -> None:
        self.table = table
        self._device = device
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
        holder, shared = table.holder(self._device), table.seating.is_shared(self._device)
        opened = [seat for seat in seats if seat == holder or not shared]
        known = {PUBLIC, REVEALED, *map(str, seats)}
        self._told = {key: told for key, told in self._told.items() if key in known}
        shown, stories = self._device_view(seats, opened), self._stories(opened)
        if shown == self._shown and not stories:
            return None
        self._shown = shown
        return News(shown, stories, table.now)

    def _device_view(self, seats: list[int], opened: list[int]) -> DeviceView:
        table, record = self.table, self.table.record
        shared = seats if table.seating.is_shared(self._device) else []
        viewers = opened if opened and not shared else [None, *opened]
        holders, waiting, away = table.seating.holders, record.waiting_on(), table.presence.away
        return {
            "seats": seats,
            "shared": bool(shared),
            "holder": table.holder(self._device),
            "pins": {str(seat): asked for seat in shared if (asked := table.pin_question(seat))},
            "views": {viewer_key(seat): table.view(seat) for seat in viewers},
            "prompts": {str(seat): table.prompt(seat) for seat in shared},
            "apparent": {str(seat): table.apparent(seat) for seat in shared},
            "asked": [seat for seat in seats if seat in waiting and not table.settling],
            "settling": table.settling,
            "bots": list(table.seating.bots()),
            "away": [s for s, h in enumerate(holders) if h.device in away and not h.bot],
            "needed": table.needed(),
            "minded": table.seating.minded_for(self._device),
            "paused": table.paused,
            "running": table.running,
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
            stories[REVEALED] = {"start": 0, "events": record.revealed_story()}
        return stories
