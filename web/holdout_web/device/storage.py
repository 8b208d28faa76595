"""The device's stored rows: how one is declared, read at the start, and written.

A feature declares each of its rows beside its type, reads it in `load`, and writes it with `put`:

    TIMER = StoredRow[Timer]("timer")
    self.timer = stored.get(TIMER)
    self.device.storage.put(TIMER, self.timer)

A change to what a stored row means is a step in `app/migrations.py`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from holdout.engine.errors import Refusal
from holdout.engine.plain import from_plain, to_plain
from holdout.runner.journal import Rows, open_row, seal_row

T = TypeVar("T")


@dataclass(frozen=True)
class StoredRow(Generic[T]):
    key: str
    shape: type[T] | None = None
    """For a dataclass. A row of plain JSON needs none."""

    def sealed(self, value: T | None) -> str | None:
        return None if value is None else seal_row(to_plain(value) if self.shape else value)


@dataclass(frozen=True)
class StoredFolder(Generic[T]):
    """Rows of one type, each under a name of its own."""

    key: str
    shape: type[T] | None = None

    def at(self, name: str | int) -> StoredRow[T]:
        return StoredRow(f"{self.key}/{name}", self.shape)


@dataclass(frozen=True)
class Stored:
    """Rows as they were read, by their keys under "device/" or under one match's prefix."""

    rows: Mapping[str, object]

    def has(self, row: StoredRow[T]) -> bool:
        return row.key in self.rows

    def get(self, row: StoredRow[T]) -> T | None:
        """`None` if it is missing or damaged."""
        data = open_row(self.rows.get(row.key))
        try:
            return from_plain(row.shape, data) if row.shape and data is not None else data
        except Refusal:
            return None

    def all(self, folder: StoredFolder[T]) -> dict[str, T | None]:
        prefix = f"{folder.key}/"
        names = (key.removeprefix(prefix) for key in self.rows if key.startswith(prefix))
        return {name: self.get(folder.at(name)) for name in names}

    def intact(self, folder: StoredFolder[T]) -> dict[str, T]:
        return {name: value for name, value in self.all(folder).items() if value is not None}


@dataclass
class Storage:
    """Rows on their way to the device's database. The shell writes them before it paints."""

    rows: Rows = field(default_factory=dict)
    failure: Literal["full", "refused"] | None = None
    """Why the last write failed."""
    _stamp: Rows = field(default_factory=dict)

    def put(self, row: StoredRow[T], value: T | None) -> None:
        """`None` deletes the row."""
        self._write({f"device/{row.key}": row.sealed(value)})

    def put_with_the_next(self, row: StoredRow[T], value: T) -> None:
        """A device that has stored nothing stays empty until it does."""
        self._stamp[f"device/{row.key}"] = row.sealed(value)

    def clear(self, folder: StoredFolder[T], inside: str = "") -> None:
        """Delete its rows, or those `inside` one of its own folders."""
        self._write({f"device/{folder.key}/{inside}".rstrip("/") + "/": None})

    def put_match(self, match: str, rows: Rows) -> None:
        self._write({f"match/{match}/{key}": row for key, row in rows.items()})

    def delete_match(self, match: str) -> None:
        self._write({f"match/{match}/": None})

    def note_failure(self, cause: str, rows: Rows) -> None:
        self.failure = "full" if cause == "QuotaExceededError" else "refused"
        self.rows = rows | self.rows  # They go again with the next change.

    def _write(self, rows: Rows) -> None:
        self.rows |= self._stamp | rows
        self._stamp = {}
