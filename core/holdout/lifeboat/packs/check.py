"""Corrected decks. Figures, counts and navigation cards may change; the kinds of card may not."""

from collections.abc import Iterator, Mapping
from typing import Any

from holdout.engine.errors import Refusal, bad_field
from holdout.engine.validation import validate
from holdout.lifeboat.cards import CHARACTERS, EXPANSIONS, own_cards
from holdout.lifeboat.types.packs import LifeboatPack

ROW_LIMIT = 200

_SPANS = {
    "characters": {"size": (2, 12), "survival": (0, 99)},
    "provisions": {
        "base": (0, 40),
        "cannibalism": (0, 40),
        "liquid_courage": (0, 40),
        "strength": (0, 99),
        "points": (0, 99),
    },
    "jewels": {"points": (0, 99)},
    "navigation": {"id": (1, 999), "gull": (-1, 1)},
    "weather": {"count": (0, 10)},
}


def read_pack(data: object) -> LifeboatPack:
    pack: LifeboatPack = validate(LifeboatPack, data)
    for flaw in flaws(pack):
        raise flaw
    return pack


def flaws(pack: LifeboatPack) -> Iterator[Refusal]:
    """Whatever would keep a well-shaped pack from being played."""
    for check in (_figures, _ids, _names, _playable):
        yield from check(pack)


def _figures(pack: Mapping[str, Any]) -> Iterator[Refusal]:
    for part, spans in _SPANS.items():
        if not 0 < len(pack[part]) <= ROW_LIMIT:
            yield bad_field(part, "wrong_row_count", least=1, most=ROW_LIMIT)
        for number, row in enumerate(pack[part]):
            for field, (least, most) in spans.items():
                if not least <= row[field] <= most:
                    yield bad_field(
                        f"{part}.{number}.{field}", "out_of_range", least=least, most=most
                    )
    for number, row in enumerate(pack["jewels"]):
        if row["count"] != number + 1:
            yield bad_field(f"jewels.{number}.count", "not_exactly", expected=number + 1)


def _ids(pack: Mapping[str, Any]) -> Iterator[Refusal]:
    for part in ("characters", "provisions", "navigation", "weather"):
        ids = [row["id"] for row in pack[part]]
        known = ids if part == "navigation" else [row["id"] for row in own_cards().pack[part]]
        for number, card in enumerate(ids):
            if card not in known:
                yield bad_field(f"{part}.{number}.id", "not_one_of", choices=", ".join(known))
            if card in ids[:number]:
                yield bad_field(f"{part}.{number}.id", "listed_twice")
        yield from (bad_field(part, "card_missing", card=card) for card in known if card not in ids)


def _names(pack: LifeboatPack) -> Iterator[Refusal]:
    known = (*CHARACTERS, "all", "drinkers")
    for number, row in enumerate(pack["navigation"]):
        for field in ("overboard", "thirsty", "spared"):
            if len(row[field]) > len(known) or any(name not in known for name in row[field]):
                choices = ", ".join(known)
                yield bad_field(f"navigation.{number}.{field}", "not_some_of", choices=choices)
    for number, row in enumerate(pack["weather"]):
        if row["effect"] not in own_cards().effect:
            choices = ", ".join(own_cards().effect)
            yield bad_field(f"weather.{number}.effect", "not_one_of", choices=choices)
    for number, row in enumerate(pack["characters"]):
        if row["set"] != (expected := own_cards().set_of.get(row["id"], row["set"])):
            yield bad_field(f"characters.{number}.set", "not_exactly", expected=expected)


def _playable(pack: LifeboatPack) -> Iterator[Refusal]:
    """Whatever the options, there is a card to deal to everyone, and land comes in the end."""
    if sum(row["base"] for row in pack["provisions"]) < len(CHARACTERS):
        yield bad_field("provisions", "too_few_base_cards", least=len(CHARACTERS))
    for number, row in enumerate(pack["provisions"]):
        # Rowing lists every way to keep the cards drawn, and each oar doubles them.
        if row["id"] == "oar" and sum(row[name] for name in ("base", *EXPANSIONS)) > 4:
            yield bad_field(f"provisions.{number}.base", "too_many_oars", most=4)
    for name in ("base", *EXPANSIONS):
        gulls = sum(row["gull"] for row in pack["navigation"] if row["set"] == name)
        if gulls < (name == "base"):
            yield bad_field("navigation", "too_few_gulls", cards=name)
    if not any(
        row["count"] and row["effect"] not in ("fog", "becalmed") for row in pack["weather"]
    ):
        yield bad_field("weather", "no_gull_weather")
