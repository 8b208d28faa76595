"""The face of Rations."""

from holdout_web.ui import html as h
from holdout_web.ui import kit, story
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Layout, Scene, Screens
from tests.rations.rules import Happened, Lay, RationsView

CampScene = Scene[RationsView, Lay, Happened, None]


class RationsScreens(Screens[RationsView, Lay, Happened, None]):
    game = "rations"

    def cover(self) -> Node:
        return kit.drawing("0 0 2 1", '<rect width="2" height="1" fill="#b98a4e"/>')

    def table(self, scene: CampScene) -> Layout:
        t, view = scene.t, scene.view
        cards = [
            kit.button(card, scene.move({"type": "lay", "place": place}))
            if view["asked"]
            else kit.barred(card, t("rations-refusal-cannot-lay"))
            for place, card in enumerate(view["hand"])
        ]
        body = h.div(class_="page")[_scores(scene), story.latest(self, scene, 5)]
        heading = t("rations-day", day=view["day"])
        return Layout(heading=heading, body=body, dock=cards and h.div(class_="row")[cards])

    def final(self, scene: CampScene) -> Layout:
        result = scene.view["result"]
        winners = scene.t.listed(map(scene.name, result["winners"] if result else ()))
        body = h.div(class_="page")[h.h2[scene.t("rations-won", names=winners)], _scores(scene)]
        return Layout(heading=scene.t("rations-title"), body=body)

    def tell(self, event: Happened, scene: CampScene) -> str:
        name, card = scene.name(event["seat"]), event.get("card", "hidden")
        return scene.t(f"rations-story-{event['kind']}", name=name, card=card)


def _scores(scene: CampScene) -> Node:
    scores = zip(scene.view["names"], scene.view["rations"], strict=True)
    return h.ul[[h.li[scene.t("rations-score", name=name, count=won)] for name, won in scores]]
