"""Running a production, and starting one."""

from holdout.anarchy.cards import Card
from holdout.anarchy.types.moves import CraftName, ProduceMove, WorkMove
from holdout_web.games.anarchy import board
from holdout_web.games.anarchy.scene import TownScene
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Attrs


def own_work(scene: TownScene, craft: CraftName, card: str | None = None) -> WorkMove:
    """The move that treats or repairs for the viewer themselves. It may not be allowed."""
    move: WorkMove = {"type": "work", "deed": craft, "to": scene.viewer}
    return {**move, "card": card} if card else move


def works_sheet(scene: TownScene) -> Node:
    t, deck = scene.t, scene.deck
    running = next((works for works in scene.view["works"] if scene.viewer in works["crew"]), None)
    repair = own_work(scene, "fix_works")
    mend = scene.move(repair) if scene.allows(repair) else scene.open("help", deed="fix_works")
    return kit.sheet(
        t,
        t("anarchy-production"),
        running
        and h.div(class_="stack panel")[
            board.workshop(scene, running),
            h.p(class_="muted")[t("anarchy-yield-goes-to", who=scene.names(scene.me["takers"]))],
            h.div(class_="pair")[
                running["wear"] > 0 and kit.button(t("anarchy-do-fix_works"), mend, "primary"),
                scene.button(
                    t("anarchy-quit"), {"type": "quit"}, confirm=t("anarchy-quit.confirm")
                ),
            ],
        ],
        h.p(class_="muted")[t("anarchy-production.about")],
        [
            h.div(class_="stack panel")[
                h.div(class_="an-line")[deck.icon(card.id), h.h3[deck.name(card.id)]],
                h.p(class_="row")[[_requirement(scene, f) for f in (*card.roles, *card.gear)]],
                [_plan(scene, card.id, product.name, product.n) for product in card.yields],
            ]
            for card in sorted(scene.cards.of("works"), key=lambda card: _lacking(scene, card))
        ],
    )


def _lacking(scene: TownScene, works: Card) -> int:
    return sum(not scene.previews.holds(face) for face in (*works.roles, *works.gear))


def _requirement(scene: TownScene, face: str) -> Node:
    held = scene.previews.holds(face)
    return h.span(class_="chip " + ("an-good" if held else "an-lacking"))[
        kit.icon("lu:check" if held else "lu:x"),
        kit.unseen(scene.t("anarchy-held" if held else "anarchy-not-held")),
        scene.deck.name(face),
    ]


def _plan(scene: TownScene, works: str, product: str, rate: int) -> Node:
    t = scene.t
    alone: ProduceMove = {"type": "produce", "works": works, "card": product}
    worth = rate * scene.cards.worth(product)
    partner = scene.open("help", deed="works", works=works, job=product)
    plan = f"{scene.deck.name(works)}, {scene.deck.name(product)}"

    def button(label: str, action: Attrs, look: str) -> Node:
        return kit.button(label, action | {"aria-label": f"{label}: {plan}"}, look)

    return h.div(class_="row an-plan")[
        h.p(class_="grow")[
            t("anarchy-yields", card=scene.deck.name(product), n=rate, amount=worth)
        ],
        scene.allows(alone) and button(t("anarchy-start"), scene.move(alone), "small primary"),
        button(t("anarchy-with-partner"), partner, "small"),
    ]
