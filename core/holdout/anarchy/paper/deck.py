"""The paper form of a pack: only what a player can carry out with two dice and a pencil.

The result is a pack like any other, so the engine can play it and the simulator can measure it.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from holdout.anarchy.cards import LISTS, Effect, TownCards, own_pack
from holdout.anarchy.paper.money import SMALLEST
from holdout.anarchy.rules.day.perks import total
from holdout.engine.game import Pack

CHANCES = ("forage", "sickly", "mend", "illness", "injury", "theft")
_SUMS = ("income", "cash")
_PERCENT_FROM = {
    least: round(100 * sum(6 - abs(7 - roll) for roll in range(least, 13)) / 36)
    for least in range(2, 13)
}
"""How often two dice show this or more."""
USUAL_PURSE = 150
"""A tax is so many percent of this, since nobody can see a player's money."""


def least_roll(percent: int) -> int:
    """Two dice show this or more about so often.

    >>> least_roll(15), least_roll(100)
    (10, 2)
    """
    return min(_PERCENT_FROM, key=lambda least: abs(_PERCENT_FROM[least] - percent))


def paper_pack(pack: Pack | None) -> Pack:
    return _built_in() if pack is None else _paper_form(pack)


@cache
def _built_in() -> Pack:
    """A crowd shares and trades its food better than a table of eight, so it is dealt less."""
    changes = json.loads(Path(__file__).with_name("tuning.json").read_text("utf-8"))
    pack: dict[str, Any] = own_pack()
    tuned = {name: [row | changes.get(row["id"], {}) for row in pack[name]] for name in LISTS}
    return _paper_form(pack | tuned)


def _paper_form(pack: Mapping[str, Any]) -> Pack:
    cards = TownCards(pack)
    return {**pack, **{name: [_paper_row(cards, row) for row in pack[name]] for name in LISTS}}


def _paper_row(cards: TownCards, row: Mapping[str, Any]) -> dict[str, object]:
    card = cards[row["id"]]
    made = {
        **row,
        **{key: _nearest(row[key], SMALLEST) for key in row.keys() & {"price", "upkeep"}},
    }
    if "effects" in row:
        found = (_paper_effect(cards, each, is_event=card.sort == "event") for each in card.effects)
        effects = [effect for effect in found if effect]
        sums = (Effect(name, n=total(effects, name)) for name in _SUMS)
        effects = [each for each in effects if each.name not in _SUMS] + [s for s in sums if s.n]
        made["effects"] = [" ".join(str(part) for part in effect if part) for effect in effects]
    return made


def _paper_effect(cards: TownCards, effect: Effect, *, is_event: bool) -> Effect | None:
    """`None` for one that is too slight to be worth a master's time."""
    name, what, n = effect
    if name in CHANCES:
        return Effect(name, what, _PERCENT_FROM[least_roll(n)])
    if name in (*_SUMS, "alms"):
        return Effect(name, n=_nearest(n, SMALLEST))
    if name == "tax":
        return Effect("cash", n=_nearest(-n * USUAL_PURSE // 100, 2 * SMALLEST))
    if name == "gift":  # The bank would need a copy for everyone.
        card = cards[what]
        return (
            Effect("sated", n=1) if card.days else Effect("cash", n=_nearest(card.price, SMALLEST))
        )
    if name == "prices" and not is_event:  # One price list serves the whole queue.
        return Effect("income", n=_nearest(-n // 2, SMALLEST))
    if name == "prices":
        return Effect(name, n=max(-50, _nearest(n, 50))) if abs(n) >= 25 else None
    if name == "upkeep":
        return Effect(name, n=_nearest(n, 100))
    return effect


def _nearest(number: int, step: int) -> int:
    """A multiple of the step, which is 0 only for 0."""
    size = max(step, (abs(number) + step // 2) // step * step)
    return size if number > 0 else -size if number else 0
