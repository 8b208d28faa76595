"""The bank's shelf and its lottery."""

from holdout.anarchy.types.moves import AnarchyMove
from holdout_web.games.anarchy.deck import grid
from holdout_web.games.anarchy.scene import TownScene, section
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.markup import reused

_DAYS_OF_WARNING = 2


def shelf(scene: TownScene) -> Node:
    warning = (lean := _lean_days_note(scene)) and h.p(class_="muted")[lean]
    if not scene.mastering and (refusal := scene.previews.shop_refusal()):
        return [h.p(class_="an-shut")[kit.icon("lu:lock"), scene.word(refusal)], warning]
    deck, prices = scene.deck, {face: (count, price) for face, count, price in scene.view["shop"]}
    tiles = [_ware(scene, face, *prices[face]) for face in deck.in_order(prices)]
    no_food = not any(deck.sort(face) == "food" for face in prices)
    return [
        no_food and h.p(class_="muted")[scene.t("anarchy-no-food-on-sale")],
        warning,
        grid(tiles),
    ]


def _lean_days_note(scene: TownScene) -> str | None:
    """In time to stock up, and on the day itself."""
    lean = scene.previews.lean_day()
    soon = lean and lean - _DAYS_OF_WARNING <= scene.view["day"] <= lean
    return scene.t("anarchy-lean-days", n=lean) if soon else None


def _ware(scene: TownScene, face: str, count: int, price: int) -> Node:
    dear = scene.playing and not scene.previews.can_afford(price)
    draft = {"pay": price} if scene.mastering else {}
    action = scene.open("ware", card=face, **draft) | scene.way_to([{"type": "buy", "card": face}])

    def draw() -> Node:
        purpose = scene.t("anarchy-costs.dear" if dear else "anarchy-costs", amount=price)
        foot = [dear and kit.icon("lu:lock"), f"${price}"]
        return scene.deck.tile(face, action | {"data-dear": dear}, count, foot, purpose)

    return reused((scene.deck.makings(face), action, count, price, dear), draw)


def shop(scene: TownScene) -> Node:
    t, me, deck = scene.t, scene.me, scene.deck
    wares = [move["card"] for move in scene.view["moves"] if move["type"] == "sell"]
    mine = [
        deck.tile(
            face,
            scene.open("card", card=face),
            me["at_hand"][face],
            f"+${scene.cards.worth(face)}",
            t("anarchy-fact-price.bid", amount=scene.cards.worth(face)),
        )
        for face in deck.in_order(wares)
    ]
    unfed = not (me["fed"] or me["eats"]) and bool(scene.listed("orders"))
    eat_out = (
        unfed
        and scene.previews.table_guests()
        and kit.button(
            t("anarchy-eat-out"),
            scene.open("canteen"),
            "an-wide",
            picture="gi:meal",
            note=t("anarchy-eat-out.about"),
        )
    )
    about = t("anarchy-lottery.about", n=scene.view["prizes"])
    draw = t("anarchy-lottery", amount=scene.previews.ticket_price)
    return [
        section(
            [
                t("anarchy-tab-shop" if scene.previews.shop_refusal() else "anarchy-on-sale"),
                h.span(class_="an-purse")[t("anarchy-you-have", amount=me["purse"])],
            ],
            shelf(scene),
        ),
        eat_out or None,
        scene.button(
            draw,
            {"type": "lottery"},
            "an-wide",
            "gi:ticket",
            about,
            t("anarchy-lottery.confirm", amount=scene.previews.ticket_price),
        ),
        mine and section(t("anarchy-bank-buys"), grid(mine)),
    ]


def ware_sheet(scene: TownScene) -> Node:
    t, face = scene.t, scene.ui["card"]
    price = next((price for ware, _, price in scene.view["shop"] if ware == face), None)
    if price is None:
        foot = h.p(role="status")[t("anarchy-refusal-sold-out")]
    elif scene.playing:
        purse = t("anarchy-you-have", amount=scene.me["purse"])
        move: AnarchyMove = {"type": "buy", "card": face}
        foot = scene.button(t("anarchy-buy-for", amount=price), move, "primary", note=purse)
    else:
        foot = None
    return kit.sheet(t, scene.deck.name(face), scene.deck.poster(face, named=False), foot=foot)
