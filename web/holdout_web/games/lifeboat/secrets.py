"""A player's own cards: in play, and in a replay as they saw it."""

from holdout.lifeboat.types.views import Own
from holdout_web.games.lifeboat.cards import explained_card, short_name, small_card
from holdout_web.games.lifeboat.context import BoatContext, who
from holdout_web.games.lifeboat.courses import course_face
from holdout_web.games.lifeboat.loyalties import loyalties_chip, pair, peeked, stake
from holdout_web.ui.html import Node, div, p, section, span
from holdout_web.ui.html import button as plain_button
from holdout_web.ui.kit import button

ROOMY_HAND = 7
"""So many kinds of card fit two rows with their names."""


def own_strip(boat: BoatContext, own: Own) -> Node:
    t, ctx, name, hand = boat.t, boat.ctx, own["character"], own["hand"]
    if boat.hand_hidden:
        return button(
            t("lifeboat-show-hand"), ctx.set(hand_hidden=None), "small quiet", picture="lu:eye"
        )
    if not boat.alive(name):
        return stake(boat, own, hand and closed_cards(boat, hand))
    myself = {"type": "button", "class": "lb-chip lb-me"}
    myself["aria-label"] = f"{boat.short(name)}: {t('lifeboat-is-you')}"
    cards = [
        small_card(
            boat, card, ctx.set(sheet="card", card=card), short_name(t, card), hand.count(card)
        )
        for card in dict.fromkeys(hand)
    ]
    crowded = len(cards) > ROOMY_HAND
    return [
        div(class_="lb-own", role="group", aria_label=t("lifeboat-my-cards"), data_crowded=crowded)[
            plain_button(myself, ctx.set(sheet="person", about=name))[
                boat.face(name), boat.short(name)
            ],
            loyalties_chip(boat, own),
            peeked(boat, own),
            cards or span(class_="muted")[t("lifeboat-no-closed-cards")],
        ],
    ]


def in_replay(boat: BoatContext) -> Node:
    """The match is over, so nothing waits for a press. With all revealed, the roster has hands."""
    t, own = boat.t, boat.own
    parts = [own and [pair(boat, own), closed_cards(boat, own["hand"])], _looked_at(boat)]
    label = t("lifeboat-secrets")
    return any(parts) and section(class_="lb-secrets", aria_label=label)[parts]


def closed_cards(boat: BoatContext, hand: list[str]) -> Node:
    return _row_of(boat, boat.t("lifeboat-hand" if hand else "lifeboat-no-closed-cards"), hand)


def _row_of(boat: BoatContext, caption: str, cards: list[str]) -> Node:
    return div(class_="lb-hand", data_secret="cards")[
        span(class_="lb-caption")[caption],
        [
            explained_card(boat, card, short_name(boat.t, card), cards.count(card))
            for card in dict.fromkeys(cards)
        ],
    ]


def _looked_at(boat: BoatContext) -> Node:
    """The cards that are being chosen from."""
    if not (prompt := boat.prompt) or "cards" not in prompt or prompt["kind"] == "trade":
        return None
    caption = boat.t("lifeboat-chooses-from", who=who(boat.waiting[0]))
    if prompt["kind"] == "pick":
        return _row_of(boat, caption, prompt["cards"])
    faces = [div(class_="lb-course")[course_face(boat, card)] for card in prompt["cards"]]
    return [p(class_="lb-caption")[caption], div(class_="lb-courses", data_secret="cards")[faces]]
