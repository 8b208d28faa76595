"""Alliances (A-41)."""

from collections.abc import Iterator
from typing import Literal

from holdout.anarchy.moves.kinds import Act, Spendable, passes
from holdout.anarchy.rules.day.emblems import name_of
from holdout.anarchy.rules.resources.deed import Deed, Motion
from holdout.anarchy.rules.resources.homes import check_calm
from holdout.anarchy.state import Deal, Player, Town
from holdout.anarchy.types.moves import LeaveMove
from holdout.engine.errors import IllegalMove


class Ally(Deed):
    def check(self, town: Town, deal: Deal) -> None:
        one, other = town.parties(deal)
        if one.alliance is not None and other.alliance is not None:
            same = one.alliance == other.alliance
            raise IllegalMove("already_allies" if same else "one_alliance_each", "A-41")
        limit = town.options["alliance_limit"]
        if len(town.allies(one)) + len(town.allies(other)) + 2 > limit:
            raise IllegalMove("alliance_is_full", "A-41", limit=limit)
        check_calm(town, one)
        check_calm(town, other)

    def voters(self, town: Town, sender: Player, to: Player) -> list[Player]:
        return [to, *town.allies(sender), *town.allies(to)]

    def after_payment(self, town: Town, deal: Deal) -> None:
        one, other = town.parties(deal)
        if one.alliance is None and other.alliance is None:
            taken = [player.alliance for player in town.players]
            one.alliance = other.alliance = next(n for n in range(len(taken)) if n not in taken)
            town.emit(
                {
                    "kind": "allied",
                    "rule": "A-41",
                    "seat": one.seat,
                    "to": other.seat,
                    "alliance": one.alliance,
                }
            )
            return
        member, newcomer = (other, one) if one.alliance is None else (one, other)
        newcomer.alliance = member.alliance
        _announce(town, "joined", newcomer)


class Expel(Motion):
    def check(self, town: Town, deal: Deal) -> None:
        mover, member = town.parties(deal)
        if mover.alliance is None or member.alliance != mover.alliance:
            raise IllegalMove("not_an_ally", "A-41")
        check_calm(town, mover)

    def voters(self, town: Town, sender: Player, to: Player) -> list[Player]:
        return [ally for ally in town.allies(sender) if ally is not to]

    def votes_needed(self, asked: int) -> int:
        """More than half of the others, the mover among them."""
        return (asked + 1) // 2

    def recount(self, town: Town, deal: Deal) -> None:
        """The majority is of those who were members when it was moved."""

    def after_payment(self, town: Town, deal: Deal) -> None:
        member = town.players[deal.to]
        _announce(town, "expelled", member)
        drop(town, member)


class Leave(Act[LeaveMove]):
    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[LeaveMove]:
        if player.alliance is not None and passes(check_calm, town, player):
            yield {"type": "leave"}

    def play(self, town: Town, player: Player, move: LeaveMove) -> None:
        if player.alliance is None:
            raise IllegalMove("no_alliance", "A-41")
        check_calm(town, player)
        _announce(town, "left", player)
        drop(town, player)


def _announce(town: Town, kind: Literal["joined", "left", "expelled"], member: Player) -> None:
    seat, alliance = member.seat, member.alliance
    town.emit(
        {
            "kind": kind,
            "rule": "A-41",
            "seat": seat,
            "alliance": alliance,
            **name_of(town, alliance),
        }
    )


def drop(town: Town, player: Player) -> None:
    """An alliance of one is no alliance."""
    rest = town.allies(player)
    player.alliance = None
    if len(rest) == 1 and rest[0].alliance is not None:
        town.alliance_names.pop(rest[0].alliance, None)
        rest[0].alliance = None
