"""The human master's desk (A-62)."""

from holdout.anarchy.types.moves import SetPriceMove, TransferMove, Wounds
from holdout.anarchy.types.views import DealInFull
from holdout_web.games.anarchy import board, streets
from holdout_web.games.anarchy.acting import act_for
from holdout_web.games.anarchy.context import TownContext, section
from holdout_web.games.anarchy.deck import grid
from holdout_web.games.anarchy.overview import overview
from holdout_web.games.anarchy.shop import shelf
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node

BANK = -1
"""In `ui`, where `None` would remove the key."""


def desk(ctx: TownContext) -> Node:
    t, view, deck = ctx.t, ctx.view, ctx.deck
    talks = [h.li[_talk(ctx, deal)] for deal in ctx.deals if "give" in deal]
    assert "next_event" in view
    coming = t("anarchy-next-event", card=deck.name(view["next_event"]))
    clock = [
        ctx.button(
            t("anarchy-stop-clock" if move["paused"] else "anarchy-start-clock"), move, "small"
        )
        for move in view["moves"]
        if move["type"] == "pause"
    ]
    table = [
        ctx.button(
            t(f"anarchy-table-{kind}"), move, "small", confirm=t(f"anarchy-table-{kind}.confirm")
        )
        for kind in ("start", "end_day")
        for move in ctx.listed(kind)
    ]
    real = view.get("real_dice", False)
    dice = kit.button(
        t("anarchy-real-dice"),
        ctx.move({"type": "real_dice", "on": not real}) | kit.pressed(real),
        "small",
        picture="lu:circle-check-big" if real else "lu:dices",
    )
    return [
        board.today(ctx),
        h.div(class_="pair")[
            clock,
            table,
            ctx.listed("decree")
            and kit.button(t("anarchy-choose-event"), ctx.open("decree"), "small", note=coming),
            dice,
            kit.button(
                t("anarchy-grant"), ctx.open("ruling", who=BANK), "small", picture="gi:bank"
            ),
        ],
        overview(ctx),
        h.p(class_="muted")[t("anarchy-master-about")],
        talks and section(t("anarchy-open-offers"), h.ul(class_="stack")[talks]),
    ]


def _talk(ctx: TownContext, deal: DealInFull) -> str:
    """What the offer is about, what each side would hand over, and who has yet to answer."""
    t, deck = ctx.t, ctx.deck
    who, whom = ctx.name(deal["sender"]), ctx.name(deal["to"])
    worker, client = (who, whom) if deal["worker"] == deal["sender"] else (whom, who)
    job = deal["works"] if deal["deed"] == "works" else None
    names = {"who": who, "whom": whom, "worker": worker, "client": client}
    sides = ((who, deal["give"], deal["pay"]), (whom, deal["want"], deal["ask"]))
    lines = [
        t(f"anarchy-talks.{deal['deed']}", works=job and deck.noun(job), **names),
        *(
            t("anarchy-talks.gives", who=giver, goods=deck.goods(faces, money))
            for giver, faces, money in sides
            if faces or money
        ),
        t("anarchy-talks.waits", who=ctx.names(deal["asked"])),
    ]
    return " ".join(lines)


def shop(ctx: TownContext) -> Node:
    return section(
        ctx.t("anarchy-on-sale"),
        h.p(class_="muted")[ctx.t("anarchy-tap-to-price")],
        shelf(ctx),
    )


def price_sheet(ctx: TownContext) -> Node:
    t, face = ctx.t, ctx.ui["card"]
    move: SetPriceMove = {"type": "set_price", "card": face, "amount": ctx.draft.amount("pay")}
    usual: SetPriceMove = {**move, "amount": None}
    poster = ctx.deck.poster(face, named=False)
    if ctx.why_not(usual):  # No price at all can be set on this card.
        return kit.sheet(t, ctx.deck.name(face), poster, ctx.reasons(usual))
    return kit.sheet(
        t,
        ctx.deck.name(face),
        poster,
        ctx.money_field("pay", t("anarchy-set-price")),
        foot=h.div(class_="pair")[
            face in ctx.view.get("prices", ()) and ctx.button(t("anarchy-unset-price"), usual),
            ctx.button(t("anarchy-set-price"), move, "primary"),
        ],
    )


def decree_sheet(ctx: TownContext) -> Node:
    deck = ctx.deck
    return kit.sheet(
        ctx.t,
        ctx.t("anarchy-choose-event"),
        [
            kit.button(
                deck.name(card.id),
                ctx.move({"type": "decree", "card": card.id}),
                "an-wide",
                picture=deck.picture(card.id),
                note=" ".join(deck.effects(card.id)),
            )
            for card in ctx.cards.of("event")
        ],
    )


def ruling_sheet(ctx: TownContext) -> Node:
    """A player, or the bank: move a card or money away from them, or change their health."""
    t, deck, seat = ctx.t, ctx.deck, ctx.ui["who"]
    secret = None if seat == BANK else ctx.view.get("secrets", [])[seat]
    stock = ctx.view.get("vault", {}) | {face: count for face, count, _ in ctx.view["shop"]}
    cards, chosen = secret["cards"] if secret else stock, ctx.ui.get("card")
    choices = pickers.one_or_none(deck.in_order(cards), chosen, lambda face: ctx.set(card=face))
    tiles = [deck.choice_tile(each, cards[each.item]) for each in choices]
    giver, amount = None if seat == BANK else seat, ctx.draft.amount("pay")

    what: TransferMove = {"type": "transfer", "seat": giver, "amount": amount, "to": None}
    if chosen and chosen in cards:
        what["card"] = chosen
    return kit.sheet(
        t,
        ctx.name(seat) if secret else t("anarchy-bank"),
        secret
        and [
            h.p(class_="an-marks")[streets.marks(ctx, seat)],
            kit.button(
                t("anarchy-act-for"),
                act_for(ctx, seat),
                "small",
                picture="lu:hand",
                note=t("anarchy-act-for.about"),
            ),
            h.div(class_="pair")[
                [
                    kit.button(
                        deck.name(face), ctx.explain(face), "small", picture=deck.picture(face)
                    )
                    for face in (secret["need"], secret["trait"])
                ]
            ],
            _health(ctx, seat),
        ],
        h.h3[t("anarchy-move-what")],
        ctx.money_field("pay", t("anarchy-sort-money")),
        grid(tiles),
        foot=_takers(ctx, what) if amount or "card" in what else None,
    )


def _takers(ctx: TownContext, to_the_bank: TransferMove) -> Node:
    t, giver, title = ctx.t, to_the_bank["seat"], ctx.t("anarchy-move-to")
    moves: dict[int, TransferMove] = {
        seat: {**to_the_bank, "to": seat} for seat in ctx.in_order(ctx.living) if seat != giver
    }
    takers = pickers.at_once(moves, lambda seat: ctx.move(moves[seat]))
    return [
        h.p(class_="an-kicker")[title],
        ctx.reasons(*moves.values(), *([] if giver is None else [to_the_bank])),
        h.div(class_="an-people an-queue")[
            giver is not None
            and kit.button(t("anarchy-move-to.bank"), ctx.move(to_the_bank), "small"),
            [ctx.person_button(title, each) for each in takers],
        ],
    ]


def _health(ctx: TownContext, seat: int) -> Node:
    t, person = ctx.t, ctx.living[seat]
    wounds, ill = person["wounds"], bool(person["ill_until"])

    def becomes(wounds: Wounds, ill: bool) -> Attrs:
        return ctx.move({"type": "set_health", "seat": seat, "wounds": wounds, "ill": ill})

    labels: dict[Wounds, str] = {
        0: t("anarchy-unhurt"),
        1: t("anarchy-wound"),
        2: t("anarchy-grave-wound"),
    }
    states = [(label, becomes(level, ill), level == wounds) for level, label in labels.items()]
    illness = (t("anarchy-illness"), becomes(wounds, not ill), ill)
    return kit.choices(t("anarchy-health"), [*states, illness])
