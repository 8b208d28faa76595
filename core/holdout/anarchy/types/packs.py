"""The shape of a pack. `docs/anarchy-cards.md` says what each field means."""

from typing import NotRequired

from holdout.anarchy.cards import Wording
from holdout.engine.validation import Strict


class _Row(Strict, Wording):
    pass


class _Priced(_Row):
    price: int
    copies: int
    reserve: NotRequired[int]
    staple: NotRequired[bool]


class _PricedWithEffects(_Priced):
    effects: NotRequired[list[str]]


class _Food(_Row):
    price: int
    days: int
    copies: int
    reserve: NotRequired[int]
    staple: NotRequired[bool]


class _Home(_Row):
    price: int
    bonus: int
    upkeep: int
    places: int
    copies: int
    reserve: NotRequired[int]
    staple: NotRequired[bool]
    effects: NotRequired[list[str]]


class _Weapon(_Row):
    price: int
    bonus: int
    durability: int
    copies: int
    reserve: NotRequired[int]
    staple: NotRequired[bool]


class _Blank(_Row):
    copies: int
    reserve: NotRequired[int]
    staple: NotRequired[bool]


class _Knowledge(_Blank):
    effects: NotRequired[list[str]]


class _Effects(_Row):
    copies: int
    effects: NotRequired[list[str]]


class _Production(_Row):
    roles: list[str]
    gear: NotRequired[list[str]]
    yields: list[str]


class AnarchyPack(Strict):
    format: NotRequired[str]
    version: NotRequired[int]
    family: NotRequired[list[_Row]]
    money: list[_Priced]
    valuables: list[_Priced]
    foods: list[_Food]
    clothes: list[_PricedWithEffects]
    homes: list[_Home]
    weapons: list[_Weapon]
    comforts: list[_PricedWithEffects]
    knowledge: list[_Knowledge]
    blanks: list[_Blank]
    needs: list[_Effects]
    traits: list[_Effects]
    events: list[_Effects]
    productions: list[_Production]
