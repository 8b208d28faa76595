"""The shop's figures that balance the game. They are data, in `tuning.json`."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Tuning:
    """A released figure is a rule: to change one, name the difference in `editions.py`."""

    food_per_hundred: int
    """Food cards on the shelf each dawn, for a hundred living players."""
    lean_day: int
    lean_food_per_hundred: int
    """The same from `lean_day` on."""
    wares: int
    """Other cards on the shelf, besides one for every four players."""
    markup: int
    """The price, in percent of the starting price."""
    glut: int
    """What each further copy on the shelf takes off the markup, up to `glut_limit` copies."""
    glut_limit: int


TUNING = Tuning(**json.loads(Path(__file__).with_name("tuning.json").read_text("utf-8")))
