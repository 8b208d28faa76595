"""A bot is a player like any other: it gets one seat's view and story, and nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Generic

from typing_extensions import TypeVar

from holdout.engine.chance import Chance
from holdout.engine.events import Told
from holdout.engine.views import Move, View

V = TypeVar("V", bound=View, default=View, contravariant=True)
E = TypeVar("E", bound=Told, default=Told, contravariant=True)


@dataclass(frozen=True, slots=True)
class Decision:
    move: Move
    remark: str | None = None
    """The occasion of a line that the bot says before it. All hear it, unless the move is aside."""
    reason: str | None = field(default=None, compare=False)
    """Why, as a code. It may rest on secrets: only a player who asks for advice is told it."""
    hearer: int | None = field(default=None, compare=False)
    """With a move of the game's that is a secret between two: the other, who hears the remark."""
    waits: bool = False
    """With no clock: it would rather do nothing until someone else has moved. A table lets it, for
    as long as anyone else can. The move is for a caller that must have one."""


class Bot(ABC, Generic[V, E]):
    """Bots are not saved. A resumed match makes new ones and tells them the story so far."""

    def hear(self, event: E) -> None:
        """Take note of the next event of this seat's story."""

    def ponder(self, view: V, now: int) -> Iterator[None]:
        """Long work before `choose`, which yields every few milliseconds so that taps get through.

        It is dropped unfinished if the match moves on meanwhile.
        """
        return iter(())

    @abstractmethod
    def choose(self, view: V, now: int) -> Decision | None:
        """Decide. `None` means nothing for now, and is no answer when `view["asked"]` is true."""

    def has_news(self) -> bool:
        """False if nothing heard since `respond` last gave `None` bears on it. It spares a view."""
        return True

    def respond(self, view: V, now: int) -> Decision | None:
        """Out of turn, after each step while the bot is party to a word: an answer, or any move."""
        return None

    def speak(self, view: V, now: int) -> Decision | None:
        """Out of turn, before a decision that is worth a word: asked until it returns `None`."""
        return None


class RandomBot(Bot):
    """What a game has until it brings bots of its own."""

    def __init__(self, seed: str) -> None:
        self._chance = Chance.from_seed(seed)

    def choose(self, view: View, now: int) -> Decision | None:
        return Decision(self._chance.pick(view["moves"])) if view["asked"] else None
