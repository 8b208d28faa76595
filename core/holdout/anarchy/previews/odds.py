"""The odds of a fight or a raid. Screens and bots ask them of a `known_town`."""

from dataclasses import dataclass
from functools import lru_cache

from holdout.anarchy.rules.fighting.dice import OUTCOMES, PRINCIPAL, bonus_of, side_of
from holdout.anarchy.rules.fighting.fights import onlookers, walls_against
from holdout.anarchy.rules.fighting.raids import ODDS
from holdout.anarchy.rules.resources.holdings import weapon_of
from holdout.anarchy.state import Player, Town
from holdout.anarchy.types.views import Arena

_TWO_DICE = [(total, 6 - abs(total - 7)) for total in range(2, 13)]
_WOUNDING = OUTCOMES[2][0]


@dataclass(frozen=True, slots=True)
class Odds:
    """Counts of equally likely throws, out of `throws`, from the attacker's side."""

    throws: int
    wins: int
    ties: int
    hurts: int
    is_hurt: int

    @property
    def losses(self) -> int:
        return self.throws - self.wins - self.ties

    def percent(self, count: int) -> int:
        """Never 0 or 100 for what is not certain."""
        rounded = (200 * count + self.throws) // (2 * self.throws)
        return rounded if count in (0, self.throws) else min(99, max(1, rounded))


@lru_cache(maxsize=256)
def _spread(weights: tuple[int, ...]) -> dict[int, int]:
    """In how many ways the dice give each sum, when each fighter's count `weight` times."""
    if not weights:
        return {0: 1}
    ways: dict[int, int] = {}
    for partial, count in _spread(weights[:-1]).items():
        for total, throws in _TWO_DICE:
            key = partial + total * weights[-1]
            ways[key] = ways.get(key, 0) + count * throws
    return ways


@lru_cache(maxsize=2048)
def _odds(weights: tuple[int, ...], lead: int) -> Odds:
    margins = [(dice + lead, count) for dice, count in _spread(weights).items()]
    return Odds(
        throws=36 ** len(weights),
        wins=sum(count for margin, count in margins if margin > 0),
        ties=sum(count for margin, count in margins if margin == 0),
        hurts=sum(count for margin, count in margins if margin >= _WOUNDING),
        is_hurt=sum(count for margin, count in margins if margin <= -_WOUNDING),
    )


def odds_of(attack: list[tuple[int, int]], defence: list[tuple[int, int]], walls: int = 0) -> Odds:
    """Each fighter is a weight in tenths and a bonus.

    >>> odds_of([(10, 0)], [(10, 0)]).wins
    575
    """
    lead = sum(w * b for w, b in attack) - sum(w * b for w, b in defence) - 10 * walls
    return _odds(tuple(sorted([w for w, _ in attack] + [-w for w, _ in defence])), lead)


def fight_odds(
    town: Town,
    pair: tuple[int, int],
    where: Arena,
    helpers: list[int],
    defenders: list[int] | None = None,
    unseen: int = 0,
) -> Odds:
    """With no `defenders` named, those who are bound to defend do.

    `unseen` is a guess at the bonus of each defender whose weapon has not been seen.
    """
    attacker, target = (town.players[seat] for seat in pair)
    if defenders is None:
        _, defenders = onlookers(town, attacker, target)
    attack = [(weight, bonus_of(town, p, True)) for p, weight in side_of(town, attacker, helpers)]
    defence = [
        (weight, bonus_of(town, p, False) + (0 if weapon_of(town, p) else unseen))
        for p, weight in side_of(town, target, defenders)
    ]
    return odds_of(attack, defence, walls_against(town, attacker, target, where) or 0)


def possible_helpers(town: Town, pair: tuple[int, int]) -> list[int]:
    free, _ = onlookers(town, *(town.players[seat] for seat in pair))
    return [seat for seat, sides in free.items() if "attack" in sides]


def raid_percent(town: Town, leader: Player, guards: int) -> int:
    raiders = [(PRINCIPAL, bonus_of(town, p, True)) for p in (leader, *town.allies(leader))]
    chances = odds_of(raiders, [(PRINCIPAL * ODDS, guards)])
    return chances.percent(chances.wins + chances.ties)  # a tie is enough.
