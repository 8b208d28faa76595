"""Which page a route shows."""

from collections.abc import Callable
from dataclasses import replace

from holdout_web.ui import html as h

from holdout_web.app.phone import Phone
from holdout_web.app.setup import Draft
from holdout_web.games import SCREENS
from holdout_web.pages import (
    home,
    linked,
    menu,
    names,
    packs,
    pairing,
    play,
    preferences,
    reference,
    replay,
    rules,
    shelf,
)
from holdout_web.pages.frame import Page, blank, framed
from holdout_web.ui import kit
from holdout_web.ui.screen import do

_PANEL_MODULES = (menu, packs, pairing, preferences)
_PAGES: dict[str, Callable[[Phone], Page]] = {
    "home": home.home,
    "resuming": home.resuming,
    "new": names.names,
    "rules": rules.rules,
    "lobby": linked.lobby,
    "play": play.play,
    "replay": replay.replay,
    "shelf": shelf.shelf,
    "tool": reference.tool,
}


def render(phone: Phone) -> str:
    return framed(phone, _PAGES[phone.route.partition("/")[0]](phone))


def render_breakdown(phone: Phone) -> str:
    """What shows when a page cannot be drawn. The match is untouched."""
    t = phone.t
    body = h.div(class_="page")[
        blank("lu:life-buoy", t("page-broke")),
        kit.button(t("retry"), do("hush"), "primary"),
        phone.hosting and kit.button(t("export-report"), do("export_match")),
        kit.button(t("menu-leave"), do("leave")),
    ]
    return framed(phone, Page(heading="Holdout", body=body))


def lobby_pages(phone: Phone) -> dict[str, str]:
    """The pages that the shell shows by itself while Python starts."""
    idle = Phone(settings=phone.settings, language=phone.language, shelf=phone.shelf)
    idle.packs = phone.packs
    pages = {route: render(replace(idle, route=route)) for route in ("home", "resuming")}
    for game in SCREENS:
        route = f"new/{game}"
        pages[route] = render(replace(idle, route=route, draft=Draft.recall(idle, game)))
    return pages
