"""One card and what can be done with it; the shop; starting a production."""

import htpy as h
from htpy import Node

from holdout.anarchy.bank import TICKET
from holdout.anarchy.cards import Card, is_ruined
from holdout_web import kit
from holdout_web.anarchy import board
from holdout_web.anarchy.deck import grid
from holdout_web.anarchy.sight import Sight, section, toggled


def card_sheet(sight: Sight) -> Node:
    t, deck, me, face = sight.t, sight.deck, sight.me, sight.ui["card"]
    if not _holds(sight, face):
        return None
    sort, worth, free = deck.sort(face), sight.pack.worth(face), me["at_hand"].get(face, 0)
    buyers = [
        (seat, sight.open("deal", who=seat, give=[face], ask=worth), None)
        for seat in sight.others()
    ]
    showing = [(t("anarchy-show-all"), None), *((sight.name(s), s) for s in sight.others())]
    shows = [
        kit.button(label, sight.scene.move({"type": "show", "card": face, "to": seat}), "small")
        for label, seat in showing
    ]
    acting = sight.view["phase"] == "day"
    eaters, serve = _meal(sight, face) if acting and sort == "food" else (None, None)
    return kit.sheet(
        t,
        deck.name(face),
        deck.poster(face, named=False),
        acting
        and [
            eaters,
            h.div(class_="pair")[_uses(sight, face), sort != "food" and _sales(sight, face, free)],
            free > 0
            and [h.h3[t("anarchy-offer-to")], sight.person_buttons(t("anarchy-offer-to"), buyers)],
            face in me["cards"]
            and face not in (*me["face_up"], sight.body["clothes"], sight.body["home"])
            and h.details(class_="an-more")[
                h.summary[t("anarchy-show")], h.div(class_="row")[shows]
            ],
        ],
        foot=serve,
    )


def _meal(sight: Sight, face: str) -> tuple[Node, Node]:
    """Who eats, folded away so that it is not taken for the list of buyers; and the button."""
    t, scene, eaters = sight.t, sight.scene, sight.pack[face].eaters
    chosen = sight.ui.get("takers", [] if sight.me["fed"] else [sight.seat])
    options = [
        (seat, scene.set(takers=toggled(chosen, seat)[-eaters:]), seat in chosen)
        for seat in (sight.others() if sight.me["fed"] else [sight.seat, *sight.others()])
    ]
    move = {"type": "eat", "card": face, "seats": chosen}
    label = t("anarchy-eat" if chosen == [sight.seat] else "anarchy-feed")
    who = h.details(class_="an-more", open="takers" in sight.ui)[
        h.summary[t("anarchy-feed-others")],
        h.p(class_="muted")[t("anarchy-who-eats", n=eaters)],
        sight.person_buttons(t("anarchy-who-eats", n=eaters), options),
    ]
    note = None if chosen == [sight.seat] else sight.names(chosen)
    serve = kit.button(label, scene.move(move), "primary", picture="gi:meal", note=note)
    return who, serve if chosen else None


def _uses(sight: Sight, face: str) -> list[Node]:
    t, sort = sight.t, sight.deck.sort(face)
    if face == sight.me["weapon"]:
        return [sight.button(t("anarchy-put-away"), {"type": "use", "card": ""})]
    if is_ruined(face):
        own = sight.listed("work", deed="fix_weapon", card=face)
        action = (
            sight.scene.move(own[0]) if own else sight.open("help", deed="fix_weapon", job=face)
        )
        return [kit.button(t("anarchy-do-fix_weapon"), action, picture="gi:toolbox")]
    if sort == "knowledge":
        return [kit.button(t("anarchy-production"), sight.open("works"), picture="gi:factory")]
    uses = sight.listed("use", card=face)
    return [sight.button(t(f"anarchy-take-up-{sort}"), move, "primary") for move in uses]


def _sales(sight: Sight, face: str, free: int) -> list[Node]:
    t, worth, one = sight.t, sight.pack.worth(face), {"type": "sell", "card": face}
    if not worth:
        return []
    last = face in (sight.body["clothes"], sight.body["home"]) and sight.me["cards"][face] == 1
    confirm = t(f"anarchy-sell-last-{sight.deck.sort(face)}") if last else None
    every = sight.scene.move(one | {"count": free})
    return [
        sight.button(t("anarchy-sell-for", amount=worth), one, "", "gi:bank", confirm=confirm),
        free > 1
        and one in sight.view["moves"]
        and face not in (sight.body["clothes"], sight.body["home"])
        and kit.button(t("anarchy-sell-all", n=free, amount=worth * free), every),
    ]


def shelf(sight: Sight) -> Node:
    deck, prices = sight.deck, {face: (count, price) for face, count, price in sight.view["shop"]}
    tiles = [
        deck.tile(face, sight.open("ware", card=face), prices[face][0], f"${prices[face][1]}")
        for face in deck.in_order(prices)
    ]
    no_food = not any(deck.sort(face) == "food" for face in prices)
    return [no_food and h.p(class_="muted")[sight.t("anarchy-no-food-on-sale")], grid(tiles)]


def shop(sight: Sight) -> Node:
    t, me, deck = sight.t, sight.me, sight.deck
    wares = [move["card"] for move in sight.listed("sell")]
    mine = [
        deck.tile(f, sight.open("card", card=f), me["at_hand"][f], f"+${sight.pack.worth(f)}")
        for f in deck.in_order(wares)
    ]
    about = t("anarchy-lottery.about", n=sight.view["prizes"])
    draw = t("anarchy-lottery", amount=TICKET)
    return [
        section(
            [
                t("anarchy-on-sale"),
                h.span(class_="an-purse")[t("anarchy-you-have", amount=me["purse"])],
            ],
            shelf(sight),
        ),
        sight.button(
            draw,
            {"type": "lottery"},
            "",
            "gi:ticket",
            about,
            t("anarchy-lottery.confirm", amount=TICKET),
        ),
        mine and section(t("anarchy-bank-buys"), grid(mine)),
    ]


def ware_sheet(sight: Sight) -> Node:
    t, face = sight.t, sight.ui["card"]
    price = next((price for ware, _, price in sight.view["shop"] if ware == face), None)
    if price is None:
        foot = h.p(role="status")[t("anarchy-refusal-sold-out")]
    elif sight.me:
        purse = t("anarchy-you-have", amount=sight.me["purse"])
        move = {"type": "buy", "card": face}
        foot = sight.button(t("anarchy-buy-for", amount=price), move, "primary", note=purse)
    else:
        foot = None
    return kit.sheet(t, sight.deck.name(face), sight.deck.poster(face, named=False), foot=foot)


def works_sheet(sight: Sight) -> Node:
    t, deck = sight.t, sight.deck
    running = next((works for works in sight.view["works"] if sight.seat in works["crew"]), None)
    repair = sight.listed("work", deed="fix_works", to=sight.seat)
    mend = sight.scene.move(repair[0]) if repair else sight.open("help", deed="fix_works")
    return kit.sheet(
        t,
        t("anarchy-production"),
        running
        and h.div(class_="stack panel")[
            board.workshop(sight, running),
            h.p(class_="muted")[t("anarchy-yield-goes-to", who=sight.names(sight.me["takers"]))],
            h.div(class_="pair")[
                running["wear"] > 0 and kit.button(t("anarchy-do-fix_works"), mend, "primary"),
                sight.button(
                    t("anarchy-quit"), {"type": "quit"}, confirm=t("anarchy-quit.confirm")
                ),
            ],
        ],
        h.p(class_="muted")[t("anarchy-production.about")],
        [
            h.div(class_="stack panel")[
                h.div(class_="an-line")[deck.icon(card.id), h.h3[deck.name(card.id)]],
                h.p(class_="row")[[_requirement(sight, f) for f in (*card.roles, *card.gear)]],
                [_plan(sight, card.id, product.name, product.n) for product in card.yields],
            ]
            for card in sorted(sight.pack.of("works"), key=lambda card: _lacking(sight, card))
        ],
    )


def _holds(sight: Sight, face: str) -> bool:
    return any(face in owner["cards"] for owner in (sight.me, *sight.me["neighbours"]))


def _lacking(sight: Sight, works: Card) -> int:
    return sum(not _holds(sight, face) for face in (*works.roles, *works.gear))


def _requirement(sight: Sight, face: str) -> Node:
    held = _holds(sight, face)
    return h.span(class_="chip " + ("an-good" if held else "an-lacking"))[
        kit.icon("lu:check" if held else "lu:x"),
        kit.unseen(sight.t("anarchy-held" if held else "anarchy-not-held")),
        sight.deck.name(face),
    ]


def _plan(sight: Sight, works: str, product: str, rate: int) -> Node:
    t, alone = sight.t, {"type": "produce", "works": works, "card": product}
    worth = rate * sight.pack.worth(product)
    partner = sight.open("help", deed="works", works=works, job=product)
    return h.div(class_="row an-plan")[
        h.p(class_="grow")[
            t("anarchy-yields", card=sight.deck.name(product), n=rate, amount=worth)
        ],
        alone in sight.view["moves"] and sight.button(t("anarchy-start"), alone, "small primary"),
        kit.button(t("anarchy-with-partner"), partner, "small"),
    ]
