"""The reference's contents, its search and its entries."""

from collections.abc import Sequence
from itertools import groupby

from holdout_web.features.reference.search import search
from holdout_web.features.reference.state import Reference
from holdout_web.ui import html as h
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import (
    blank,
    panel,
    row,
)
from holdout_web.ui.requests import Requests
from holdout_web.ui.screen import ReferenceEntry

QUOTE = 80


def contents(reference: Reference, game: str) -> Node:
    t, canvas = reference.t, reference.window.canvas
    entries, query = reference.entries(game), reference.window.ui.get(f"keep_query_{game}", "")
    field = h.input(
        canvas.field(f"keep_query_{game}"),
        id="search",
        type="search",
        value=query,
        placeholder=t("search"),
        aria_label=t("search"),
        maxlength=200,
    )
    if query.strip():
        found = search(entries, query)[:30]
        listed = _listed(reference, game, found, quoting=True)
        listed = listed if found else blank("lu:search-x", t("nothing-found"))
    else:
        listed = _sections(reference, game, entries)
    return panel(t, t(f"{game}-title"), field, h.div(class_="stack reference")[listed])


def _sections(reference: Reference, game: str, entries: Sequence[ReferenceEntry]) -> Node:
    order = list(dict.fromkeys(entry.section for entry in entries))
    in_order = sorted(entries, key=lambda entry: (order.index(entry.section), not entry.in_force))
    canvas, parts = reference.window.canvas, []
    for section, members in groupby(in_order, key=lambda entry: entry.section):
        opened = reference.window.ui.get(f"keep_section_{game}") == section
        toggle = canvas.set(**{f"keep_section_{game}": None if opened else section})
        picture = "lu:chevron-down" if opened else "lu:chevron-right"
        parts.append(row(section, toggle | {"aria-expanded": str(opened).lower()}, picture))
        parts.append(opened and _listed(reference, game, list(members)))
    return h.div(class_="menu chapters")[parts]


def _listed(
    reference: Reference, game: str, entries: Sequence[ReferenceEntry], quoting: bool = False
) -> Node:
    return h.div(class_="menu")[
        [
            row(
                entry.title,
                do(Requests.explain, entry=entry.id, game=game),
                entry.picture and h.span(class_="portrait")[entry.picture],
                (quoting and _opening(entry.text))
                if entry.in_force
                else reference.t("not-in-force"),
            )
            for entry in entries
        ]
    ]


def _opening(text: str) -> str:
    return text if len(text) <= QUOTE else f"{text[:QUOTE].rpartition(' ')[0].rstrip('.,:;')}…"


def one_entry(reference: Reference, entry: str, game: str) -> Node:
    t = reference.t
    found = next((each for each in reference.entries(game) if each.id == entry), None)
    if found is None:
        return contents(reference, game)
    return panel(
        t,
        found.title,
        found.picture and h.div(class_="entry-picture")[found.picture],
        [h.p[paragraph] for paragraph in found.text.split("\n") if paragraph],
        h.p(class_="row")[
            [h.span(class_="chip")[part] for part in (found.source or "").split(" · ") if part],
            not found.in_force and h.span(class_="chip")[t("not-in-force")],
        ],
    )
