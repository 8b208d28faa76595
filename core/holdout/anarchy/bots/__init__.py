"""Bots. Each decides from its own view and story."""

from holdout.anarchy.bots.citizen import Citizen
from holdout.anarchy.bots.temper import TEMPERS
from holdout.anarchy.cards import TownCards
from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.views import AnarchyView
from holdout.engine.bot import Bot
from holdout.engine.chance import Chance

LEVELS = (*TEMPERS, "random", "idle")


def new_bot(level: str, seat: int, seed: str, pack: TownCards) -> Bot[AnarchyView, AnarchyEvent]:
    temper = TEMPERS.get(level)
    if temper and not (temper.parks or temper.keeps):
        return Citizen(temper, seat, pack)
    # The app's download has none of the rest, and the app offers none of them.
    from holdout.anarchy.measuring.baselines import AtRandom, Idle
    from holdout.anarchy.measuring.parking import Parker

    if temper:
        return Parker(temper, seat, pack)
    return Idle() if level == "idle" else AtRandom(Chance.from_seed(seed))
