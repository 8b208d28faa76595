"""What a device is told. Everything that reaches a player leaves the runner in a `NewsFeed`."""

from holdout.runner.match_runner import MatchRunner
from holdout.runner.news import PUBLIC, REVEALED, DeviceView, News, StoryPart, viewer_key


class NewsFeed:
    """One device's subscription to a match."""

    def __init__(self, runner: MatchRunner, device: str) -> None:
        self.runner = runner
        self._device = device
        self._seen: tuple[int, bool] | None = None
        self._rewinds = runner.rewinds
        self._shown: DeviceView | None = None
        self._told: dict[str, tuple[int, int]] = {}
        """For each viewer, how many entries were read and how many events those gave it."""

    def collect(self) -> News | None:
        """The news, or `None` when nothing that this device may know has changed."""
        runner = self.runner
        if self._seen == (runner.changes, runner.running):
            return None
        self._seen = (runner.changes, runner.running)
        if self._rewinds != runner.rewinds:
            self._rewinds, self._told = runner.rewinds, {}
        seats = runner.seating.seats_at(self._device)
        in_hand, shared = runner.in_hand(self._device), runner.seating.is_shared(self._device)
        opened = [seat for seat in seats if seat == in_hand or not shared]
        known = {PUBLIC, REVEALED, *map(str, seats)}
        self._told = {key: told for key, told in self._told.items() if key in known}
        shown, stories = self._device_view(seats, opened), self._stories(opened)
        if shown == self._shown and not stories:
            return None
        self._shown = shown
        return News(shown, stories, runner.now)

    def _device_view(self, seats: list[int], opened: list[int]) -> DeviceView:
        runner, record = self.runner, self.runner.record
        shared = seats if runner.seating.is_shared(self._device) else []
        viewers = opened if opened and not shared else [None, *opened]
        holders, waiting, away = runner.seating.holders, record.waiting_on(), runner.presence.away
        return {
            "seats": seats,
            "shared": bool(shared),
            "in_hand": runner.in_hand(self._device),
            "pins": {str(seat): asked for seat in shared if (asked := runner.pin_question(seat))},
            "views": {viewer_key(seat): runner.view(seat) for seat in viewers},
            "prompts": {str(seat): runner.prompt(seat) for seat in shared},
            "apparent": {str(seat): runner.apparent(seat) for seat in shared},
            "asked": [seat for seat in seats if seat in waiting and not runner.settling],
            "settling": runner.settling,
            "bots": list(runner.seating.bots()),
            "away": [s for s, h in enumerate(holders) if h.device in away and not h.bot],
            "needed": runner.needed(),
            "holding_up": [seat for seat in opened if runner.bots_wait_for(seat)],
            "clock_waits": bool(runner.missed()),
            "minded": runner.seating.minded_for(self._device),
            "paused": runner.paused,
            "running": runner.running,
            "may_take_back": runner.may_take_back(self._device),
            "credits": runner.credits(),
        }

    def _stories(self, opened: list[int]) -> dict[str, StoryPart]:
        record = self.runner.record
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
