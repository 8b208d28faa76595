"""Shipmates played by the app. `docs/lifeboat-bots.md` says how they think and how well."""

from holdout.engine.bot import Bot
from holdout.lifeboat.bots.sailor import Drifter, Greenhorn, Sailor
from holdout.lifeboat.bots.veteran import Veteran
from holdout.lifeboat.cards import Cards
from holdout.lifeboat.types.events import LifeboatEvent
from holdout.lifeboat.types.views import LifeboatView

_BOTS = {"random": Drifter, "easy": Greenhorn, "normal": Sailor, "hard": Veteran}
LEVELS = tuple(_BOTS)


def make_bot(level: str, seed: str, cards: Cards) -> Bot[LifeboatView, LifeboatEvent]:
    return _BOTS[level](seed, cards)
