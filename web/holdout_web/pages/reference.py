"""The rules reference, and a game's tools."""

from collections.abc import Sequence
from itertools import groupby

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout_web.app.phone import Phone
from holdout_web.games import SCREENS
from holdout_web.i18n.search import search
from holdout_web.pages.frame import Page, blank, panel, row, sheet
from holdout_web.ui.screen import Canvas, Entry, do

QUOTE = 80


def _entries(phone: Phone, game: str) -> Sequence[Entry]:
    options, pack = None, phone.packs.get(game)
    if phone.route == "replay" and phone.replay:
        options, pack = phone.replay.record.setup.options, phone.replay.record.setup.pack
    elif phone.route == "play" and phone.sitting:
        options, pack = phone.sitting.mirror.any_view["options"], phone.sitting.pack
    return SCREENS[game].entries(phone.t, options, pack)


@panel("reference")
def reference(phone: Phone, game: str) -> Node:
    t, canvas = phone.t, Canvas(t=phone.t, ui=phone.ui)
    entries, query = _entries(phone, game), phone.ui.get("keep_query", "")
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
            _listed(phone, game, found[:30], quoting=True)
            if found
            else blank("lu:search-x", t("nothing-found"))
        )
    else:
        tools = [
            row(t(f"{game}-tool-{name}"), do("go", route=f"tool/{game}/{name}"), "lu:calculator")
            for name in (SCREENS[game].tools if phone.route == "home" else ())
        ]
        listed = [tools and h.div(class_="menu")[tools], _sections(phone, game, entries)]
    return sheet(phone, t(f"{game}-title"), field, h.div(class_="stack reference")[listed])


def _sections(phone: Phone, game: str, entries: Sequence[Entry]) -> Node:
    order = list(dict.fromkeys(entry.section for entry in entries))
    in_order = sorted(entries, key=lambda entry: (order.index(entry.section), not entry.in_force))
    canvas, parts = Canvas(t=phone.t, ui=phone.ui), []
    for section, members in groupby(in_order, key=lambda entry: entry.section):
        opened = phone.ui.get("keep_section") == section
        toggle = canvas.set(keep_section=None if opened else section)
        picture = "lu:chevron-down" if opened else "lu:chevron-right"
        parts.append(row(section, toggle | {"aria-expanded": str(opened).lower()}, picture))
        parts.append(opened and _listed(phone, game, list(members)))
    return h.div(class_="menu chapters")[parts]


def _listed(phone: Phone, game: str, entries: Sequence[Entry], quoting: bool = False) -> Node:
    return h.div(class_="menu")[
        [
            row(
                entry.title,
                do("explain", entry=entry.id, game=game),
                entry.picture and h.span(class_="portrait")[entry.picture],
                (quoting and _opening(entry.text)) if entry.in_force else phone.t("not-in-force"),
            )
            for entry in entries
        ]
    ]


def _opening(text: str) -> str:
    return text if len(text) <= QUOTE else f"{text[:QUOTE].rpartition(' ')[0].rstrip('.,:;')}…"


@panel("entry")
def one_entry(phone: Phone, entry: str, game: str) -> Node:
    found = next((each for each in _entries(phone, game) if each.id == entry), None)
    if found is None:
        return reference(phone, game)
    return sheet(
        phone,
        found.title,
        found.picture and h.div(class_="entry-picture")[found.picture],
        [h.p[paragraph] for paragraph in found.text.split("\n") if paragraph],
        h.p(class_="row")[
            [h.span(class_="chip")[part] for part in (found.source or "").split(" · ") if part],
            not found.in_force and h.span(class_="chip")[phone.t("not-in-force")],
        ],
    )


def tool(phone: Phone) -> Page:
    _, game, name = phone.route.split("/")
    body = SCREENS[game].tools[name](Canvas(t=phone.t, ui=phone.ui))
    return Page(heading=phone.t(f"{game}-tool-{name}"), body=body)
