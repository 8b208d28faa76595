"""The booklet's tables: the days, the players, the prices, and what a helper counts for."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from holdout.anarchy.cards import Card
from holdout.anarchy.paper.prices import bank_on, priced_cards
from holdout.anarchy.rules.fighting.dice import ALLY, NEIGHBOUR, PRINCIPAL
from holdout_web.paper.printing.rules import figures_of
from holdout_web.paper.printing.sheets import KitPart, boxes, fitted, one_line, sheet_numbers
from holdout_web.paper.words import PaperDeck
from holdout_web.ui import html as h
from holdout_web.ui.html import Node

_PRICES, _WORKS, _EVENT_LETTERS = 75, 4, 2200
"""So many fit on a page."""
_MOST_EVENT_LETTERS = 4200
"""With the type shrunk."""
_RESULTS = range(2, 19)


def page(title: str, *content: Node) -> Node:
    return h.div(class_="pk-page")[h.h2[title], content]


def _heads(deck: PaperDeck, text: str, *columns: str) -> Node:
    return h.tr[[h.th[deck.t(f"{text}.{column}")] for column in columns]]


def helpers(deck: PaperDeck) -> Node:
    t = deck.t
    rows = [
        h.tr[
            h.th[t(f"paper-helpers.{kind}"), " ×", t("paper-figure", n=weight / PRINCIPAL)],
            [h.td[t("paper-figure", n=result * weight / PRINCIPAL)] for result in _RESULTS],
        ]
        for kind, weight in (("ally", ALLY), ("neighbour", NEIGHBOUR))
    ]
    return h.table(class_="pk-table pk-helpers")[
        h.tr[h.th[t("paper-helpers")], [h.th[result] for result in _RESULTS]], rows
    ]


def day_tables(deck: PaperDeck) -> list[Callable[[], Node]]:
    """One page, unless a group's own events are very long."""
    days = range(1, deck.box.town.options["days"] + 1)
    each = -(-len(days) // -(-_letters_in(deck, days) // _MOST_EVENT_LETTERS))
    return [partial(_days, deck, days[start : start + each]) for start in range(0, len(days), each)]


def _letters_in(deck: PaperDeck, days: range) -> int:
    return sum(len("".join(deck.morning(day))) + 60 for day in days)


def _days(deck: PaperDeck, days: range) -> Node:
    t, box = deck.t, deck.box
    rows: list[Node] = []
    for day in days:
        bank, card = bank_on(box, day), box.event_on(day)
        title, flavour, effects = deck.morning(day)
        rows.append(
            h.tr(data_event=card)[
                h.th[day],
                h.td[deck.icon(card) if card else None],
                h.td[h.p[h.b[title], " ", h.i[flavour]], h.p[effects]],
                h.td[deck.food_on_sale(bank)],
                h.td[f"×{bank.times}" if bank.shop_is_open else "—"],
                h.td[f"+{bank.guard}" if bank.streets_are_open else "—"],
            ]
        )
    return page(
        t("paper-page-days"),
        h.p[t("paper-page-days.about", **figures_of(deck))],
        h.table(class_="pk-table pk-days", style=fitted(_letters_in(deck, days), _EVENT_LETTERS))[
            _heads(deck, "paper-page-days", "day", "none", "event", "food", "prices", "guard"), rows
        ],
    )


def roster(deck: PaperDeck, contents: Mapping[KitPart, range]) -> Node:
    """With each player's sheets, since a lost sheet takes its number with it."""
    t, box, sheets = deck.t, deck.box, contents["players"]
    each = len(sheets) // box.plan.players

    def cell(text: str, room: int) -> Node:
        return h.td(style=one_line(text, room))[h.bdi[text]]

    def need(seat: int) -> str:
        player = box.town.players[seat]
        guards = any(effect.name == "protect" for effect in deck.pack[player.need].effects)
        return deck.name(player.need) + f" ({t('paper-number', n=player.ward + 1)})" * guards

    rows = [
        h.tr[
            h.th[player.seat + 1],
            cell(deck.who(player.seat) if box.plan.names else "", 14),
            cell(need(player.seat), 24),
            cell(deck.name(player.trait), 24),
            h.td,
            h.td[boxes(1)],
            h.td[sheet_numbers(sheets[each * player.seat :][:each])],
        ]
        for player in box.town.players
    ]
    columns = ("number", "name", "need", "trait", "fate", "won", "sheets")
    heads = _heads(deck, "paper-page-roster", *columns)
    return page(t("paper-page-roster"), h.table(class_="pk-table pk-roster")[heads, rows])


def price_lists(deck: PaperDeck) -> list[Callable[[], Node]]:
    cards, works = priced_cards(deck.box), deck.pack.of("works")
    count = max(-(-len(cards) // _PRICES), -(-len(works) // _WORKS))
    return [
        partial(_price_list, deck, cards[n * _PRICES :][:_PRICES], works[n * _WORKS :][:_WORKS])
        for n in range(count)
    ]


def _price_list(deck: PaperDeck, cards: Sequence[Card], works: Sequence[Card]) -> Node:
    t, bank = deck.t, bank_on(deck.box, 1)
    rows: list[Node] = []
    for before, card in zip([None, *cards], cards, strict=False):
        if not before or before.sort != card.sort:
            columns = [h.small[t(f"paper-page-prices.{side}")] for side in ("pays", "asks")]
            rows.append(h.li(class_="pk-sort")[h.b[t(f"anarchy-sort-{card.sort}")], columns])
        name = deck.name(card.id)
        rows.append(
            h.li[
                deck.icon(card.id),
                h.span(style=one_line(name, 21))[name],
                h.small["—" if card.sort == "food" else card.price],
                h.small[h.b[bank.price(card)]],
            ]
        )
    workshops = [
        h.div(class_="pk-secret", style=fitted(len(facts := deck.facts(card.id)[0]) + 50, 170))[
            h.div(class_="pk-picture")[deck.icon(card.id)],
            h.div(class_="pk-facts")[h.h3[deck.name(card.id)], h.p[facts]],
        ]
        for card in works
    ]
    return page(
        t("paper-page-prices"),
        h.p[t("paper-page-prices.about", **figures_of(deck))],
        h.ul(class_="pk-prices")[rows],
        workshops and h.div(class_="pk-pair pk-works")[workshops],
    )
