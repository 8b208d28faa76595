"""The inputs of a match. With its setup, they decide it."""

from collections.abc import Mapping
from typing import final

from typing_extensions import TypedDict

from holdout.engine.views import Move


@final
class Deal(TypedDict):
    """The first step of every match, and only the first."""


@final
class Play(TypedDict):
    seat: int | None
    move: Move


@final
class Advance(TypedDict):
    advance: int
    """In milliseconds."""


@final
class Rename(TypedDict):
    seat: int
    rename: str


@final
class Note(TypedDict):
    """Something that the table did, not the rules."""

    note: str
    facts: Mapping[str, object]


Step = Deal | Play | Advance | Rename | Note
