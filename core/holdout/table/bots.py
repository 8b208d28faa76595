"""The bots of a table: whose turn it is among them, their pace, and their mistakes.

With no clock, time sets only their pace. They do the same things in the same order until nothing is
left that they can do without a person, and `catch_up` takes them there at once.
"""

import traceback
from dataclasses import dataclass
from typing import Literal, Protocol

from holdout.engine.bot import Decision
from holdout.engine.crew import THINKING_TIME, Crew
from holdout.engine.errors import IllegalMove
from holdout.engine.record import Record
from holdout.engine.remarks import remark_on
from holdout.engine.views import Move, Prompt
from holdout.engine.words import is_talk
from holdout.table.floor import Floor
from holdout.table.seating import Seating

BOT_PACE = 900
QUIET_BOT_PACE = 40
"""After a bot's move that showed nothing, there is nothing to follow."""
BEDTIME_PACE = 150
"""On a clock, when every person is waiting for the night."""
PACES_TO_TAKE_BACK = 3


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
    def do_what_needs_no_tap(self) -> bool: ...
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


class Bots:
    """A part of the `Table`. What shows is done at a pace, and not while people are `watching`."""

    def __init__(self, table: _Table, floor: Floor) -> None:
        self._table = table
        self._floor = floor
        self._word: _Plan | None = None
        """What a bot will say or do out of turn."""
        self._talk_at: int | None = None
        """Until when talk holds every decision up."""
        self._spoke_until = 0
        self._crew = Crew(table.record)
        self._turns = 0
        self._last = -1
        """With no clock, the seat of the one that moved last."""
        self._waiting: dict[int, int] = {}
        """Those that wait for someone else, each with how many entries the record had then."""
        self._due_at: int | None = None
        self._plan: _Plan | None = None
        self._after_a_tap: Literal["final", "reversible"] | None = "final"
        self._idle_until = 0
        self.watching = False
        self.hurried = False
        self.fault: BotFault | None = None

    def rest(self) -> None:
        """The next to move waits a whole pace first."""
        self._due_at = None

    def let_a_tap_show(self, *, reversible: bool) -> None:
        """Any move of theirs would end the chance to take it back."""
        self._after_a_tap = "reversible" if reversible else "final"
        self.rest()

    def forget(self) -> None:
        self._crew.forget()
        self._plan = self._word = None
        self._waiting = {}

    def waiting(self) -> list[int]:
        """Those that the rules wait for, but that are themselves waiting for someone."""
        entries = len(self._table.record.entries)
        return [seat for seat, at in self._waiting.items() if at == entries]

    def catch_up(self) -> None:
        """With no clock: all that they would have done, had a person taken longer."""
        while self._step():
            while self._table.do_what_needs_no_tap():
                continue

    def _step(self) -> bool:
        table = self._table
        if table.timed or table.record.result() is not None:
            return False
        if word := self._next_word():
            self._word = None
            self._say(word)
        elif not table.do_what_needs_no_tap():
            if self._is_floor_open() or not (ready := self._ready()):
                return False
            self._carry_out(self._planned() or self._think(ready))
        return True

    def settling(self) -> list[int]:
        """Those that have yet to answer a question to anyone."""
        ready = [] if self._table.timed else self._ready()
        prompt = self._table.prompt(ready[0]) if ready else None
        return ready if prompt and prompt["manner"] == "anyone" else []

    def conferring(self) -> bool:
        """Whether one has yet to respond to a word."""
        table = self._table
        return bool(
            table.record.state.talk.words and self._crew.with_the_floor(table.seating.bots())
        )

    def interrupting(self) -> bool:
        """Whether one has a move out of turn ready, for when the scene is over."""
        word = self._word if self._is_fresh(self._word) else None
        return bool(word and word.decision and not is_talk(word.decision.move))

    def wake_at(self, now: int) -> int | None:
        if self._crew.with_the_floor(self._table.seating.bots()):
            if self.watching and self._is_fresh(self._word):
                return None
            return max(now, self._idle_until, self._spoke_until)
        if not self._ready():
            return None
        if not (self._after_a_tap or self.hurried) and self._is_floor_open():
            if self.watching or self._floor.is_held(self._table.seating.bots()):
                return None
            if self._talk_at is None or self._talk_at > now:
                return max(now, self._idle_until, self._talk_at or 0)
        if self._after_a_tap or (self.settling() and not self._planned()):
            return max(now, self._idle_until)
        if self.watching:
            return None
        return now if self._due_at is None else max(self._due_at, self._idle_until)

    def tick(self, now: int, pace: int) -> None:
        table, ready = self._table, self._ready()
        if tap := self._after_a_tap:
            # A word that was put off would come while a person answers the next question.
            word_is_due = not ready and self.conferring()
            to_take_back = tap == "reversible" and not (table.timed or word_is_due)
            self._idle_until = now + (PACES_TO_TAKE_BACK * pace if to_take_back else 1)
            self._after_a_tap = None
        if not ready or self.watching:
            self.rest()
        elif self._due_at is None:
            self._due_at = now + pace
        if now < self._idle_until or self._confer(now, pace) or not ready:
            return
        if self.settling() and not self._planned():
            self._plan = plan = self._think(ready)
            if plan and plan.decision == Decision(table.record.legal(plan.seat)[0]):
                self._carry_out(plan)  # A pass shows nothing, so nobody waits for it.
        elif self._due_at is not None and now >= self._due_at:
            start = len(table.record.entries)
            self._carry_out(self._planned() or self._think(ready))
            shown = pace if table.record.story(None, start) else min(pace, QUIET_BOT_PACE)
            if self._is_anyone_up() is False:
                shown = min(shown, BEDTIME_PACE)
            elif table.timed:
                shown = THINKING_TIME // len(ready)
            self._due_at = now + shown

    def _people(self) -> list[int]:
        seating = self._table.seating
        return [seat for seat in range(len(seating.holders)) if seat not in seating.bots()]

    def _is_anyone_up(self) -> bool | None:
        record = self._table.record
        if self.hurried or not self._table.timed:
            return None
        return record.game.is_anyone_up(record.state, self._people())

    def _confer(self, now: int, pace: int) -> bool:
        """Talk comes before any decision. Returns whether it has taken this tick."""
        table, bots = self._table, self._table.seating.bots()
        self._talk_at = None
        if now < self._spoke_until and self._crew.with_the_floor(bots):
            return True
        if word := self._next_word():
            if not self.watching:
                self._word, start = None, len(table.record.entries)
                self._say(word)
                if table.record.story(None, start):  # A word aside must not show in the pace.
                    self._spoke_until = self._due_at = now + pace
            return True
        if table.do_what_needs_no_tap():
            return True
        if self.hurried or not (self._is_floor_open() and self._ready()):
            return False
        if self.watching or self._floor.is_held(bots):
            self._floor.start_again()
            return True
        self._talk_at = self._floor.held_until(bots, now, pace)
        return now < self._talk_at

    def _next_word(self) -> _Plan | None:
        if not self._is_fresh(self._word):
            seats = self._crew.with_the_floor(self._table.seating.bots())
            self._word = next(filter(None, map(self._think_of_talk, seats)), None)
        return self._word

    def _is_floor_open(self) -> bool:
        return self._floor.is_open(self._table.seating.bots())

    def _think_of_talk(self, seat: int) -> _Plan | None:
        table, entries = self._table, len(self._table.record.entries)
        try:
            decision = self._crew.talk(seat, table.seating.bots()[seat], table.now)
        except Exception:
            self._blame(seat)
            self._crew.hush(seat)
            return None
        if decision and self._gives_way(decision.move):
            self._crew.put_off(seat)
            return None
        return decision and _Plan(seat, entries, decision)

    def _say(self, word: _Plan) -> None:
        assert word.decision
        try:
            self._table.record_time()
            self._speak_and_act(word.seat, word.decision)
        except IllegalMove:
            self._crew.hush(word.seat)

    def _blame(self, seat: int) -> None:
        self._crew.forget(seat)
        entries = len(self._table.record.entries)
        self.fault = self.fault or BotFault(seat, entries, traceback.format_exc())

    def _is_fresh(self, plan: _Plan | None) -> bool:
        table = self._table
        return bool(
            plan and plan.entries == len(table.record.entries) and plan.seat in table.seating.bots()
        )

    def _ready(self) -> list[int]:
        table, bots = self._table, list(self._table.seating.bots())
        if table.timed or not bots:
            return bots
        people = self._people()
        if not self.hurried and table.record.game.keeps_bots_waiting(table.record.state, people):
            return []
        waited_for, waiting = table.record.waiting_on(), self.waiting()
        if set(waited_for) <= set(waiting):
            return waited_for  # They wait for each other, so one of them has to give up.
        return [seat for seat in waited_for if seat in bots and seat not in waiting]

    def _planned(self) -> _Plan | None:
        plan = self._plan
        return plan if plan and plan.entries == len(self._table.record.entries) else None

    def _think(self, ready: list[int]) -> _Plan | None:
        """With no clock they take turns, and one that is waiting for someone lets its turn go."""
        table, entries = self._table, len(self._table.record.entries)
        if table.timed:
            first = [seat for seat in ready if table.is_pressed(seat)] or ready
            self._turns += 1
            return self._plan_of(first[self._turns % len(first)])
        if ready[0] in self.waiting():
            return _Plan(ready[0], entries, None)
        for seat in sorted(ready, key=lambda seat: seat <= self._last):
            decision = (plan := self._plan_of(seat)).decision
            if not (decision and (decision.waits or self._gives_way(decision.move))):
                return plan
            self._waiting[seat] = entries
        return None

    def _plan_of(self, seat: int) -> _Plan:
        table, entries = self._table, len(self._table.record.entries)
        try:
            decision = self._crew.decide(seat, table.seating.bots()[seat], table.now)
        except Exception:
            self._blame(seat)
            return _Plan(seat, entries, None, failed=True)
        return _Plan(seat, entries, decision)

    def _gives_way(self, move: Move) -> bool:
        record = self._table.record
        if self._table.timed or self.hurried:
            return False
        made: dict[int, list[Move]] = {seat: [] for seat in self._people()}
        for entry in reversed(record.entries):
            if any(event.kind == "dawn" for event in entry.events):
                break
            if "move" in entry.step and (seat := entry.step["seat"]) is not None and seat in made:
                made[seat].append(entry.step["move"])
        return record.game.gives_way(record.state, move, made)

    def _carry_out(self, plan: _Plan | None) -> None:
        if plan is None:
            return
        table, record, seat = self._table, self._table.record, plan.seat
        self._plan, self._last, timed = None, seat, table.timed
        stuck = plan.failed or not (plan.decision or timed)
        if plan.decision and plan.decision.move["type"] == "done" and self._is_anyone_up():
            return
        try:
            if plan.decision:
                table.record_time()
                self._speak_and_act(seat, plan.decision)
        except IllegalMove:
            stuck = not timed
        if stuck and seat in record.waiting_on():
            table.move(seat, record.legal(seat)[0])  # A confused bot must not stall the table.

    def _speak_and_act(self, seat: int, decision: Decision) -> None:
        table, record = self._table, self._table.record
        if decision.remark:
            if decision.move not in record.legal(seat):
                # A line cannot be unsaid, so a move that may be refused is tried on a copy.
                Record(record.game, record.setup, record.snapshot(), []).play(seat, decision.move)
            level = table.seating.bots()[seat]
            table.note("table_remark", **remark_on(record, seat, level, decision))
        table.move(seat, decision.move)
