"""Another player, and all that can be done with or to them; one's own alliance and neighbours."""

from typing import NamedTuple

from holdout.anarchy.cards import MECHANIC, MEDIC
from holdout.anarchy.types.moves import AnarchyMove, DeedName, OfferMove
from holdout.anarchy.types.previews import Service
from holdout_web.games.anarchy import streets
from holdout_web.games.anarchy.context import TownContext, section
from holdout_web.games.anarchy.deck import grid
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node

_TOOLS = {
    "heal": "gi:bandaged",
    "cure": "gi:medicines",
    "fix_works": "gi:toolbox",
    "fix_weapon": "gi:toolbox",
}
_BESIDE_THE_POINT = (
    "already_allies", "one_alliance_each", "not_an_ally", "already_neighbours", "no_room",
    "already_fed", "no_food",
)  # fmt: skip
"""Refusals that the screen makes plain already. A button that would meet one is left out."""


def profile(ctx: TownContext, seat: int, secret: dict[str, int] | None = None) -> Node:
    person, deck = ctx.living[seat], ctx.deck
    face_up = {face: 1 for face in (person["clothes"], person["home"]) if face}
    cards: dict[str, int] = secret or face_up | person["shown"]
    tiles = [
        deck.tile(face, ctx.explain(ctx.cards[face].id), cards[face])
        for face in deck.in_order(cards)
    ]
    return [
        h.p(class_="an-marks")[streets.marks(ctx, seat)],
        grid(tiles) if secret else h.div(class_="an-strip")[tiles],
    ]


def person_sheet(ctx: TownContext) -> Node:
    t, seat = ctx.t, ctx.ui["who"]
    if "secrets" in ctx.view:
        secret = ctx.view["secrets"][seat]
        roles = [ctx.deck.poster(secret["need"]), ctx.deck.poster(secret["trait"])]
        return kit.sheet(t, ctx.name(seat), profile(ctx, seat, secret["cards"]), roles)
    acting = ctx.playing and ctx.view["phase"] == "day" and not ctx.replaying
    if ctx.seat is None and seat in ctx.local:
        label = t("anarchy-it-is-me", who=ctx.name(seat))
        take = kit.button(label, ctx.take_phone(seat), "primary", picture="lu:eye")
        return kit.sheet(t, ctx.name(seat), profile(ctx, seat), foot=take)
    if not acting:
        return kit.sheet(t, ctx.name(seat), profile(ctx, seat))
    # Whatever bars the slightest offer bars them all.
    deal: OfferMove = {"type": "offer", "to": seat, "ask": 1}
    attack: AnarchyMove = {"type": "attack", "to": seat, "where": "home"}
    trade = ctx.towards(deal, ctx.open("deal", who=seat))
    rob = ctx.towards(attack, ctx.open("fight", who=seat))
    return kit.sheet(
        t,
        ctx.name(seat),
        profile(ctx, seat),
        not ctx.why_not(deal)
        and [
            (words := ctx.ready_words(seat)) and h.div(class_="an-group an-words")[words],
            _group(ctx, t("anarchy-group-together"), "home", _together(ctx, seat)),
            _group(ctx, t("anarchy-group-food"), "food", _meals(ctx, seat)),
            _group(ctx, t("anarchy-group-work"), "knowledge", _services(ctx, seat)),
        ],
        foot=[
            ctx.reasons(deal, attack),
            h.div(class_="pair")[
                kit.button(t("anarchy-trade"), trade, "primary", picture="gi:trade"),
                kit.button(t("anarchy-rob"), rob, "danger", picture="gi:fist"),
            ],
        ],
    )


class _Errand(NamedTuple):
    """A button of the sheet. `move` is the plainest one that `action` can lead to."""

    label: str
    picture: str
    move: AnarchyMove
    action: Attrs
    note: str | None = None


def _group(ctx: TownContext, title: str, colour: str, errands: list[_Errand]) -> Node:
    def applies(errand: _Errand) -> bool:
        refusal = ctx.previews.refusal(errand.move)
        return not refusal or refusal["code"] not in _BESIDE_THE_POINT

    shown = list(filter(applies, errands))
    buttons = [
        kit.button(label, ctx.towards(move, action), "small", picture=picture, note=note)
        for label, picture, move, action, note in shown
    ]
    return (
        buttons
        and h.div(class_=f"an-group an-{colour}")[
            h.h3(class_="an-kicker")[title],
            h.div[buttons],
            ctx.reasons(*(errand.move for errand in shown)),
        ]
    )


def _together(ctx: TownContext, seat: int) -> list[_Errand]:
    t = ctx.t

    def propose(deed: DeedName, picture: str) -> _Errand:
        move: OfferMove = {"type": "offer", "to": seat, "deed": deed}
        action = ctx.open("deal", who=seat, deed=deed) | ctx.way_to([move])
        return _Errand(t(f"anarchy-propose-{deed}"), picture, move, action)

    expel: OfferMove = {"type": "offer", "to": seat, "deed": "expel"}
    vote = ctx.move(expel, confirm=t("anarchy-propose-expel.confirm", who=ctx.name(seat)))
    return [
        propose("ally", "gi:shaking-hands"),
        propose("move_in", "gi:knapsack"),
        propose("take_in", "gi:house-keys"),
        _Errand(t("anarchy-propose-expel"), "gi:boot-kick", expel, vote),
    ]


def _buy_a_meal(ctx: TownContext, seat: int) -> Attrs:
    price = min(ctx.me["meal_price"] // 2, ctx.me["purse"])
    return ctx.open("deal", who=seat, deed="meal", pay=price)


def _meals(ctx: TownContext, seat: int) -> list[_Errand]:
    t, me = ctx.t, ctx.me
    if seat not in ctx.previews.table_guests():
        return []
    meal: OfferMove = {"type": "offer", "to": seat, "deed": "meal"}
    sell = ctx.open("deal", who=seat, deed="meal", ask=me["meal_price"] // 2, mine=True)
    invite: AnarchyMove = {"type": "orders", "guests": pickers.toggled(me["guests"], seat)}
    table = t("anarchy-uninvite" if seat in me["guests"] else "anarchy-invite")
    errands = [
        _Errand(t("anarchy-ask-meal"), "gi:meal", meal, _buy_a_meal(ctx, seat)),
        _Errand(t("anarchy-serve-meal"), "gi:receive-money", {**meal, "mine": True}, sell),
    ]
    if seat in me["guests"] or me["food_days"] or ctx.previews.spare_places():
        errands.append(_Errand(table, "gi:cooking-pot", invite, ctx.move(invite)))
    return errands


def _services(ctx: TownContext, seat: int) -> list[_Errand]:
    t, previews = ctx.t, ctx.previews

    def service(job: Service, mine: bool) -> _Errand:
        deed, face = job
        move: OfferMove = {"type": "offer", "to": seat, "deed": deed, "mine": mine}
        action = ctx.open("deal", who=seat, deed=deed, job=face, mine=mine or None)
        label = t(f"anarchy-serve-{deed}" if mine else f"anarchy-ask-{deed}")
        if face is None:
            return _Errand(label, _TOOLS[deed], move, action)
        return _Errand(label, _TOOLS[deed], {**move, "card": face}, action, ctx.deck.name(face))

    partnerships = [
        _Errand(
            t("anarchy-propose-works"),
            "gi:factory",
            {"type": "offer", "to": seat, "deed": "works", "works": c.id, "card": c.yields[0].name},
            ctx.open("deal", who=seat, deed="works"),
        )
        for c in ctx.cards.of("works")[:1]
    ]
    return [
        *(service(job, False) for job in previews.services_needed()),
        *(service(job, True) for job in previews.services_for(seat)),
        *partnerships,
    ]


def canteen_sheet(ctx: TownContext) -> Node:
    t, hosts = ctx.t, ctx.previews.table_guests()
    return kit.sheet(
        t,
        t("anarchy-whom-to-ask"),
        h.p[t("anarchy-help-meal")],
        ctx.person_buttons(
            t("anarchy-ask-meal"), pickers.at_once(hosts, lambda seat: _buy_a_meal(ctx, seat))
        ),
    )


def help_sheet(ctx: TownContext) -> Node:
    """Whom to ask. Anyone can be asked (A-36); those known to be able come first."""
    t, ui, deed = ctx.t, ctx.ui, ctx.ui["deed"]
    roles = ctx.cards[ui["works"]].roles if deed == "works" else (ctx.previews.knowledge_for(deed),)
    known = ctx.previews.known_able(roles)
    groups = {
        t("anarchy-known-able"): known,
        t("anarchy-might-be-able"): [seat for seat in ctx.others() if seat not in known],
    }
    about = {MEDIC: "medic", MECHANIC: "mechanic"}.get(roles[0] if deed != "works" else "", "works")
    return kit.sheet(
        t,
        t("anarchy-whom-to-ask"),
        h.p[t(f"anarchy-help-{about}")],
        [
            [
                h.h3[title],
                ctx.person_buttons(
                    title, pickers.at_once(seats, lambda seat: ctx.set(sheet="deal", who=seat))
                ),
            ]
            for title, seats in groups.items()
            if seats
        ],
    )


def raid_chance(ctx: TownContext) -> str:
    return ctx.t("anarchy-raid-odds", n=ctx.previews.raid_chance())


def own_people(ctx: TownContext) -> Node:
    t, body, neighbours = ctx.t, ctx.body, ctx.me["neighbours"]
    alliance = body["alliance"]
    if alliance is None and not neighbours:
        return h.p(class_="muted")[t("anarchy-on-your-own")]
    parting = "anarchy-turn-out" if body["host"] == ctx.viewer else "anarchy-move-out"
    buttons: list[Node] = []
    if alliance is not None:
        raid: OfferMove = {"type": "offer", "deed": "raid"}
        buttons += [
            ctx.button(
                t("anarchy-raid"), raid, "small danger an-wide", "gi:bank", raid_chance(ctx)
            ),
            kit.button(t("anarchy-name-alliance"), ctx.open("flag"), "small", picture="lu:flag"),
            ctx.button(
                t("anarchy-leave"), {"type": "leave"}, "small", confirm=t("anarchy-leave.confirm")
            ),
        ]
    if neighbours:
        move: AnarchyMove = {"type": "move_out"}
        buttons.append(ctx.button(t(parting), move, "small", confirm=t(f"{parting}.confirm")))
    title = [t("anarchy-your-people"), alliance is not None and ctx.banner(alliance)]
    return section(title, h.div(class_="pair")[buttons])
