"""World of Anarchy: thirteen days in a town with no law, where everyone acts at once."""

from holdout.anarchy.game import Anarchy

_SECTIONS = {
    "start": range(1, 7),
    "resources": range(10, 20),
    "fighting": range(30, 41),
    "together": range(41, 43),
    "production": range(50, 54),
    "master": range(60, 63),
}
RULES = {f"A-{number:02}": section for section, span in _SECTIONS.items() for number in span}
"""Every rule's number, and its part of the rule book."""

__all__ = ["RULES", "Anarchy"]
