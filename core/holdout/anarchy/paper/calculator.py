"""A fight or a raid with real dice. The engine's rules settle it, in a town made for the throw."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from holdout.anarchy.cards import Card, TownCards
from holdout.anarchy.rules.day.health import wound
from holdout.anarchy.rules.fighting.fights import throw_for_fight
from holdout.anarchy.rules.fighting.raids import throw_for_raid
from holdout.anarchy.rules.fighting.tolls import Toll, toll_of
from holdout.anarchy.state import Player, Town, TownFight
from holdout.anarchy.types.events import Raided, TownFought
from holdout.anarchy.types.moves import Where, Wounds

FIGHT_EFFECTS = ("attack", "defend", "armed", "fists", "guard", "sturdy", "tough", "hide", "greed")


class Combatant(TypedDict):
    seat: int
    dice: int
    """The sum of the two."""
    weapon: str | None
    cards: list[str]
    """Those of `fight_cards` that they show."""
    wounds: Wounds
    neighbour: bool
    """Of a helper: otherwise an ally."""


class FightSlip(TypedDict):
    kind: Literal["fight"]
    attack: list[Combatant]
    defence: list[Combatant]
    """On each side the principal comes first."""
    where: Where
    home: str | None
    """`None` for a shelter, for unpaid upkeep, and in the street."""
    among_friends: bool
    after_threat: bool


class RaidSlip(TypedDict):
    kind: Literal["raid"]
    attack: list[Combatant]
    dice: int
    guard: int


class FightResult(NamedTuple):
    fought: TownFought
    loser: int | None = None
    toll: Toll | None = None
    wounds: Wounds = 0
    """The loser's, afterwards."""


def counts_in_a_fight(card: Card) -> bool:
    return any(effect.name in FIGHT_EFFECTS for effect in card.effects)


def fight_cards(cards: TownCards) -> list[Card]:
    """All that may change a fight, but for weapons, homes and traits."""
    return list(filter(counts_in_a_fight, cards.of("clothes", "knowledge", "comfort")))


def distinct_homes(cards: TownCards) -> list[Card]:
    """One home for each way in which homes differ in a fight, the weakest first."""
    homes = {(c.bonus, c.id * counts_in_a_fight(c)): c for c in reversed(cards.of("home"))}
    return [homes[key] for key in sorted(homes) if key != (0, "")]


def settle_fight(town: Town, slip: FightSlip) -> FightResult:
    """`town` comes from `PaperBox.town_on`, and is used up."""
    (attacker, *attackers), (target, *defenders) = (
        _line_up(town, slip["attack"]),
        _line_up(town, slip["defence"]),
    )
    target.home = slip["home"]
    if slip["among_friends"]:
        attacker.alliance = target.alliance = attacker.seat
    fight = TownFight(
        id=0,
        attacker=attacker.seat,
        target=target.seat,
        where=slip["where"],
        attackers=[player.seat for player in attackers],
        defenders=[player.seat for player in defenders],
    )
    for principal, *helpers in (slip["attack"], slip["defence"]):
        for each in (principal, *sorted(helpers, key=lambda helper: helper["seat"])):
            town.dice += _two_dice(each["dice"])
    fought = throw_for_fight(town, fight)
    if fought["winner"] is None:
        return FightResult(fought)
    winner, loser = (attacker, target) if fought["winner"] == attacker.seat else (target, attacker)
    toll = toll_of(town, winner, loser, abs(fought["totals"][0] - fought["totals"][1]))
    wound(town, loser, toll.wounds, "A-33", limit=toll.wound_limit)
    return FightResult(fought, loser.seat, toll, loser.wounds)


def settle_raid(town: Town, slip: RaidSlip) -> Raided:
    raiders = _line_up(town, slip["attack"])
    for dice in (*(each["dice"] for each in slip["attack"]), slip["dice"]):
        town.dice += _two_dice(dice)
    return throw_for_raid(town, raiders, slip["guard"])


def _line_up(town: Town, side: Sequence[Combatant]) -> list[Player]:
    players = [town.players[each["seat"]] for each in side]
    for player, each in zip(players, side, strict=True):
        player.cards = dict.fromkeys(filter(None, (each["weapon"], *each["cards"])), 1)
        player.clothes = next((f for f in each["cards"] if town.pack.is_a(f, "clothes")), None)
        player.hand, player.wounds = each["weapon"] or "", each["wounds"]
        player.host = players[0].seat if each["neighbour"] else player.seat
    return players


def _two_dice(both: int) -> list[int]:
    return [both // 2, both - both // 2]
