"""The screen of the dead and the late (A-40)."""

from holdout_web.games.anarchy import board
from holdout_web.games.anarchy.context import TownContext, section
from holdout_web.games.anarchy.past import last_death
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.requests import Requests


def outside(ctx: TownContext) -> Node:
    t, body, own = ctx.t, ctx.people[ctx.viewer], ctx.view.get("outside")
    assert own
    assert body["life"] != "alive"
    if body["life"] == "late":
        title = t("anarchy-you-are-late")
    else:
        day, cause = last_death(ctx, ctx.viewer)
        title = t("anarchy-you-died", day=day, cause=cause)
    ballot = [
        kit.button(
            ctx.deck.name(event),
            ctx.move({"type": "vote", "card": event}) | kit.pressed(own["vote"] == event),
            "an-wide",
            picture=ctx.deck.picture(event),
            note=f"{' '.join(ctx.deck.facts(event))} {t('anarchy-votes', n=votes)}",
        )
        for event, votes in own["ballot"]
    ]
    return [
        h.div(class_="an-epitaph")[
            ctx.avatar(ctx.viewer),
            h.h2[title],
            h.p[t("anarchy-in-at-dawn")]
            if body["returning"]
            else ballot and h.p[t("anarchy-not-over")],
        ],
        board.today(ctx),
        ballot and section(t("anarchy-vote"), ballot),
        [
            ctx.button(
                t("anarchy-come-back"),
                move,
                "primary an-wide",
                "gi:knapsack",
                t("anarchy-come-back.about"),
            )
            for move in ctx.listed("come_back")
        ],
    ]


def holding_the_day(ctx: TownContext) -> Node:
    """For the dock: that the bots are waiting for the dead, and the way to let them go on."""
    deciding = ctx.previews.keeping_bots_waiting(ctx.humans())
    if not (deciding and ctx.bots):
        return None
    if ctx.viewer not in deciding:
        return h.p(class_="muted")[ctx.t("anarchy-town-waits.others", who=ctx.names(deciding))]
    t, timed = ctx.t, ctx.view["dusk"] is not None
    jump = do(Requests.jump_to_end)
    return [
        h.p(class_="an-kicker")[t("anarchy-town-waits.timed" if timed else "anarchy-town-waits")],
        h.div(class_="pair")[
            ctx.button(t("anarchy-let-the-day-pass"), {"type": "done"}, "small", "lu:play"),
            ctx.may_jump
            and kit.button(t("anarchy-jump"), jump, "small quiet", picture="lu:fast-forward"),
        ],
    ]
