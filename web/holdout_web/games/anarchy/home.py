"""The player's own tab: will I live through tonight, what should I do, and what have I got."""

from holdout.anarchy.types.moves import Orders, OrdersMove
from holdout.anarchy.types.views import Neighbour
from holdout_web.games.anarchy import board, emblems
from holdout_web.games.anarchy.context import TownContext, mark, reason, section
from holdout_web.games.anarchy.deck import grid, signed
from holdout_web.games.anarchy.retelling import reader
from holdout_web.games.anarchy.telling import day_is_untouched, tell
from holdout_web.games.anarchy.tonight import forecast
from holdout_web.ui import feed, kit, pickers
from holdout_web.ui import html as h
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node

_NIGHT_NEWS = frozenset(
    [
        "produced",
        "found",
        "stolen",
        "spoiled",
        "charged",
        "alms",
        "glimpsed",
        "rumoured",
        "inherited",
        "home_taken",
        "recovered",
    ]
)


def home(ctx: TownContext) -> Node:
    t, me = ctx.t, ctx.me
    reading, options = ctx.view["phase"] == "reading", ctx.view["options"]
    new = reading or (ctx.view["day"] == 1 and not options["timed"])
    # Not `purse`, which leaves out what is at stake in a fight and would look like a robbery.
    money, food = ctx.previews.common_money(), ctx.previews.stores()
    return [
        new
        and [
            board.bare_skyline(ctx),
            h.div(class_="an-welcome")[
                emblems.mirror(ctx), h.p(class_="an-intro")[t("anarchy-intro", n=options["days"])]
            ],
            _bots_wait(ctx),
        ],
        not reading and [forecast(ctx), not new and board.today(ctx), overnight(ctx)],
        h.div(class_="an-stats")[
            _stat(
                "gi:banknote",
                f"${money}",
                t("anarchy-common-money" if me["neighbours"] else "anarchy-money"),
                ctx.explain("A-10"),
            ),
            _stat(
                "gi:opened-food-can",
                f"{food.days}{'+' * food.or_more}",
                t("anarchy-days-of-food", n=food.days),
                ctx.open("table"),
            ),
            _stat(
                "gi:fist", f"{signed(me['attack'])}", t("anarchy-in-attack"), ctx.explain("A-30")
            ),
            _stat(
                "lu:shield",
                signed(ctx.previews.home_defence()),
                t("anarchy-at-home"),
                ctx.explain("A-17"),
            ),
        ],
        h.div(class_="an-doors")[
            kit.button(t("anarchy-my-secrets"), ctx.open("role"), "small", picture="lu:eye"),
            not reading and _chores(ctx),
        ],
        section(t("anarchy-your-cards"), grid(_own_cards(ctx))),
        [_neighbour(ctx, other) for other in me["neighbours"]],
    ]


def _chores(ctx: TownContext) -> Node:
    t, works = ctx.t, ctx.open("works") | ctx.way_to(ctx.listed("produce"))
    return [
        kit.button(t("anarchy-table"), ctx.open("table"), "small", picture="gi:cooking-pot"),
        kit.button(t("anarchy-production"), works, "small", picture="gi:factory"),
    ]


def _stat(picture: str, figure: str, label: str, action: Attrs) -> Node:
    return h.button({"type": "button", "class": "an-stat"}, action)[
        h.b[kit.icon(picture), figure], h.span[label]
    ]


def overnight(ctx: TownContext) -> Node:
    """What last night and this dawn did to the player, and who did not wake."""
    day, lines = ctx.view["day"], list[str | None]()
    if ctx.ui.get("keep_morning") == day or ctx.replaying:
        return None
    _, events = feed.since(ctx.story, lambda event: event["kind"] == "dusk")
    for event in events:
        ours = event["kind"] in _NIGHT_NEWS and event.get("seat", ctx.viewer) == ctx.viewer
        if ours or event["kind"] == "died":
            lines.append(tell(ctx, event, reader(ctx)))
    if not any(lines):
        return None
    return h.div(class_="an-overnight")[
        h.ul[[h.li[line] for line in lines if line]],
        kit.icon_button(ctx.t("anarchy-close-morning"), "lu:x", ctx.set(keep_morning=day)),
    ]


def role_sheet(ctx: TownContext) -> Node:
    """People sit shoulder to shoulder, so the need and the trait take a deliberate press."""
    t, me, deck = ctx.t, ctx.me, ctx.deck
    guarding = any(effect.name == "protect" for effect in ctx.cards[me["need"]].effects)
    ward = guarding and h.p[h.b[t("anarchy-your-ward", who=ctx.name(me["ward"]))]]
    goals = [
        h.p[
            mark("lu:check", t("anarchy-need-met"), "an-good")
            if have >= asked
            else mark("lu:x", t("anarchy-need-unmet", have=have, n=asked), "an-bad")
        ]
        for have, asked in me["goals"]
    ]
    need = deck.poster(me["need"], ward, goals)
    if not ctx.previews.may_win():  # Only a craving still binds a refugee.
        need = [reason(t("anarchy-cannot-win")), not goals and _craving(ctx)]
    return kit.sheet(t, t("anarchy-your-secrets"), need, deck.poster(me["trait"]))


def _craving(ctx: TownContext) -> Node:
    need = ctx.me["need"]
    return ctx.deck.poster(need) if ctx.cards[need].effects else None


def _own_cards(ctx: TownContext) -> list[Node]:
    t, me, body = ctx.t, ctx.me, ctx.body
    roles: dict[str | None, str] = {face: t("anarchy-face-up") for face in me["face_up"]}
    roles |= {me["weapon"]: t("anarchy-in-hand"), body["clothes"]: t("anarchy-worn")}
    roles[body["home"]] = t("anarchy-lived-in")
    roles[me["supper"]] = t("anarchy-for-supper")
    return [
        ctx.deck.tile(face, ctx.open("card", card=face), me["cards"][face], roles.get(face))
        for face in ctx.deck.in_order(me["cards"])
    ]


def _neighbour(ctx: TownContext, other: Neighbour) -> Node:
    cards = other["cards"]
    tiles = (
        ctx.deck.tile(face, ctx.open("card", card=face), cards[face])
        for face in ctx.deck.in_order(cards)
    )
    title = [
        h.bdi(class_="an-name")[ctx.name(other["seat"])],
        h.span(class_="an-purse")[ctx.t("anarchy-neighbour-has", amount=other["money"])],
    ]
    return section(title, grid(tiles))


def table_sheet(ctx: TownContext) -> Node:
    """Standing orders (A-06), and a place at today's meal for a late guest."""
    t, me = ctx.t, ctx.me
    changes: Orders = ctx.ui.get("orders", {})
    invited = changes.get("guests", me["guests"])

    def change(orders: Orders) -> Attrs:
        return ctx.set(orders={**changes, **orders})

    def order(title: str, picks: list[tuple[str, Orders, bool]]) -> Node:
        return [h.h3[title], kit.choices(title, [(text, change(o), on) for text, o, on in picks])]

    foods = {ctx.cards[f].id: f for f in me["at_hand"] if ctx.cards[f].sort == "food"}
    served = foods.get(changes.get("menu", me["menu"]) or "")
    dishes = pickers.one_or_none(
        foods.values(), served, lambda face: change({"menu": face and ctx.cards[face].id})
    )
    menu = [ctx.deck.choice_tile(each, purpose=t("anarchy-order-menu")) for each in dishes]
    guests = pickers.some_of(
        sorted({*ctx.previews.table_guests(), *me["guests"]}),
        invited,
        lambda seats: change({"guests": seats}),
    )
    places = ctx.previews.spare_places()
    late = pickers.at_once(
        ctx.previews.may_be_hungry() if places else (),
        lambda seat: ctx.move({"type": "eat", "card": None, "seats": [seat]}),
    )
    fasting = changes.get("fasting", me["fasting"])
    tonight: list[tuple[str, Orders, bool]] = [
        (t("anarchy-order-eat"), {"fasting": False}, not fasting),
        (t("anarchy-order-fast"), {"fasting": True}, fasting),
    ]
    paying = changes.get("pays_upkeep", me["pays_upkeep"])
    upkeep: list[tuple[str, Orders, bool]] = [
        (t("anarchy-order-pay", amount=me["upkeep"]), {"pays_upkeep": True}, paying),
        (t("anarchy-order-owe"), {"pays_upkeep": False}, not paying),
    ]
    sickens = ctx.view["options"]["hunger_sickens"]
    spare = t("anarchy-spare-places", n=places)
    householder = ctx.body["host"]
    bill = (
        order(t("anarchy-order-upkeep"), upkeep)
        if householder == ctx.viewer
        else [
            h.h3[t("anarchy-order-upkeep")],
            h.p[t("anarchy-order-upkeep.lodger", who=ctx.name(householder), pays=paying)],
        ]
    )
    save: OrdersMove = {"type": "orders", **changes}
    return kit.sheet(
        t,
        t("anarchy-table"),
        h.p(class_="muted")[t("anarchy-table.about")],
        bool(late) and [h.h3[spare], ctx.person_buttons(spare, late)],
        not me["fed"]
        and [
            order(t("anarchy-order-tonight"), tonight),
            h.p(class_="muted")[t("anarchy-hungry-days", n=me["hungry_days"], sickens=sickens)],
        ],
        h.h3[t("anarchy-order-guests")],
        h.p(class_="muted")[t("anarchy-order-guests.about")],
        ctx.person_buttons(t("anarchy-order-guests"), guests),
        len(menu) > 1
        and [
            h.h3[t("anarchy-order-menu")],
            h.p(class_="muted")[t("anarchy-order-menu.about")],
            grid(menu),
        ],
        me["upkeep"] > 0 and bill,
        me["arrears"] > 0
        and ctx.button(t("anarchy-pay-arrears", amount=me["arrears"]), {"type": "pay_arrears"}),
        foot=ctx.button(t("anarchy-save-orders"), save, "primary") if changes else None,
    )


def _bots_wait(ctx: TownContext) -> Node:
    """With no clock, a town in which nothing happens must not look stuck."""
    if ctx.view["options"]["timed"] or not ctx.bots or not day_is_untouched(ctx.story):
        return None
    return h.p(class_="muted")[ctx.t("anarchy-bots-wait", n=len(ctx.humans()))]
