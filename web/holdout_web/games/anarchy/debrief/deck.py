"""A debrief on a screen, a slide at a time, and all of it on paper.

`ui` is what it remembers: the slide in `debrief_at`, and in `debrief_named` whether names show.
"""

from collections.abc import Callable, Mapping
from typing import Any

from holdout.anarchy.types.chronicle import Chronicle
from holdout_web.games.anarchy.debrief.slides import Slide, Slides
from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node

Ui = Mapping[str, Any]


def debrief(
    t: Texts, chronicle: Chronicle, ui: Ui, set_ui: Callable[..., Attrs], printing: Attrs
) -> Node:
    """`set_ui` makes a tap that changes `ui`. `printing` is the tap that prints the `printout`."""
    slides, named = _slides(t, chronicle, ui), bool(ui.get("debrief_named"))
    place = _place(slides, ui)

    def step(way: str, to: int, picture: str, look: str) -> Node:
        action = set_ui(debrief_at=to) if to in range(len(slides)) else {"aria-disabled": "true"}
        return kit.button(t(f"anarchy-debrief.{way}"), action | kit.REPEATS, look, picture=picture)

    names = set_ui(debrief_named=not named or None) | kit.pressed(named)
    return h.div(class_="an-debrief")[
        h.div(class_="an-screenful", id=f"an-slide-{place}", tabindex="0", aria_live="polite")[
            _drawn(t, slides[place])
        ],
        h.div(class_="an-remote")[
            kit.button(t("anarchy-debrief.names"), names, "small", picture="lu:eye"),
            h.span(class_="muted")[f"{place + 1}/{len(slides)}"],
            kit.button(t("anarchy-debrief.print"), printing, "small", picture="lu:printer"),
            step("back", place - 1, "lu:arrow-left", "small"),
            step("next", place + 1, "lu:arrow-right", "small primary"),
        ],
    ]


def slide(t: Texts, chronicle: Chronicle, ui: Ui) -> Node:
    """The slide alone, for a projector that is driven from another screen."""
    slides = _slides(t, chronicle, ui)
    shown = _drawn(t, slides[_place(slides, ui)])
    return h.div(class_="an-debrief")[h.div(class_="an-screenful")[shown]]


def printout(t: Texts, chronicle: Chronicle, ui: Ui) -> Node:
    return h.div(class_="an-handout")[
        h.h1[t("anarchy-title"), ". ", t("anarchy-debrief")],
        [_drawn(t, each) for each in _slides(t, chronicle, ui)],
    ]


def _slides(t: Texts, chronicle: Chronicle, ui: Ui) -> list[Slide]:
    return list(Slides(t, chronicle, named=bool(ui.get("debrief_named"))))


def _place(slides: list[Slide], ui: Ui) -> int:
    return min(ui.get("debrief_at") or 0, len(slides) - 1)


def _drawn(t: Texts, shown: Slide) -> Node:
    items = [h.li[line] for line in shown.lines if line]
    return h.div(class_="an-slide", data_topic=shown.topic, data_goes_on=shown.start > 1)[
        h.h2[t(f"anarchy-debrief-{shown.topic}")],
        [shown.picture, h.ul[items]] if shown.picture else h.ol(start=shown.start)[items],
    ]
