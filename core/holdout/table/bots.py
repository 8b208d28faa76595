"""The bots of a table: whose turn it is among them, their pace, and their mistakes."""

import traceback
from dataclasses import dataclass
from typing import Protocol

from holdout.engine.bot import Decision
from holdout.engine.crew import THINKING_TIME, Crew
from holdout.engine.errors import IllegalMove
from holdout.engine.record import Record
from holdout.engine.views import Move
from holdout.table.seating import Seating

BOT_PACE = 900
QUIET_BOT_PACE = 40
"""After a bot's move that showed nothing, there is nothing to follow."""


class _Table(Protocol):
    @property
    def record(self) -> Record: ...
    @property
    def seating(self) -> Seating: ...
    @property
    def now(self) -> int: ...
    @property
    def timed(self) -> bool: ...
    def is_pressed(self, seat: int) -> bool: ...
    def record_time(self) -> None: ...
    def move(self, seat: int | None, move: Move) -> None: ...
    def note(self, kind: str, /, **facts: object) -> None: ...


@dataclass(frozen=True, slots=True)
class BotFault:
    seat: int
    entries: int
    """How many the record had."""
    trace: str


class Bots:
    """A part of the `Table`."""

    def __init__(self, table: _Table) -> None:
        self._table = table
        self._crew = Crew(table.record)
        self._turns = 0
        self.due_at: int | None = None
        self.fault: BotFault | None = None

    def rest(self) -> None:
        """The next to move waits a whole pace first."""
        self.due_at = None

    def forget(self) -> None:
        self._crew.forget()

    def tick(self, now: int, pace: int) -> None:
        table, ready = self._table, list(self._table.seating.bots())
        if ready and not table.timed:
            ready = [seat for seat in table.record.waiting_on() if seat in ready]
        if not ready:
            self.rest()
        elif self.due_at is None:
            self.due_at = now + pace
        elif now >= self.due_at:
            self.due_at = now + self._let_one_move(ready, pace)

    def _let_one_move(self, ready: list[int], pace: int) -> int:
        """Returns how long to wait before the next one."""
        table, record = self._table, self._table.record
        start, timed = len(record.entries), table.timed
        first = [seat for seat in ready if timed and table.is_pressed(seat)] or ready
        self._turns += 1
        seat = first[self._turns % len(first)]
        try:
            decision = self._crew.decide(seat, table.seating.bots()[seat], table.now)
            stuck = not decision and not timed
        except Exception:
            self._crew.forget(seat)
            self.fault = self.fault or BotFault(seat, start, traceback.format_exc())
            decision, stuck = None, True
        try:
            if decision:
                table.record_time()
                self._carry_out(seat, decision)
        except IllegalMove:
            stuck = not timed
        if stuck and seat in record.waiting_on():
            table.move(seat, record.legal(seat)[0])  # A confused bot must not stall the table.
        if timed:
            return THINKING_TIME // len(ready)
        return pace if record.story(None, start) else min(pace, QUIET_BOT_PACE)

    def _carry_out(self, seat: int, decision: Decision) -> None:
        table = self._table
        # A line cannot be unsaid, so it goes first only with a move that is sure to be allowed.
        first = decision.speaks_first and decision.move in table.record.legal(seat)
        if not first:
            table.move(seat, decision.move)
        if decision.remark:
            table.note("table_remark", seat=seat, remark=decision.remark)
        if first:
            table.move(seat, decision.move)
