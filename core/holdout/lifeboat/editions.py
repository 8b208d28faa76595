"""What differs between the versions of the rules. A match keeps the one that it began under."""

from dataclasses import dataclass

LATEST = 2


@dataclass(frozen=True, slots=True)
class BoatEdition:
    friendly_swaps: bool
    """L-23: seats may change hands by consent. Otherwise only on a demand."""
    wind_blows_first: bool
    """L-70: a fair wind's card is played before the helm chooses, and not after."""
    lone_water_goes_back: bool
    """L-70: under a scorching sun. Otherwise it is drunk at once, and wasted."""


_EDITIONS = {
    1: BoatEdition(friendly_swaps=False, wind_blows_first=False, lone_water_goes_back=False),
    2: BoatEdition(friendly_swaps=True, wind_blows_first=True, lone_water_goes_back=True),
}


def edition_of(rules: int | None) -> BoatEdition:
    """With no version, or one that was never released, today's."""
    return _EDITIONS.get(rules or LATEST, _EDITIONS[LATEST])
