"""What the reference says to a question: short answers, each with its rules a tap below."""

from collections.abc import Sequence

from holdout_web.features.reference.book import Book
from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import blank, note, row
from holdout_web.ui.requests import Requests
from holdout_web.ui.screen import ReferenceEntry

IN_FULL = 3
QUOTE = 80


def reply(t: Texts, book: Book, question: str) -> Node:
    found, sure = book.ask(question)
    if not found:
        return blank("lu:search-x", t("nothing-found"))
    return [
        not sure and h.div(role="status")[note("lu:search-x", t("nothing-answers"))],
        [_answer(book, entry) for entry in found[:IN_FULL]],
        len(found) > IN_FULL and listed(t, book, found[IN_FULL:], quoting=True),
    ]


def _answer(book: Book, entry: ReferenceEntry) -> Node:
    further = entry.see if entry.see and not entry.listed else [entry.id]
    return h.div(class_="menu answer")[
        h.div(class_="answer-text")[
            h.h3[entry.title],
            [h.p[paragraph] for paragraph in entry.text.splitlines()],
            (caveat := book.caveat(entry)) and h.p(class_="muted")[caveat],
        ],
        entry.rules and links(book, further),
    ]


def links(book: Book, ids: Sequence[str]) -> Node:
    """A rule is named by its number and its source's marks, as people cite it."""
    return [
        row(
            f"{entry.id} {entry.title}" if entry.is_rule else entry.title,
            do(Requests.explain, entry=entry.id, game=book.game),
            "lu:book-open",
            entry.marks,
            kit.icon("lu:chevron-right"),
        )
        for entry in (book.entries[each] for each in ids if each in book.entries)
    ]


def listed(t: Texts, book: Book, entries: Sequence[ReferenceEntry], quoting: bool = False) -> Node:
    return h.div(class_="menu")[
        [
            row(
                entry.title,
                do(Requests.explain, entry=entry.id, game=book.game),
                entry.picture and h.span(class_="portrait")[entry.picture],
                (quoting and _opening(entry.text)) if entry.in_force else t("not-in-force"),
            )
            for entry in entries
        ]
    ]


def _opening(text: str) -> str:
    return text if len(text) <= QUOTE else f"{text[:QUOTE].rpartition(' ')[0].rstrip('.,:;')}…"
