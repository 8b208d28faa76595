"""What a game gives table talk: the things to talk about, and how to tell that they were done."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, ClassVar, Generic, Literal

from typing_extensions import TypeVar

from holdout.engine.events import Told
from holdout.engine.talk.words import Duty, Say, Word
from holdout.engine.views import Move, View

S = TypeVar("S", default=Any)
V = TypeVar("V", bound=View, default=Any)
E = TypeVar("E", bound=Told, default=Any)

Finding = Literal["done", "failed", "betrayed", "hindered", "void", "begun", "dropped", "unseen"]
"""`failed`: the occasion went by. `betrayed`: the doer's own move went against the word.
`hindered`: something befell them that wipes out the chances that they have had. `begun` is
remembered for a later event, until it is `dropped`. `unseen` is an onlooker's: it may have been
done."""

TIME_TO_KEEP = 15_000
"""On a clock, a chance that lasts for fewer milliseconds is none."""


class Means(IntEnum):
    """Whether the doer has a legal move that does the deed, and who knows it."""

    NONE = 0
    """They have none, as anyone can see."""
    SEEMING = 1
    """They have none, but only they know that."""
    HIDDEN = 2
    """They have one, but only they know that."""
    PLAIN = 3


@dataclass(frozen=True, slots=True)
class Subject:
    nights: int = 0
    """How many nights a word on it outlasts."""
    at_last: Finding = "void"
    """What it comes to when its time runs out."""
    hostile: bool = False
    """It can be threatened, and neither asked for nor promised."""


@dataclass(frozen=True, slots=True)
class Opening:
    """Something that a seat might well say now, `to` any of these."""

    to: Sequence[int]
    ask: str | None = None
    offer: str | None = None
    threat: str | None = None
    pressing: bool = False
    """The decision that it is about is being made."""
    fleeting: bool = False
    """Others make that decision even while the rules are waiting for this seat."""
    attacker: int | None = None
    """Who is attacking this seat, if that is the occasion."""

    def said(self, to: int, offer: str | None = None) -> Say:
        move: Say = {"type": "say", "to": to}
        if self.ask:
            move["ask"] = self.ask
        if offered := offer or self.offer:
            move["offer"] = offered
        if self.threat:
            move["threat"] = self.threat
        return move


class Subjects(ABC, Generic[S, V, E]):
    """A method that takes a `seat` beside a view may be given the public view, on a shared screen.

    One that takes the state reads only what both parties to the word know.
    """

    subjects: ClassVar[Mapping[str, Subject]]
    aloud: ClassVar[bool]
    """Whether everyone hears a word, unless it is said `aside`."""

    @abstractmethod
    def takes(self, subject: str, detail: str) -> bool:
        """Whether these make a term."""

    @abstractmethod
    def speakers(self, view: V) -> list[int]:
        """Who can give their word now."""

    def silence(self, view: V) -> str | None:
        """The rule by which nobody may speak now."""
        return None

    @abstractmethod
    def moment(self, state: S) -> tuple[Hashable, Sequence[int]]:
        """From public facts: what is about to be decided, and whose bots may speak up first."""

    @abstractmethod
    def openings(self, view: V, seat: int) -> list[Opening]:
        """For one of the `speakers`, the most urgent first."""

    @abstractmethod
    def prices(self, view: V, payer: int) -> list[str]:
        """The terms that this seat might pay with, as far as the viewer knows."""

    def allows(self, view: V, duty: Duty) -> bool:
        """From public facts: whether the rules could let this be done while the word lasts."""
        return True

    def means(self, state: S, duty: Duty, move: Any) -> Means:
        """As the doer makes this move; with `None`, as time passes. It may read their secrets to
        tell `SEEMING` from `HIDDEN`, and for nothing else."""
        return Means.PLAIN

    def is_against(self, state: S, duty: Duty, move: Any) -> bool:
        """Whether the doer's open move betrays the word, where its events would not tell."""
        return False

    @abstractmethod
    def judge(self, state: S, duty: Duty, event: E, begun: bool) -> Finding | None:
        """What the event says of the deed. An `aloud` game is asked of the public's version too,
        and must find the same there, or `unseen`."""

    def left_of(self, duty: Duty, event: E) -> E:
        """The event that has done this deed, less what the deed used up: a card, or a sum."""
        return event

    def at_last(self, state: S, duty: Duty) -> Finding:
        return self.subjects[duty.subject].at_last

    @abstractmethod
    def towards(self, view: V, seat: int, duty: Duty, moves: Sequence[Any]) -> Move | None:
        """A move with which either party can bring the deed about now. `moves` are the seat's."""

    def goes_without_saying(self, seat: int, word: Word) -> bool:
        """Whether a table makes this person's move `towards` a word that binds, with no tap."""
        return False

    @abstractmethod
    def breaks(self, view: V, duty: Duty, move: Any) -> bool:
        """Whether this move of the doer's would go against the word."""
