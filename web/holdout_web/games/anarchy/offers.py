"""An offer that has been made: reading it, answering it, and waiting for the answer."""

from holdout.anarchy.cards import ANY_FOOD
from holdout.anarchy.types.moves import AcceptMove
from holdout.anarchy.types.previews import FoodChoice, Lack
from holdout.anarchy.types.views import NO_TERMS_WOULD_HELP, DealInFull, DealView
from holdout_web.games.anarchy.context import TownContext
from holdout_web.games.anarchy.deals import SERVICES, worth
from holdout_web.games.anarchy.deck import grid
from holdout_web.games.anarchy.people import raid_chance
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node


def offer(ctx: TownContext, deal: DealView) -> Node:
    """An offer put to the viewer, for the dock."""
    t = ctx.t
    party = ctx.viewer == deal["to"] and deal["deed"] not in ("raid", "expel")
    terms = deal if "give" in deal and party else None
    foods = _foods(ctx, terms) if terms else []
    accept: AcceptMove = {"type": "accept", "deal": deal["id"]}
    if foods:  # Named in the move, so that no card goes but the one on the screen.
        accept["cards"] = [choice.card for choice in foods]
    given = _given(terms, foods) if terms else []
    refusal = ctx.previews.refusal(accept)
    hopeless = refusal is not None and refusal["code"] in NO_TERMS_WOULD_HELP
    haggles = not hopeless and bool(ctx.listed("orders"))
    lacking = terms and not refusal and ctx.previews.lacking(terms)
    swap = any(len(choice.among) > 1 for choice in foods) and kit.button(
        t("anarchy-other-food"), ctx.set(sheet="food", who=deal["sender"]), "small quiet"
    )
    return h.div(class_="stack an-question", id=f"an-offer-{deal['id']}", data_question="offer")[
        h.div(class_="an-line")[
            ctx.avatar(deal["sender"]), h.div(ctx.alert())[h.h2[_headline(ctx, deal, terms)]]
        ],
        deal["deed"] not in ("trade", "expel") and h.p(class_="muted")[_small_print(ctx, deal)],
        terms and _terms(ctx, terms, given),
        terms and _debt(ctx, terms),
        swap,
        lacking and _lack(ctx, lacking),
        ctx.reasons(accept),
        h.div(class_="choices")[
            kit.button(t("anarchy-decline"), ctx.move({"type": "decline", "deal": deal["id"]})),
            terms and haggles and kit.button(t("anarchy-counter"), _counter(ctx, terms, given)),
            not hopeless and kit.button(t("anarchy-accept"), ctx.move(accept), "primary"),
        ],
    ]


def is_on_hold(deal: DealView) -> bool:
    passing = ("not_during_a_fight", "at_stake_in_a_fight")
    return "obstacle" in deal and deal["obstacle"]["code"] in passing


def on_hold(ctx: TownContext, deal: DealView) -> Node:
    """An offer that nobody can accept before a fight ends leaves the screen to the fight."""
    refuse = ctx.move({"type": "decline", "deal": deal["id"]})
    return h.div(class_="row an-waiting", id=f"an-held-{deal['id']}")[
        kit.icon("lu:hourglass"),
        h.p(class_="grow")[ctx.t("anarchy-offer-on-hold", who=ctx.name(deal["sender"]))],
        kit.button(ctx.t("anarchy-offer-on-hold.refuse"), refuse, "small quiet"),
    ]


def _lack(ctx: TownContext, lack: Lack) -> Node:
    if lack.at_stake:
        return h.p(class_="an-bad")[ctx.t("anarchy-lacks.at-stake", card=ctx.deck.noun(lack.card))]
    text, look = ("anarchy-lacks", "an-bad") if lack.certain else ("anarchy-may-lack", "muted")
    return h.p(class_=look)[ctx.t(text, card=ctx.deck.noun(lack.card))]


def _foods(ctx: TownContext, deal: DealInFull) -> list[FoodChoice]:
    return ctx.previews.food_choices(deal, ctx.ui.get("food", []))


def _given(deal: DealInFull, foods: list[FoodChoice]) -> list[str]:
    """What the viewer would hand over, with the very card in place of a wish for any food."""
    if not foods:
        return deal["want"]
    named = [face for face in deal["want"] if not face.startswith(ANY_FOOD)]
    return [*named, *(choice.card for choice in foods)]


def food_sheet(ctx: TownContext) -> Node:
    """Which card meets each wish for any food."""
    deal = next((deal for deal in ctx.deals if ctx.viewer in deal["asked"]), None)
    foods = _foods(ctx, deal) if deal and "give" in deal else []
    cards, title = [choice.card for choice in foods], ctx.t("anarchy-which-food")

    def row(place: int, choice: FoodChoice) -> Node:
        def pick(face: str) -> Attrs:
            after = [*cards[:place], face, *cards[place + 1 :]]
            if len(foods) == 1:
                return ctx.set(food=after, sheet=None)
            return ctx.set(food=after, sheet="food") | kit.REPEATS

        return grid(
            ctx.deck.tile(
                each.item,
                each.attrs,
                foot=[each.on and kit.icon("lu:check"), f"${ctx.cards.worth(each.item)}"],
                purpose=ctx.t("anarchy-worth", amount=ctx.cards.worth(each.item)),
            )
            for each in pickers.one_of(choice.among, choice.card, pick)
        )

    rows = [row(place, choice) for place, choice in enumerate(foods)]
    return kit.sheet(ctx.t, title, rows) if rows else None


def _counter(ctx: TownContext, deal: DealInFull, given: list[str]) -> Attrs:
    """A tap opens the same offer from the other side, to be changed and sent back."""
    deed = {"move_in": "take_in", "take_in": "move_in"}.get(deal["deed"], deal["deed"])
    cards, _ = ctx.previews.means_with(deal["sender"])
    return ctx.open(
        "deal",
        who=deal["sender"],
        deed=deed,
        mine=(deed in SERVICES and deal["worker"] == ctx.viewer) or None,
        give=[face for face in given if face in cards],
        want=deal["give"],
        pay=deal["ask"],
        ask=deal["pay"],
        job=deal["card"],
        works=deal["works"],
        partners=deal.get("partners"),
    )


def _headline(ctx: TownContext, deal: DealView, terms: DealInFull | None) -> str:
    deed = deal["deed"]
    if terms is None:
        if deed not in ("raid", "expel", "works"):
            deed = "consent_ally" if deed == "ally" else "consent_home"
    elif deed == "trade":
        gives, asks = terms["give"] or terms["pay"], terms["want"] or terms["ask"]
        deed = "trade" if gives and asks else "gift" if gives else "plea"
        if word := ctx.previews.word_behind(terms):
            price = "on_credit" if word["offer"] else "as_asked"
            deed = "claim" if asks else "as_promised" if word["stage"] == "owed" else price
    elif deed in SERVICES and terms["worker"] != ctx.viewer:
        deed = f"serve_{deed}"
    names = {"who": ctx.name(deal["sender"]), "whom": ctx.name(deal["to"])}
    return ctx.t(f"anarchy-offer-{deed}", **names)


def _debt(ctx: TownContext, deal: DealInFull) -> Node:
    word = ctx.previews.word_behind(deal)
    if not (word and word["stage"] == "agreed" and word["by"] == ctx.viewer and word["offer"]):
        return None
    subject, _, detail = word["offer"].partition(":")
    what = ctx.deck.name(detail) if subject == "card" else detail
    line = ctx.t(f"anarchy-talk-{subject}.own", what=what)
    sentences = [ctx.t("anarchy-offer-on-credit.debt", line=line)]
    if subject in ("money", "card"):
        sentences.append(ctx.t("anarchy-offer-on-credit.due", day=ctx.previews.due_day(subject)))
    return h.p(class_="muted")[" ".join(sentences)]


def _small_print(ctx: TownContext, deal: DealView) -> str:
    t, deck = ctx.t, ctx.deck
    if deal["deed"] == "raid":
        return f"{raid_chance(ctx)}. {t('anarchy-deed-raid')}"
    if "give" in deal and deal["works"] and deal["card"] and deal["deed"] == "works":
        takers = t("anarchy-yield-goes-to", who=ctx.names(deal["takers"]))
        plan = t("anarchy-plan", works=deck.name(deal["works"]), card=deck.noun(deal["card"]))
        crew = [deal["sender"], deal["to"], *deal.get("partners", ())]
        many = t("anarchy-crew", who=ctx.names(crew)) if "partners" in deal else ""
        return " ".join(filter(None, (plan, many, takers)))
    if "give" in deal and deal["deed"] == "meal":
        cost = "nothing" if ctx.previews.spare_places() else "food"
        cost = cost if deal["worker"] == ctx.viewer else "guest"
        return t(f"anarchy-meal-costs.{cost}", n=ctx.previews.stores().days)
    return t(f"anarchy-deed-{deal['deed']}")


def _terms(ctx: TownContext, deal: DealInFull, given: list[str]) -> Node:
    sides = (
        (ctx.t("anarchy-you-get"), deal["give"], deal["pay"]),
        (ctx.t("anarchy-you-give"), given, deal["ask"]),
    )
    shown = [
        h.div[
            h.p(class_="an-kicker")[title, worth(ctx, faces, money)],
            grid(
                ctx.deck.tile(face, _explained(ctx, face), faces.count(face), purpose=title)
                for face in (*dict.fromkeys(faces), *([f"${money}"] if money else ()))
            ),
        ]
        for title, faces, money in sides
        if faces or money
    ]
    return shown and h.div(class_="an-terms")[shown]


def _explained(ctx: TownContext, face: str) -> Attrs | None:
    return ctx.explain(ctx.cards[face].id) if ctx.cards.is_goods(face) else None


def outgoing(ctx: TownContext) -> Node:
    return [
        h.div(class_="row an-waiting", id=f"an-sent-{deal['id']}")[
            kit.icon("lu:hourglass"),
            h.p(class_="grow")[ctx.t("anarchy-awaiting", who=ctx.names(deal["asked"]))],
            kit.button(
                ctx.t("anarchy-withdraw"),
                ctx.move({"type": "withdraw", "deal": deal["id"]})
                | {"aria-label": ctx.t("anarchy-withdraw.whose", who=ctx.names(deal["asked"]))},
                "small quiet",
            ),
        ]
        for deal in ctx.deals
        if deal["sender"] == ctx.viewer
    ]
