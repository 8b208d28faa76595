"""The human master's desk (A-62)."""

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout_web.games.anarchy import board
from holdout_web.games.anarchy.deck import grid
from holdout_web.games.anarchy.sight import Sight, section
from holdout_web.games.anarchy.things import shelf
from holdout_web.ui import kit

BANK = -1
"""In `ui`, where `None` would remove the key."""


def desk(sight: Sight) -> Node:
    t, view, deck = sight.t, sight.view, sight.deck
    talks = [
        h.li[
            t(
                "anarchy-talks",
                who=sight.name(deal["sender"]),
                whom=sight.name(deal["to"]),
                give=deck.goods(deal["give"], deal["pay"]),
                want=deck.goods(deal["want"], deal["ask"]),
            )
        ]
        for deal in view["deals"]
    ]
    coming = t("anarchy-next-event", card=deck.name(view["next_event"]))
    clock = [
        sight.button(
            t("anarchy-stop-clock" if move["paused"] else "anarchy-start-clock"), move, "small"
        )
        for move in sight.listed("pause")
    ]
    table = [
        sight.button(
            t(f"anarchy-table-{kind}"), move, "small", confirm=t(f"anarchy-table-{kind}.confirm")
        )
        for kind in ("start", "end_day")
        for move in sight.listed(kind)
    ]
    return [
        board.today(sight),
        h.div(class_="pair")[
            clock,
            table,
            sight.listed("decree")
            and kit.button(t("anarchy-choose-event"), sight.open("decree"), "small", note=coming),
            kit.button(
                t("anarchy-grant"), sight.open("ruling", who=BANK), "small", picture="gi:bank"
            ),
        ],
        h.p(class_="muted")[t("anarchy-master-about")],
        board.town(sight),
        talks and section(t("anarchy-open-offers"), h.ul[talks]),
    ]


def shop(sight: Sight) -> Node:
    return section(
        sight.t("anarchy-on-sale"),
        h.p(class_="muted")[sight.t("anarchy-tap-to-price")],
        shelf(sight),
    )


def price_sheet(sight: Sight) -> Node:
    t, face = sight.t, sight.ui["card"]
    move = {"type": "set_price", "card": face, "amount": sight.amount("pay")}
    fixed = face in sight.view["prices"]
    return kit.sheet(
        t,
        sight.deck.name(face),
        sight.deck.poster(face, named=False),
        sight.money_field("pay", t("anarchy-set-price")),
        foot=h.div(class_="pair")[
            fixed
            and kit.button(t("anarchy-unset-price"), sight.scene.move(move | {"amount": None})),
            kit.button(t("anarchy-set-price"), sight.scene.move(move), "primary"),
        ],
    )


def decree_sheet(sight: Sight) -> Node:
    deck = sight.deck
    return kit.sheet(
        sight.t,
        sight.t("anarchy-choose-event"),
        [
            kit.button(
                deck.name(card.id),
                sight.scene.move({"type": "decree", "card": card.id}),
                "an-wide",
                picture=deck.picture(card.id),
                note=" ".join(deck.effects(card.id)),
            )
            for card in sight.pack.of("event")
        ],
    )


def ruling_sheet(sight: Sight) -> Node:
    """A player, or the bank: move a card or money away from them, or change their health."""
    t, scene, deck, seat = sight.t, sight.scene, sight.deck, sight.ui["who"]
    secret = None if seat == BANK else sight.view["secrets"][seat]
    stock = sight.view["vault"] | {face: count for face, count, _ in sight.view["shop"]}
    cards, chosen = secret["cards"] if secret else stock, sight.ui.get("card")
    tiles = [
        deck.tile(
            face,
            scene.set(card=None if face == chosen else face) | kit.pressed(face == chosen),
            cards[face],
            face == chosen and kit.icon("lu:check"),
        )
        for face in deck.in_order(cards)
    ]
    move = {"type": "transfer", "seat": secret and seat, "amount": sight.amount("pay")}
    move |= {"card": chosen} if chosen in cards else {}
    to = t("anarchy-move-to")
    takers = [
        secret and kit.button(t("anarchy-move-to.bank"), scene.move(move | {"to": None}), "small"),
        [
            sight.person_button(to, other, scene.move(move | {"to": other}))
            for other in sight.living()
            if other != seat
        ],
    ]
    return kit.sheet(
        t,
        sight.name(seat) if secret else t("anarchy-bank"),
        secret
        and [
            h.p(class_="an-marks")[board.marks(sight, seat)],
            h.div(class_="pair")[
                [
                    kit.button(
                        deck.name(face), scene.explain(face), "small", picture=deck.picture(face)
                    )
                    for face in (secret["need"], secret["trait"])
                ]
            ],
            _health(sight, seat),
        ],
        h.h3[t("anarchy-move-what")],
        sight.money_field("pay", t("anarchy-sort-money")),
        grid(tiles),
        foot=(
            (move["amount"] or "card" in move)
            and [h.p(class_="an-kicker")[to], h.div(class_="an-people an-queue")[takers]]
        )
        or None,
    )


def _health(sight: Sight, seat: int) -> Node:
    t, person = sight.t, sight.people[seat]
    now = {
        "type": "set_health",
        "seat": seat,
        "wounds": person["wounds"],
        "ill": bool(person["ill_until"]),
    }
    labels = (t("anarchy-unhurt"), t("anarchy-wound"), t("anarchy-grave-wound"))
    states = [
        (label, sight.scene.move(now | {"wounds": wounds}), wounds == person["wounds"])
        for wounds, label in enumerate(labels)
    ]
    ill = (t("anarchy-illness"), sight.scene.move(now | {"ill": not now["ill"]}), now["ill"])
    return kit.choices(t("anarchy-health"), [*states, ill])
