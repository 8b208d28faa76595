"""The human master's desk (A-62)."""

from holdout.anarchy.types.moves import SetPriceMove, TransferMove, Wounds
from holdout.anarchy.types.views import DealInFull
from holdout_web.games.anarchy import board, streets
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
    talks = [h.li[_talk(scene, deal)] for deal in scene.deals if "give" in deal]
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
        streets.town(scene),
        talks and section(t("anarchy-open-offers"), h.ul(class_="stack")[talks]),
    ]


def _talk(scene: TownScene, deal: DealInFull) -> str:
    """What the offer is about, what each side would hand over, and who has yet to answer."""
    t, deck = scene.t, scene.deck
    who, whom = scene.name(deal["sender"]), scene.name(deal["to"])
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
        t("anarchy-talks.waits", who=scene.names(deal["asked"])),
    ]
    return " ".join(lines)


def shop(scene: TownScene) -> Node:
    return section(
        scene.t("anarchy-on-sale"),
        h.p(class_="muted")[scene.t("anarchy-tap-to-price")],
        shelf(scene),
    )


def price_sheet(scene: TownScene) -> Node:
    t, face = scene.t, scene.ui["card"]
    move: SetPriceMove = {"type": "set_price", "card": face, "amount": scene.draft.amount("pay")}
    usual: SetPriceMove = {**move, "amount": None}
    poster = scene.deck.poster(face, named=False)
    if scene.why_not(usual):  # No price at all can be set on this card.
        return kit.sheet(t, scene.deck.name(face), poster, scene.reasons(usual))
    return kit.sheet(
        t,
        scene.deck.name(face),
        poster,
        scene.money_field("pay", t("anarchy-set-price")),
        foot=h.div(class_="pair")[
            face in scene.view.get("prices", ()) and scene.button(t("anarchy-unset-price"), usual),
            scene.button(t("anarchy-set-price"), move, "primary"),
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

    what: TransferMove = {"type": "transfer", "seat": giver, "amount": amount, "to": None}
    if chosen and chosen in cards:
        what["card"] = chosen
    return kit.sheet(
        t,
        scene.name(seat) if secret else t("anarchy-bank"),
        secret
        and [
            h.p(class_="an-marks")[streets.marks(scene, seat)],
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
        foot=_takers(scene, what) if amount or "card" in what else None,
    )


def _takers(scene: TownScene, to_the_bank: TransferMove) -> Node:
    t, giver, title = scene.t, to_the_bank["seat"], scene.t("anarchy-move-to")
    moves: dict[int, TransferMove] = {
        seat: {**to_the_bank, "to": seat} for seat in scene.living if seat != giver
    }
    takers = pickers.at_once(moves, lambda seat: scene.move(moves[seat]))
    return [
        h.p(class_="an-kicker")[title],
        scene.reasons(*moves.values(), *([] if giver is None else [to_the_bank])),
        h.div(class_="an-people an-queue")[
            giver is not None
            and kit.button(t("anarchy-move-to.bank"), scene.move(to_the_bank), "small"),
            [scene.person_button(title, each) for each in takers],
        ],
    ]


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
