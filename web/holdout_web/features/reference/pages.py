"""The reference's contents, its search and its entries."""

from itertools import groupby

from holdout_web.features.reference.book import LONGEST_QUESTION, Book
from holdout_web.features.reference.reply_pages import links, listed, reply
from holdout_web.features.reference.state import Reference
from holdout_web.ui import html as h
from holdout_web.ui.html import Node
from holdout_web.ui.page import panel, row
from holdout_web.ui.screen import ReferenceEntry


def contents(reference: Reference, game: str) -> Node:
    t, canvas = reference.t, reference.window.canvas
    book, query = reference.book(game), reference.window.ui.get(f"keep_query_{game}", "")
    field = h.input(
        canvas.field(f"keep_query_{game}"),
        id="search",
        type="search",
        value=query,
        placeholder=t("search"),
        aria_label=t("search"),
        maxlength=LONGEST_QUESTION,
        enterkeyhint="done",
    )
    begun = len(query.strip()) > 1  # One letter is no question yet.
    shown = reply(t, book, query) if begun else _sections(reference, book)
    return panel(t, t(f"{game}-title"), field, h.div(class_="stack reference")[shown])


def _sections(reference: Reference, book: Book) -> Node:
    game, entries = book.game, book.entries.values()
    order = list(dict.fromkeys(entry.section for entry in entries))
    in_order = sorted(entries, key=lambda entry: (order.index(entry.section), not entry.in_force))
    canvas, parts = reference.window.canvas, []
    for section, members in groupby(in_order, key=lambda entry: entry.section):
        opened = reference.window.ui.get(f"keep_section_{game}") == section
        toggle = canvas.set(**{f"keep_section_{game}": None if opened else section})
        picture = "lu:chevron-down" if opened else "lu:chevron-right"
        parts.append(row(section, toggle | {"aria-expanded": str(opened).lower()}, picture))
        parts.append(opened and listed(reference.t, book, list(members)))
    return h.div(class_="menu chapters")[parts]


def one_entry(reference: Reference, entry: str, game: str) -> Node:
    t, book = reference.t, reference.book(game)
    found = book.entries.get(entry) or book.answers.get(entry)
    if found is None:
        return contents(reference, game)
    chips = [found.id] if found.is_rule else []
    chips += filter(None, (found.source or "").split(" · "))
    return panel(
        t,
        found.title,
        found.picture and not found.listed and h.div(class_="entry-picture")[found.picture],
        [h.p[paragraph] for paragraph in found.text.split("\n") if paragraph],
        (caveat := book.caveat(found)) and h.p(class_="muted")[caveat],
        found.listed and _cards(found),
        chips and h.p(class_="row")[[h.span(class_="chip")[chip] for chip in chips]],
        found.see and h.div(class_="menu")[links(book, found.see)],
    )


def _cards(entry: ReferenceEntry) -> Node:
    return h.ul(class_="menu entry-cards")[
        [
            h.li[h.b[number], h.div[[h.div[line] for line in lines.splitlines()]]]
            for number, lines in entry.listed
        ]
    ]
