"""The human master's desk (A-62)."""

from holdout.anarchy.types.moves import SetPriceMove, Wounds
from holdout_web.games.anarchy import board
from holdout_web.games.anarchy.deck import grid
from holdout_web.games.anarchy.scene import TownScene, section
from holdout_web.games.anarchy.shop import shelf
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Attrs

BANK = -1
"""In `ui`, where `None` would remove the key."""


def desk(scene: TownScene) -> Node:
    t, view, deck = scene.t, scene.view, scene.deck
    talks = [
        h.li[
            t(
                "anarchy-talks",
                who=scene.name(deal["sender"]),
                whom=scene.name(deal["to"]),
                give=deck.goods(deal["give"], deal["pay"]),
                want=deck.goods(deal["want"], deal["ask"]),
            )
        ]
        for deal in scene.deals
        if "give" in deal
    ]
    assert "next_event" in view
    coming = t("anarchy-next-event", card=deck.name(view["next_event"]))
    clock = [
        scene.button(
            t("anarchy-stop-clock" if move["paused"] else "anarchy-start-clock"), move, "small"
        )
        for move in view["moves"]
        if move["type"] == "pause"
    ]
    table = [
        scene.button(
            t(f"anarchy-table-{kind}"), move, "small", confirm=t(f"anarchy-table-{kind}.confirm")
        )
        for kind in ("start", "end_day")
        for move in scene.listed(kind)
    ]
    return [
        board.today(scene),
        h.div(class_="pair")[
            clock,
            table,
            scene.listed("decree")
            and kit.button(t("anarchy-choose-event"), scene.open("decree"), "small", note=coming),
            kit.button(
                t("anarchy-grant"), scene.open("ruling", who=BANK), "small", picture="gi:bank"
            ),
        ],
        h.p(class_="muted")[t("anarchy-master-about")],
        board.town(scene),
        talks and section(t("anarchy-open-offers"), h.ul[talks]),
    ]


def shop(scene: TownScene) -> Node:
    return section(
        scene.t("anarchy-on-sale"),
        h.p(class_="muted")[scene.t("anarchy-tap-to-price")],
        shelf(scene),
    )


def price_sheet(scene: TownScene) -> Node:
    t, face = scene.t, scene.ui["card"]
    move: SetPriceMove = {"type": "set_price", "card": face, "amount": scene.draft.amount("pay")}
    fixed = face in scene.view.get("prices", ())
    return kit.sheet(
        t,
        scene.deck.name(face),
        scene.deck.poster(face, named=False),
        scene.money_field("pay", t("anarchy-set-price")),
        foot=h.div(class_="pair")[
            fixed and kit.button(t("anarchy-unset-price"), scene.move({**move, "amount": None})),
            kit.button(t("anarchy-set-price"), scene.move(move), "primary"),
        ],
    )


def decree_sheet(scene: TownScene) -> Node:
    deck = scene.deck
    return kit.sheet(
        scene.t,
        scene.t("anarchy-choose-event"),
        [
            kit.button(
                deck.name(card.id),
                scene.move({"type": "decree", "card": card.id}),
                "an-wide",
                picture=deck.picture(card.id),
                note=" ".join(deck.effects(card.id)),
            )
            for card in scene.cards.of("event")
        ],
    )


def ruling_sheet(scene: TownScene) -> Node:
    """A player, or the bank: move a card or money away from them, or change their health."""
    t, deck, seat = scene.t, scene.deck, scene.ui["who"]
    secret = None if seat == BANK else scene.view.get("secrets", [])[seat]
    stock = scene.view.get("vault", {}) | {face: count for face, count, _ in scene.view["shop"]}
    cards, chosen = secret["cards"] if secret else stock, scene.ui.get("card")
    choices = pickers.one_or_none(deck.in_order(cards), chosen, lambda face: scene.set(card=face))
    tiles = [deck.choice_tile(each, cards[each.item]) for each in choices]
    giver, amount = None if seat == BANK else seat, scene.draft.amount("pay")

    def transfer(taker: int | None) -> Attrs:
        if chosen and chosen in cards:
            return scene.move(
                {"type": "transfer", "seat": giver, "amount": amount, "card": chosen, "to": taker}
            )
        return scene.move({"type": "transfer", "seat": giver, "amount": amount, "to": taker})

    to = t("anarchy-move-to")
    others = pickers.at_once((other for other in scene.living if other != seat), transfer)
    takers = [
        secret and kit.button(t("anarchy-move-to.bank"), transfer(None), "small"),
        [scene.person_button(to, each) for each in others],
    ]
    return kit.sheet(
        t,
        scene.name(seat) if secret else t("anarchy-bank"),
        secret
        and [
            h.p(class_="an-marks")[board.marks(scene, seat)],
            h.div(class_="pair")[
                [
                    kit.button(
                        deck.name(face), scene.explain(face), "small", picture=deck.picture(face)
                    )
                    for face in (secret["need"], secret["trait"])
                ]
            ],
            _health(scene, seat),
        ],
        h.h3[t("anarchy-move-what")],
        scene.money_field("pay", t("anarchy-sort-money")),
        grid(tiles),
        foot=(
            (amount or chosen in cards)
            and [h.p(class_="an-kicker")[to], h.div(class_="an-people an-queue")[takers]]
        )
        or None,
    )


def _health(scene: TownScene, seat: int) -> Node:
    t, person = scene.t, scene.living[seat]
    wounds, ill = person["wounds"], bool(person["ill_until"])

    def becomes(wounds: Wounds, ill: bool) -> Attrs:
        return scene.move({"type": "set_health", "seat": seat, "wounds": wounds, "ill": ill})

    labels: dict[Wounds, str] = {
        0: t("anarchy-unhurt"),
        1: t("anarchy-wound"),
        2: t("anarchy-grave-wound"),
    }
    states = [(label, becomes(level, ill), level == wounds) for level, label in labels.items()]
    illness = (t("anarchy-illness"), becomes(wounds, not ill), ill)
    return kit.choices(t("anarchy-health"), [*states, illness])
