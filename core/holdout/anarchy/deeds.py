"""Every deed, by the name that an offer or a threat gives it."""

from holdout.anarchy import alliances, homes, meals, raids, trades
from holdout.anarchy.deed import Deed
from holdout.anarchy.forced_work import WORK
from holdout.anarchy.types.moves import DeedName

DEEDS: dict[DeedName, Deed] = {
    "trade": trades.Trade(),
    "meal": meals.Meal(),
    "ally": alliances.Ally(),
    "expel": alliances.Expel(),
    "move_in": homes.MoveIn(),
    "take_in": homes.TakeIn(),
    "raid": raids.Raid(),
    **WORK,
}
