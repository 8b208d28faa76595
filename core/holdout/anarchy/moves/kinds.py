"""The kinds of move. Each move is one subclass, which says when it is offered and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import ClassVar, Generic, NamedTuple, ParamSpec, TypeVar

from holdout.anarchy.state import Life, Pile, Player, Town
from holdout.anarchy.types.moves import AnarchyMove
from holdout.engine.errors import IllegalMove

M = TypeVar("M", bound=AnarchyMove)
P = ParamSpec("P")


class Spendable(NamedTuple):
    """What a player may use or spend now, worked out once for all the moves on offer."""

    cards: Pile
    money: int


class Rule(ABC, Generic[M]):
    """A move by a seat, whose shape is `M`."""

    by: ClassVar[tuple[Life, ...]] = ("alive",)

    def offered(self, town: Town, player: Player, means: Spendable) -> Iterable[M]:
        """The forms that `legal` lists. `play` may take more."""
        return ()

    @abstractmethod
    def play(self, town: Town, player: Player, move: M) -> None:
        """Carry it out, or raise `IllegalMove` before changing anything."""


class Act(Rule[M]):
    """A move of a player's own accord. It counts towards the day's limit, and ends their rest."""


class OutsidersAct(Act[M]):
    by = ("dead", "late")


class Ruling(Act[M]):
    by = ("master",)


class SettlingMove(Rule[M]):
    """A move that settles something open. It is not counted, and may be made from bed (A-01)."""


class Flourish(Rule[M]):
    """A move that changes only how things look. It is counted, but may be made at any time."""


class TableRule(ABC, Generic[M]):
    """A move by whoever runs the match, or by a human master."""

    @abstractmethod
    def offered(self, town: Town) -> Iterable[M]: ...

    @abstractmethod
    def play(self, town: Town, move: M) -> None: ...


def passes(check: Callable[P, None], *arguments: P.args, **named: P.kwargs) -> bool:
    try:
        check(*arguments, **named)
    except IllegalMove:
        return False
    return True
