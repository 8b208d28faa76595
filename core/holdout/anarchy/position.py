"""A described position, and the check that a position or a snapshot could arise in play.

`docs/anarchy-api.md` gives the format.
"""

from holdout.anarchy.cards import NO_NEED, NO_TRAIT, RAGS
from holdout.anarchy.rules.day.dawn import refill_events, start_clock
from holdout.anarchy.rules.day.emblems import PORTRAITS
from holdout.anarchy.rules.day.evening import note_worths
from holdout.anarchy.rules.day.health import set_wounds
from holdout.anarchy.rules.day.opening_deal import empty_town
from holdout.anarchy.rules.resources.holdings import expose
from holdout.anarchy.rules.resources.homes import places, settle
from holdout.anarchy.state import Player, Town, Works, add
from holdout.anarchy.types.positions import AnarchyPosition, DescribedPlayer
from holdout.engine.errors import bad_field
from holdout.engine.game import Setup
from holdout.engine.names import check_names
from holdout.engine.validation import validate

_PLAIN = (
    "money", "hand", "unpaid", "alliance", "ill_until", "hungry", "hungry_days", "wear", "fed",
    "host", "done",
)  # fmt: skip


def _require(holds: object, field: str, problem: str, **figures: object) -> None:
    if not holds:
        raise bad_field(field, problem, **figures)


def lay_out(setup: Setup) -> Town:
    position: AnarchyPosition = validate(AnarchyPosition, setup.position)
    town = empty_town(setup)
    town.day, town.event = position.get("day", 1), position.get("event")
    town.events, town.dice = position.get("events", []), list(position.get("dice", ()))
    town.bank.alarm = position.get("alarm", 0)
    described = position.get("players", [])
    _require(len(described) <= len(town.players), "players", "too_many_players")
    for player in town.living():
        _describe(town, player, described[player.seat] if player.seat < len(described) else {})
    for name, pile in (("shelf", town.bank.shelf), ("vault", town.bank.vault)):
        for face in position.get(name, ()):
            add(pile, face)
    town.works = [Works(**works, takers=list(works["crew"])) for works in position.get("works", ())]
    _check_cards(town)
    refill_events(town)
    _check_seats(town)
    settle(town)
    _require(not town.outbox, "players", "overcrowded")
    _require(town.living(), "players", "nobody_alive")
    check(town)
    note_worths(town)
    done = [player.done for player in town.players]
    start_clock(town)
    for player in town.living():
        player.done = done[player.seat]
    _require(not all(player.done for player in town.living()), "players", "everyone_done")
    return town


def _describe(town: Town, player: Player, given: DescribedPlayer) -> None:
    player.need, player.trait = given.get("need", NO_NEED), given.get("trait", NO_TRAIT)
    player.ward, player.tally = given.get("ward", 0), given.get("tally", {})
    if given.get("dead"):
        player.life, player.died_on, player.cause = "dead", town.day, "hunger"
        return
    for name, value in given.items():
        if name in _PLAIN:
            setattr(player, name, value)
    set_wounds(town, player, given.get("wounds", 0))
    for face in given.get("cards", ()):
        add(player.cards, face)
    if not given.get("naked") and not any(town.pack.is_a(f, "clothes") for f in player.cards):
        add(player.cards, RAGS)
    for face in given.get("shown", ()):
        expose(player, face, count=player.cards.get(face, 1))


def _check_cards(town: Town) -> None:
    pack = town.pack
    for name, pile in (("shelf", town.bank.shelf), ("vault", town.bank.vault)):
        _require(all(pack.is_goods(f) and n > 0 for f, n in pile.items()), name, "unknown_card")
    events = (*town.events, *filter(None, (town.event, town.decreed)))
    _require(all(pack.is_a(event, "event") for event in events), "events", "unknown_event")
    for player in town.players:
        field, cards = f"players.{player.seat}", player.cards
        known = all(pack.is_goods(face) and count > 0 for face, count in cards.items())
        _require(known, f"{field}.cards", "unknown_card")
        _require(pack.is_a(player.need, "need"), f"{field}.need", "unknown_need")
        _require(pack.is_a(player.trait, "trait"), f"{field}.trait", "unknown_trait")
        in_use = {"weapon": player.hand, "clothes": player.clothes, "home": player.home}
        for sort, face in in_use.items():
            sound = face in cards and pack.is_a(face, sort) and ":" not in (face or "")
            _require(not face or sound, f"{field}.cards", "not_owned", sort=sort)
        shown = (item for pile in player.shown.values() for item in pile.items())
        _require(all(0 < n <= cards.get(f, 0) for f, n in shown), f"{field}.shown", "not_held")


def _check_seats(town: Town) -> None:
    seats, living = range(len(town.names)), [player.seat for player in town.living()]
    _require([player.seat for player in town.players] == list(seats), "players", "out_of_order")
    _require(1 <= town.day <= town.options["days"], "day", "no_such_day")
    for player in town.players:
        field = f"players.{player.seat}"
        figures = (player.money, player.unpaid, player.hungry_days, player.wear, player.wounds)
        _require(all(0 <= n <= 10**7 for n in figures), field, "figure_out_of_range")
        named = (player.ward, player.host, *player.guests, *player.borrowed.values())
        _require(all(seat in seats for seat in named), field, "no_such_seat")
        housed = player.host in living and town.players[player.host].host == player.host
        _require(housed or not player.alive, f"{field}.host", "not_householder")
        allied = player.alliance is None or (player.alliance in seats and town.allies(player))
        _require(allied, f"{field}.alliance", "bad_alliance")


def _check_emblems(town: Town) -> None:
    chosen = town.portraits
    _require(all(seat in range(len(town.names)) for seat in chosen), "portraits", "no_such_seat")
    _require(
        all(n in range(PORTRAITS) for n in chosen.values()), "portraits", "figure_out_of_range"
    )
    alliances = {player.alliance for player in town.players}
    _require(town.alliance_names.keys() <= alliances, "alliance_names", "bad_alliance")
    check_names(town.alliance_names.values())


def check(town: Town) -> None:
    _check_cards(town)
    _check_emblems(town)
    _check_seats(town)
    seats, living = range(len(town.names)), [player.seat for player in town.living()]
    masters = [player.seat for player in town.players if player.life == "master"]
    served = masters and town.acting_for in seats and town.acting_for not in masters
    _require(served or town.acting_for is None, "acting_for", "no_such_seat")
    _require(masters or not town.real_dice, "real_dice", "no_such_seat")
    _require(len(town.events) >= 2, "events", "too_few")
    for host in town.living():
        room = host.host != host.seat or len(town.household(host)) <= places(town, host)
        _require(room, f"players.{host.seat}", "overcrowded")
    workers = [seat for works in town.works for seat in works.crew]
    _require(len(workers) == len(set(workers)), "works", "works_in_two")
    for works in town.works:
        card = town.pack[works.kind] if town.pack.is_a(works.kind, "works") else None
        _require(card and works.product in [y.name for y in card.yields], "works", "unknown_works")
        _require(works.crew and all(seat in living for seat in works.crew), "works", "no_crew")
        _require(all(seat in seats for seat in works.takers), "works", "no_such_seat")
    for fight in town.fights:
        named = (fight.attacker, fight.target, *fight.attackers, *fight.defenders)
        _require(all(seat in seats for seat in named), "fights", "no_such_seat")
        able = masters if fight.stage == "dice" else living
        _require(all(ask.seat in able for ask in fight.asks), "fights", "asks_the_dead")
        _require(fight.stage != "queued" or not fight.asks, "fights", "waits_for_nothing")
    _require(not town.fights or town.fights[0].asks, "fights", "waits_for_nothing")
    for deal in town.deals:
        named = (deal.sender, deal.to, deal.worker, *deal.asked, *deal.partners)
        _require(deal.asked and all(seat in living for seat in named), "deals", "no_such_seat")
