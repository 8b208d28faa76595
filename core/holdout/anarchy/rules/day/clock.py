"""The day's clock (A-01): starting it, going to bed, ending a day early, and deadlines (A-40)."""

from collections.abc import Iterator

from holdout.anarchy.moves.kinds import Act, SettlingMove, Spendable, TableRule
from holdout.anarchy.rules.day.dawn import start_clock
from holdout.anarchy.rules.day.evening import close_day, close_if_all_are_done
from holdout.anarchy.rules.fighting.fight_stages import QUESTIONS
from holdout.anarchy.state import Player, Town
from holdout.anarchy.types.moves import CarryOnMove, DoneMove, EndDayMove, StartMove
from holdout.engine.errors import IllegalMove


class BeDone(SettlingMove[DoneMove]):
    """On a clock this only says that the player would not mind an early night.

    From the dead it says that they have nothing more to decide today (A-40).
    """

    by = ("alive", "dead", "late")

    @staticmethod
    def answers(player: Player) -> list[DoneMove]:
        return [] if player.done or not player.alive else [{"type": "done"}]

    def play(self, town: Town, player: Player, move: DoneMove) -> None:
        if player.done:
            raise IllegalMove("done_for_today", "A-01")
        player.done = True
        if town.phase == "reading" and all(other.done for other in town.living()):
            _start(town)


class CarryOn(Act[CarryOnMove]):
    """Any act gets a player up, and this is the one that does nothing else."""

    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[CarryOnMove]:
        if player.done:
            yield {"type": "carry_on"}

    def play(self, town: Town, player: Player, move: CarryOnMove) -> None:
        if not player.done:
            raise IllegalMove("not_done_yet", "A-01")


class Start(TableRule[StartMove]):
    def offered(self, town: Town) -> Iterator[StartMove]:
        if town.phase == "reading":
            yield {"type": "start"}

    def play(self, town: Town, move: StartMove) -> None:
        if town.phase != "reading":
            raise IllegalMove("clock_is_as_asked", "A-01")
        _start(town)


class EndDay(TableRule[EndDayMove]):
    def offered(self, town: Town) -> Iterator[EndDayMove]:
        if town.phase != "reading":
            yield {"type": "end_day"}

    def play(self, town: Town, move: EndDayMove) -> None:
        if town.phase == "reading":
            raise IllegalMove("not_started_yet", "A-01")
        town.emit({"kind": "ended_early", "rule": "A-01"})
        close_day(town)


def _start(town: Town) -> None:
    town.emit({"kind": "dawn", "rule": "A-01", "day": town.day, "card": town.event})
    start_clock(town)


def next_deadline(town: Town) -> int | None:
    if town.dusk is None or town.paused_at is not None:
        return None
    dues = (ask.due for fight in town.fights for ask in fight.asks if ask.due is not None)
    return min((town.dusk, *dues))


def expire(town: Town) -> None:
    for fight in town.fights:
        for ask in fight.asks:
            if ask.due is not None and ask.due <= town.now:
                town.emit({"kind": "out_of_time", "rule": "A-40", "seat": ask.seat})
                QUESTIONS[fight.stage].default(town, fight, ask)
                close_if_all_are_done(town)
                return
    close_day(town)
