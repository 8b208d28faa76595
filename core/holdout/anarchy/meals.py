"""Eating and going without (A-12 to A-14), by hand or by standing order (A-06)."""

from collections.abc import Iterator

from holdout.anarchy.cards import ANY_FOOD, Pack, kind_of
from holdout.anarchy.deed import Deed
from holdout.anarchy.holdings import (
    at_hand,
    change_face,
    check_means,
    discard,
    living_player,
    other_player,
    owner_of,
)
from holdout.anarchy.perks import effects_on, falls_today
from holdout.anarchy.rule import Act, Means
from holdout.anarchy.state import Deal, Pile, Player, Town, add, can_meet
from holdout.anarchy.types.moves import EatMove, OrdersMove
from holdout.engine.errors import IllegalMove

HUNGRY_DAYS_TO_ILLNESS = 3


def places_at(town: Town, face: str) -> int:
    eaters = town.pack[face].eaters
    return min(eaters, town.pack.days_left(face)) if town.options["mark_per_eater"] else eaters


def marked(pack: Pack, face: str, marks: int) -> str | None:
    left = pack.days_left(face) - marks
    return f"{kind_of(face)}:{left}" if left > 0 else None


def mark(town: Town, owner: Player, face: str, marks: int = 1) -> None:
    if rest := marked(town.pack, face, marks):
        change_face(owner, face, rest)
    else:
        discard(town, owner, face)


class Eat(Act[EatMove]):
    """Serve today's meal now. With no card, fill the places left at the meal already served."""

    def offered(self, town: Town, player: Player, means: Means) -> Iterator[EatMove]:
        for face in () if player.fed else sorted(means.cards):
            if town.pack[face].sort == "food":
                yield {"type": "eat", "card": face, "seats": [player.seat]}

    def play(self, town: Town, player: Player, move: EatMove) -> None:
        face, seats = move["card"], move["seats"]
        diners = [living_player(town, seat) for seat in dict.fromkeys(seats)]
        if not diners:
            raise IllegalMove("nobody_there")
        if any(not can_meet(player, diner) for diner in diners):
            raise IllegalMove("no_clothes", "A-16")
        if player in diners and player.fed:
            raise IllegalMove("already_fed", "A-12")
        if face is not None:
            check_means(town, player, [face])
            if town.pack[face].sort != "food":
                raise IllegalMove("not_food", "A-12")
        room = player.spare_places if face is None else places_at(town, face)
        if len(diners) > room:
            raise IllegalMove("too_many_eaters", "A-13", limit=room)
        if diners != [player]:
            town.seal()
        _serve(town, player, face, diners)


def _serve(town: Town, host: Player, face: str | None, diners: list[Player]) -> None:
    if face is None:
        host.spare_places -= len(diners)
    else:
        each = town.options["mark_per_eater"]
        host.spare_places = 0 if each else places_at(town, face) - len(diners)
        mark(town, owner_of(town, host, face), face, len(diners) if each else 1)
    for diner in diners:
        diner.fed = True
    host.count("guests", sum(diner is not host for diner in diners))
    told = town.witnesses(*town.household(host), *diners)
    eaters = [diner.seat for diner in diners]
    town.whisper(
        told,
        {
            "kind": "ate",
            "rule": "A-12",
            "seat": host.seat,
            "card": face and kind_of(face),
            "seats": eaters,
        },
    )


def meal_ceiling(pack: Pack) -> int:
    """A-15: what a day of the cheapest food costs in the shop."""
    return min(card.price // card.days for card in pack.of("food"))


def _free_food(town: Town, player: Player) -> Pile:
    return {f: n for f, n in at_hand(town, player).items() if town.pack[f].sort == "food"}


class Meal(Deed):
    """A place at today's meal (A-13). The worker is the host."""

    def check_price(self, town: Town, deal: Deal, want: list[str]) -> None:
        faces = (*deal.give, *want)
        if any(face.startswith(ANY_FOOD) or town.pack.is_a(face, "food") for face in faces):
            raise IllegalMove("food_for_a_meal", "A-13")
        ceiling = meal_ceiling(town.pack)
        if not faces and abs(deal.pay - deal.ask) > ceiling:
            raise IllegalMove("above_the_ceiling", "A-15", price=ceiling)

    def check_side(self, town: Town, deal: Deal, player: Player) -> None:
        if player.seat != deal.worker:
            if player.fed:
                raise IllegalMove("already_fed", "A-12")
        elif not player.spare_places and not _free_food(town, player):
            raise IllegalMove("no_food", "A-13")

    def before_payment(self, town: Town, deal: Deal) -> None:
        """A spare place if there is one. Otherwise a card is served, and the host sits down too."""
        host, guest = town.roles(deal)
        diners = [guest, host] if _wants_supper(host) else [guest]
        face = None if host.spare_places else _dish(town, host, _free_food(town, host), len(diners))
        _serve(town, host, face, diners[: places_at(town, face) if face else 1])


class GiveOrders(Act[OrdersMove]):
    """A-06. An order that the move leaves out stands."""

    def offered(self, town: Town, player: Player, means: Means) -> Iterator[OrdersMove]:
        yield {"type": "orders", "fasting": not player.fasting}

    def play(self, town: Town, player: Player, move: OrdersMove) -> None:
        guests = list(dict.fromkeys(move.get("guests", player.guests)))
        invited = [other_player(town, player, seat) for seat in guests if seat not in player.guests]
        menu = move.get("menu", player.menu)
        if menu is not None and not town.pack.is_a(menu, "food"):
            raise IllegalMove("not_food", "A-12")
        for guest in invited:
            seats = town.witnesses(player, guest)
            town.whisper(
                seats, {"kind": "invited", "rule": "A-13", "seat": player.seat, "to": guest.seat}
            )
        player.guests, player.menu = guests, menu and kind_of(menu)
        player.fasting = move.get("fasting", player.fasting)
        player.pays_upkeep = move.get("pays_upkeep", player.pays_upkeep)


def larder(town: Town, player: Player) -> Pile:
    pile: Pile = {}
    for owner in town.household(player):
        for face, count in owner.cards.items():
            if town.pack[face].sort == "food":
                add(pile, face, count)
    return pile


def _dish(town: Town, host: Player, food: Pile, mouths: int) -> str | None:
    """The ordered card; else the smallest that feeds the most, and a started one first."""

    def fit(face: str) -> tuple[bool, int, int, int, str]:
        room = places_at(town, face)
        left = town.pack.days_left(face)
        return kind_of(face) != host.menu, -min(room, mouths), room, left, face

    return min(food, key=fit, default=None)


def _wants_supper(player: Player) -> bool:
    return player.alive and not player.fed and not player.fasting


def _sittings(town: Town, players: list[Player]) -> Iterator[Player]:
    """Those with guests sit down first; among equals, the turn to lay the table goes round."""
    size = len(town.players)
    return iter(sorted(players, key=lambda p: (not p.guests, (p.seat + town.day) % size)))


def serve_suppers(town: Town) -> None:
    for host in _sittings(town, town.living()):
        company = [*town.household(host), *(town.players[seat] for seat in host.guests)]
        seats = dict.fromkeys(p.seat for p in company if _wants_supper(p) and can_meet(host, p))
        diners = [town.players[seat] for seat in seats]
        if diners and host.spare_places:
            _serve(town, host, None, diners[: host.spare_places])
        diners = [diner for diner in diners if not diner.fed]
        if _wants_supper(host) and (face := _dish(town, host, larder(town, host), len(diners))):
            _serve(town, host, face, diners[: places_at(town, face)])
    for player in town.living():
        peckish = falls_today(effects_on(town, player), "glutton", town.day)
        if peckish and (face := _dish(town, player, _free_food(town, player), 1)):
            mark(town, owner_of(town, player, face), face)
            town.tell_home(
                player,
                {"kind": "snacked", "rule": "A-04", "seat": player.seat, "card": kind_of(face)},
            )


def supper_in_sight(town: Town, player: Player) -> str | None:
    """The card that the player would eat from tonight, as far as they can know.

    It assumes the worst: that no invitation is honoured, and every neighbour sits down too.
    """
    household, food = town.household(player), larder(town, player)
    waiting = [p for p in household if not p.fed]
    for host in _sittings(town, household):
        if host not in waiting:
            continue
        diners = [host, *(p for p in town.household(host)[1:] if p in waiting)]
        face = _dish(town, host, food, len(diners) + len(host.guests))
        if face is None:
            break
        diners = diners[: places_at(town, face)]
        if player in diners:
            return face
        waiting = [p for p in waiting if p not in diners]
        add(food, face, -1)
        if rest := marked(town.pack, face, len(diners) if town.options["mark_per_eater"] else 1):
            add(food, rest)
    return None
