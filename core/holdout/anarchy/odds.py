"""The odds of a fight or a raid, from one view alone: what is hidden is taken to be nothing."""

from dataclasses import dataclass
from functools import lru_cache

from holdout.anarchy.cards import Effect, Pack, is_ruined
from holdout.anarchy.combat import ALLY, NEIGHBOUR, OUTCOMES, PRINCIPAL
from holdout.anarchy.perks import effects_of, home_bonus, roll_bonus
from holdout.anarchy.raids import ODDS
from holdout.anarchy.types.views import AnarchyView, Arena, Resident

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


def resident(view: AnarchyView, seat: int) -> Resident:
    person = view["people"][seat]
    assert person["life"] == "alive"
    return person


def circle_of(view: AnarchyView, seat: int) -> list[int]:
    """Allies and neighbours."""
    one = resident(view, seat)
    return [
        other
        for other, person in enumerate(view["people"])
        if other != seat
        and person["life"] == "alive"
        and (
            person["host"] == one["host"]
            or (one["alliance"] is not None and person["alliance"] == one["alliance"])
        )
    ]


def known_weapon(view: AnarchyView, pack: Pack, seat: int) -> str | None:
    """The weapon in hand if the viewer sees it; else the best that has been shown."""
    if "secrets" in view:
        return view["secrets"][seat]["weapon"]
    if "me" in view:
        if seat == view["seat"]:
            return view["me"]["weapon"]
        for neighbour in view["me"]["neighbours"]:
            if neighbour["seat"] == seat:
                return neighbour["weapon"]
    shown = resident(view, seat)["shown"]
    arms = (face for face in shown if pack[face].sort == "weapon" and not is_ruined(face))
    return max(arms, key=lambda face: pack[face].bonus, default=None)


def _known_effects(view: AnarchyView, pack: Pack, seat: int) -> list[Effect]:
    person = resident(view, seat)
    shown = [face for face in person["shown"] if pack[face].sort in ("comfort", "knowledge")]
    home = resident(view, person["host"])["home"]
    return effects_of(pack, (person["clothes"], home, view["event"], *shown))


def known_bonus(view: AnarchyView, pack: Pack, seat: int, attacking: bool) -> int:
    if seat == view["seat"] and "me" in view:
        return view["me"]["attack" if attacking else "defence"]
    effects, weapon = _known_effects(view, pack, seat), known_weapon(view, pack, seat)
    return roll_bonus(pack, effects, weapon, resident(view, seat)["wounds"], attacking)


def known_walls(view: AnarchyView, pack: Pack, attacker: int, target: int, where: Arena) -> int:
    if where != "home" or attacker in circle_of(view, target):
        return 0
    if target == view["seat"] and "me" in view:
        return view["me"]["walls"]
    host = resident(view, resident(view, target)["host"])
    return home_bonus(pack, _known_effects(view, pack, target), host["home"], host["unpaid"])


def bound_defenders(view: AnarchyView, attacker: int, target: int) -> list[int]:
    """Those who will defend without being asked (A-41, A-34)."""
    theirs, ours = circle_of(view, target), circle_of(view, attacker)
    return [s for s in theirs if s != attacker and not (attacker in theirs and s in ours)]


def possible_helpers(view: AnarchyView, attacker: int, target: int) -> list[int]:
    taken = (target, *bound_defenders(view, attacker, target))
    ours = (seat for seat in circle_of(view, attacker) if seat not in taken)
    return [seat for seat in ours if resident(view, seat)["wounds"] < 2]


def fight_odds(
    view: AnarchyView,
    pack: Pack,
    pair: tuple[int, int],
    where: Arena,
    helpers: list[int],
    defenders: list[int] | None = None,
    unseen: int = 0,
) -> Odds:
    """`unseen` is a guess at the bonus of each defender whose weapon has not been seen."""
    attacker, target = pair
    people = view["people"]

    def side(principal: int, others: list[int], attacking: bool) -> list[tuple[int, int]]:
        fighters: list[tuple[int, int]] = []
        for seat in (principal, *(seat for seat in others if people[seat]["life"] == "alive")):
            at_home = resident(view, seat)["host"] == resident(view, principal)["host"]
            weight = NEIGHBOUR if at_home else ALLY
            bonus = known_bonus(view, pack, seat, attacking)
            guess = unseen if not attacking and not known_weapon(view, pack, seat) else 0
            fighters.append((PRINCIPAL if seat == principal else weight, bonus + guess))
        return fighters

    defenders = bound_defenders(view, attacker, target) if defenders is None else defenders
    walls = known_walls(view, pack, attacker, target, where)
    return odds_of(side(attacker, helpers, True), side(target, defenders, False), walls)


def raid_percent(view: AnarchyView, pack: Pack, alliance: int | None) -> int:
    seats = [seat for seat, p in enumerate(view["people"]) if p.get("alliance") == alliance]
    raiders = [(PRINCIPAL, known_bonus(view, pack, seat, True)) for seat in seats]
    chances = odds_of(raiders, [(PRINCIPAL * ODDS, view["guards"])])
    return chances.percent(chances.wins + chances.ties)  # a tie is enough.
