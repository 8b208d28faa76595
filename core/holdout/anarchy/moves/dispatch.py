"""Every move by its `type`, and who may make it when."""

from functools import cache
from typing import Annotated, Any

from holdout.anarchy.moves.kinds import Flourish, Rule, SettlingMove, TableRule
from holdout.anarchy.rules.day import clock, dead_and_late, emblems
from holdout.anarchy.rules.day.evening import close_if_all_are_done
from holdout.anarchy.rules.fighting import fight_deadlines, fights, raids
from holdout.anarchy.rules.master import human_master, real_dice, shop
from holdout.anarchy.rules.production import crafts, productions
from holdout.anarchy.rules.resources import alliances, holdings, homes, meals, offers
from holdout.anarchy.state import Player, Town
from holdout.anarchy.types.moves import AnarchyMove
from holdout.engine.errors import IllegalMove

ACTS_A_DAY = 300
"""Free moves could go on for ever; answers and `done` do not count."""

MOVES: dict[str, Rule[Any]] = {
    "done": clock.BeDone(),
    "carry_on": clock.CarryOn(),
    "eat": meals.Eat(),
    "orders": meals.GiveOrders(),
    "show": holdings.Show(),
    "use": homes.Use(),
    "buy": shop.Buy(),
    "sell": shop.Sell(),
    "lottery": shop.Lottery(),
    "pay_arrears": homes.PayArrears(),
    "offer": offers.Offer(),
    "accept": offers.Accept(),
    "decline": offers.Decline(),
    "withdraw": offers.Withdraw(),
    "leave": alliances.Leave(),
    "move_out": homes.MoveOut(),
    "work": crafts.DoFavour(),
    "produce": productions.Produce(),
    "quit": productions.Quit(),
    "attack": fights.Attack(),
    "threaten": fights.Attack(),
    "seen": fight_deadlines.See(),
    "give_in": fights.AnswerThreat(),
    "defy": fights.AnswerThreat(),
    "side": fights.TakeSide(),
    "take": fights.TakeSpoils(),
    "loot": raids.Loot(),
    "vote": dead_and_late.GhostVote(),
    "come_back": dead_and_late.ComeBack(),
    "portrait": emblems.ChoosePortrait(),
    "name_alliance": emblems.NameAlliance(),
    "set_price": human_master.SetPrice(),
    "decree": human_master.Decree(),
    "pause": human_master.Pause(),
    "transfer": human_master.Transfer(),
    "set_health": human_master.SetHealth(),
    "act_for": human_master.ActFor(),
    "real_dice": real_dice.UseRealDice(),
    "dice": real_dice.EnterDice(),
}
TABLE_MOVES: dict[str, TableRule[Any]] = {
    "start": clock.Start(),
    "end_day": clock.EndDay(),
    "admit": dead_and_late.Admit(),
}


@cache
def shape() -> object:
    from pydantic import Field

    return Annotated[AnarchyMove, Field(discriminator="type")]


def play(town: Town, seat: int | None, move: AnarchyMove) -> None:
    carry_out(town, seat, move)
    offers.drop_stale(town)
    close_if_all_are_done(town)


def carry_out(town: Town, seat: int | None, move: AnarchyMove) -> None:
    kind = move["type"]
    player = None if seat is None else town.players[seat]
    if player and town.acting_for is not None and _is_made_for_another(player, kind):
        player = town.players[town.acting_for]
    if kind in TABLE_MOVES and (player is None or player.life == "master"):
        TABLE_MOVES[kind].play(town, move)
    elif player is None:
        raise IllegalMove("not_yours_to_do")
    elif town.phase == "reading" and not _may_precede_the_start(player, kind):
        raise IllegalMove("not_started_yet", "A-01")
    elif kind not in MOVES or player.life not in MOVES[kind].by:
        raise IllegalMove("not_yours_to_do")
    elif isinstance(MOVES[kind], SettlingMove):
        MOVES[kind].play(town, player, move)
    else:
        _act(town, player, move)


def _is_made_for_another(player: Player, kind: str) -> bool:
    """A-62: a player's move that comes from a human master."""
    return player.life == "master" and kind in MOVES and MOVES[kind].by != ("master",)


def _may_precede_the_start(player: Player, kind: str) -> bool:
    return kind in ("portrait", "act_for", "real_dice") or (kind == "done" and player.alive)


def _act(town: Town, player: Player, move: AnarchyMove) -> None:
    from_bed = isinstance(MOVES[move["type"]], Flourish)
    if player.done and not from_bed and not town.options["timed"]:
        raise IllegalMove("done_for_today", "A-01")
    if player.acts >= ACTS_A_DAY and move != {"type": "pause", "paused": False}:
        raise IllegalMove("enough_for_one_day", None, limit=ACTS_A_DAY)
    MOVES[move["type"]].play(town, player, move)
    player = town.players[player.seat]  # Death puts a new `Player` in the seat.
    player.acts += 1
    player.done &= from_bed  # On a clock, whoever does something is up again.
