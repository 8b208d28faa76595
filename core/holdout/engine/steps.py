"""The inputs of a match. With its setup, they decide it."""

from collections.abc import Mapping
from typing import final

from typing_extensions import TypedDict

from holdout.engine.views import Move


@final
class DealStep(TypedDict):
    """The first step of every match, and only the first."""


@final
class MoveStep(TypedDict):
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


Step = DealStep | MoveStep | Advance | Rename | Note
