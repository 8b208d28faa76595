"""What differs between the versions of the rules. A match keeps the one that it began under."""

from dataclasses import dataclass, replace

from holdout.anarchy.tuning import TUNING

LATEST = 3


@dataclass(frozen=True, slots=True)
class TownEdition:
    card_is_served_once: bool = False
    """A-13: a day, in whoever's hands. Otherwise again and again, for a mark each time."""
    neediest_eat_first: bool = False
    """A-13. Otherwise whoever lays the table does."""
    neighbours_share_places: bool = False
    """A-13: those left at a meal. Otherwise only its host fills them."""
    householder_decides: bool = False
    """A-17: a lodger's order about the upkeep is refused. Otherwise it waits until they leave."""
    strict_names: bool = False
    """A-40: a latecomer's name passes the checks of a new one, and not only of a stored one."""
    shop_halves_food: bool = False
    """A-60: late in the match."""

    def lean_from(self, days: int) -> int | None:
        """The first day of less food in a match of this length, if it has one."""
        return TUNING.lean_day if self.shop_halves_food and days >= TUNING.lean_day else None


_EDITIONS = {1: TownEdition()}
_EDITIONS[2] = TownEdition(
    card_is_served_once=True,
    neediest_eat_first=True,
    neighbours_share_places=True,
    householder_decides=True,
    strict_names=True,
)
_EDITIONS[3] = replace(_EDITIONS[2], shop_halves_food=True)


def edition_of(rules: int | None) -> TownEdition:
    """With no version, or one that was never released, today's."""
    return _EDITIONS.get(rules or LATEST, _EDITIONS[LATEST])
