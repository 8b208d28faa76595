"""A new day: arrivals (A-40), the event (A-05), and what each player's cards bring."""

from holdout.anarchy.cards import RAGS, RATION, SCRAPS, Effect, kind_of
from holdout.anarchy.rules.day.health import set_wounds, sicken, wound
from holdout.anarchy.rules.day.perks import effects_on, falls_today, is_warded, total
from holdout.anarchy.rules.master.shop import restock
from holdout.anarchy.rules.production.productions import FULL_DAYS
from holdout.anarchy.rules.resources.holdings import (
    discard,
    expose,
    from_bank,
    make,
    net_worth,
    seen_by,
    stored,
)
from holdout.anarchy.rules.resources.homes import settle
from holdout.anarchy.rules.resources.meals import mark
from holdout.anarchy.state import EVERYONE, Player, Town, spread

FEWEST_EVENTS = 3
"""Today's, and two for the dead to choose between."""


def start_clock(town: Town) -> None:
    town.phase = "day"
    for player in town.players:
        player.done = False
    if town.options["timed"]:
        town.dusk = town.clock + town.options["day_minutes"] * 60_000


def dawn(town: Town) -> None:
    town.day += 1
    town.event = _draw_event(town)
    town.emit({"kind": "dawn", "rule": "A-05", "day": town.day, "card": town.event})
    for player in town.players:
        rise(town, player)
    settle(town)
    for effect in town.pack[town.event].effects:
        _strike(town, effect)
    for player in town.living():
        _wake(town, player)
    settle(town)
    restock(town)
    start_clock(town)


def rise(town: Town, player: Player) -> None:
    """Yesterday's allowances and orders lapse, and a newcomer or the naked get rags."""
    player.fed = player.raided = player.treated = player.fasting = False
    player.spare_places = player.tickets = player.acts = 0
    player.harried, player.vote = [], None
    if player.returning:
        player.life, player.returning = "alive", False
        make(town, player, RAGS)
        if not player.tally.get("arrivals"):
            make(town, player, RATION)  # Once, or dying would be a way to feed a friend.
        player.count("arrivals")
        town.emit({"kind": "arrived", "rule": "A-40", "seat": player.seat})
    elif player.alive and not player.clothes and town.keeps("free_rags"):
        make(town, player, RAGS)
        town.emit({"kind": "found_rags", "rule": "A-16", "seat": player.seat})


def feed_if_sated(town: Town, player: Player) -> None:
    if falls_today(effects_on(town, player), "sated", town.day):
        player.fed = True
        town.tell(player, {"kind": "sated", "rule": "A-04", "seat": player.seat})


def refill_events(town: Town) -> None:
    """Keep two events ready for the dead to choose between."""
    if len(town.events) < 2:
        skipped = (*town.events, town.event)
        town.events += town.chance.shuffled([e for e in event_deck(town) if e not in skipped])


def event_deck(town: Town) -> list[str]:
    """Where the bank always sells food (A-15), no event may shut the shop or change its stock."""
    deck = [card for card in town.pack.of("event") if card.copies]
    if not town.keeps("food_runs_out"):
        harmless = [card for card in deck if not any(map(_touches_the_food, card.effects))]
        deck = harmless if len(harmless) >= FEWEST_EVENTS else deck
    return [card.id for card in deck]


def _touches_the_food(effect: Effect) -> bool:
    return effect.name == "stock" or (effect.name, effect.what) == ("closed", "shop")


def _draw_event(town: Town) -> str:
    """The master's choice (A-62); else the dead's (A-40); else the top card."""
    first, second = town.events[:2]
    votes = [player.vote for player in town.players]
    event = town.decreed or (second if votes.count(second) > votes.count(first) else first)
    rest = list(town.events)
    if event in rest:
        rest.remove(event)
    if any(votes) and not town.decreed:
        rest = [*rest[1:], rest[0]]
    town.events, town.decreed, town.event = rest, None, event
    refill_events(town)
    return event


def _strike(town: Town, effect: Effect) -> None:
    living = town.living()
    if effect.name == "alms" and living:
        poorest = min(living, key=lambda player: net_worth(town, player))
        town.emit(
            {
                "kind": "alms",
                "rule": "A-05",
                "seat": poorest.seat,
                "amount": from_bank(town, poorest, effect.n),
            }
        )
    elif effect.name == "breakdown":
        for worker in (town.players[seat] for works in town.works for seat in works.crew):
            worker.wear = min(worker.wear + effect.n, FULL_DAYS + 2)
    for player in living:
        if effect.name not in ("spoil", "illness", "injury", "theft"):
            _befall(town, player, effect)
        elif is_warded(town, player, effect.what):
            town.tell(player, {"kind": "warded", "rule": "A-05", "seat": player.seat})
        else:
            _endanger(town, player, effect)


def _befall(town: Town, player: Player, effect: Effect) -> None:
    if effect.name in ("cash", "tax"):
        _pay(town, player, effect.n if effect.name == "cash" else -(player.money * effect.n // 100))
    elif effect.name == "gift":
        make(town, player, effect.what)
        town.tell(
            player, {"kind": "found", "rule": "A-05", "seat": player.seat, "card": effect.what}
        )
    elif effect.name == "doctors" and (player.wounds or player.ill_until is not None):
        set_wounds(town, player, player.wounds - 1)
        player.ill_until = None
        town.emit({"kind": "recovered", "rule": "A-05", "seat": player.seat})
    elif effect.name == "rumours":
        for face in town.chance.shuffled(_unseen(player, None))[: effect.n]:
            expose(player, face, EVERYONE)
            town.emit({"kind": "rumoured", "rule": "A-05", "seat": player.seat, "card": face})


def _endanger(town: Town, player: Player, effect: Effect) -> None:
    if effect.name == "spoil":
        foods = [face for face in player.cards if town.pack[face].sort == "food"]
        if face := max(foods, key=lambda f: (town.pack.days_left(f), f), default=None):
            mark(town, player, face, effect.n)
            town.tell_home(
                player,
                {"kind": "spoiled", "rule": "A-05", "seat": player.seat, "card": kind_of(face)},
            )
    elif not town.happens(effect.n):
        return
    elif effect.name == "illness":
        sicken(town, player, "A-05")
    elif effect.name == "injury":
        wound(town, player, 1, "A-05")
    elif things := spread(stored(town, player)):
        face = town.chance.pick(things)
        discard(town, player, face)
        town.tell_home(
            player, {"kind": "stolen", "rule": "A-05", "seat": player.seat, "card": face}
        )


def _unseen(player: Player, viewer: int | None) -> list[str]:
    seen = (*seen_by(player, viewer), player.clothes, player.home)
    return [face for face in sorted(player.cards) if face not in seen]


def _pay(town: Town, player: Player, amount: int) -> None:
    if amount := from_bank(town, player, amount):
        town.tell(
            player,
            {
                "kind": "earned" if amount > 0 else "charged",
                "rule": "A-05",
                "seat": player.seat,
                "amount": abs(amount),
            },
        )


def _wake(town: Town, player: Player) -> None:
    effects = effects_on(town, player)
    _pay(town, player, total(effects, "income"))
    feed_if_sated(town, player)
    if town.happens(total(effects, "forage")):
        make(town, player, SCRAPS)
        town.tell(player, {"kind": "found", "rule": "A-04", "seat": player.seat, "card": SCRAPS})
    if town.happens(total(effects, "sickly")):
        sicken(town, player, "A-04")
    for _ in range(total(effects, "peek")):
        strangers = (other for other in town.living() if other.host != player.host)
        if secrets := [(p, face) for p in strangers for face in _unseen(p, player.seat)]:
            owner, face = town.chance.pick(secrets)
            expose(owner, face, player.seat)
            town.tell(
                player,
                {
                    "kind": "glimpsed",
                    "rule": "A-04",
                    "seat": player.seat,
                    "to": owner.seat,
                    "card": face,
                },
            )
