"""What the history keeps of one player's score."""

from holdout.lifeboat.cards import TREASURE
from holdout.lifeboat.types.results import Scored
from holdout_web.ui.standings import Standing


def standing_of(scored: Scored) -> Standing:
    return {
        "role": scored["character"],
        "points": scored["score"],
        "friend": scored["friend"],
        "enemy": scored["enemy"],
        "fate": scored["fate"],
        "cards": sorted(card for card in scored["cards"] if card in TREASURE),
    }
