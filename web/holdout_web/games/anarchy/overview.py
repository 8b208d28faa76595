"""Everyone's food, health and need on one screen, for a human master (A-62)."""

from holdout.anarchy.cards import NO_NEED
from holdout.anarchy.types.views import LivingCondition
from holdout_web.games.anarchy.context import TownContext, mark, section
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node

_FILTERS = ("all", "food", "health", "need")


def overview(ctx: TownContext) -> Node:
    t, shown = ctx.t, ctx.ui.get("keep_overview", "all")
    conditions = {each["seat"]: each for each in ctx.view.get("conditions", ())}
    troubles = {seat: _troubles(ctx, conditions[seat]) for seat in ctx.in_order(conditions)}
    groups = {kind: [s for s, has in troubles.items() if kind in has] for kind in _FILTERS}
    filters = [
        (t(f"anarchy-overview.{kind}", n=len(seats)), ctx.set(keep_overview=kind), kind == shown)
        for kind, seats in groups.items()
    ]
    rows = [h.li[_row(ctx, conditions[seat], troubles[seat])] for seat in groups[shown]]
    return section(
        t("anarchy-overview"),
        h.div(class_="an-filters")[kit.choices(t("anarchy-overview"), filters)],
        rows and h.ul(class_="an-overview")[rows],
    )


def _troubles(ctx: TownContext, condition: LivingCondition) -> set[str]:
    person, secret = ctx.living[condition["seat"]], ctx.view.get("secrets", [])[condition["seat"]]
    found = {
        "all": True,
        "food": not secret["fed"] and (secret["hungry"] or not condition["food_days"]),
        "health": person["wounds"] or person["ill_until"],
        "need": not condition["need_met"],
    }
    return {kind for kind, holds in found.items() if holds}


def _row(ctx: TownContext, condition: LivingCondition, troubles: set[str]) -> Node:
    t, seat = ctx.t, condition["seat"]
    person, secret = ctx.living[seat], ctx.view.get("secrets", [])[seat]
    starving = secret["hungry"] and not secret["fed"]
    states = (
        (starving, "gi:fishbone", "anarchy-overview.hungry", "an-bad"),
        (person["wounds"] == 1, "gi:bandaged", "anarchy-wound", "an-bad"),
        (person["wounds"] == 2, "gi:bleeding-wound", "anarchy-grave-wound", "an-bad"),
        (person["ill_until"], "gi:vomiting", "anarchy-illness", "an-bad"),
        (ctx.is_asked(seat), "lu:message-circle-more", "anarchy-is-asked", "an-call"),
        (seat in ctx.away, "lu:wifi-off", "anarchy-is-away", ""),
    )
    days = t("anarchy-days-short", n=condition["food_days"])
    met = "unmet" if "need" in troubles else "met"
    need = [kit.unseen(t(f"anarchy-overview.{met}")), ctx.deck.name(secret["need"])]
    attrs = {"type": "button", "data-seat": str(seat), "data-starving": starving}
    return h.button(attrs, ctx.open("person", who=seat))[
        ctx.avatar(seat),
        h.b[h.bdi(class_="an-name")[ctx.name(seat)]],
        h.span(class_="an-marks")[
            mark(
                "gi:opened-food-can",
                [kit.unseen(t("anarchy-sort-food")), days],
                "an-bad" * ("food" in troubles),
            ),
            mark("gi:banknote", f"${secret['money']}"),
            secret["need"] != NO_NEED
            and mark("lu:check" if met == "met" else "lu:x", need, f"an-{met}"),
            [mark(picture, t(text), tone) for holds, picture, text, tone in states if holds],
        ],
    ]
