"""The reference's contents, its search and its entries; and the page of a game's tool."""

from collections.abc import Sequence
from itertools import groupby

from holdout_web.device.base import Device
from holdout_web.features.reference.search import search
from holdout_web.features.reference.state import Reference
from holdout_web.games import SCREENS
from holdout_web.ui import html as h
from holdout_web.ui.html import Node
from holdout_web.ui.page import (
    Page,
    blank,
    panel,
    row,
)
from holdout_web.ui.screen import Entry, do

QUOTE = 80


def contents(reference: Reference, game: str) -> Node:
    t, canvas = reference.t, reference.window.canvas
    entries, query = reference.entries(game), reference.window.ui.get("keep_query", "")
    field = h.input(
        canvas.field("keep_query"),
        id="search",
        type="search",
        value=query,
        placeholder=t("search"),
        aria_label=t("search"),
        maxlength=200,
    )
    if query.strip():
        found = search(entries, query)
        listed = (
            _listed(reference, game, found[:30], quoting=True)
            if found
            else blank("lu:search-x", t("nothing-found"))
        )
    else:
        tools = [
            row(t(f"{game}-tool-{name}"), do("go", route=f"tool/{game}/{name}"), "lu:calculator")
            for name in (SCREENS[game].tools if reference.window.route == "home" else ())
        ]
        listed = [tools and h.div(class_="menu")[tools], _sections(reference, game, entries)]
    return panel(t, t(f"{game}-title"), field, h.div(class_="stack reference")[listed])


def _sections(reference: Reference, game: str, entries: Sequence[Entry]) -> Node:
    order = list(dict.fromkeys(entry.section for entry in entries))
    in_order = sorted(entries, key=lambda entry: (order.index(entry.section), not entry.in_force))
    canvas, parts = reference.window.canvas, []
    for section, members in groupby(in_order, key=lambda entry: entry.section):
        opened = reference.window.ui.get("keep_section") == section
        toggle = canvas.set(keep_section=None if opened else section)
        picture = "lu:chevron-down" if opened else "lu:chevron-right"
        parts.append(row(section, toggle | {"aria-expanded": str(opened).lower()}, picture))
        parts.append(opened and _listed(reference, game, list(members)))
    return h.div(class_="menu chapters")[parts]


def _listed(
    reference: Reference, game: str, entries: Sequence[Entry], quoting: bool = False
) -> Node:
    return h.div(class_="menu")[
        [
            row(
                entry.title,
                do("explain", entry=entry.id, game=game),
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


def tool(device: Device) -> Page:
    _, game, name = device.window.route.split("/")
    body = SCREENS[game].tools[name](device.window.canvas)
    return Page(heading=device.t(f"{game}-tool-{name}"), body=body)
