"""The shape of a described position. `docs/anarchy-api.md` says what each field means."""

from typing import Literal

from holdout.anarchy.types.moves import Wounds
from holdout.engine.validation import Strict


class DescribedPlayer(Strict, total=False, closed=True):
    money: int
    unpaid: int
    alliance: int
    ill_until: int
    hungry_days: int
    wear: int
    host: int
    ward: int
    hand: str
    need: str
    trait: str
    hungry: bool
    fed: bool
    dead: bool
    naked: bool
    done: bool
    cards: list[str]
    shown: list[str]
    wounds: Wounds
    tally: dict[str, int]


class DescribedWorks(Strict, closed=True):
    kind: str
    product: str
    crew: list[int]


class AnarchyPosition(Strict, total=False, closed=True):
    shelf: list[str]
    vault: list[str]
    events: list[str]
    players: list[DescribedPlayer]
    works: list[DescribedWorks]
    dice: list[Literal[1, 2, 3, 4, 5, 6]]
    day: int
    event: str
    alarm: int
