"""Shipmates played by the app. `docs/lifeboat-bots.md` says how they think and how well."""

from holdout.engine.bot import Bot
from holdout.lifeboat.bots.sailor import Drifter, Greenhorn, Sailor
from holdout.lifeboat.bots.veteran import Veteran
from holdout.lifeboat.cards import Cards

_BOTS = {"random": Drifter, "easy": Greenhorn, "normal": Sailor, "hard": Veteran}
LEVELS = tuple(_BOTS)


def make_bot(level: str, seed: str, cards: Cards) -> Bot:
    return _BOTS[level](seed, cards)
