"""A scene on the screen, and the one that sums up many."""

from collections.abc import Sequence

from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.drama import Scene, at
from holdout_web.ui.html import Node
from holdout_web.ui.requests import Requests

SUMMARY_LINES = 4


def draw_scene(t: Texts, scene: Scene, take: int, pace: str, tempo: float, waits: bool) -> Node:
    """Each `take` is a new element, so its animations start afresh."""
    onward = do(Requests.skip_scene, take=take)
    times = f"--tempo:{tempo};--length:{scene.length / 1000};{at(scene.reveal / 1000)}"
    attrs = {"class": "scene", "data-scene": scene.kind, "data-pace": pace, "data-waits": waits}
    return h.section(attrs, onward, kit.REPEATS, style=times, id="scene", aria_label=t("scene"))[
        h.div(class_="scene-take", id=f"take-{take}")[
            h.div(class_="scene-picture", aria_hidden="true")[scene.picture],
            scene.headline
            and h.div(class_="scene-words")[h.p(class_="scene-caption")[scene.headline]],
            h.div(class_="unseen" if scene.bare or scene.headline else "scene-words")[
                h.p(class_="scene-caption")[scene.caption],
                scene.note and h.p(class_="scene-note")[scene.note],
            ],
            not waits and h.div(class_="scene-time"),
        ],
        kit.button(
            t("next" if waits else "skip"),
            onward | {"id": "scene-onward"},
            "primary" if waits else "small quiet",
        ),
    ]


def summary(t: Texts, scenes: Sequence[Scene]) -> Scene | None:
    """The weightiest, in their order and under their days."""
    weighty = [place for place, scene in enumerate(scenes) if scene.weight > 1]
    weighty.sort(key=lambda place: (scenes[place].weight, place))
    kept = [scenes[place] for place in sorted(weighty[-SUMMARY_LINES:])]
    if not kept:
        return None
    lines = [
        h.li(style=at(0.15 * place))[h.small[scene.heading], scene.caption]
        for place, scene in enumerate(kept)
    ]
    return Scene(
        kind="summary",
        heading=t("summary"),
        picture=h.ol(class_="scene-summary")[lines],
        caption=f"{t('summary')}.",
        note=" ".join(f"{scene.heading}: {scene.caption}" for scene in kept),
        length=1500 + 1500 * len(kept),
        bare=True,
    )
