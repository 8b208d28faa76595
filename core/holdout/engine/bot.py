"""A bot is a player like any other: it gets one seat's view and story, and nothing else."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from holdout.engine.events import Told


@dataclass(frozen=True, slots=True)
class Decision:
    """A move, and perhaps the id of a line that the bot says aloud with it, for all to hear."""

    move: dict[str, Any]
    remark: str | None = None
    speaks_first: bool = False
    """The line is heard before the move's events, which may include how a fight ends."""


class Bot(ABC):
    """Bots are not saved. A resumed match makes new ones and tells them the story so far."""

    def hear(self, event: Told) -> None:  # noqa: B027 - a bot with no memory leaves it alone
        """Take note of the next event of this seat's story."""

    @abstractmethod
    def choose(self, view: dict[str, Any], now: int) -> Decision | None:
        """Decide. `None` means nothing for now, and is no answer when `view["asked"]` is true."""
