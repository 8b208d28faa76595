"""The reference's contents, its search and its entries; and the page of a game's tool."""

from collections.abc import Sequence
from itertools import groupby

from holdout_web.features.reference.search import search
from holdout_web.features.reference.state import Reference
from holdout_web.games import SCREENS
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.context import Workbench
from holdout_web.ui.html import Node
from holdout_web.ui.page import (
    Page,
    blank,
    opens,
    panel,
    row,
)
from holdout_web.ui.requests import Panels, Requests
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
        found, tools = search(entries, query), _tools(reference, game, query)
        listed = [tools, found and _listed(reference, game, found[:30], quoting=True)]
        listed = listed if found or tools else blank("lu:search-x", t("nothing-found"))
    else:
        tools = reference.window.route == "home" and _tools(reference, game, "")
        listed = [tools, _sections(reference, game, entries)]
    return panel(t, t(f"{game}-title"), field, h.div(class_="stack reference")[listed])


def _tools(reference: Reference, game: str, query: str) -> Node:
    """A tool is a page of its own, so anywhere but at home it is only pointed to."""
    t, at_home = reference.t, reference.window.route == "home"
    named = [
        ReferenceEntry(
            id=name, section="", title=t(f"{game}-tool-{name}"), text=t(f"{game}-tool-{name}.about")
        )
        for name in SCREENS[game].tools
        if reference.window.route != f"tool/{game}/{name}"
    ]
    rows = [
        row(
            each.title,
            do(Requests.go, route=f"tool/{game}/{each.id}")
            if at_home
            else do(Requests.say, text=t("tool-at-home")),
            "lu:calculator",
            each.text,
        )
        for each in search(named, query)
    ]
    return rows and h.div(class_="menu")[rows]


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


def tool(reference: Reference) -> Page:
    t, window = reference.t, reference.window
    _, game, name = window.route.split("/")
    body = SCREENS[game].tools[name](
        Workbench(t=t, ui=window.ui, pack=reference.setup.packs.get(game))
    )
    look_up = kit.icon_button(t("reference"), "lu:book-open", opens(Panels.reference, game=game))
    return Page(heading=t(f"{game}-tool-{name}"), right=look_up, body=body)
