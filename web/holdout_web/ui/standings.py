"""A finished match as the history keeps it."""

from typing_extensions import TypedDict


class Standing(TypedDict):
    """How one seat finished, for the history."""

    role: str | None
    """The id of a character, which `Screens.role` words."""
    points: int | None
