"""Rows on their way to the device's database. The shell writes them before it paints."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from holdout.table.journal import Rows, open_row, seal_row


@dataclass
class Storage:
    rows: Rows = field(default_factory=dict)
    failure: Literal["full", "refused"] | None = None
    """Why the last write failed."""

    def put(self, key: str, data: object) -> None:
        """`None` deletes the row; or, for a key that ends in a slash, every row under it."""
        self.rows[key] = None if data is None else seal_row(data)

    def note_failure(self, cause: str, rows: Rows) -> None:
        self.failure = "full" if cause == "QuotaExceededError" else "refused"
        self.rows = rows | self.rows  # They go again with the next change.


def folder(rows: Mapping[str, object], name: str) -> dict[str, Any]:
    """The data of the rows under `name/`. That of a damaged row is `None`."""
    inside = (key for key in rows if key.startswith(f"{name}/"))
    return {key.removeprefix(f"{name}/"): open_row(rows[key]) for key in inside}
