"""A match of bots alone. They are scheduled as at a table, on a clock that jumps to each step."""

from collections.abc import Sequence

from holdout.engine.record import Record
from holdout.table.seating import Holder, Seating
from holdout.table.table import Table


def play_out(record: Record, levels: Sequence[str], step_limit: int = 200_000) -> None:
    """Let bots finish the match. A bot's mistake or an endless game is an error."""
    table, now = Table(record, Seating("", tuple(Holder("", level) for level in levels))), 0
    while record.result() is None:
        if len(record.entries) > step_limit:
            raise RuntimeError(f"no end after {step_limit} steps")
        table.tick(now)
        if mistake := table.bot_mistake:
            raise mistake
        if (wait := table.wake_in(now)) is None and record.result() is None:
            raise RuntimeError("the match has stopped, and no bot has anything to do")
        now += wait or 0
