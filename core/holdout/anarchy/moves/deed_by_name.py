"""Every deed, by the name that an offer or a threat gives it."""

from holdout.anarchy.rules.fighting import raids
from holdout.anarchy.rules.fighting.forced_work import WORK
from holdout.anarchy.rules.resources import alliances, homes, meals, trades
from holdout.anarchy.rules.resources.deed import Deed
from holdout.anarchy.types.moves import DeedName

DEEDS: dict[DeedName, Deed] = {
    "trade": trades.TradeDeed(),
    "meal": meals.Meal(),
    "ally": alliances.Ally(),
    "expel": alliances.Expel(),
    "move_in": homes.MoveIn(),
    "take_in": homes.TakeIn(),
    "raid": raids.Raid(),
    **WORK,
}
