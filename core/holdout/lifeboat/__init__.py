"""Lifeboat. `day.py` lays out a day, and each phase has the file of its name.

Comments cite the numbered rules of `docs/lifeboat-rules.md`.
"""

from holdout.lifeboat.game import Lifeboat

__all__ = ["Lifeboat"]
