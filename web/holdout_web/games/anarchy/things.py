"""One card and what can be done with it; the shop; starting a production."""

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.anarchy.bank import TICKET
from holdout.anarchy.cards import Card, is_ruined
from holdout_web.games.anarchy import board
from holdout_web.games.anarchy.deck import grid
from holdout_web.games.anarchy.sight import Sight, section, toggled
from holdout_web.ui import kit
from holdout_web.ui.screen import Attrs


def card_sheet(sight: Sight) -> Node:
    t, deck, me, face = sight.t, sight.deck, sight.me, sight.ui["card"]
    if not _holds(sight, face):
        return None
    sort, worth, free = deck.sort(face), sight.pack.worth(face), me["at_hand"].get(face, 0)
    buyers = [
        (seat, sight.open("deal", who=seat, give=[face], lead=face, ask=worth), None)
        for seat in sight.others()
    ]
    shows = [
        (seat, sight.scene.move({"type": "show", "card": face, "to": seat}), None)
        for seat in sight.others()
    ]
    to_all = sight.scene.move({"type": "show", "card": face, "to": None})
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
                h.summary[t("anarchy-show")],
                h.div(class_="stack")[
                    kit.button(t("anarchy-show-all"), to_all, "small", picture="lu:eye"),
                    sight.person_buttons(t("anarchy-show.one"), shows),
                ],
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
        sight.person_buttons(t("anarchy-feed"), options),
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
        action = sight.open("works") | sight.way_to(sight.listed("produce"))
        return [kit.button(t("anarchy-production"), action, picture="gi:factory")]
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
    tiles = [_ware(sight, face, *prices[face]) for face in deck.in_order(prices)]
    no_food = not any(deck.sort(face) == "food" for face in prices)
    return [no_food and h.p(class_="muted")[sight.t("anarchy-no-food-on-sale")], grid(tiles)]


def _ware(sight: Sight, face: str, count: int, price: int) -> Node:
    dear = bool(sight.me) and price > sight.me["purse"]
    draft = {"pay": price} if sight.mastering else {}
    action = sight.open("ware", card=face, **draft) | sight.way_to([{"type": "buy", "card": face}])
    purpose = sight.t("anarchy-costs.dear" if dear else "anarchy-costs", amount=price)
    foot = [dear and kit.icon("lu:lock"), f"${price}"]
    return sight.deck.tile(face, action | {"data-dear": dear}, count, foot, purpose)


def shop(sight: Sight) -> Node:
    t, me, deck = sight.t, sight.me, sight.deck
    wares = [move["card"] for move in sight.listed("sell")]
    mine = [
        deck.tile(
            face,
            sight.open("card", card=face),
            me["at_hand"][face],
            f"+${sight.pack.worth(face)}",
            t("anarchy-fact-price.bid", amount=sight.pack.worth(face)),
        )
        for face in deck.in_order(wares)
    ]
    eat_out = not (me["fed"] or me["supper"]) and kit.button(
        t("anarchy-eat-out"),
        sight.open("canteen"),
        "an-wide",
        picture="gi:meal",
        note=t("anarchy-eat-out.about"),
    )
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
        eat_out,
        sight.button(
            draw,
            {"type": "lottery"},
            "an-wide",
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
    plan = f"{sight.deck.name(works)}, {sight.deck.name(product)}"

    def button(label: str, action: Attrs, look: str) -> Node:
        return kit.button(label, action | {"aria-label": f"{label}: {plan}"}, look)

    return h.div(class_="row an-plan")[
        h.p(class_="grow")[
            t("anarchy-yields", card=sight.deck.name(product), n=rate, amount=worth)
        ],
        alone in sight.view["moves"]
        and button(t("anarchy-start"), sight.scene.move(alone), "small primary"),
        button(t("anarchy-with-partner"), partner, "small"),
    ]
