"""Running a production, and starting one."""

from holdout.anarchy.cards import Card
from holdout.anarchy.types.moves import CraftName, ProduceMove, WorkMove
from holdout_web.games.anarchy import board
from holdout_web.games.anarchy.context import TownContext
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node


def own_work(ctx: TownContext, craft: CraftName, card: str | None = None) -> WorkMove:
    """The move that treats or repairs for the viewer themselves. It may not be allowed."""
    move: WorkMove = {"type": "work", "deed": craft, "to": ctx.viewer}
    return {**move, "card": card} if card else move


def works_sheet(ctx: TownContext) -> Node:
    t, deck = ctx.t, ctx.deck
    running = next((works for works in ctx.view["works"] if ctx.viewer in works["crew"]), None)
    leave = "anarchy-quit-crew" if running and len(running["crew"]) > 2 else "anarchy-quit"
    repair = own_work(ctx, "fix_works")
    mend = ctx.move(repair) if ctx.allows(repair) else ctx.open("help", deed="fix_works")
    return kit.sheet(
        t,
        t("anarchy-production"),
        running
        and h.div(class_="stack panel")[
            board.workshop(ctx, running),
            h.p(class_="muted")[t("anarchy-yield-goes-to", who=ctx.names(ctx.me["takers"]))],
            h.div(class_="pair")[
                running["wear"] > 0 and kit.button(t("anarchy-do-fix_works"), mend, "primary"),
                ctx.button(t(leave), {"type": "quit"}, confirm=t(f"{leave}.confirm")),
            ],
        ],
        h.p(class_="muted")[t("anarchy-production.about")],
        [
            h.div(class_="stack panel")[
                h.div(class_="an-line")[deck.icon(card.id), h.h3[deck.name(card.id)]],
                h.p(class_="row")[[_requirement(ctx, f) for f in (*card.roles, *card.gear)]],
                [_plan(ctx, card.id, product.name, product.n) for product in card.yields],
            ]
            for card in sorted(ctx.cards.of("works"), key=lambda card: _lacking(ctx, card))
        ],
    )


def _lacking(ctx: TownContext, works: Card) -> int:
    return sum(not ctx.previews.holds(face) for face in (*works.roles, *works.gear))


def _requirement(ctx: TownContext, face: str) -> Node:
    held = ctx.previews.holds(face)
    return h.span(class_="chip " + ("an-good" if held else "an-lacking"))[
        kit.icon("lu:check" if held else "lu:x"),
        kit.unseen(ctx.t("anarchy-held" if held else "anarchy-not-held")),
        ctx.deck.name(face),
    ]


def _plan(ctx: TownContext, works: str, product: str, rate: int) -> Node:
    t = ctx.t
    alone: ProduceMove = {"type": "produce", "works": works, "card": product}
    worth = rate * ctx.cards.worth(product)
    partner = ctx.open("help", deed="works", works=works, job=product)
    plan = f"{ctx.deck.name(works)}, {ctx.deck.name(product)}"

    def button(label: str, action: Attrs, look: str) -> Node:
        return kit.button(label, action | {"aria-label": f"{label}: {plan}"}, look)

    return h.div(class_="row an-plan")[
        h.p(class_="grow")[t("anarchy-yields", card=ctx.deck.name(product), n=rate, amount=worth)],
        ctx.allows(alone) and button(t("anarchy-start"), ctx.move(alone), "small primary"),
        button(t("anarchy-with-partner"), partner, "small"),
    ]
