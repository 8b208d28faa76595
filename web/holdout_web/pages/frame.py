"""The frame of every page, and the small parts that the app's own pages share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.engine.json_text import write_json
from holdout_web.app.phone import Phone
from holdout_web.ui import kit
from holdout_web.ui.markup import markup
from holdout_web.ui.screen import Attrs, Screens, do

PanelMaker = Callable[..., Node]
PANELS: dict[str, PanelMaker] = {}
BACK = do("back")


@dataclass(kw_only=True)
class Page:
    heading: Node
    body: Node
    dock: Node = None
    sheet: Node = None
    left: Node = None
    """The bar's first button. The default goes back."""
    right: Node = None
    notes: Node = None
    guide: Node = None
    """What stays in sight above an open sheet."""
    private: bool = False
    playing: bool = False
    ended: bool = False
    busy: bool = False
    """More of the page is about to come."""


def panel(name: str) -> Callable[[PanelMaker], PanelMaker]:
    """Register a sheet. It is called with the phone and the details that it was opened with."""

    def register(maker: PanelMaker) -> PanelMaker:
        PANELS[name] = maker
        return maker

    return register


def sheet(phone: Phone, title: str, *content: Node, foot: Node = None) -> Node:
    return kit.sheet(phone.t, title, *content, foot=foot, close=BACK)


def opens(name: str, /, **details: Any) -> Attrs:
    return do("panel", panel=name, details=details)


def live(action: str, /, **details: Any) -> Attrs:
    """For a field that sends this action, with its `value`, at every change."""
    return {"data-live": write_json({"do": action, **details})}


def row(label: Node, action: Attrs, picture: Node, about: Node = None, end: Node = None) -> Node:
    """A line of a menu. `picture` is an icon's name, or any node."""
    return h.button({"type": "button", "class": "menu-row"}, action)[
        kit.icon(picture) if isinstance(picture, str) and ":" in picture[:3] else picture,
        h.span(class_="menu-text")[h.b[label], about and h.span(class_="muted")[about]],
        end,
    ]


def switch(label: str, about: str | None, on: bool, action: Attrs) -> Node:
    attrs = action | {"role": "switch", "aria-checked": str(on).lower()}
    return row(label, attrs, None, about, h.span(class_="switch")[kit.icon("lu:check")])


def file_button(label: str, action: str, limit: int) -> Node:
    return h.label(class_="button file-button")[
        kit.icon("lu:folder-open"),
        label,
        h.input(type="file", class_="unseen", data_file=write_json({"do": action, "limit": limit})),
    ]


def text_field(label: str, name: str, value: str = "", **attrs: Any) -> Node:
    """Its value comes with the next tap, in `phone.fields`."""
    return h.label(class_="stack labelled")[
        label,
        h.input(
            id=f"field-{name}", name=name, value=value, autocomplete="off", data_own=True, **attrs
        ),
    ]


def note(picture: str, text: Node, *actions: Node, tone: str = "") -> Node:
    """A strip under the bar."""
    return h.div(class_=f"note {tone}")[kit.icon(picture), h.p[text], actions]


def cover(screens: Screens) -> Node:
    return h.div(class_="game-card banner")[h.div(class_="game-cover")[screens.cover()]]


def blank(picture: str, text: str) -> Node:
    """What a page says when it has nothing else to show."""
    return h.div(class_="blank", role="status")[kit.icon(picture), h.p[text]]


def framed(phone: Phone, page: Page) -> str:
    t = phone.t
    top = phone.panels[-1] if phone.panels else None
    over = (top and PANELS[top.name](phone, **top.details)) or page.sheet
    screen = h.div(
        id=f"page-{phone.route.replace('/', '-')}",
        class_=["screen", {"playing": page.playing, "ended": page.ended}],
        inert=bool(over),
        aria_busy=page.busy and "true",
    )[
        h.header(class_="bar", data_private=page.private)[
            page.left or kit.icon_button(t("back"), "lu:arrow-left", BACK),
            h.h1(tabindex="-1")[page.heading],
            page.right,
        ],
        h.main(class_="stage")[
            h.div(class_="notes")[_storage_note(phone), page.notes],
            h.div(class_="body", tabindex="0")[page.body],
            page.dock and h.section(class_="dock", tabindex="-1", aria_label=t("dock"))[page.dock],
        ],
    ]
    if over and page.guide:
        guide = h.aside(class_="guide", tabindex="0", aria_label=t("instruction"))[page.guide]
        over = h.div(class_="guided")[guide, over]
    toast = (
        phone.toast
        and h.aside(class_="toast", id="toast", aria_label=t("message"))[
            h.p[phone.toast], kit.icon_button(t("close"), "lu:x", do("hush"))
        ]
    )
    return markup([screen, over, toast])


def _storage_note(phone: Phone) -> Node:
    t = phone.t
    export = phone.hosting and kit.button(t("export"), do("export_match"), "small")
    text = phone.unsaved and t(f"storage-{phone.unsaved}")
    return text and note("lu:triangle-alert", text, export, tone="alarm")


@panel("confirm")
def confirmation(phone: Phone, text: str, then: Any, yes: str | None) -> Node:
    t = phone.t
    answers = [kit.button(t("cancel"), BACK), kit.button(yes or t("yes"), do("confirm"), "primary")]
    return sheet(phone, t("are-you-sure"), h.p[text], foot=h.div(class_="pair")[answers])
