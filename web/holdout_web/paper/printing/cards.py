"""Cards and banknotes, and the bank's sheets of them."""

from collections.abc import Iterator, Sequence
from functools import partial

from holdout.anarchy.paper.box import SHEET
from holdout.anarchy.paper.money import NOTES_PER_CARD
from holdout_web.games.anarchy.deck import PICTURES, signed
from holdout_web.paper.printing.sheets import (
    CARD_CUTS,
    KitPart,
    PrintSheet,
    boxes,
    fitted,
    one_line,
)
from holdout_web.paper.words import PaperDeck
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node

_ROOM = 250
"""The letters that a card has room for."""
_SPARES = 6
"""At least so many cards, and so many notes, are left blank for the master to fill in."""


def card(deck: PaperDeck, face: str) -> Node:
    t, figures, name = deck.t, deck.pack[face], deck.name(face)
    facts, flavour = deck.facts(face), deck.flavour(face)
    price = facts.pop() if deck.pack.worth(face) else None
    letters = sum(len(fact) + 15 for fact in facts) + 2 * len(name) + 60 * bool(figures.days)
    flavour = flavour if letters + len(flavour) < 1.2 * _ROOM else ""
    breaks = figures.sort == "weapon" and figures.durability > 2
    return h.div(class_="pk-card", data_card=face)[
        h.p(class_="pk-kind")[
            kit.icon(PICTURES[figures.sort]),
            h.span[t(f"anarchy-sort-{figures.sort}")],
            figures.sort in ("weapon", "home") and h.b[signed(figures.bonus)],
            figures.sort == "food" and h.b[kit.icon("lu:users"), figures.eaters],
        ],
        h.div(class_="pk-picture")[deck.icon(face)],
        h.h3(style=one_line(max(name.split(), key=len) if len(name) < 30 else name[::2], 14))[name],
        h.div(class_="pk-facts", style=fitted(letters, _ROOM))[
            [h.p[fact] for fact in facts],
            bool(figures.days) and boxes(figures.days),
            breaks and h.p(class_="pk-broken")[boxes(1), t("anarchy-ruined")],
            flavour and h.p(class_="pk-flavour")[flavour],
        ],
        price and h.p(class_="pk-price")[price],
    ]


def blank_card(deck: PaperDeck) -> Node:
    t = deck.t
    return h.div(class_="pk-card pk-blank")[
        h.p(class_="pk-kind")[kit.icon("lu:pencil"), h.span[t("paper-blank-card")]],
        h.div(class_="pk-lines"),
        h.div(class_="pk-facts")[boxes(6), h.p(class_="pk-flavour")[t("paper-blank-card.about")]],
        h.p(class_="pk-price")[t("paper-signature")],
    ]


def notes(deck: PaperDeck, values: Sequence[int]) -> list[Node]:
    """As many cards' places as they fill. A value of 0 is a blank cheque."""
    t = deck.t

    def note(value: int) -> Node:
        return h.div(class_="pk-note", data_note=value)[
            h.div[
                kit.icon("gi:anarchy"),
                h.b(style=one_line(str(value), 3))[f"${value or '____'}"],
                h.small[t("paper-note" if value else "paper-signature")],
            ]
        ]

    starts = range(0, len(values), NOTES_PER_CARD)
    return [h.div(class_="pk-notes")[map(note, values[n : n + NOTES_PER_CARD])] for n in starts]


def grid(places: Sequence[Node]) -> Node:
    return h.div(class_="pk-grid")[places]


def bank_sheets(deck: PaperDeck) -> Iterator[PrintSheet]:
    """Each pile has sheets of its own, so that nothing needs sorting after the cutting."""
    t, bank = deck.t, deck.box.bank
    piles: dict[KitPart, list[str]] = {
        "food": bank.food,
        "lottery": bank.lottery,
        "shop": bank.shop,
        "spares": bank.gate + [""] * _SPARES,
    }
    for part, faces in piles.items():
        for start in range(0, len(faces), SHEET):
            draw = partial(_cards, deck, faces[start : start + SHEET])
            yield PrintSheet(part, t(f"paper-part-{part}"), draw, CARD_CUTS, range(SHEET))
    values, most = bank.notes + [0] * _SPARES, SHEET * NOTES_PER_CARD
    cuts = range(0, CARD_CUTS[-1] + 1, CARD_CUTS[1] // NOTES_PER_CARD)
    for start in range(0, len(values), most):
        draw = partial(_notes, deck, (values[start:] + [0] * most)[:most])
        yield PrintSheet("notes", t("paper-part-notes"), draw, cuts)


def _cards(deck: PaperDeck, faces: Sequence[str]) -> Node:
    padded = [*faces, *[""] * SHEET][:SHEET]
    return grid([card(deck, face) if face else blank_card(deck) for face in padded])


def _notes(deck: PaperDeck, values: Sequence[int]) -> Node:
    return grid(notes(deck, values))
