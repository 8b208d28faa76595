"""The cards of one match: `cards.json`, or a group's corrected copy of it."""

import json
import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import cast

from holdout.lifeboat.types.packs import CardSet, LifeboatPack

CHARACTERS = ("lauren", "stephen", "captain", "mate", "wong", "frenchy", "harter", "kid")
"""From the bow (L-02)."""

EXPANSIONS: tuple[CardSet, ...] = ("cannibalism", "liquid_courage")

TREASURE = ("cash", "jewels", "painting_2", "painting_3")
"""The provisions that score (L-82)."""

RAISED_PARASOL = "raised_parasol"
"""The parasol once raised. It is a face of its own, so it stays raised in any hands (L-27)."""

CLOSED = "closed"
"""In a demand or a theft, stands for a closed card drawn at random."""

CARD_FOR_MOVE = {
    "heal": "medkit",
    "raise_parasol": "parasol",
    "signal": "flare_gun",
    "feast": "cannibalism",
    "drink": "liquid_courage",
    "put_preserver": "preserver",
}
"""The moves that use a card outside a question to everyone."""


def printed(card: str) -> str:
    return "parasol" if card == RAISED_PARASOL else card


@dataclass(frozen=True, slots=True)
class Course:
    """A navigation card. `overboard` and `thirsty` hold characters, `all` or `drinkers`."""

    id: int
    set: str
    gull: int
    overboard: list[str]
    thirsty: list[str]
    spared: list[str]
    fight: bool
    oars: bool


class Cards:
    """A pack, indexed. It never changes."""

    def __init__(self, pack: LifeboatPack) -> None:
        self.pack = pack
        characters, provisions = pack["characters"], pack["provisions"]
        self.kinds: list[str] = [row["id"] for row in provisions]
        self.size: dict[str, int] = {row["id"]: row["size"] for row in characters}
        self.survival: dict[str, int] = {row["id"]: row["survival"] for row in characters}
        self.set_of: dict[str, str] = {row["id"]: row["set"] for row in characters}
        self.strength: dict[str, int] = {
            r["id"]: r["strength"] for r in provisions if r["strength"]
        }
        self.points: dict[str, int] = {r["id"]: r["points"] for r in provisions if r["points"]}
        self.jewels: list[int] = [0, *(row["points"] for row in pack["jewels"])]
        self.courses = {row["id"]: Course(**row) for row in pack["navigation"]}
        self.effect: dict[str, str] = {row["id"]: row["effect"] for row in pack["weather"]}

    def provisions(self, options: Mapping[str, object]) -> list[str]:
        sets = sets_in_play(options)
        cards: list[str] = []
        for row in self.pack["provisions"]:
            for name in sets:
                cards += [row["id"]] * row[name]
        return cards

    def navigation(self, options: Mapping[str, object]) -> list[int]:
        sets = sets_in_play(options)
        return [course.id for course in self.courses.values() if course.set in sets]

    def weather(self, options: Mapping[str, object]) -> list[str]:
        rows = self.pack["weather"] if options["weather"] else []
        return [row["id"] for row in rows for _ in range(row["count"])]

    def jewel_points(self, count: int) -> int:
        return self.jewels[min(count, len(self.jewels) - 1)]


def sets_in_play(options: Mapping[str, object]) -> list[CardSet]:
    return ["base", *(name for name in EXPANSIONS if options[name])]


def own_pack() -> LifeboatPack:
    return json.loads(pkgutil.get_data("holdout.lifeboat", "cards.json") or b"")


@cache
def own_cards() -> Cards:
    return Cards(own_pack())


def cards_of(pack: Mapping[str, object] | None) -> Cards:
    """The engine carries a pack without its type, which `read_pack` has checked."""
    return own_cards() if pack is None else Cards(cast(LifeboatPack, pack))
