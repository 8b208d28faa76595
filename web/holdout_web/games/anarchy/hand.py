"""One card, and what can be done with it."""

from holdout.anarchy.cards import is_ruined
from holdout.anarchy.types.moves import AnarchyMove, EatMove, SellMove, ShowMove
from holdout_web.games.anarchy.context import TownContext, reason
from holdout_web.games.anarchy.works import own_work
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.html import Node


def card_sheet(ctx: TownContext) -> Node:
    t, deck, me, face = ctx.t, ctx.deck, ctx.me, ctx.ui["card"]
    if not ctx.previews.holds(face):
        return None
    sort, worth, free = deck.sort(face), ctx.cards.worth(face), me["at_hand"].get(face, 0)
    others = ctx.previews.within_reach() if ctx.listed("orders") else []
    neighbours = [other["seat"] for other in me["neighbours"]]
    buyers = pickers.at_once(
        (s for s in others if s not in neighbours or face in ctx.previews.means_with(s)[0]),
        lambda seat: ctx.open("deal", who=seat, give=[face], lead=face, ask=worth),
    )
    acting = ctx.view["phase"] == "day"
    eaters, serve = _meal(ctx, face) if acting and sort == "food" else (None, None)
    return kit.sheet(
        t,
        deck.name(face),
        deck.poster(face, named=False),
        acting
        and [
            eaters,
            h.div(class_="pair")[_uses(ctx, face), sort != "food" and _sales(ctx, face, free)],
            bool(free and buyers)
            and [h.h3[t("anarchy-offer-to")], ctx.person_buttons(t("anarchy-offer-to"), buyers)],
            _showing(ctx, face, others),
        ],
        foot=serve,
    )


def _showing(ctx: TownContext, face: str, others: list[int]) -> Node:
    t = ctx.t
    to_all: ShowMove = {"type": "show", "card": face, "to": None}
    if not ctx.allows(to_all):
        return None
    shows = pickers.at_once(others, lambda seat: ctx.move({**to_all, "to": seat}))
    return h.details(class_="an-more")[
        h.summary[t("anarchy-show")],
        h.div(class_="stack")[
            ctx.button(t("anarchy-show-all"), to_all, "small", "lu:eye"),
            ctx.person_buttons(t("anarchy-show.one"), shows),
        ],
    ]


def _meal(ctx: TownContext, face: str) -> tuple[Node, Node]:
    """Who eats, folded away so that it is not taken for the list of buyers; and the button."""
    t, previews, fed = ctx.t, ctx.previews, ctx.me["fed"]
    # A card that has been served feeds more only through the places left at that meal.
    spare = 0 if previews.places_at(face) else previews.spare_places()
    eaters = previews.places_at(face) or spare
    chosen = ctx.ui.get("takers", [] if fed else [ctx.viewer])
    seats = previews.may_be_hungry() if fed else [ctx.viewer, *previews.may_be_hungry()]
    options = pickers.some_of(seats, chosen, lambda after: ctx.set(takers=after), eaters)
    move: EatMove = {"type": "eat", "card": None if spare else face, "seats": chosen}
    label = t("anarchy-eat" if chosen == [ctx.viewer] else "anarchy-feed")
    who = h.details(class_="an-more", open="takers" in ctx.ui)[
        h.summary[t("anarchy-feed-others")],
        h.p(class_="muted")[t("anarchy-who-eats", n=eaters)],
        ctx.person_buttons(t("anarchy-feed"), options),
    ]
    own_note = t("anarchy-eat.spare") if spare else None
    note = own_note if chosen == [ctx.viewer] else ctx.names(chosen)
    serve = ctx.button(label, move, "primary", "gi:meal", note)
    return who if eaters else None, serve if chosen else None


def _uses(ctx: TownContext, face: str) -> list[Node]:
    t, sort = ctx.t, ctx.deck.sort(face)
    if face == ctx.me["weapon"]:
        return [ctx.button(t("anarchy-put-away"), {"type": "use", "card": ""})]
    if is_ruined(face):
        own = own_work(ctx, "fix_weapon", face)
        helped = ctx.open("help", deed="fix_weapon", job=face)
        action = ctx.move(own) if ctx.allows(own) else helped
        return [kit.button(t("anarchy-do-fix_weapon"), action, picture="gi:toolbox")]
    if sort == "knowledge":
        action = ctx.open("works") | ctx.way_to(ctx.listed("produce"))
        return [kit.button(t("anarchy-production"), action, picture="gi:factory")]
    use: AnarchyMove = {"type": "use", "card": face}
    return [ctx.button(t(f"anarchy-take-up-{sort}"), use, "primary")] if ctx.allows(use) else []


def _sales(ctx: TownContext, face: str, free: int) -> list[Node]:
    t, worth = ctx.t, ctx.cards.worth(face)
    one: SellMove = {"type": "sell", "card": face}
    if not worth:
        return []
    if refusal := ctx.previews.shop_refusal():
        return [reason(ctx.word(refusal))]
    last = face in (ctx.body["clothes"], ctx.body["home"]) and ctx.me["cards"][face] == 1
    confirm = t(f"anarchy-sell-last-{ctx.deck.sort(face)}") if last else None
    return [
        ctx.button(t("anarchy-sell-for", amount=worth), one, "", "gi:bank", confirm=confirm),
        free > 1
        and ctx.allows(one)
        and face not in (ctx.body["clothes"], ctx.body["home"])
        and ctx.button(t("anarchy-sell-all", n=free, amount=worth * free), {**one, "count": free}),
    ]
