"""Stepping through a finished match, and sharing one as a link."""

from dataclasses import dataclass, field
from typing import Any

from holdout.engine.errors import Refusal
from holdout.engine.events import Told
from holdout.engine.record import Record
from holdout.engine.replay_links import read_link, write_link
from holdout.games import GAMES
from holdout_web.app import library
from holdout_web.app.phone import Event, Phone, on

ALL, PUBLIC = "all", "public"
_BOOKMARK_EVERY = 40


@dataclass
class Replay:
    """`viewer` is a seat as text, `PUBLIC` or `ALL`. `at` is the number of the last entry shown."""

    record: Record
    viewer: str = ALL
    at: int = 0
    _cursor: Record | None = None
    _bookmarks: dict[int, dict[str, Any]] = field(default_factory=dict)

    @property
    def last(self) -> int:
        return len(self.record.entries) - 1

    @property
    def seat(self) -> int | None:
        """A latecomer's replay is the public one until they arrive."""
        seat = int(self.viewer) if self.viewer.isdigit() else None
        return seat if seat is not None and seat < len(self.position().state.names) else None

    def told(self, number: int) -> list[Told]:
        events = self.record.entries[number].events
        seat = int(self.viewer) if self.viewer.isdigit() else None
        told = (e.revealed() if self.viewer == ALL else e.told_to(seat) for e in events)
        return [event for event in told if event is not None]

    def step(self, direction: int) -> None:
        """To the next moment at which this viewer learned something."""
        onward = range(self.at + direction, self.last if direction > 0 else 0, direction)
        self.at = next((n for n in onward if self.told(n)), self.last if direction > 0 else 0)

    def position(self) -> Record:
        record, cursor = self.record, self._cursor
        if cursor is None or len(cursor.entries) > self.at + 1:
            mark = max((number for number in self._bookmarks if number <= self.at), default=0)
            entries = record.entries[: mark + 1]
            cursor = Record(record.game, record.setup, self._bookmarks.get(mark), entries)
        while (number := len(cursor.entries)) <= self.at:
            cursor.take(record.entries[number].step)
            if number % _BOOKMARK_EVERY == 0:
                self._bookmarks[number] = cursor.snapshot()
        self._cursor = cursor
        return cursor


def watch(phone: Phone, record: Record) -> None:
    if record.result() is None:
        raise Refusal("match_is_unfinished")
    for _ in record.replay():
        pass
    phone.replay = Replay(record)
    phone.go("replay")


@on("replay")
def replay_this_match(phone: Phone, event: Event) -> None:
    if phone.sitting and (record := phone.sitting.record):
        watch(phone, record)


@on("open_replay_link")
def open_replay_link(phone: Phone, event: Event) -> None:
    record = read_link(event["text"], GAMES)
    library.check_story(phone, record)
    watch(phone, record)


@on("share_replay")
def share_replay(phone: Phone, event: Event) -> None:
    if phone.sitting and (record := phone.sitting.record):
        phone.open("share", link=f"{phone.device['address']}#replay={write_link(record)}")


@on("replay_step")
def step(phone: Phone, event: Event) -> None:
    if phone.replay:
        phone.replay.step(event["direction"])


@on("replay_seek")
def seek(phone: Phone, event: Event) -> None:
    if phone.replay:
        phone.replay.at = min(int(event["value"]), phone.replay.last)


@on("replay_viewer")
def change_viewer(phone: Phone, event: Event) -> None:
    if phone.replay:
        phone.replay.viewer, phone.ui = event["value"], {}
