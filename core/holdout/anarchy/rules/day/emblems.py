"""How people show themselves: a player's portrait and an alliance's name. Neither changes play.

They are not among the listed moves, so bots and random play never spend a choice on them.
"""

from holdout.anarchy.moves.kinds import Flourish
from holdout.anarchy.state import Player, Town
from holdout.anarchy.types.events import AllianceName
from holdout.anarchy.types.moves import NameAllianceMove, PortraitMove
from holdout.engine.errors import IllegalMove, Refusal
from holdout.engine.names import NAME_LIMIT, check_name

PORTRAITS = 48


class ChoosePortrait(Flourish[PortraitMove]):
    by = ("alive", "dead", "late", "master")

    def play(self, town: Town, player: Player, move: PortraitMove) -> None:
        number = move["number"]
        if number not in range(PORTRAITS):
            raise IllegalMove("no_such_portrait")
        if any(seat != player.seat and n == number for seat, n in town.portraits.items()):
            raise IllegalMove("portrait_is_taken")
        town.portraits[player.seat] = number


class NameAlliance(Flourish[NameAllianceMove]):
    def play(self, town: Town, player: Player, move: NameAllianceMove) -> None:
        alliance = player.alliance
        if alliance is None:
            raise IllegalMove("no_alliance", "A-41")
        others = (name for other, name in town.alliance_names.items() if other != alliance)
        try:
            name = check_name(move["name"], others)
        except Refusal as flaw:
            raise _refusal(flaw.code) from None
        if name != town.alliance_names.get(alliance):
            town.alliance_names[alliance] = name
            town.emit(
                {
                    "kind": "alliance_named",
                    "rule": "A-41",
                    "seat": player.seat,
                    "alliance": alliance,
                    "name": name,
                }
            )


def _refusal(flaw: str) -> IllegalMove:
    """The engine's own words for these are about a player's name."""
    refusals = {
        "name_is_empty": IllegalMove("alliance_name_is_empty", "A-41"),
        "name_too_long": IllegalMove("alliance_name_too_long", "A-41", limit=NAME_LIMIT),
        "name_is_taken": IllegalMove("alliance_name_is_taken", "A-41"),
    }
    return refusals.get(flaw, IllegalMove("alliance_name_is_unprintable", "A-41"))


def name_of(town: Town, alliance: int | None) -> AllianceName:
    """For an event: an alliance's number is used again, and its name may change."""
    named = alliance is not None and town.alliance_names.get(alliance)
    return {"name": named} if named else {}
