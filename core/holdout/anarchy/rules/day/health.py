"""Wounds, illness, hunger and death (A-14, A-38, A-40)."""

from holdout.anarchy.rules.day.perks import perk
from holdout.anarchy.rules.production.productions import lose_worker
from holdout.anarchy.rules.resources import alliances
from holdout.anarchy.rules.resources.holdings import discard, from_bank, lose
from holdout.anarchy.rules.resources.homes import settle
from holdout.anarchy.state import Player, Town, add, spread

BLEEDING_DAYS = 2
ILLNESS_DAYS = 3
HUNGRY_DAYS_TO_ILLNESS = 3


def set_wounds(town: Town, player: Player, wounds: int) -> None:
    player.wounds = 0 if wounds <= 0 else 1 if wounds == 1 else 2
    if not player.grave:
        player.bleeds_until = None
    elif player.bleeds_until is None:
        player.bleeds_until = town.day + BLEEDING_DAYS - 1


def wound(town: Town, player: Player, steps: int, rule: str, limit: int = 2) -> None:
    wounds = min(player.wounds + steps, limit)
    if wounds > player.wounds:
        set_wounds(town, player, wounds)
        town.emit(
            {
                "kind": "gravely_wounded" if player.grave else "wounded",
                "rule": rule,
                "seat": player.seat,
            }
        )


def sicken(town: Town, player: Player, rule: str) -> None:
    if player.ill_until is None:
        player.ill_until = town.day + ILLNESS_DAYS - 1
        town.emit({"kind": "fell_ill", "rule": rule, "seat": player.seat, "day": player.ill_until})


def go_hungry(town: Town) -> list[Player]:
    """A-14. Returns those for whom it was the second day in a row."""
    starved = [player for player in town.living() if player.hungry and not player.fed]
    for player in town.living():
        player.hungry = not player.fed
        if player.hungry and player not in starved:
            player.hungry_days += 1
            town.tell_home(player, {"kind": "went_hungry", "rule": "A-14", "seat": player.seat})
            if town.options["hunger_sickens"] and player.hungry_days % HUNGRY_DAYS_TO_ILLNESS == 0:
                sicken(town, player, "A-14")
    return starved


def mend_overnight(town: Town) -> None:
    for player in town.living():
        if player.wounds and town.happens(perk(town, player, "mend")):
            set_wounds(town, player, player.wounds - 1)
            town.emit({"kind": "recovered", "rule": "A-04", "seat": player.seat})


def causes_of_death(town: Town, player: Player, starved: list[Player]) -> list[str]:
    causes = {
        "hunger": player in starved,
        "wounds": player.bleeds_until is not None and player.bleeds_until <= town.day,
        "illness": player.ill_until is not None and player.ill_until <= town.day,
    }
    return [cause for cause, kills in causes.items() if kills]


def count_the_dead(town: Town, starved: list[Player]) -> None:
    for player in town.living():
        if causes := causes_of_death(town, player, starved):
            die(town, player, causes[0])


def die(town: Town, player: Player, cause: str, killer: Player | None = None) -> None:
    """A-40: the cards go to the killer, else to the neighbours, else to the bank."""
    neighbours, home = town.household(player)[1:], player.home
    rule = {"hunger": "A-14", "killed": "A-33"}.get(cause, "A-38")
    town.emit(
        {
            "kind": "died",
            "rule": rule,
            "seat": player.seat,
            "cause": cause,
            "by": killer and killer.seat,
        }
    )
    _bequeath(town, player, [killer] if killer else neighbours)
    if home and neighbours and not killer:
        heir = neighbours[0]
        heir.home = home
        for neighbour in neighbours:
            neighbour.host = heir.seat
    elif player.host == player.seat:
        for neighbour in neighbours:
            neighbour.host, neighbour.borrowed = neighbour.seat, {}
    alliances.drop(town, player)
    for works in [works for works in town.works if player.seat in works.crew]:
        lose_worker(town, works, player)
    for other in town.players:
        other.guests = [seat for seat in other.guests if seat != player.seat]
        other.borrowed = {f: seat for f, seat in other.borrowed.items() if seat != player.seat}
    first_death = player.died_on is None
    town.players[player.seat] = Player(
        seat=player.seat,
        host=player.seat,
        life="dead",
        need=player.need,
        trait=player.trait,
        ward=player.ward,
        tally=player.tally,
        worths=player.worths,
        foods=player.foods,
        acts=player.acts,
        died_on=town.day if first_death else player.died_on,
        cause=cause if first_death else player.cause,
        killer=(killer and killer.seat) if first_death else player.killer,
    )
    settle(town)


def _bequeath(town: Town, player: Player, heirs: list[Player]) -> None:
    """Cards are dealt round the heirs, with the home to the first. Knowledge is lost (A-19)."""
    faces = sorted(spread(player.cards), key=lambda face: face != player.home)
    shares: list[list[str]] = [[] for _ in heirs]
    for number, face in enumerate(faces):
        if heirs and town.pack[face].sort != "knowledge":
            lose(player, face)
            add(heirs[number % len(heirs)].cards, face)
            shares[number % len(heirs)].append(face)
        else:
            discard(town, player, face)
    for number, heir in enumerate(heirs):
        amount = player.money // (len(heirs) - number)
        player.money -= amount
        heir.money += amount
        town.tell(
            heir,
            {
                "kind": "inherited",
                "rule": "A-40",
                "seat": heir.seat,
                "to": player.seat,
                "cards": shares[number],
                "amount": amount,
            },
        )
    from_bank(town, player, -player.money)
