"""What a lost fight costs (A-33), apart from whose cards they are."""

from typing import NamedTuple

from holdout.anarchy.rules.day.perks import perk
from holdout.anarchy.rules.fighting.dice import DEADLY, GRACE_DAYS, outcome
from holdout.anarchy.rules.fighting.spoils import share_of
from holdout.anarchy.state import Player, Town


class Toll(NamedTuple):
    parts: int
    """The winner takes one part in so many."""
    extra: int = 0
    """Cards on top of that, or with a minus off it."""
    wounds: int = 0
    wound_limit: int = 2
    may_kill: bool = False

    def share(self, at_stake: int) -> int:
        return min(at_stake, max(1, share_of(at_stake, self.parts) + self.extra))


GIVING_IN = Toll(parts=4)


def toll_of(town: Town, winner: Player, loser: Player, margin: int) -> Toll:
    parts, wounds = outcome(margin)
    extra = perk(town, winner, "greed") - perk(town, loser, "hide")
    if town.options["mercy"] and town.day <= GRACE_DAYS:
        return Toll(max(parts, 2), extra, wounds, 1)  # With all, the loser would starve on day 2.
    return Toll(parts, extra, wounds, may_kill=margin >= DEADLY and loser.wounds > 0)
