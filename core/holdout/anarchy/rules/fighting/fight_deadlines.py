"""A-40: a question that holds up a fight runs from when it is seen, up to a cap."""

from abc import abstractmethod
from typing import ClassVar, TypeVar

from holdout.anarchy.moves.kinds import SettlingMove
from holdout.anarchy.state import MASTER, FightQuestion, Player, Town, TownFight
from holdout.anarchy.types.moves import FightAnswer, SeenMove
from holdout.anarchy.types.views import (
    DicePrompt,
    FightPrompt,
    FightPromptBase,
    FightStage,
    SpoilsPrompt,
)
from holdout.engine.errors import IllegalMove
from holdout.engine.views import Manner

TO_ANSWER = 30_000
TO_NOTICE_AND_ANSWER = 75_000

A = TypeVar("A", bound=FightAnswer)


class Question(SettlingMove[A]):
    """What one stage of a fight asks, and what each answer does."""

    stage: ClassVar[FightStage]
    manner: ClassVar[Manner]

    @abstractmethod
    def prompt(
        self, town: Town, fight: TownFight, asked: FightQuestion
    ) -> FightPrompt | SpoilsPrompt | DicePrompt: ...

    @abstractmethod
    def answers(self, town: Town, fight: TownFight, player: Player) -> list[A]:
        """The first is the default, made for whoever does not answer in time."""

    @abstractmethod
    def answer(self, town: Town, fight: TownFight, asked: FightQuestion, move: A) -> None: ...

    def play(self, town: Town, player: Player, move: A) -> None:
        fight, asked = _find(town, player, move["fight"])
        if fight.stage != self.stage:
            raise IllegalMove("question_is_closed", "A-40")
        self.answer(town, fight, asked, move)

    def default(self, town: Town, fight: TownFight, asked: FightQuestion) -> None:
        self.answer(town, fight, asked, self.answers(town, fight, town.players[asked.seat])[0])

    def asking(self, town: Town, fight: TownFight, asked: FightQuestion) -> FightPromptBase:
        part: FightPromptBase = {
            "manner": self.manner,
            "fight": fight.id,
            "due": closes_at(town, asked),
        }
        if asked.due is not None:
            part["urgent"] = True
        for move in See.answers(fight, asked):
            part["on_sight"] = move
        return part


class See(SettlingMove[SeenMove]):
    @staticmethod
    def answers(fight: TownFight, asked: FightQuestion) -> list[SeenMove]:
        return [] if asked.seen or asked.due is None else [{"type": "seen", "fight": fight.id}]

    def play(self, town: Town, player: Player, move: SeenMove) -> None:
        _, asked = _find(town, player, move["fight"])
        if asked.seen or asked.due is None:
            raise IllegalMove("question_is_closed", "A-40")
        asked.seen, asked.due = True, min(asked.due, town.clock + TO_ANSWER)


def ask(town: Town, fight: TownFight, seats: list[int]) -> None:
    due = town.clock + TO_NOTICE_AND_ANSWER if town.options["timed"] else None
    fight.asks = [FightQuestion(seat=seat, due=due) for seat in seats]


def ask_for_dice(fight: TownFight) -> None:
    """A-62. Only dusk hurries a master, who may have a queue."""
    fight.stage, fight.asks = "dice", [FightQuestion(seat=MASTER, due=None)]


def closes_at(town: Town, asked: FightQuestion) -> int | None:
    """Dusk closes every question (A-06)."""
    return None if asked.due is None or town.dusk is None else min(asked.due, town.dusk)


def put_to(town: Town, seat: int) -> list[tuple[TownFight, FightQuestion]]:
    return [(fight, ask) for fight in town.fights for ask in fight.asks if ask.seat == seat]


def _find(town: Town, player: Player, fight_id: int) -> tuple[TownFight, FightQuestion]:
    for fight, asked in put_to(town, player.seat):
        if fight.id == fight_id:
            return fight, asked
    raise IllegalMove("question_is_closed", "A-40")
