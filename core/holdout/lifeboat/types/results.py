"""The score at the end."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Ending = Literal["land", "early", "all_dead"]
Fate = Literal["alive", "dead", "lost"]


class Finisher(TypedDict):
    """All that one player's score depends on, beside the others' fates."""

    character: str
    friend: str
    enemy: str
    fate: Fate
    cards: list[str]


class ScoreLine(TypedDict):
    """One line of a score: about `who`, or about a `count` of treasures."""

    kind: str
    rule: str
    points: int
    who: NotRequired[str]
    count: NotRequired[int]
    doubled: NotRequired[bool]


class Scored(Finisher):
    score: int
    lines: list[ScoreLine]


class Scores(TypedDict):
    winners: list[int]
    seats: list[Scored]


class LifeboatResult(Scores):
    ending: Ending
    days: int
