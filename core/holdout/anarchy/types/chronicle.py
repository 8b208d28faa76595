"""Who did what to whom on which day: all that a debrief is drawn from.

An app game's comes from its record. A paper game's has only what the master's console saw.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

DoingKind = Literal[
    "fed", "gave", "healed", "traded", "allied", "housed",
    "threatened", "attacked", "robbed", "raided",
]  # fmt: skip
"""`robbed`: an attack or a threat got its author something. `housed`: took a neighbour in."""


class Doing(TypedDict):
    day: int
    kind: DoingKind
    seat: int
    to: int | None
    """`None` for a raid on the bank, which is listed once for each raider."""


class Death(TypedDict):
    day: int
    seat: int
    cause: str
    """`hunger`, `wounds`, `illness` or `killed`. Anything else is told as a death and no more."""
    by: int | None


class Census(TypedDict):
    """The town as a day ended, or for day 0 as it was dealt. By seat, with `None` for the dead."""

    day: int
    worths: list[int | None]
    """In dollars."""
    food: NotRequired[list[int | None]]
    """In days."""


class Chronicle(TypedDict):
    names: list[str]
    """By seat."""
    seats: list[int]
    """Those who played, which a master did not."""
    days: int
    """How many were played."""
    watched: list[DoingKind]
    """The kinds that were recorded. Of any other, a debrief does not say that it never happened."""
    doings: list[Doing]
    """In the order in which they happened, as are the `deaths`."""
    deaths: list[Death]
    censuses: NotRequired[list[Census]]
