"""The bank's shelf and its lottery."""

from holdout.anarchy.types.moves import AnarchyMove
from holdout_web.games.anarchy.context import TownContext, section
from holdout_web.games.anarchy.deck import grid
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.markup import reused

_DAYS_OF_WARNING = 2


def shelf(ctx: TownContext) -> Node:
    warning = (lean := _lean_days_note(ctx)) and h.p(class_="muted")[lean]
    if not ctx.mastering and (refusal := ctx.previews.shop_refusal()):
        return [h.p(class_="an-shut")[kit.icon("lu:lock"), ctx.word(refusal)], warning]
    deck, prices = ctx.deck, {face: (count, price) for face, count, price in ctx.view["shop"]}
    tiles = [_ware(ctx, face, *prices[face]) for face in deck.in_order(prices)]
    no_food = not any(deck.sort(face) == "food" for face in prices)
    return [
        no_food and h.p(class_="muted")[ctx.t("anarchy-no-food-on-sale")],
        warning,
        grid(tiles),
    ]


def _lean_days_note(ctx: TownContext) -> str | None:
    """In time to stock up, and on the day itself."""
    lean = ctx.previews.lean_day()
    soon = lean and lean - _DAYS_OF_WARNING <= ctx.view["day"] <= lean
    return ctx.t("anarchy-lean-days", n=lean) if soon else None


def _ware(ctx: TownContext, face: str, count: int, price: int) -> Node:
    dear = ctx.playing and not ctx.previews.can_afford(price)
    draft = {"pay": price} if ctx.mastering else {}
    action = ctx.open("ware", card=face, **draft) | ctx.way_to([{"type": "buy", "card": face}])

    def draw() -> Node:
        purpose = ctx.t("anarchy-costs.dear" if dear else "anarchy-costs", amount=price)
        foot = [dear and kit.icon("lu:lock"), f"${price}"]
        return ctx.deck.tile(face, action | {"data-dear": dear}, count, foot, purpose)

    return reused((ctx.deck.makings(face), action, count, price, dear), draw)


def shop(ctx: TownContext) -> Node:
    t, me, deck = ctx.t, ctx.me, ctx.deck
    wares = [move["card"] for move in ctx.view["moves"] if move["type"] == "sell"]
    mine = [
        deck.tile(
            face,
            ctx.open("card", card=face),
            me["at_hand"][face],
            f"+${ctx.cards.worth(face)}",
            t("anarchy-fact-price.bid", amount=ctx.cards.worth(face)),
        )
        for face in deck.in_order(wares)
    ]
    unfed = not (me["fed"] or me["eats"]) and bool(ctx.listed("orders"))
    eat_out = (
        unfed
        and ctx.previews.table_guests()
        and kit.button(
            t("anarchy-eat-out"),
            ctx.open("canteen"),
            "an-wide",
            picture="gi:meal",
            note=t("anarchy-eat-out.about"),
        )
    )
    about = t("anarchy-lottery.about", n=ctx.view["prizes"])
    draw = t("anarchy-lottery", amount=ctx.previews.ticket_price)
    return [
        section(
            [
                t("anarchy-tab-shop" if ctx.previews.shop_refusal() else "anarchy-on-sale"),
                h.span(class_="an-purse")[ctx.purse()],
            ],
            shelf(ctx),
        ),
        eat_out or None,
        ctx.button(
            draw,
            {"type": "lottery"},
            "an-wide",
            "gi:ticket",
            about,
            t("anarchy-lottery.confirm", amount=ctx.previews.ticket_price),
        ),
        mine and section(t("anarchy-bank-buys"), grid(mine)),
    ]


def ware_sheet(ctx: TownContext) -> Node:
    t, face = ctx.t, ctx.ui["card"]
    price = next((price for ware, _, price in ctx.view["shop"] if ware == face), None)
    if price is None:
        foot = h.p(role="status")[t("anarchy-refusal-sold-out")]
    elif ctx.playing:
        move: AnarchyMove = {"type": "buy", "card": face}
        foot = ctx.button(t("anarchy-buy-for", amount=price), move, "primary", note=ctx.purse())
    else:
        foot = None
    return kit.sheet(t, ctx.deck.name(face), ctx.deck.poster(face, named=False), foot=foot)
