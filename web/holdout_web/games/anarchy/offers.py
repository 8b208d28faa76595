"""An offer that has been made: reading it, answering it, and waiting for the answer."""

from holdout.anarchy.cards import ANY_FOOD
from holdout.anarchy.types.moves import AcceptMove
from holdout.anarchy.types.previews import FoodChoice, Lack
from holdout.anarchy.types.views import NO_TERMS_WOULD_HELP, DealInFull, DealView
from holdout_web.games.anarchy.deals import SERVICES, worth
from holdout_web.games.anarchy.deck import grid
from holdout_web.games.anarchy.people import raid_chance
from holdout_web.games.anarchy.scene import TownScene
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Attrs


def offer(scene: TownScene, deal: DealView) -> Node:
    """An offer put to the viewer, for the dock."""
    t = scene.t
    terms = deal if "give" in deal and deal["deed"] not in ("raid", "expel") else None
    foods = _foods(scene, terms) if terms else []
    accept: AcceptMove = {"type": "accept", "deal": deal["id"]}
    if foods:  # Named in the move, so that no card goes but the one on the screen.
        accept["cards"] = [choice.card for choice in foods]
    given = _given(terms, foods) if terms else []
    refusal = scene.previews.refusal(accept)
    hopeless = refusal is not None and refusal["code"] in NO_TERMS_WOULD_HELP
    haggles = not hopeless and bool(scene.listed("orders"))
    lacking = terms and not refusal and scene.previews.lacking(terms)
    swap = any(len(choice.among) > 1 for choice in foods) and kit.button(
        t("anarchy-other-food"), scene.set(sheet="food", who=deal["sender"]), "small quiet"
    )
    return h.div(class_="stack an-question", id=f"an-offer-{deal['id']}", data_question="offer")[
        h.div(class_="an-line")[
            scene.avatar(deal["sender"]), h.div(scene.alert())[h.h2[_headline(scene, deal, terms)]]
        ],
        deal["deed"] not in ("trade", "expel") and h.p(class_="muted")[_small_print(scene, deal)],
        terms and _terms(scene, terms, given),
        terms and _debt(scene, terms),
        swap,
        lacking and _lack(scene, lacking),
        scene.reasons(accept),
        h.div(class_="choices")[
            kit.button(t("anarchy-decline"), scene.move({"type": "decline", "deal": deal["id"]})),
            terms and haggles and kit.button(t("anarchy-counter"), _counter(scene, terms, given)),
            not hopeless and kit.button(t("anarchy-accept"), scene.move(accept), "primary"),
        ],
    ]


def _lack(scene: TownScene, lack: Lack) -> Node:
    text, look = ("anarchy-lacks", "an-bad") if lack.certain else ("anarchy-may-lack", "muted")
    return h.p(class_=look)[scene.t(text, card=scene.deck.noun(lack.card))]


def _foods(scene: TownScene, deal: DealInFull) -> list[FoodChoice]:
    return scene.previews.food_choices(deal, scene.ui.get("food", []))


def _given(deal: DealInFull, foods: list[FoodChoice]) -> list[str]:
    """What the viewer would hand over, with the very card in place of a wish for any food."""
    if not foods:
        return deal["want"]
    named = [face for face in deal["want"] if not face.startswith(ANY_FOOD)]
    return [*named, *(choice.card for choice in foods)]


def food_sheet(scene: TownScene) -> Node:
    """Which card meets each wish for any food."""
    deal = next((deal for deal in scene.deals if scene.viewer in deal["asked"]), None)
    foods = _foods(scene, deal) if deal and "give" in deal else []
    cards, title = [choice.card for choice in foods], scene.t("anarchy-which-food")

    def row(place: int, choice: FoodChoice) -> Node:
        def pick(face: str) -> Attrs:
            after = [*cards[:place], face, *cards[place + 1 :]]
            return scene.set(food=after, sheet="food" if len(foods) > 1 else None)

        return grid(
            scene.deck.tile(
                each.item,
                each.attrs,
                foot=[each.on and kit.icon("lu:check"), f"${scene.cards.worth(each.item)}"],
                purpose=scene.t("anarchy-worth", amount=scene.cards.worth(each.item)),
            )
            for each in pickers.one_of(choice.among, choice.card, pick)
        )

    rows = [row(place, choice) for place, choice in enumerate(foods)]
    return kit.sheet(scene.t, title, rows) if rows else None


def _counter(scene: TownScene, deal: DealInFull, given: list[str]) -> Attrs:
    """A tap opens the same offer from the other side, to be changed and sent back."""
    deed = {"move_in": "take_in", "take_in": "move_in"}.get(deal["deed"], deal["deed"])
    cards, _ = scene.previews.means_with(deal["sender"])
    return scene.open(
        "deal",
        who=deal["sender"],
        deed=deed,
        mine=(deed in SERVICES and deal["worker"] == scene.viewer) or None,
        give=[face for face in given if face in cards],
        want=deal["give"],
        pay=deal["ask"],
        ask=deal["pay"],
        job=deal["card"],
        works=deal["works"],
    )


def _headline(scene: TownScene, deal: DealView, terms: DealInFull | None) -> str:
    deed = deal["deed"]
    if terms is None:
        if deed not in ("raid", "expel"):
            deed = "consent_ally" if deed == "ally" else "consent_home"
    elif deed == "trade":
        gives, asks = terms["give"] or terms["pay"], terms["want"] or terms["ask"]
        deed = "trade" if gives and asks else "gift" if gives else "plea"
        if word := scene.previews.word_behind(terms):
            price = "on_credit" if word["offer"] else "as_asked"
            deed = "claim" if asks else "as_promised" if word["stage"] == "owed" else price
    elif deed in SERVICES and terms["worker"] != scene.viewer:
        deed = f"serve_{deed}"
    names = {"who": scene.name(deal["sender"]), "whom": scene.name(deal["to"])}
    return scene.t(f"anarchy-offer-{deed}", **names)


def _debt(scene: TownScene, deal: DealInFull) -> Node:
    word = scene.previews.word_behind(deal)
    if not (word and word["stage"] == "agreed" and word["by"] == scene.viewer and word["offer"]):
        return None
    subject, _, detail = word["offer"].partition(":")
    what = scene.deck.name(detail) if subject == "card" else detail
    line = scene.t(f"anarchy-talk-{subject}.own", what=what)
    return h.p(class_="muted")[scene.t("anarchy-offer-on-credit.debt", line=line)]


def _small_print(scene: TownScene, deal: DealView) -> str:
    t, deck = scene.t, scene.deck
    if deal["deed"] == "raid":
        return f"{raid_chance(scene)}. {t('anarchy-deed-raid')}"
    if "give" in deal and deal["works"] and deal["card"] and deal["deed"] == "works":
        takers = t("anarchy-yield-goes-to", who=scene.names(deal["takers"]))
        plan = t("anarchy-plan", works=deck.name(deal["works"]), card=deck.noun(deal["card"]))
        return f"{plan} {takers}"
    if "give" in deal and deal["deed"] == "meal":
        cost = "nothing" if scene.previews.spare_places() else "food"
        cost = cost if deal["worker"] == scene.viewer else "guest"
        return t(f"anarchy-meal-costs.{cost}", n=scene.previews.stores().days)
    return t(f"anarchy-deed-{deal['deed']}")


def _terms(scene: TownScene, deal: DealInFull, given: list[str]) -> Node:
    sides = (
        (scene.t("anarchy-you-get"), deal["give"], deal["pay"]),
        (scene.t("anarchy-you-give"), given, deal["ask"]),
    )
    shown = [
        h.div[
            h.p(class_="an-kicker")[title, worth(scene, faces, money)],
            grid(
                scene.deck.tile(face, _explained(scene, face), faces.count(face), purpose=title)
                for face in (*dict.fromkeys(faces), *([f"${money}"] if money else ()))
            ),
        ]
        for title, faces, money in sides
        if faces or money
    ]
    return shown and h.div(class_="an-terms")[shown]


def _explained(scene: TownScene, face: str) -> Attrs | None:
    return scene.explain(scene.cards[face].id) if scene.cards.is_goods(face) else None


def outgoing(scene: TownScene) -> Node:
    return [
        h.div(class_="row an-waiting", id=f"an-sent-{deal['id']}")[
            kit.icon("lu:hourglass"),
            h.p(class_="grow")[scene.t("anarchy-awaiting", who=scene.names(deal["asked"]))],
            kit.button(
                scene.t("anarchy-withdraw"),
                scene.move({"type": "withdraw", "deal": deal["id"]})
                | {"aria-label": scene.t("anarchy-withdraw.whose", who=scene.names(deal["asked"]))},
                "small quiet",
            ),
        ]
        for deal in scene.deals
        if deal["sender"] == scene.viewer
    ]
