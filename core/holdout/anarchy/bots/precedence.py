"""With no clock, what bots leave until people have had their turn. It is manners, and no rule."""

from collections.abc import Mapping, Sequence
from typing import Any

from holdout.anarchy.moves.dispatch import MOVES
from holdout.anarchy.moves.kinds import SettlingMove
from holdout.anarchy.state import Town
from holdout.engine.views import Move


def gives_way(town: Town, move: Any, made: Mapping[int, Sequence[Move]]) -> bool:
    """On the first day bots start nothing while someone is still reading their cards. On any day
    they leave each food's last cards for those who have yet to make a move."""
    kind = move["type"]

    def yet_to_move(*apart_from: str) -> int:
        up = (seat for seat in made if town.players[seat].alive and not town.players[seat].done)
        return sum(all(each["type"] in apart_from for each in made[seat]) for seat in up)

    is_answer = kind == "answer" or isinstance(MOVES.get(kind), SettlingMove)
    if town.day == 1 and (kind == "done" or not is_answer) and yet_to_move("portrait"):
        return town.phase == "day"
    if kind == "buy" and town.pack.is_a(move["card"], "food") and town.keeps("food_runs_out"):
        return town.bank.shelf.get(move["card"], 0) <= yet_to_move("portrait", "sell")
    return False
