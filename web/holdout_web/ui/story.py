"""The story of a match, as lines that open the rule behind them."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from holdout.engine.errors import bad_field
from holdout.engine.record import Record
from holdout_web.i18n.wording import Texts
from holdout_web.ui import kit
from holdout_web.ui.html import Node, button, div, li, ol, span
from holdout_web.ui.page import opens, panel
from holdout_web.ui.screen import Attrs, E, M, P, Scene, Screens, V, do

PAGE = 150


def tell(screens: Screens[V, M, E, P], event: E, scene: Scene[V, M, E, P]) -> str | None:
    """A sentence for any event: the table's own or the game's."""
    t, kind = scene.t, event["kind"]
    if not kind.startswith("table_"):
        return screens.tell(event, scene)
    values: dict[str, Any] = dict(event)
    if "seat" in values:
        values["who"] = screens.title(scene, values["seat"]) or scene.name(values["seat"])
    if "remark" in values:
        values["line"] = t(f"{screens.game}-remark-{values['remark']}")
    return t(f"story-{kind}", **values)


def whole(screens: Screens, record: Record, t: Texts) -> list[str]:
    """Every line of a match, secrets included. An event that makes no sense is a `Refusal`."""
    events = [event.revealed() for entry in record.entries for event in entry.events]
    view, pack = record.view(None), record.setup.pack
    previews, told = record.game.previews(view, pack), []
    scene = Scene(t=t, ui={}, view=view, previews=previews, seat=None, story=events, pack=pack)
    for number, event in enumerate(events):
        try:
            told.append(tell(screens, event, scene))
        except Exception:
            raise bad_field(f"events.{number}", "unknown_event") from None
    return [line for line in told if line]


def lines(
    screens: Screens[V, M, E, P], scene: Scene[V, M, E, P], events: Iterable[E], linked: bool = True
) -> Node:
    """Where there is no room to tap one line, they are not `linked` to their rules."""
    told = ((event, tell(screens, event, scene)) for event in events)
    return ol(class_="story")[
        [_line(screens, scene, event, text, linked) for event, text in told if text]
    ]


def latest(screens: Screens[V, M, E, P], scene: Scene[V, M, E, P], count: int) -> Node:
    """The last few lines, oldest first. It costs the same however long the story is."""
    told = (event for event in reversed(scene.story) if tell(screens, event, scene))
    return lines(screens, scene, reversed(list(islice(told, count))), linked=False)


def open_story() -> Attrs:
    """A tap opens the whole story."""
    return do("panel", panel="story")


def story_panel(screens: Screens, scene: Scene, length: int) -> Node:
    """The last `length` events."""
    t, more = scene.t, opens("story", length=length + 2 * PAGE)
    earlier = len(scene.story) > length and kit.button(t("story-earlier"), more, "quiet")
    told = lines(screens, scene, scene.story[-length:])
    return panel(t, t("story"), earlier, div(data_from_end=True)[told])


def _line(
    screens: Screens[V, M, E, P], scene: Scene[V, M, E, P], event: E, text: str, linked: bool
) -> Node:
    if event["kind"].startswith("table_"):
        return li(class_="story-aside")[text]
    if screens.is_heading(event):
        return li(class_="story-heading")[text]
    if not (cited := linked and screens.cite(event)):
        return li[text]
    entry, flagged = cited
    flag = flagged and span(class_="story-ruling")[kit.icon("lu:scale"), scene.t("story-ruling")]
    return li[button({"type": "button"}, scene.explain(entry))[text, " ", flag]]
