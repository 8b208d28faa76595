"""What differs between the versions of the rules. A match keeps the one that it began under."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, cast

from holdout.anarchy.tuning import TUNING

LATEST = 4

Addition = Literal["dead_vote", "food_runs_out", "lean_shop", "free_rags", "small_crews"]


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
    additions_are_options: bool = False
    """Each `Addition` is a switch. Otherwise it holds at every table."""
    food_is_noted: bool = False
    """Beside each player's worth, for the debrief."""

    def keeps(self, addition: Addition, options: Mapping[str, object]) -> bool:
        return not self.additions_are_options or bool(options[addition])

    def lean_from(self, options: Mapping[str, object]) -> int | None:
        """The first day of less food in a match with these options, if it has one."""
        halves = self.keeps("lean_shop", options) and self.keeps("food_runs_out", options)
        lasts = cast(int, options["days"]) >= TUNING.lean_day
        return TUNING.lean_day if self.shop_halves_food and halves and lasts else None


_EDITIONS = {1: TownEdition()}
_EDITIONS[2] = TownEdition(
    card_is_served_once=True,
    neediest_eat_first=True,
    neighbours_share_places=True,
    householder_decides=True,
    strict_names=True,
)
_EDITIONS[3] = replace(_EDITIONS[2], shop_halves_food=True)
_EDITIONS[4] = replace(_EDITIONS[3], additions_are_options=True, food_is_noted=True)


def edition_of(rules: int | None) -> TownEdition:
    """With no version, or one that was never released, today's."""
    return _EDITIONS.get(rules or LATEST, _EDITIONS[LATEST])
