"""A shot on the screen, and the one that sums up many."""

from collections.abc import Sequence

from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.drama import Shot, at
from holdout_web.ui.html import Node
from holdout_web.ui.requests import Requests

SUMMARY_LINES = 4


def draw_shot(t: Texts, shot: Shot, take: int, pace: str, tempo: float, waits: bool) -> Node:
    """Each `take` is a new element, so its animations start afresh."""
    onward = do(Requests.skip_shot, take=take)
    times = f"--tempo:{tempo};--length:{shot.length / 1000};{at(shot.reveal / 1000)}"
    attrs = {"class": "shot", "data-shot": shot.kind, "data-pace": pace, "data-waits": waits}
    return h.section(attrs, onward, kit.REPEATS, style=times, id="shot", aria_label=t("scene"))[
        h.div(class_="shot-take", id=f"take-{take}")[
            h.div(class_="shot-picture", aria_hidden="true")[shot.picture],
            shot.headline and h.div(class_="shot-words")[h.p(class_="shot-caption")[shot.headline]],
            h.div(class_="unseen" if shot.bare or shot.headline else "shot-words")[
                h.p(class_="shot-caption")[shot.caption],
                shot.note and h.p(class_="shot-note")[shot.note],
            ],
            not waits and h.div(class_="shot-time"),
        ],
        kit.button(
            t("next" if waits else "skip"),
            onward | {"id": "shot-onward"},
            "primary" if waits else "small quiet",
        ),
    ]


def summary(t: Texts, shots: Sequence[Shot]) -> Shot | None:
    """The weightiest, in their order and under their days."""
    weighty = [place for place, shot in enumerate(shots) if shot.weight > 1]
    weighty.sort(key=lambda place: (shots[place].weight, place))
    kept = [shots[place] for place in sorted(weighty[-SUMMARY_LINES:])]
    if not kept:
        return None
    lines = [
        h.li(style=at(0.15 * place))[h.small[shot.heading], shot.caption]
        for place, shot in enumerate(kept)
    ]
    return Shot(
        kind="summary",
        heading=t("summary"),
        picture=h.ol(class_="shot-summary")[lines],
        caption=f"{t('summary')}.",
        note=" ".join(f"{shot.heading}: {shot.caption}" for shot in kept),
        length=1500 + 1500 * len(kept),
        bare=True,
    )
