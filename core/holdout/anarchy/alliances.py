"""Alliances (A-41). Joining and voting out are deals, in `deals.py`."""

from holdout.anarchy.homes import check_calm
from holdout.anarchy.state import Player, Town
from holdout.engine.errors import IllegalMove


def check_joining(town: Town, one: Player, other: Player) -> None:
    if one.alliance is not None and other.alliance is not None:
        same = one.alliance == other.alliance
        raise IllegalMove("already_allies" if same else "one_alliance_each", "A-41")
    limit = town.options["alliance_limit"]
    if len(town.allies(one)) + len(town.allies(other)) + 2 > limit:
        raise IllegalMove("alliance_is_full", "A-41", limit=limit)
    check_calm(town, one)
    check_calm(town, other)


def join(town: Town, one: Player, other: Player) -> None:
    if one.alliance is None and other.alliance is None:
        taken = [player.alliance for player in town.players]
        one.alliance = other.alliance = next(n for n in range(len(taken)) if n not in taken)
        town.emit("allied", "A-41", seat=one.seat, to=other.seat, alliance=one.alliance)
        return
    member, newcomer = (other, one) if one.alliance is None else (one, other)
    newcomer.alliance = member.alliance
    town.emit("joined", "A-41", seat=newcomer.seat, alliance=member.alliance)


def leave(town: Town, player: Player) -> None:
    if player.alliance is None:
        raise IllegalMove("no_alliance", "A-41")
    check_calm(town, player)
    town.emit("left", "A-41", seat=player.seat, alliance=player.alliance)
    drop(town, player)


def check_expelling(town: Town, mover: Player, member: Player) -> None:
    if mover.alliance is None or member.alliance != mover.alliance:
        raise IllegalMove("not_an_ally", "A-41")
    check_calm(town, mover)


def expel(town: Town, member: Player) -> None:
    town.emit("expelled", "A-41", seat=member.seat, alliance=member.alliance)
    drop(town, member)


def drop(town: Town, player: Player) -> None:
    """An alliance of one is no alliance."""
    rest = town.allies(player)
    player.alliance = None
    if len(rest) == 1:
        rest[0].alliance = None
