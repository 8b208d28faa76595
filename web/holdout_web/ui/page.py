"""What the app's own pages are made of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from holdout.engine.files.json_text import write_json
from holdout.engine.game import Game
from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import P, Panel, TakesFile, do
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Attribute, Node
from holdout_web.ui.notice import Notice
from holdout_web.ui.requests import Requests
from holdout_web.ui.screen import Screens

BACK = do(Requests.back)
NEW_WINDOW = do(Requests.open_window) | {"data-window": "screen"}
"""The shell opens it within the tap. Only a device with a mouse shows the control."""


@dataclass(kw_only=True)
class Page:
    heading: Node
    body: Node
    dock: Node = None
    sheet: Node = None
    left: Node = None
    """The bar's first button. The default goes back."""
    right: Node = None
    notices: list[Notice | None] = field(default_factory=list)
    clock: Node = None
    """For the strip of notices, where that may lie over the bar."""
    instruction: Node = None
    """A lesson's, under the bar."""
    guide: Node = None
    """What stays in sight of the instruction above an open sheet."""
    private: bool = False
    playing: bool = False
    ended: bool = False
    staged: bool = False
    """The body is a scene."""
    sofa: bool = False
    """A public screen, which may be a television."""
    sending: bool = False
    """A move is on its way to the host."""
    busy: bool = False
    """More of the page is about to come."""


def panel(t: Texts, title: str, *content: Node, foot: Node = None) -> Node:
    """One of the app's own sheets. Back closes it."""
    return kit.sheet(t, title, *content, foot=foot, close=BACK)


def opens(panel: Panel[P], /, *unnamed: P.args, **details: P.kwargs) -> Attrs:
    """A tap opens this panel."""
    assert not unnamed, "details travel by name"
    return do(Requests.panel, panel=panel.__name__, details=details)


def live(action: Callable[[Any, str], None]) -> Attrs:
    """For a field that sends this action, with its `value`, at every change."""
    return {"data-live": write_json({"do": action.__name__})}


def takes_lists(action: Callable[[Any, str], None]) -> Attrs:
    """For a field that sends this action, with the `value`, when a whole list is pasted into it."""
    return {"data-paste-list": write_json({"do": action.__name__})}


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


def file_button(label: str, action: TakesFile, limit: int) -> Node:
    sent = write_json({"do": action.__name__, "limit": limit})
    return h.label(class_="button file-button")[
        kit.icon("lu:folder-open"),
        label,
        h.input(type="file", class_="unseen", data_file=sent),
    ]


def text_field(label: str, name: str, value: str = "", **attrs: Attribute) -> Node:
    """Its value comes with the next tap, in `Window.fields`."""
    return h.label(class_="stack labelled")[
        label,
        h.input(
            id=f"field-{name}", name=name, value=value, autocomplete="off", data_own=True, **attrs
        ),
    ]


def note(picture: str, text: Node, *actions: Node, tone: str = "") -> Node:
    """A line that stands out, inside a page or a sheet."""
    return h.div(class_=f"note {tone}")[kit.icon(picture), h.p[text], actions]


def draw_notice(notice: Notice, words: Node = None, clock: Node = None) -> Node:
    """`words` take the place of its text, and a `clock` that of its picture."""
    return h.div(notice.attrs, class_=f"note {notice.tone}")[
        clock or (notice.picture and kit.icon(notice.picture)),
        h.p[words or notice.text],
        notice.actions,
    ]


def bot_levels(t: Texts, game: Game) -> list[str]:
    """Those that players are offered: the ones that have a name."""
    return [level for level in game.bots.levels if t.has(f"{game.id}-bot-{level}")]


def cover(screens: Screens) -> Node:
    return h.div(class_="game-card banner")[h.div(class_="game-cover")[screens.cover()]]


def blank(picture: str, text: str) -> Node:
    """What a page says when it has nothing else to show."""
    return h.div(class_="blank", role="status")[kit.icon(picture), h.p[text]]
