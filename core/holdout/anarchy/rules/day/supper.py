"""The evening meal, served by standing order (A-06, A-13)."""

from collections.abc import Iterable, Iterator

from holdout.anarchy.cards import kind_of
from holdout.anarchy.rules.day.perks import effects_on, falls_today
from holdout.anarchy.rules.resources.holdings import at_hand, owner_of
from holdout.anarchy.rules.resources.meals import (
    best_dish,
    clear_the_table,
    dishes_among,
    food_among,
    mark,
    places_at,
    serve,
    spare_places,
    wants_supper,
)
from holdout.anarchy.state import Pile, Player, Town, add, can_meet

SupperSitting = tuple[Player, str | None, list[Player]]
"""Who serves, from which card or with `None` from spare places, and to whom."""


def larder(town: Town, player: Player) -> Pile:
    pile: Pile = {}
    for owner in town.household(player):
        for face, count in food_among(town, owner.cards).items():
            add(pile, face, count)
    return pile


def serve_suppers(town: Town) -> dict[int, str | None]:
    """Returns the card that each diner ate from. Those with guests lay their tables first."""
    eaten: dict[int, str | None] = {}
    sittings = _neediest_first if town.edition.neediest_eat_first else _first_come
    for host in sorted(town.living(), key=lambda p: (not p.guests, _turn(town, p))):
        for server, face, diners in sittings(town, host):
            serve(town, server, face, diners)
            eaten |= {diner.seat: face for diner in diners}
    for player in town.living():
        clear_the_table(player)
    for player in town.living():
        if falls_today(effects_on(town, player), "glutton", town.day):
            _snack(town, player)
    return eaten


def _turn(town: Town, player: Player) -> int:
    """Among equals, the first place goes round from day to day."""
    return (player.seat + town.day) % len(town.players)


def _waiting(host: Player, company: Iterable[Player]) -> list[Player]:
    return [p for p in dict.fromkeys(company) if wants_supper(p) and can_meet(host, p)]


def _neediest_first(town: Town, host: Player) -> Iterator[SupperSitting]:
    """A-13: those who would die, then the card's owner, and guests after the whole household."""
    cooks, room = wants_supper(host), spare_places(town, host)
    if not (cooks or room):
        return
    home = town.household(host)
    guests = sorted((town.players[seat] for seat in host.guests), key=lambda p: not p.hungry)
    providers = [p for p in home if dishes_among(town, p.cards)]

    def queue(face: str | None) -> list[Player]:
        def claim(p: Player) -> tuple[bool, bool, bool, int]:
            return not p.hungry, face not in p.cards, p not in providers, _turn(town, p)

        return _waiting(host, [*sorted(home, key=claim), *guests])

    def sitting(face: str | None, places: int) -> SupperSitting:
        diners = queue(face)[:places]
        hosted = any(diner is host or diner not in home for diner in diners)
        return host if hosted else diners[0], face, diners

    if room and queue(None):
        yield sitting(None, room)
    while cooks and any(map(wants_supper, home)):
        face = best_dish(town, home, dishes_among(town, larder(town, host)), len(queue(None)))
        if face is None:
            return
        yield sitting(face, places_at(town, face))


def _first_come(town: Town, host: Player) -> Iterator[SupperSitting]:
    """Whoever lays the table eats first, whoever is starving and whoever owns the card."""
    company = [*town.household(host), *(town.players[seat] for seat in host.guests)]
    if host.spare_places and (diners := _waiting(host, company)):
        yield host, None, diners[: host.spare_places]
    diners = _waiting(host, company)
    if wants_supper(host) and (face := best_dish(town, [host], larder(town, host), len(diners))):
        yield host, face, diners[: places_at(town, face)]


def _snack(town: Town, player: Player) -> None:
    if face := best_dish(town, [player], food_among(town, at_hand(town, player)), 1):
        mark(town, owner_of(town, player, face), face)
        town.tell_home(
            player, {"kind": "snacked", "rule": "A-04", "seat": player.seat, "card": kind_of(face)}
        )
