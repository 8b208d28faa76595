"""Lifeboat. `rules/day.py` lays out a day, and each phase has the file of its name beside it.

`types/` has the shapes of views, events and moves.
Comments cite the numbered rules of `docs/lifeboat-rules.md`.
"""

from holdout.lifeboat.game import Lifeboat
from holdout.lifeboat.types.events import LifeboatEvent
from holdout.lifeboat.types.moves import LifeboatMove
from holdout.lifeboat.types.views import LifeboatView

__all__ = ["Lifeboat", "LifeboatEvent", "LifeboatMove", "LifeboatView"]
