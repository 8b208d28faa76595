"""A match on the device: rows of text, a few of which are written for each move.

`docs/formats.md` lists the rows. Each carries a checksum. The heading is kept twice and the two
latest checkpoints side by side, so one damaged row never costs a move.
"""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from holdout.engine.errors import Refusal, RulesFault
from holdout.engine.files.json_text import write_json
from holdout.engine.files.saves import check_heading, read_entry, write_entry, write_heading
from holdout.engine.game import Game, Setup
from holdout.engine.options import fill_options
from holdout.engine.record import Entry, Record
from holdout.runner.match_runner import MatchRunner

Rows = dict[str, str | None]
"""Rows to write in one transaction. `None` deletes."""


def seal_row(data: object) -> str:
    text = write_json(data)
    return f"{zlib.crc32(text.encode()):08x}{text}"


def open_row(row: object) -> Any:
    """The row's data, or `None` if it is missing or damaged."""
    if not isinstance(row, str):
        return None
    intact = row[:8] == f"{zlib.crc32(row[8:].encode(errors='replace')):08x}"
    return json.loads(row[8:]) if intact and row[8:] else None


class Journal:
    """Knows what has been written, and so what still has to be."""

    def __init__(self, length: int = 0, serial: int = 0) -> None:
        self._length = length
        self._serial = serial
        self._written: object = None
        self._rewinds = 0
        self._stale = False
        self._unrecorded = 0

    def rows(self, runner: MatchRunner, extras: Mapping[str, object]) -> Rows:
        """What to write now. `extras` is the table's own data, kept with the checkpoint."""
        record = runner.record
        length, rewound = len(record.entries), self._rewinds != runner.rewinds
        rows = self._clock_row(length, runner.now - record.state.now)
        if self._written == (length, extras) and not rewound:
            return rows
        if self._length == 0 or self._stale:
            rows["heading/0"] = rows["heading/1"] = seal_row(write_heading(record))
        for number in range(0 if self._stale else min(self._length, length), length):
            rows[f"entry/{number}"] = seal_row(write_entry(record.entries[number]))
        rows |= {f"entry/{number}": None for number in range(length, self._length)}
        self._serial += 1
        mark = {"serial": self._serial, "length": length, "snapshot": runner.snapshot()}
        row = seal_row(mark | {"table": extras})
        afresh = rewound or self._stale or self._length == 0
        rows |= {f"checkpoint/{slot}": row for slot in ((0, 1) if afresh else [self._serial % 2])}
        self._length, self._written = length, (length, extras)
        self._rewinds, self._stale = runner.rewinds, False
        return rows

    def _clock_row(self, length: int, unrecorded: int) -> Rows:
        """Time goes into the record only now and then. In between, one small row keeps it."""
        if unrecorded // 1000 == self._unrecorded // 1000:
            return {}
        self._unrecorded = unrecorded
        return {"clock": seal_row([length, unrecorded]) if unrecorded else None}

    def distrust(self) -> None:
        """A row was found damaged: the next write is of everything."""
        self._stale, self._written = True, None


@dataclass(frozen=True, slots=True)
class Reopened:
    record: Record
    extras: Mapping[str, object]
    journal: Journal
    damaged: bool
    unrecorded: int
    """The milliseconds that had passed since the last entry."""

    def runner(self, match: str = "") -> MatchRunner:
        return MatchRunner.restored(self.record, self.extras, match, self.unrecorded)


def reopen(rows: Mapping[str, object], games: Mapping[str, Game]) -> Reopened:
    headings = [open_row(rows.get(f"heading/{slot}")) for slot in (0, 1)]
    marks = [open_row(rows.get(f"checkpoint/{slot}")) for slot in (0, 1)]
    if not any(headings) or not any(marks):
        raise Refusal("save_is_damaged")
    heading = headings[0] or headings[1]
    game = check_heading(heading, games)
    mark = max(filter(None, marks), key=lambda mark: mark["serial"])
    stored = [open_row(rows.get(f"entry/{number}")) for number in range(mark["length"])]
    gap = {"note": "table_gap", "facts": {}, "events": [{"kind": "table_gap"}]}
    entries = [read_entry(gap if entry is None else entry) for entry in stored]
    entries[0] = Entry({}, entries[0].events)
    options = fill_options(game.options, heading["options"])
    setup = Setup(
        game.id,
        heading["players"],
        options,
        heading["seed"],
        heading["position"],
        heading["pack"],
        heading["rules"],
    )
    record = Record(game, setup, mark["snapshot"], entries)
    _catch_up(record, rows)
    journal = Journal(mark["length"], mark["serial"])
    damaged = None in (*headings, *marks, *stored)
    if damaged:
        journal.distrust()
    length, unrecorded = open_row(rows.get("clock")) or (0, 0)
    unrecorded = unrecorded if length == len(record.entries) else 0
    return Reopened(record, mark["table"], journal, damaged, unrecorded)


def _catch_up(record: Record, rows: Mapping[str, object]) -> None:
    """Play again the moves that came after the checkpoint, if a later one was lost."""
    while entry := open_row(rows.get(f"entry/{len(record.entries)}")):
        try:
            record.take(read_entry(entry).step, stored=True)
        except (Refusal, RulesFault):
            return
