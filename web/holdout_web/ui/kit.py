"""Parts that every screen is made of. `styles/parts.css` dresses them."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from holdout_web.i18n.wording import Texts
from holdout_web.ui.actions import do
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node, div, h2, header, section, span, svg
from holdout_web.ui.html import button as button_element
from holdout_web.ui.requests import Requests

REPEATS: Attrs = {"data-repeat": True}
"""For a control, or a group of them, that is tapped in quick runs. Others ignore a double tap."""


@lru_cache(maxsize=1000)
def icon(name: str, classes: str = "") -> Markup:
    """A decorative picture: `gi:NAME` from game-icons or `lu:NAME` from Lucide.

    The site carries the icons whose full names stand in the source or in a built-in pack.
    """
    return Markup('<svg class="icon {}" aria-hidden="true"><use href="{}"></use></svg>').format(
        classes, icon_address(name)
    )


def icon_address(name: str) -> str:
    """For a `<use>` inside a larger drawing."""
    return f"#{name.replace(':', '-')}"


def drawing(view_box: str, shapes: str, classes: str = "") -> Node:
    """Our own decorative SVG. `shapes` is trusted markup: never put a player's text in it."""
    return svg({"viewBox": view_box, "aria-hidden": "true", "class": classes})[Markup(shapes)]


def button(
    label: Node, action: Attrs, look: str = "", *, picture: str | None = None, note: Node = None
) -> Node:
    """`look` is any of primary, danger, quiet, small. `note` is the consequence, in small type."""
    return button_element({"type": "button", "class": f"button {look}"}, action)[
        picture and icon(picture),
        span(class_="button-text")[label, note and span(class_="button-note")[note]],
    ]


def icon_button(label: str, picture: str, action: Attrs) -> Node:
    attrs = {"type": "button", "class": "icon-button", "aria-label": label, "title": label}
    return button_element(attrs, action)[icon(picture)]


def barred(label: Node, why: str, look: str = "", *, picture: str | None = None) -> Node:
    """A move that is not allowed. A tap says why."""
    return button(
        label, do(Requests.say, text=why) | {"aria-disabled": "true"}, look, picture=picture
    )


def pressed(on: bool) -> Attrs:
    return {"aria-pressed": str(on).lower()}


def choices(label: str, options: Iterable[tuple[Node, Attrs, bool]]) -> Node:
    """A row of buttons, each `(label, action, pressed)`: tabs, or a pick of one."""
    return div(class_="choices", role="group", aria_label=label)[
        [button(text, action | pressed(on), "small") for text, action, on in options]
    ]


def ticks(label: str, options: Iterable[tuple[Node, Attrs, bool]]) -> Node:
    """Like `choices`, for a pick of any number."""
    return div(REPEATS, class_="pair ticks", role="group", aria_label=label)[
        [
            button(
                text,
                action | pressed(on),
                "small",
                picture="lu:circle-check-big" if on else "lu:circle",
            )
            for text, action, on in options
        ]
    ]


def stepper(t: Texts, label: str, shown: Node, less: Attrs | None, more: Attrs | None) -> Node:
    """A number between a minus and a plus. An action of `None` is the end of the range."""
    off: Attrs = {"aria-disabled": "true"}
    return div(REPEATS, class_="stepper", role="group", aria_label=label)[
        icon_button(f"{t('less')}: {label}", "lu:minus", less or off),
        span(class_="stepper-value")[shown],
        icon_button(f"{t('more')}: {label}", "lu:plus", more or off),
    ]


def sheet(
    t: Texts, title: str, *content: Node, foot: Node = None, close: Attrs | None = None
) -> Node:
    """A panel that slides up over the screen. By default, closing it clears `ui["sheet"]`."""
    close = close or do(Requests.ui, ui={"sheet": None})
    return div(class_="veil")[
        div({"class": "veil-shade"}, close),
        section(class_="sheet", role="dialog", aria_modal="true", aria_label=title, tabindex="-1")[
            header(class_="sheet-head", role="none")[
                h2[title], icon_button(t("close"), "lu:x", close | {"data-close": True})
            ],
            div(class_="sheet-body", tabindex="0")[content],
            foot and div(class_="sheet-foot")[foot],
        ],
    ]


def counting_down(t: Texts, delay: int, cancel: Attrs, now: Node) -> Node:
    """The foot of a sheet that goes on by itself. Cancel lies on the left."""
    return [
        div(class_="picking-up", style=f"animation-duration:{delay}ms"),
        div(class_="pair")[button(t("cancel"), cancel, picture="lu:undo-2"), now],
    ]


def time_left(deadline: int, now: int) -> str:
    """Minutes and seconds until a moment on the match's clock."""
    seconds = max(0, -((now - deadline) // 1000))
    return f"{seconds // 60}:{seconds % 60:02}"


def countdown(deadline: int, now: int) -> Node:
    """The shell keeps it ticking."""
    return span(class_="countdown", role="timer", data_deadline=deadline)[time_left(deadline, now)]


def egg_timer(key: str, seconds: int) -> Node:
    """The seconds that are left on one of `ScreenContext.timers`. The shell keeps it ticking."""
    return span(class_="countdown", role="timer", data_timer=key, data_seconds=seconds)[
        f"{seconds // 60}:{seconds % 60:02}"
    ]


def unseen(text: str) -> Node:
    """Words for screen readers only."""
    return span(class_="unseen")[text]
