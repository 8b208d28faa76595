"""The dice of a fight (A-30 to A-33). Totals are whole tenths."""

from holdout.anarchy.rules.day.perks import effects_on, roll_bonus, total
from holdout.anarchy.rules.resources.holdings import change_face, expose, weapon_of
from holdout.anarchy.state import Player, Town
from holdout.anarchy.types.events import Throw

PRINCIPAL, NEIGHBOUR, ALLY = 10, 9, 7
GRACE_DAYS = 2

OUTCOMES = ((110, 1, 2), (70, 1, 2), (30, 2, 1), (1, 4, 0))
"""A-33: from this margin up, the winner takes one part in so many, and deals so many wounds."""
DEADLY = OUTCOMES[0][0]


def outcome(margin: int) -> tuple[int, int]:
    return next((parts, wounds) for least, parts, wounds in OUTCOMES if margin >= least)


def bonus_of(town: Town, fighter: Player, attacking: bool) -> int:
    effects, weapon = effects_on(town, fighter), weapon_of(town, fighter)
    return roll_bonus(town.pack, effects, weapon, fighter.wounds, attacking)


def throw(town: Town, fighter: Player, weight: int, attacking: bool) -> Throw:
    """Roll for one fighter. The weapon is seen by all from now on, and a low roll ruins it."""
    effects, weapon, dice = effects_on(town, fighter), weapon_of(town, fighter), town.roll()
    bonus = bonus_of(town, fighter, attacking)
    ruined = False
    if weapon:
        expose(fighter, weapon)
        ruined = sum(dice) < town.pack[weapon].durability - total(effects, "sturdy")
        if ruined:
            change_face(fighter, weapon, f"{weapon}:0")
    return {
        "seat": fighter.seat,
        "dice": dice,
        "weapon": weapon,
        "bonus": bonus,
        "weight": weight,
        "tenths": (sum(dice) + bonus) * weight,
        "ruined": ruined,
    }


def side_of(town: Town, principal: Player, helpers: list[int]) -> list[tuple[Player, int]]:
    """A-32: who rolls, and for how many tenths each result counts."""
    living = (town.players[seat] for seat in sorted(helpers) if town.players[seat].alive)
    helping = ((p, NEIGHBOUR if p.host == principal.host else ALLY) for p in living)
    return [(principal, PRINCIPAL), *helping]


def throw_side(town: Town, principal: Player, helpers: list[int], attacking: bool) -> list[Throw]:
    side = side_of(town, principal, helpers)
    return [throw(town, fighter, weight, attacking) for fighter, weight in side]
