"""World of Anarchy: thirteen days in a town with no law, where everyone acts at once."""

from holdout.anarchy.game import Anarchy

__all__ = ["Anarchy"]
