"""Bots. Each decides from its own view; a temperament is only a set of leanings."""

from holdout.anarchy.bots.baselines import AtRandom, Idle
from holdout.anarchy.bots.citizen import Citizen
from holdout.anarchy.bots.mind import Temper
from holdout.anarchy.bots.parking import Parker
from holdout.anarchy.cards import Pack
from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.views import AnarchyView
from holdout.engine.bot import Bot
from holdout.engine.chance import Chance

TEMPERS = {
    "sensible": Temper(trades=30, allies=30, makes=True, robs=4),
    "trader": Temper(trades=100),
    "maker": Temper(trades=10, makes=True, invests=True),
    "friend": Temper(trades=10, allies=100),
    "robber": Temper(allies=15, robs=70),
    # The control: it shops and eats, and starts nothing with anyone.
    "loner": Temper(),
    # Tricks, to measure against honest play.
    "faster": Temper(trades=30, allies=30, makes=True, robs=4, fasts=True),
    "raider": Temper(trades=30, allies=100, makes=True, robs=4, raids=True),
    "parker": Temper(trades=30, allies=30, makes=True, robs=4, parks=True),
    "keeper": Temper(trades=30, allies=30, makes=True, robs=4, keeps=True),
}
LEVELS = (*TEMPERS, "random", "idle")


def new_bot(level: str, seat: int, seed: str, pack: Pack) -> Bot[AnarchyView, AnarchyEvent]:
    if level == "idle":
        return Idle()
    if level == "random":
        return AtRandom(Chance.from_seed(seed))
    temper = TEMPERS[level]
    kind = Parker if temper.parks or temper.keeps else Citizen
    return kind(temper, seat, Chance.from_seed(seed), pack)
