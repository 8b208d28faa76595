"""The phrases that a pack's effects are made of: `name`, then perhaps a word, then a number.

Each entry says what the word may be (`None`: there is none) and the span of the number.
`docs/anarchy-cards.md` says what each does.
"""

from typing import NamedTuple

HAZARDS = ("cold", "water", "plague", "rubble", "rats", "thieves")
TALLIES = ("wins", "attacks", "trades", "guests", "made", "tickets", "mended")
PLACES = ("shop", "lottery", "streets")


class Phrase(NamedTuple):
    word: str | None = None
    """`hazard`, `tally`, `place`, `card`, or `goods` (a card or a sort of cards)."""
    span: tuple[int, int] = (0, 0)


_POINTS, _PERCENT, _PERIOD = (-6, 6), (1, 100), (1, 13)

PERKS = {
    "attack": Phrase(span=_POINTS),
    "defend": Phrase(span=_POINTS),
    "armed": Phrase(span=_POINTS),
    "fists": Phrase(span=_POINTS),
    "guard": Phrase(span=_POINTS),
    "sturdy": Phrase(span=_POINTS),
    "tough": Phrase(),
    "hide": Phrase(span=(1, 6)),
    "greed": Phrase(span=(1, 6)),
    "prices": Phrase(span=(-90, 300)),
    "upkeep": Phrase(span=(-100, 300)),
    "income": Phrase(span=(-500, 500)),
    "output": Phrase(span=(1, 6)),
    "luck": Phrase(span=(1, 6)),
    "tickets": Phrase(span=(1, 6)),
    "forage": Phrase(span=_PERCENT),
    "sickly": Phrase(span=_PERCENT),
    "mend": Phrase(span=_PERCENT),
    "peek": Phrase(span=(1, 6)),
    "sated": Phrase(span=_PERIOD),
    "glutton": Phrase(span=_PERIOD),
    "ward": Phrase("hazard"),
}
"""They hold while the card is worn, lived in, kept at home, known, or is the day's event."""

HAPPENINGS = {
    "cash": Phrase(span=(-500, 500)),
    "tax": Phrase(span=_PERCENT),
    "alms": Phrase(span=(1, 1000)),
    "gift": Phrase("card"),
    "spoil": Phrase("hazard", (1, 6)),
    "illness": Phrase("hazard", _PERCENT),
    "injury": Phrase("hazard", _PERCENT),
    "theft": Phrase("hazard", _PERCENT),
    "doctors": Phrase(),
    "rumours": Phrase(span=(1, 6)),
    "breakdown": Phrase(span=(1, 6)),
    "stock": Phrase(span=(-100, 300)),
    "bank": Phrase(span=(-12, 12)),
    "closed": Phrase("place"),
}
"""Only events have these."""

NEEDS = {
    "crave": Phrase("card", _PERIOD),
    "hold": Phrase("goods", (1, 20)),
    "money": Phrase(span=(1, 10_000)),
    "fortress": Phrase(span=(1, 12)),
    "dress": Phrase(span=(1, 10_000)),
    "company": Phrase(span=(1, 15)),
    "alone": Phrase(),
    "protect": Phrase(),
    "reach": Phrase("tally", (1, 100)),
    "never": Phrase("tally"),
}
