"""The dead and the late (A-40)."""

from holdout.anarchy.state import Player, Town
from holdout.engine.errors import IllegalMove, Refusal
from holdout.engine.names import check_name

MOST_SEATS = 16


def has_a_tomorrow(town: Town) -> bool:
    return town.day < town.options["days"]


def ballot(town: Town) -> list[str]:
    return town.events[:2] if has_a_tomorrow(town) else []


def vote(town: Town, player: Player, event: str) -> None:
    if event not in ballot(town):
        raise IllegalMove("not_on_the_ballot", "A-40")
    player.vote = event


def gates_are_open(town: Town) -> bool:
    return town.options["refugees"] and has_a_tomorrow(town)


def come_back(town: Town, player: Player) -> None:
    if not gates_are_open(town) or player.returning:
        raise IllegalMove("no_way_in", "A-40")
    player.returning = True
    town.emit("at_the_gates", "A-40", seat=player.seat)


def may_admit(town: Town) -> bool:
    return gates_are_open(town) and len(town.players) < MOST_SEATS


def free_name(town: Town) -> str:
    names = (f"#{number}" for number in range(len(town.names) + 1, 3 * MOST_SEATS))
    return next(name for name in names if name not in town.names)


def admit(town: Town, name: str) -> None:
    if not may_admit(town):
        raise IllegalMove("no_way_in", "A-40")
    seat = len(town.players)
    try:
        name = check_name(name, town.names, seat + 1)
    except Refusal as flaw:
        raise IllegalMove(flaw.code, None, **flaw.details) from None
    worths = [0] * len(town.players[0].worths)
    town.names.append(name)
    town.players.append(Player(seat=seat, host=seat, life="late", returning=True, worths=worths))
    town.seal()
    town.emit("at_the_gates", "A-40", seat=seat)
