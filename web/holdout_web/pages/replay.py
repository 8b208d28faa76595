"""A finished match, step by step."""

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout_web.app.phone import Phone
from holdout_web.app.replay import ALL, PUBLIC
from holdout_web.app.scenes import current_scene
from holdout_web.pages.frame import Page, live, opens, panel, sheet
from holdout_web.ui import kit
from holdout_web.ui.screen import do


def replay(phone: Phone) -> Page:
    t, shown = phone.t, phone.replay
    assert shown
    screens, scene = current_scene(phone)
    layout = screens.final(scene) if scene.view["result"] else screens.table(scene)
    viewers = [(ALL, t("replay-all")), (PUBLIC, t("replay-public"))]
    viewers += [(str(s), t("replay-as", name=n)) for s, n in enumerate(shown.record.state.names)]
    dock = [
        h.select(live("replay_viewer"), id="viewer", aria_label=t("replay-viewer"))[
            [h.option(value=key, selected=key == shown.viewer)[label] for key, label in viewers]
        ],
        h.div(class_="scrubber")[
            kit.icon_button(t("replay-back"), "lu:step-back", do("replay_step", direction=-1)),
            h.input(
                live("replay_seek"),
                id="moment",
                type="range",
                min=0,
                max=shown.last,
                value=shown.at,
                aria_label=t("replay-moment"),
            ),
            kit.icon_button(t("replay-on"), "lu:step-forward", do("replay_step", direction=1)),
        ],
    ]
    return Page(
        heading=layout.heading,
        right=kit.icon_button(t("story"), "lu:scroll-text", opens("story")),
        body=layout.body,
        dock=dock,
        sheet=layout.sheet,
        playing=True,
    )


@panel("share")
def share(phone: Phone, link: str) -> Node:
    t = phone.t
    return sheet(
        phone,
        t("share"),
        h.p[t("share.about")],
        kit.button(t("share-link"), {"data-share": link}, "primary", picture="lu:link"),
        kit.button(t("export"), do("export_match"), picture="lu:download"),
    )
