"""Holdout's rules core. The names exported here are the whole public interface."""

from holdout.engine.errors import IllegalMove
from holdout.match import Match, load_match, new_match

__all__ = ["IllegalMove", "Match", "load_match", "new_match"]
