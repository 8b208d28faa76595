"""The bots of one match, each kept up to date with its own seat's story."""

import hashlib

from holdout.engine.bot import Bot, Decision
from holdout.engine.record import Record

THINKING_TIME = 5_000
"""In a timed match of bots alone, the milliseconds that pass between their rounds."""


class Crew:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._bots: dict[int, tuple[str, Bot, int]] = {}

    def decide(self, seat: int, level: str, now: int | None = None) -> Decision | None:
        record = self._record
        known, bot, heard = self._bots.get(seat) or (None, None, 0)
        if bot is None or known != level:
            seed = hashlib.sha256(f"bot:{seat}:{record.setup.seed}".encode()).hexdigest()
            bot, heard = record.game.bot(level, seat, seed, record.setup.pack), 0
        for event in record.story(seat, heard):
            bot.hear(event)
        self._bots[seat] = (level, bot, len(record.entries))
        return bot.choose(record.view(seat), record.state.now if now is None else now)

    def forget(self, seat: int | None = None) -> None:
        """Start one bot afresh; or all, after a move that they had heard of was taken back."""
        self._bots = {} if seat is None else {s: b for s, b in self._bots.items() if s != seat}


def play_out(record: Record, levels: list[str], step_limit: int = 200_000) -> None:
    """Let bots finish the match. A bot's illegal move or an endless game is an error."""
    crew = Crew(record)
    while record.result() is None:
        if len(record.entries) > step_limit:
            raise RuntimeError(f"no end after {step_limit} steps")
        timed = record.next_deadline() is not None
        waiting = record.waiting_on()
        # Taking turns keeps the lowest seat from always being first when several may act.
        seats = range(len(levels)) if timed else [waiting[len(record.entries) % len(waiting)]]
        for seat in seats:
            if record.result() is not None:
                break
            if decision := crew.decide(seat, levels[seat]):
                record.play(seat, decision.move)
            elif not timed:
                raise RuntimeError(f"the bot in seat {seat} gave no answer")
        if timed and record.result() is None:
            record.advance(THINKING_TIME)
