"""Homes, clothes and neighbours (A-16, A-17, A-42)."""

from collections.abc import Iterator

from holdout.anarchy.cards import is_ruined
from holdout.anarchy.moves.kinds import Act, Spendable, passes
from holdout.anarchy.rules.day.perks import effects_on, total
from holdout.anarchy.rules.resources.deed import Deed
from holdout.anarchy.rules.resources.holdings import (
    check_means,
    discard,
    locks,
    lose,
    owner_of,
    purse,
    spend,
    weapon_of,
)
from holdout.anarchy.state import Deal, Player, Town, add, are_close
from holdout.anarchy.types.moves import MoveOutMove, PayArrearsMove, UseMove
from holdout.engine.errors import IllegalMove

UNPAID_LIMIT = 3


def places(town: Town, host: Player) -> int:
    return town.pack.places_in(host.home)


def settle(town: Town) -> None:
    """After cards change hands: everyone is dressed and housed as far as their cards allow."""
    pack = town.pack

    def best(player: Player, sort: str) -> str | None:
        faces = (face for face in player.cards if pack[face].sort == sort)
        return max(faces, key=lambda face: (pack[face].price, face), default=None)

    for player in town.living():
        player.clothes = player.clothes or best(player, "clothes")
        if player.host == player.seat:
            player.home = player.home or best(player, "home")
    for lodger in reversed(town.living()):
        host = town.players[lodger.host]
        if host is not lodger and len(town.household(host)) > places(town, host):
            _part(town, lodger)
            lodger.home = best(lodger, "home")
            town.emit(
                {"kind": "crowded_out", "rule": "A-42", "seat": lodger.seat, "host": host.seat}
            )


def check_calm(town: Town, player: Player) -> None:
    """A-41: nobody joins or leaves people who are in a fight."""
    for fight in town.fights:
        if any(are_close(player, town.players[seat]) for seat in (fight.attacker, fight.target)):
            raise IllegalMove("not_during_a_fight", "A-41")


class MoveIn(Deed):
    """The sender comes to live with the receiver (A-42)."""

    def lodger_and_resident(self, town: Town, deal: Deal) -> tuple[Player, Player]:
        return town.parties(deal)

    def check(self, town: Town, deal: Deal) -> None:
        lodger, resident = self.lodger_and_resident(town, deal)
        if lodger.host == resident.host:
            raise IllegalMove("already_neighbours", "A-42")
        if len(town.household(lodger)) > 1:
            raise IllegalMove("has_other_neighbours", "A-42", seat=lodger.seat)
        if len(town.household(resident)) >= places(town, town.players[resident.host]):
            raise IllegalMove("no_room", "A-42")
        check_calm(town, lodger)
        check_calm(town, resident)

    def voters(self, town: Town, sender: Player, to: Player) -> list[Player]:
        return town.household(to)

    def after_payment(self, town: Town, deal: Deal) -> None:
        """The lodger's own home becomes a spare card, which costs no upkeep and may be sold."""
        lodger, resident = self.lodger_and_resident(town, deal)
        lodger.host, lodger.home, lodger.unpaid = resident.host, None, 0
        home = town.players[resident.host].home
        town.emit(
            {
                "kind": "moved_in",
                "rule": "A-42",
                "seat": lodger.seat,
                "host": resident.host,
                "card": home,
            }
        )


class TakeIn(MoveIn):
    """The receiver comes to live with the sender."""

    def lodger_and_resident(self, town: Town, deal: Deal) -> tuple[Player, Player]:
        return town.players[deal.to], town.players[deal.sender]

    def voters(self, town: Town, sender: Player, to: Player) -> list[Player]:
        return [to, *town.household(sender)[1:]]


class MoveOut(Act[MoveOutMove]):
    """A lodger leaves; the owner keeps the home, so it is the lodgers who go."""

    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[MoveOutMove]:
        if len(town.household(player)) > 1 and passes(check_calm, town, player):
            yield {"type": "move_out"}

    def play(self, town: Town, player: Player, move: MoveOutMove) -> None:
        household = town.household(player)
        if len(household) == 1:
            raise IllegalMove("no_neighbours", "A-42")
        check_calm(town, player)
        town.seal()
        for leaver in household[1:] if player.host == player.seat else [player]:
            town.emit(
                {"kind": "moved_out", "rule": "A-42", "seat": leaver.seat, "host": leaver.host}
            )
            _part(town, leaver)
        settle(town)


def _part(town: Town, leaver: Player) -> None:
    for holder in town.household(leaver):
        for face, lender in sorted(holder.borrowed.items()):
            if leaver.seat in (holder.seat, lender):
                del holder.borrowed[face]
                lose(holder, face)
                add(town.players[lender].cards, face)
    leaver.host = leaver.seat


class Use(Act[UseMove]):
    """Take a weapon in hand ("" for none), put on clothes, or live in another of one's homes."""

    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[UseMove]:
        if any(locks(town, player)):
            return
        weapon, owns_the_roof = weapon_of(town, player), player.host == player.seat
        usable = ("weapon", "clothes", "home") if owns_the_roof else ("weapon", "clothes")
        for face in sorted(means.cards):
            spare = face not in (weapon, player.clothes, player.home)
            if spare and town.pack[face].sort in usable and not is_ruined(face):
                yield {"type": "use", "card": face}
        if weapon:
            yield {"type": "use", "card": ""}

    def play(self, town: Town, player: Player, move: UseMove) -> None:
        face = move["card"]
        on_them, at_home = locks(town, player)
        if on_them or at_home:
            raise IllegalMove("at_stake_in_a_fight", "A-30")
        if not face:
            player.hand = ""
            return
        if not town.pack.is_a(face, "weapon", "clothes", "home") or is_ruined(face):
            raise IllegalMove("cannot_be_used", "A-31")
        check_means(town, player, [face])
        sort = town.pack[face].sort
        if sort == "home" and player.host != player.seat:
            raise IllegalMove("lives_with_another", "A-42")
        if (owner := owner_of(town, player, face)) is not player:
            lender = owner.borrowed.get(face, owner.seat)
            lose(owner, face)
            add(player.cards, face)
            if lender != player.seat:
                player.borrowed[face] = lender  # the card remembers its owner.
        if sort == "weapon":
            player.hand = face
            return
        town.seal()
        if sort == "clothes":
            player.clothes = face
        else:
            player.home = face
        town.emit(
            {
                "kind": "dressed" if sort == "clothes" else "rehoused",
                "rule": "A-03",
                "seat": player.seat,
                "card": face,
            }
        )
        settle(town)


def daily_upkeep(town: Town, host: Player) -> int:
    if not host.home:
        return 0
    # Lodgers see the bill, so only what they can see too may change it: never a trait.
    effects = effects_on(town, host, personal=False)
    return town.pack[host.home].upkeep * max(0, 100 + total(effects, "upkeep")) // 100


def arrears(town: Town, host: Player) -> int:
    return town.pack[host.home].upkeep * host.unpaid if host.home else 0


class PayArrears(Act[PayArrearsMove]):
    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[PayArrearsMove]:
        host = town.players[player.host]
        if host.unpaid and arrears(town, host) <= means.money:
            yield {"type": "pay_arrears"}

    def play(self, town: Town, player: Player, move: PayArrearsMove) -> None:
        host = town.players[player.host]
        if not host.unpaid:
            raise IllegalMove("nothing_owed", "A-17")
        check_means(town, player, [], arrears(town, host))
        town.bank.cash += spend(town, player, arrears(town, host))
        host.unpaid = 0
        town.emit({"kind": "arrears_paid", "rule": "A-17", "seat": player.seat})


def collect_upkeep(town: Town) -> None:
    for host in town.living():
        if not host.home:
            continue
        due = daily_upkeep(town, host) + arrears(town, host)
        if not due or (host.pays_upkeep and purse(town, host) >= due):
            town.bank.cash += spend(town, host, due)
            host.unpaid = 0
            if due:
                town.tell_home(
                    host, {"kind": "upkeep_paid", "rule": "A-17", "seat": host.seat, "amount": due}
                )
            continue
        host.unpaid += 1
        if host.unpaid < UNPAID_LIMIT or not town.options["evictions"]:
            town.emit(
                {"kind": "upkeep_missed", "rule": "A-17", "seat": host.seat, "days": host.unpaid}
            )
        else:
            town.emit({"kind": "home_taken", "rule": "A-17", "seat": host.seat, "card": host.home})
            discard(town, host, host.home)
            host.home, host.unpaid = None, 0
    settle(town)
