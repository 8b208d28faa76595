"""What the room sees. It has nothing of tomorrow, and nobody's need or trait."""

from holdout.anarchy.paper.prices import bank_on, priced_cards
from holdout_web.games.anarchy.debrief.deck import slide
from holdout_web.games.anarchy.drama.paper import COLUMNS, PaperColumn, newspaper
from holdout_web.paper.console import parts
from holdout_web.paper.state import CONSOLE, PaperDesk
from holdout_web.ui import html as h
from holdout_web.ui.html import Node
from holdout_web.ui.markup import markup

_NAMED = 3
"""A headline names no more people."""
_MOST_PRICES = 8


def project(desk: PaperDesk) -> None:
    """After every event that has changed the console."""
    window = desk.window
    if window.route == CONSOLE and window.changed and not desk.running.assisting:
        page = h.main(class_="screen sofa pc-alone", id="page-projector", tabindex="0")[
            h.h1(class_="unseen")[desk.t("anarchy-title")], picture(desk)
        ]
        if (html := markup(page)) != desk.projected:
            desk.projected = html
            desk.device.effects.project(html)


def picture(desk: PaperDesk) -> Node:
    t, logbook = desk.t, desk.logbook
    if logbook.over:
        return slide(t, desk.chronicle(), desk.window.ui)
    present = [player.seat for player in logbook.town.players if player.life != "late"]
    alive = t("paper-alive", n=len(logbook.town.living()), of=len(present))
    evening = parts.phase(desk) == "evening" and t("paper-rule-evening.text").splitlines()
    return h.div(class_="pc-projector")[
        h.div(class_="pc-news")[
            h.ol(class_="pc-evening")[[h.li[line] for line in evening]] if evening else _paper(desk)
        ],
        h.div(class_="pc-town")[
            parts.clock(desk),
            h.div(class_="pc-shop")[parts.bank_today(desk), _staples(desk)],
            h.h2[alive],
            parts.people(desk, present),
        ],
    ]


def _staples(desk: PaperDesk) -> Node:
    """The cheapest meal, and what the shop always has."""
    deck, box = desk.deck, desk.logbook.box
    bank, cards = bank_on(box, max(1, desk.logbook.day)), priced_cards(box)
    shown = [card for card in cards if card.days][:1] + [card for card in cards if card.staple]
    rows = [
        h.li[deck.icon(card.id), h.span[deck.name(card.id)], h.b[f"${bank.price(card)}"]]
        for card in shown[:_MOST_PRICES]
    ]
    return bank.shop_is_open and h.ul(class_="pc-prices")[rows]


def _paper(desk: PaperDesk) -> Node:
    t, deck, logbook = desk.t, desk.deck, desk.logbook
    day, drawn = max(1, logbook.day), parts.portraits(desk)
    columns: list[PaperColumn] = []
    for topic, seats in logbook.news()[:COLUMNS]:
        names = [deck.who(seat) for seat in seats[:_NAMED]]
        who = t.listed(names)
        if more := len(seats) - len(names):
            who = t("anarchy-and-more", who=", ".join(names), n=more)
        photos = [drawn[seat] for seat in seats[:2]]
        columns.append(PaperColumn(topic, photos, t(f"paper-news.{topic}", who=who)))
    days_left = logbook.town.options["days"] - day + 1
    page = newspaper(deck, day, days_left, logbook.box.event_on(day), columns)
    return h.div(id=f"issue-{day}")[page]
