"""What the scenes share: the street that they are set in, its people, and a rubber stamp."""

import re
from collections.abc import Sequence
from math import isqrt
from typing import Literal

from holdout_web.games.anarchy import art, telling
from holdout_web.games.anarchy.context import TownContext
from holdout_web.games.anarchy.retelling import reader
from holdout_web.ui import faces
from holdout_web.ui.context import CROWD
from holdout_web.ui.drama import at
from holdout_web.ui.html import Node, b, bdi, div, i

TownHour = Literal["day", "night", "dark", "dawn"]
NAMED_AT_MOST = 3
FLAKES = 20


def street(hour: TownHour, *content: Node, look: str = "") -> Node:
    return div(class_=f"an-set {look}", data_hour=hour)[art.skyline(2, 13), content]


def bust(town: TownContext, seat: int, eyes: faces.Eyes = "open", wounds: int = 0) -> Node:
    return faces.face(town.cast[seat], eyes, wounds, bust=True)


def name_tag(town: TownContext, seat: int) -> Node:
    return bdi(class_="an-tag")[town.name(seat)]


def crowd(people: Sequence[Node]) -> Node:
    """The more there are, the smaller each is."""
    heads = max(1, len(people))
    many = heads > CROWD
    across = isqrt(heads) + 1 if many else 3 if heads in (5, 6) else min(heads, 4)
    rows = -(-heads // across)
    sizes = f"--across:{across};--heads:{heads};--rows:{rows}"
    return div(class_="an-crowd", style=sizes, data_rows=min(rows, 4), data_many=many)[people]


def stamp(words: str, seconds: float, tone: str = "") -> Node:
    return b(class_=f"an-stamp {tone}", style=at(seconds))[words]


def shower(look: str, seconds: float = 0) -> Node:
    """Banknotes or confetti, all over the picture."""
    flakes = [
        i(style=f"--n:{n};--x:{(n * 37 + 9) % 94};--y:{(n * n * 17 + 5) % 71}")
        for n in range(FLAKES)
    ]
    return div(class_=f"an-shower {look}", style=at(seconds))[flakes]


def who(town: TownContext, *seats: int) -> str:
    """With the phone's only player as "you"."""
    return some_names(town, seats, reader(town))


def some_names(town: TownContext, seats: Sequence[int], you: int | None = None) -> str:
    """A list that is short enough for a headline."""
    named = [telling.person(town, seat, you) for seat in sorted(seats, key=lambda s: s != you)]
    return town.some(named, NAMED_AT_MOST)


def says(town: TownContext, text: str, **values: object) -> str:
    """Any of its sentences may start with "you"."""
    sentences = re.split(r"(?<=[.!]) ", town.t(text, **values))
    return " ".join(telling.capitalised(town, each) for each in sentences)


def heading(town: TownContext, day: int) -> str:
    return town.t("anarchy-day", day=max(1, day))
