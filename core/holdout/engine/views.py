"""The types of what a game shows and takes. At run time they are plain JSON-ready dicts.

Each game extends them with its own fields. Generic code reads only those that are declared here.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired

from typing_extensions import ReadOnly, TypedDict

from holdout.engine.talk.words import Word

Manner = Literal["private", "public", "anyone"]
"""`private` takes a look at secrets, `public` can be answered on a shared screen, and `anyone`
goes to all who might answer."""


class Move(TypedDict):
    type: ReadOnly[str]


class Prompt(TypedDict):
    """The question that is being asked."""

    kind: ReadOnly[str]
    manner: ReadOnly[Manner]
    idle: ReadOnly[NotRequired[bool]]
    """The seat can do nothing but its first move."""
    urgent: ReadOnly[NotRequired[bool]]
    """A deadline runs."""
    secret: ReadOnly[NotRequired[bool]]
    """The others do not know that this seat is being asked."""
    on_sight: ReadOnly[NotRequired[Move | None]]
    """A move to make as soon as the player has seen the question."""


class Result(TypedDict):
    winners: list[int]
    seats: ReadOnly[Sequence[Mapping[str, object]]]


class Common(TypedDict):
    """The part of a view that the engine fills in."""

    asked: bool
    game: str
    rules: int
    """The version of the rules that the match is played under."""
    seat: int | None
    names: list[str]
    options: ReadOnly[Mapping[str, object]]
    talk: NotRequired[list[Word]]
    """The words that stand, if the viewer knows of any."""


class View(Common):
    """What one seat, or the public, may know."""

    day: int
    waiting: list[int]
    """The seats that, as far as this viewer may know, are being asked."""
    prompt: ReadOnly[Prompt | None]
    moves: ReadOnly[Sequence[Move]]
    result: ReadOnly[Result | None]
