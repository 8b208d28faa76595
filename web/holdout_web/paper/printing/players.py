"""A player's two sheets: the personal file with their money under it, and their cards."""

from collections.abc import Iterator
from functools import partial

from holdout.anarchy.paper.box import PURSE, SHEET
from holdout_web.paper.printing.cards import card, grid, notes
from holdout_web.paper.printing.rules import combat_table, figures_of
from holdout_web.paper.printing.sheets import CARD_CUTS, PrintSheet, boxes, fitted, one_line
from holdout_web.paper.words import PaperDeck
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node

_DIARY = ("ate", "upkeep", "health", "worked")
_MOST_TALLY_BOXES = 10


def player_sheets(deck: PaperDeck) -> Iterator[PrintSheet]:
    for seat in range(deck.box.plan.players):
        title = deck.label_of(seat)
        valuables = range(SHEET - PURSE, SHEET - PURSE + len(deck.box.hand(seat).valuables))
        yield PrintSheet("players", title, partial(_file, deck, seat), CARD_CUTS[2:], valuables)
        yield PrintSheet("players", title, partial(_cards, deck, seat), CARD_CUTS, range(1, SHEET))


def _name(deck: PaperDeck, seat: int, room: int) -> Node:
    """Or a line to write it on."""
    name = deck.who(seat) if deck.box.plan.names else ""
    return h.bdi(class_="pk-name", style=one_line(name, room))[name]


def _cards(deck: PaperDeck, seat: int) -> Node:
    badge = h.div(class_="pk-card pk-badge")[
        h.p(class_="pk-kind")[kit.icon("gi:anarchy"), h.span[deck.t("paper-badge")]],
        h.b[seat + 1],
        _name(deck, seat, 8),
        h.p(class_="pk-price")[deck.t("paper-badge.about")],
    ]
    return grid([badge, *(card(deck, face) for face in deck.box.hand(seat).goods)])


def _file(deck: PaperDeck, seat: int) -> Node:
    t, hand, player = deck.t, deck.box.hand(seat), deck.box.town.players[seat]
    dealt = [
        h.li(style=one_line(deck.name(face), 22))[deck.icon(face), h.span[deck.name(face)]]
        for face in (*hand.goods, *hand.valuables)
    ]
    money = player.money and h.li[kit.icon("gi:banknote"), h.span[f"${player.money}"]]
    return [
        h.div(class_="pk-file")[
            h.header[
                h.b[seat + 1],
                h.div[h.h2[t("paper-file")], _name(deck, seat, 14)],
                h.p[t("paper-file.aim", **figures_of(deck))],
            ],
            _diary(deck),
            combat_table(deck),
            h.div(class_="pk-dealt")[
                h.h3[t("paper-file.dealt")],
                h.ul[dealt, money or None],
                h.p(class_="pk-write-in")[
                    h.span[t("paper-file.allies")], h.span[t("paper-file.neighbours")]
                ],
            ],
            h.div(class_="pk-secrets")[
                h.small[t("paper-file.fold")],
                _secret(deck, seat, player.need),
                _secret(deck, seat, player.trait),
            ],
        ],
        grid([*(card(deck, face) for face in hand.valuables), *notes(deck, hand.notes)]),
    ]


def _diary(deck: PaperDeck) -> Node:
    t, days = deck.t, range(1, deck.box.town.options["days"] + 1)
    rows = (
        h.tr[
            h.th[t(f"paper-diary-{row}"), h.small[t(f"paper-diary-{row}.how")]], [h.td] * len(days)
        ]
        for row in _DIARY
    )
    return h.table(class_="pk-diary")[
        h.tr[h.th[t("paper-day")], [h.th[day] for day in days]], list(rows)
    ]


def _secret(deck: PaperDeck, seat: int, face: str) -> Node:
    t, facts, effects = deck.t, deck.facts(face), deck.pack[face].effects
    if any(effect.name == "protect" for effect in effects):
        facts.append(deck.label_of(deck.box.town.players[seat].ward))
    tallies = (min(each.n, _MOST_TALLY_BOXES) for each in effects if each.name == "reach")
    letters = sum(len(fact) + 25 for fact in facts) + 2 * len(deck.name(face))
    flavour = letters + len(deck.flavour(face)) < 300 and deck.flavour(face)
    return h.div(class_="pk-secret", data_secret=face, style=fitted(letters, 215))[
        h.div(class_="pk-picture")[deck.icon(face)],
        h.div(class_="pk-facts")[
            h.p(class_="pk-kind")[t(f"anarchy-sort-{deck.sort(face)}")],
            h.h3[deck.name(face)],
            [h.p[fact] for fact in facts],
            [boxes(count) for count in tallies][:1],
            flavour and h.p(class_="pk-flavour")[flavour],
        ],
    ]
