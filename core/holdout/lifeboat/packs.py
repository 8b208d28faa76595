"""Corrected decks. Figures, counts and navigation cards may change; the kinds of card may not."""

from collections.abc import Iterator, Mapping
from typing import Any

from holdout.engine.errors import Refusal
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
    for check in (_figures, _ids, _names, _playable):
        for field, problem in check(pack):
            raise Refusal("bad_field", field=field, problem=problem)
    return pack


_Flaws = Iterator[tuple[str, str]]


def _figures(pack: Mapping[str, Any]) -> _Flaws:
    for part, spans in _SPANS.items():
        if not 0 < len(pack[part]) <= ROW_LIMIT:
            yield part, f"expected 1 to {ROW_LIMIT} rows"
        for number, row in enumerate(pack[part]):
            for field, (least, most) in spans.items():
                if not least <= row[field] <= most:
                    yield f"{part}.{number}.{field}", f"expected {least} to {most}"
    for number, row in enumerate(pack["jewels"]):
        if row["count"] != number + 1:
            yield f"jewels.{number}.count", f"expected {number + 1}"


def _ids(pack: Mapping[str, Any]) -> _Flaws:
    for part in ("characters", "provisions", "navigation", "weather"):
        ids = [row["id"] for row in pack[part]]
        known = ids if part == "navigation" else [row["id"] for row in own_cards().pack[part]]
        for number, card in enumerate(ids):
            if card not in known:
                yield f"{part}.{number}.id", f"expected one of {', '.join(known)}"
            if card in ids[:number]:
                yield f"{part}.{number}.id", "listed twice"
        yield from ((part, f"{card} is missing") for card in known if card not in ids)


def _names(pack: LifeboatPack) -> _Flaws:
    known = (*CHARACTERS, "all", "drinkers")
    for number, row in enumerate(pack["navigation"]):
        for field in ("overboard", "thirsty", "spared"):
            if len(row[field]) > len(known) or any(name not in known for name in row[field]):
                yield f"navigation.{number}.{field}", f"expected some of {', '.join(known)}"
    for number, row in enumerate(pack["weather"]):
        if row["effect"] not in own_cards().effect:
            yield f"weather.{number}.effect", f"expected one of {', '.join(own_cards().effect)}"
    for number, row in enumerate(pack["characters"]):
        if row["set"] != (expected := own_cards().set_of[row["id"]]):
            yield f"characters.{number}.set", f"expected {expected}"


def _playable(pack: LifeboatPack) -> _Flaws:
    """Whatever the options, there is a card to deal to everyone, and land comes in the end."""
    if sum(row["base"] for row in pack["provisions"]) < len(CHARACTERS):
        yield "provisions", f"expected at least {len(CHARACTERS)} base cards"
    for number, row in enumerate(pack["provisions"]):
        # Rowing lists every way to keep the cards drawn, and each oar doubles them.
        if row["id"] == "oar" and sum(row[name] for name in ("base", *EXPANSIONS)) > 4:
            yield f"provisions.{number}.base", "expected at most 4 oars"
    for name in ("base", *EXPANSIONS):
        gulls = sum(row["gull"] for row in pack["navigation"] if row["set"] == name)
        if gulls < (name == "base"):
            yield "navigation", f"the {name} cards need more gulls than crossed gulls"
    if not any(
        row["count"] and row["effect"] not in ("fog", "becalmed") for row in pack["weather"]
    ):
        yield "weather", "expected a card on which gulls can come"
