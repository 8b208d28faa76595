"""The dead and the late (A-40)."""

from collections.abc import Iterator, Sequence
from itertools import count

from holdout.anarchy.moves.kinds import OutsidersAct, Spendable, TableRule
from holdout.anarchy.options import MOST_PLAYERS
from holdout.anarchy.state import Player, Town
from holdout.anarchy.types.moves import AdmitMove, ComeBackMove, VoteMove
from holdout.engine.errors import IllegalMove, Refusal
from holdout.engine.names import check_name


def next_events(town: Town) -> list[str]:
    return [] if town.is_last_day else town.events[:2]


def ballot(town: Town) -> list[str]:
    return next_events(town) if town.keeps("dead_vote") else []


class GhostVote(OutsidersAct[VoteMove]):
    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[VoteMove]:
        for event in ballot(town):
            yield {"type": "vote", "card": event}

    def play(self, town: Town, player: Player, move: VoteMove) -> None:
        if move["card"] not in ballot(town):
            raise IllegalMove("not_on_the_ballot", "A-40")
        player.vote = move["card"]


def _gates_are_open(town: Town) -> bool:
    return town.options["refugees"] and not town.is_last_day


class ComeBack(OutsidersAct[ComeBackMove]):
    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[ComeBackMove]:
        if _gates_are_open(town) and not player.returning:
            yield {"type": "come_back"}

    def play(self, town: Town, player: Player, move: ComeBackMove) -> None:
        if not _gates_are_open(town) or player.returning:
            raise IllegalMove("no_way_in", "A-40")
        player.returning = True
        town.emit({"kind": "at_the_gates", "rule": "A-40", "seat": player.seat})


def is_deciding(town: Town, player: Player) -> bool:
    """The day does not wait for this, but the bots may: see `keeps_bots_waiting`.

    On a clock, the dead have the time that it shows, unless they let the day go.
    """
    if player.life not in OutsidersAct.by or player.done:
        return False
    if town.options["timed"]:
        return town.phase == "day"
    may_vote = bool(ballot(town)) and player.vote is None
    return town.phase == "day" and (may_vote or (_gates_are_open(town) and not player.returning))


def keeps_bots_waiting(town: Town, people: Sequence[int]) -> bool:
    """With no clock and no living person to wait for, bots would rush a day through unseen."""
    players = [town.players[seat] for seat in people]
    return not any(p.alive for p in players) and any(is_deciding(town, p) for p in players)


def _may_admit(town: Town) -> bool:
    return _gates_are_open(town) and sum(p.life != "master" for p in town.players) < MOST_PLAYERS


def _free_name(town: Town) -> str:
    names = (f"#{number}" for number in count(len(town.names) + 1))
    return next(name for name in names if name not in town.names)


class Admit(TableRule[AdmitMove]):
    def offered(self, town: Town) -> Iterator[AdmitMove]:
        if _may_admit(town):
            yield {"type": "admit", "name": _free_name(town)}

    def play(self, town: Town, move: AdmitMove) -> None:
        if not _may_admit(town):
            raise IllegalMove("no_way_in", "A-40")
        seat = len(town.players)
        try:
            name = check_name(
                move["name"], town.names, seat + 1, stored=not town.edition.strict_names
            )
        except Refusal as flaw:
            raise IllegalMove(flaw.code, None, **flaw.details) from None
        worths, foods = [0] * len(town.players[0].worths), [0] * len(town.players[0].foods)
        town.names.append(name)
        town.players.append(
            Player(seat=seat, host=seat, life="late", returning=True, worths=worths, foods=foods)
        )
        town.seal()
        town.emit({"kind": "at_the_gates", "rule": "A-40", "seat": seat})
