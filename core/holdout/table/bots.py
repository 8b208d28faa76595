"""The bots of a match: whose turn it is among them, what they decide, and their mistakes.

They know nothing of time. `pacing.py` says when each thing here is done.
"""

import traceback
from collections.abc import Generator
from dataclasses import dataclass
from typing import Protocol

from holdout.engine.bot import Decision
from holdout.engine.crew import Crew
from holdout.engine.errors import IllegalMove
from holdout.engine.record import Record
from holdout.engine.remarks import remark_on
from holdout.engine.views import Move, Prompt
from holdout.engine.words import is_talk
from holdout.table.seating import Seating


class _Table(Protocol):
    @property
    def record(self) -> Record: ...
    @property
    def seating(self) -> Seating: ...
    @property
    def now(self) -> int: ...
    @property
    def timed(self) -> bool: ...
    def prompt(self, seat: int) -> Prompt | None: ...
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


@dataclass(frozen=True, slots=True)
class _Plan:
    """What a bot will do, unless the record gets another entry first."""

    seat: int
    entries: int
    decision: Decision | None
    failed: bool = False


_Thought = Generator[None, None, _Plan | None]


class Bots:
    def __init__(self, table: _Table) -> None:
        self._table = table
        self._crew = Crew(table.record)
        self._word: _Plan | None = None
        """What a bot will say or do out of turn."""
        self._plan: _Plan | None = None
        self._thought: tuple[int, _Thought] | None = None
        """One that is under way, and how many entries the record had when it began."""
        self._turns = 0
        self._last = -1
        """With no clock, the seat of the one that moved last."""
        self._waiting: dict[int, int] = {}
        """Those that wait for someone else, each with how many entries the record had then."""
        self.hurried = False
        """They wait for nobody who is out of the game."""
        self.fault: BotFault | None = None
        self.mistake: Exception | None = None
        """The first error, illegal move or missing answer. A table plays on after any of them."""

    def forget(self) -> None:
        self._crew.forget()
        self._plan = self._word = self._thought = None
        self._waiting = {}

    def waiting(self) -> list[int]:
        """Those that the rules wait for, but that are themselves waiting for someone."""
        entries = len(self._table.record.entries)
        return [seat for seat, at in self._waiting.items() if at == entries]

    def ready(self) -> list[int]:
        """Those that may take a turn."""
        table, bots = self._table, list(self._table.seating.bots())
        if table.timed or not bots:
            return bots
        record, people = table.record, table.seating.people()
        if not self.hurried and record.game.keeps_bots_waiting(record.state, people):
            return []
        waited_for, waiting = record.waiting_on(), self.waiting()
        if set(waited_for) <= set(waiting):
            return waited_for  # They wait for each other, so one of them has to give up.
        return [seat for seat in waited_for if seat in bots and seat not in waiting]

    def settling(self, ready: list[int] | None = None) -> list[int]:
        """Those of the `ready` that have yet to answer a question to anyone."""
        ready = [] if self._table.timed else self.ready() if ready is None else ready
        prompt = self._table.prompt(ready[0]) if ready else None
        return ready if prompt and prompt["manner"] == "anyone" else []

    def may_speak(self) -> bool:
        return bool(self._crew.with_the_floor(self._table.seating.bots()))

    def conferring(self) -> bool:
        """Whether one has yet to respond to a word."""
        return bool(self._table.record.state.talk.words) and self.may_speak()

    def has_a_word(self) -> bool:
        return self._is_fresh(self._word)

    def interrupting(self) -> bool:
        """Whether one has a move out of turn ready, for when the scene is over."""
        word = self._word if self.has_a_word() else None
        return bool(word and word.decision and not is_talk(word.decision.move))

    def has_a_plan(self) -> bool:
        return bool(self._plan and self._plan.entries == len(self._table.record.entries))

    def plans_to_pass(self) -> bool:
        plan = self._plan
        return bool(plan and plan.decision == Decision(self._table.record.legal(plan.seat)[0]))

    def is_anyone_up(self) -> bool | None:
        table = self._table
        if self.hurried or not table.timed:
            return None
        return table.record.game.is_anyone_up(table.record.state, table.seating.people())

    def think_of_talk(self) -> None:
        seats = self._crew.with_the_floor(self._table.seating.bots())
        self._word = next(filter(None, map(self._think_of_talk, seats)), None)

    def speak(self) -> None:
        word, self._word = self._word, None
        assert word
        assert word.decision
        try:
            self._table.record_time()
            self._speak_and_act(word.seat, word.decision)
        except IllegalMove as mistake:
            self.mistake = self.mistake or mistake
            self._crew.hush(word.seat)

    def think_a_little(self) -> bool:
        """One slice of the next bot's thought. Returns whether the thinking is over."""
        entries = len(self._table.record.entries)
        if self.has_a_plan():
            return True
        if not self._thought or self._thought[0] != entries:
            self._thought = (entries, self._think(self.ready()))
        try:
            next(self._thought[1])
        except StopIteration as end:
            self._plan, self._thought = end.value, None
        return self._thought is None

    def move(self) -> None:
        """Carry out the plan, if the thinking gave one."""
        if (plan := self._plan) is None:
            return
        table, record, seat = self._table, self._table.record, plan.seat
        self._plan, self._last, timed = None, seat, table.timed
        stuck = plan.failed or not (plan.decision or timed)
        if plan.decision and plan.decision.move["type"] == "done" and self.is_anyone_up():
            return
        try:
            if plan.decision:
                table.record_time()
                self._speak_and_act(seat, plan.decision)
        except IllegalMove as mistake:
            self.mistake, stuck = self.mistake or mistake, not timed
        if stuck and seat in record.waiting_on():
            table.move(seat, record.legal(seat)[0])  # A confused bot must not stall the table.

    def _think_of_talk(self, seat: int) -> _Plan | None:
        table, entries = self._table, len(self._table.record.entries)
        try:
            decision = self._crew.talk(seat, table.seating.bots()[seat], table.now)
        except Exception as error:
            self._blame(seat, error)
            self._crew.hush(seat)
            return None
        if decision and self._gives_way(decision.move):
            self._crew.put_off(seat)
            return None
        return decision and _Plan(seat, entries, decision)

    def _blame(self, seat: int, error: Exception) -> None:
        self._crew.forget(seat)
        entries, self.mistake = len(self._table.record.entries), self.mistake or error
        self.fault = self.fault or BotFault(seat, entries, traceback.format_exc())

    def _is_fresh(self, plan: _Plan | None) -> bool:
        table = self._table
        return bool(
            plan and plan.entries == len(table.record.entries) and plan.seat in table.seating.bots()
        )

    def _think(self, ready: list[int]) -> _Thought:
        """With no clock they take turns, and one that is waiting for someone lets its turn go."""
        table, entries = self._table, len(self._table.record.entries)
        if table.timed:
            first = [seat for seat in ready if table.is_pressed(seat)] or ready
            self._turns += 1
            return (yield from self._plan_of(first[self._turns % len(first)]))
        if ready[0] in self.waiting():
            return _Plan(ready[0], entries, None)
        for seat in sorted(ready, key=lambda seat: seat <= self._last):
            plan = yield from self._plan_of(seat)
            if not ((decision := plan.decision) or self.mistake):
                self.mistake = RuntimeError(f"the bot in seat {seat} gave no answer")
            if not (decision and (decision.waits or self._gives_way(decision.move))):
                return plan
            self._waiting[seat] = entries
        return None

    def _plan_of(self, seat: int) -> Generator[None, None, _Plan]:
        table, entries = self._table, len(self._table.record.entries)
        try:
            decision = yield from self._crew.think(seat, table.seating.bots()[seat], table.now)
        except Exception as error:
            self._blame(seat, error)
            return _Plan(seat, entries, None, failed=True)
        return _Plan(seat, entries, decision)

    def _gives_way(self, move: Move) -> bool:
        record = self._table.record
        if self._table.timed or self.hurried or not self._table.seating.people():
            return False
        made: dict[int, list[Move]] = {seat: [] for seat in self._table.seating.people()}
        for entry in reversed(record.entries):
            if any(event.kind == "dawn" for event in entry.events):
                break
            if "move" in entry.step and (seat := entry.step["seat"]) is not None and seat in made:
                made[seat].append(entry.step["move"])
        return record.game.gives_way(record.state, move, made)

    def _speak_and_act(self, seat: int, decision: Decision) -> None:
        table, record = self._table, self._table.record
        if decision.remark:
            if decision.move not in record.legal(seat):
                # A line cannot be unsaid, so a move that may be refused is tried on a copy.
                Record(record.game, record.setup, record.snapshot(), []).play(seat, decision.move)
            level = table.seating.bots()[seat]
            table.note("table_remark", **remark_on(record, seat, level, decision))
        table.move(seat, decision.move)
