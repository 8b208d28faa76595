"""A sheet of paper. Whatever is on it fits one area, which A4 and Letter both have room for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node

PaperSize = Literal["a4", "letter"]
PAPER_SIZES: tuple[PaperSize, ...] = ("a4", "letter")
KitPart = Literal["booklet", "rules", "players", "food", "lottery", "shop", "spares", "notes"]

_WIDTH, _HEIGHT = 189, 252
_ACROSS = (0, 63, 126, 189)
CARD_CUTS = (0, 84, 168, 252)


@dataclass(frozen=True)
class PrintSheet:
    part: KitPart
    title: str
    draw: Callable[[], Node]
    """Sheets are counted more often than they are drawn."""
    cuts: Sequence[int] = ()
    """In millimetres from the top of the area."""
    backed: Sequence[int] = ()
    """Which of the nine places hold a card that has a back."""


def sheet_numbers(numbers: range) -> str:
    return f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def front(t: Texts, sheet: PrintSheet, number: int, count: int) -> Node:
    slug = h.p(class_="pk-slug")[
        h.span[t("anarchy-title")], h.bdi[sheet.title], h.b[t("paper-sheet", n=number, of=count)]
    ]
    return h.section(class_="pk-sheet", data_part=sheet.part)[
        h.div(class_="pk-area")[slug, _cut_marks(sheet.cuts), sheet.draw()]
    ]


def back(t: Texts, sheet: PrintSheet) -> Node:
    """Every sheet has one, so that printing on both sides keeps in step. It is a mirror image."""
    design = [kit.icon("gi:anarchy"), h.b[t("anarchy-title")]]
    places = [3 * row + column for row in range(3) for column in (2, 1, 0)]
    return h.section(class_="pk-sheet", data_part="back")[
        h.div(class_="pk-area pk-grid")[
            [h.div(class_="pk-back")[place in sheet.backed and design] for place in places]
        ]
    ]


def _cut_marks(cuts: Sequence[int]) -> Node:
    if not cuts:
        return None
    marks = [f"M-1 {y}h-4M{_WIDTH + 1} {y}h4" for y in cuts]
    marks += [f"M{x} {_HEIGHT + 1}v4" + f"M{x} -1v-2" * (0 in cuts) for x in _ACROSS]
    return kit.drawing(f"0 0 {_WIDTH} {_HEIGHT}", f'<path d="{"".join(marks)}"/>', "pk-cuts")


def fitted(letters: int, room: int) -> str:
    """A style that shrinks the type of so many letters until they take the room of so many."""
    return f"--fit:{min(1, (room / max(1, letters)) ** 0.5):.2f}"


def one_line(text: str, room: int) -> str:
    """The same for a text that may not wrap. The room is in letters of the usual width."""
    return f"--fit:{min(1, room / max(1, sum(map(_breadth, text)))):.2f}"


def _breadth(letter: str) -> float:
    if letter in "MWЖМФШЩЫЮ@" or letter >= "\u0530":
        return 2
    return 1.45 if letter.isupper() or letter in "mwжмфшщыю" else 0.95


def boxes(count: int) -> Node:
    return h.span(class_="pk-boxes")[[h.i(class_="pk-box")] * count]


def passage(t: Texts, text: str, **values: object) -> Node:
    """A heading, and each line of its `.text` as a paragraph."""
    lines = t(f"{text}.text", **values).splitlines()
    return h.div(class_="pk-passage")[
        h.h3[t(text, **values)], [h.p[line] for line in lines if line.strip()]
    ]


def steps(t: Texts, text: str, **values: object) -> Node:
    """The same, with the lines numbered."""
    lines = t(f"{text}.text", **values).splitlines()
    return h.div(class_="pk-passage")[h.h3[t(text, **values)], h.ol[[h.li[li] for li in lines]]]
