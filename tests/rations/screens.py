"""The face of Rations."""

from holdout_web.ui import html as h
from holdout_web.ui import kit, story
from holdout_web.ui.context import ScreenContext
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Layout, Screens
from tests.rations.rules import Happened, Lay, RationsView

CampContext = ScreenContext[RationsView, Lay, Happened, None]


class RationsScreens(Screens[RationsView, Lay, Happened, None]):
    game = "rations"

    def cover(self) -> Node:
        return kit.drawing("0 0 2 1", '<rect width="2" height="1" fill="#b98a4e"/>')

    def table(self, ctx: CampContext) -> Layout:
        t, view = ctx.t, ctx.view
        cards = [
            kit.button(card, ctx.move({"type": "lay", "place": place}))
            if view["asked"]
            else kit.barred(card, t("rations-refusal-cannot-lay"))
            for place, card in enumerate(view["hand"])
        ]
        body = h.div(class_="page")[_scores(ctx), story.latest(self, ctx, 5)]
        heading = t("rations-day", day=view["day"])
        return Layout(heading=heading, body=body, dock=cards and h.div(class_="row")[cards])

    def final(self, ctx: CampContext) -> Layout:
        result = ctx.view["result"]
        winners = ctx.t.listed(map(ctx.name, result["winners"] if result else ()))
        body = h.div(class_="page")[h.h2[ctx.t("rations-won", names=winners)], _scores(ctx)]
        return Layout(heading=ctx.t("rations-title"), body=body)

    def tell(self, event: Happened, ctx: CampContext) -> str:
        name, card = ctx.name(event["seat"]), event.get("card", "hidden")
        return ctx.t(f"rations-story-{event['kind']}", name=name, card=card)


def _scores(ctx: CampContext) -> Node:
    scores = zip(ctx.view["names"], ctx.view["rations"], strict=True)
    return h.ul[[h.li[ctx.t("rations-score", name=name, count=won)] for name, won in scores]]
