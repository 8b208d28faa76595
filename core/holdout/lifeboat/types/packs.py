"""The lists of `cards.json`, and of a group's corrected copy of it."""

from typing import Literal

from holdout.engine.validation import Strict

CardSet = Literal["base", "cannibalism", "liquid_courage"]


class CharacterRow(Strict):
    id: str
    set: CardSet
    size: int
    survival: int


class ProvisionRow(Strict):
    id: str
    base: int
    cannibalism: int
    liquid_courage: int
    strength: int
    points: int


class JewelsRow(Strict):
    count: int
    points: int


class CourseRow(Strict):
    id: int
    set: CardSet
    gull: int
    overboard: list[str]
    thirsty: list[str]
    spared: list[str]
    fight: bool
    oars: bool


class WeatherRow(Strict):
    id: str
    count: int
    effect: str


class LifeboatPack(Strict):
    characters: list[CharacterRow]
    provisions: list[ProvisionRow]
    jewels: list[JewelsRow]
    navigation: list[CourseRow]
    weather: list[WeatherRow]
