"""Putting an offer together, and answering one."""

from typing_extensions import TypedDict

from holdout.lifeboat.types.moves import Offer, Reply
from holdout.lifeboat.types.prompts import ShownStake, TradePrompt
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.cards import card_name, short_name, small_card
from holdout_web.games.lifeboat.scene import BoatScene, card_names, what, who
from holdout_web.ui.html import Node, b, div, h3, label, option, p, select, span
from holdout_web.ui.html import button as plain_button
from holdout_web.ui.kit import barred, button, pressed, sheet

_COMPOSED = ("sheet", "trader", "partner", "staked", "wants")


class _Terms(TypedDict, total=False):
    """What an offer and a reply have in common."""

    open: list[str]
    closed: list[str]
    says: str


class _Wish(TypedDict, total=False):
    wants: str


def dock(boat: BoatScene, prompt: TradePrompt) -> Node:
    t, name = boat.t, boat.waiting[0]
    offer, reply = prompt["offer"], prompt["reply"]
    asks = not (offer["open"] or offer["closed"] or prompt["replied"])
    words = {"who": who(offer["who"]), "target": who(reply["who"]), "own": name == boat.me}
    text = t("lifeboat-trade-agree" if prompt["replied"] else "lifeboat-trade-offered", **words)
    if asks and prompt["wants"]:
        text = t("lifeboat-trade-asks", card=what(prompt["wants"]), **words)
    buttons = _answers(boat, name, prompt["wants"]) if name in boat.asked else []
    for other in (offer["who"], reply["who"]):
        if name not in boat.asked and boat.moves(other, "withdraw"):
            buttons.append(button(t("lifeboat-withdraw"), boat.play(other, {"type": "withdraw"})))
    return [
        boat.question(name, text),
        not asks
        and div(class_="lb-stakes")[_stake(boat, offer), _stake(boat, reply, prompt["wants"])],
        div(class_="lb-answers")[buttons],
    ]


def _stake(boat: BoatScene, stake: ShownStake, wants: str | None = None) -> Node:
    t = boat.t
    cards = [span[art.token(card), " ", card_names(t, [card], "acc")] for card in stake["open"]]
    if stake["closed"]:
        said = stake["says"] and t("lifeboat-said-to-be", card=what(stake["says"]))
        closed = t("lifeboat-closed-cards", count=stake["closed"])
        cards.append(span[art.token("closed"), " ", closed, said and f" {said}"])
    if not cards and wants:
        cards = [span[art.token(wants), " ", card_names(t, [wants], "acc"), "?"]]
    return div[
        b[t("lifeboat-gives", name=boat.short(stake["who"]))], cards or t("lifeboat-nothing")
    ]


def _answers(boat: BoatScene, name: str, wants: str | None) -> list[Node]:
    t, replies = boat.t, [move for move in boat.offered(name) if move["type"] == "reply"]
    buttons = [button(t("lifeboat-decline"), boat.play(name, {"type": "decline"}))]
    for move in boat.moves(name, "accept"):
        buttons.append(button(t("lifeboat-accept"), boat.play(name, move), "primary"))
    paying = [move for move in replies if [wants] in (move.get("open"), move.get("closed"))]
    if wants and paying:
        honest: Reply = {**paying[0], "says": wants} if "closed" in paying[0] else paying[0]
        buttons.append(
            button(t("lifeboat-hand-over", card=what(wants)), boat.play(name, honest), "primary")
        )
    if replies:
        compose = boat.scene.set(sheet="trade", trader=name)
        buttons.append(button(t("lifeboat-put-down"), compose, "small quiet"))
    return buttons


def composer(boat: BoatScene) -> Node:
    """`ui` holds the `trader`, the `partner`, the cards `staked`, `wants` and `says`."""
    t, name = boat.t, boat.ui.get("trader")
    if name is None or name not in boat.offers:
        return None
    me, replying = boat.people[name], boat.kind == "trade" and name in boat.asked
    if not (me["partners"] or replying):
        return None
    hand = boat.hand if name == boat.me else []
    held = [f"open {n} {card}" for n, card in enumerate(me["open"])]
    held += [f"closed {n} {card}" for n, card in enumerate(hand)]
    staked = [key for key in held if key in boat.ui.get("staked", ())]
    terms = _terms(boat, staked)
    wish = _wish(boat)
    partner = boat.ui.get("partner") if boat.ui.get("partner") in me["partners"] else None
    if not replying and not partner:
        commit = barred(t("lifeboat-offer"), t("lifeboat-choose-partner"))
    elif not staked and (replying or not wish):
        commit = barred(t("lifeboat-offer"), t("lifeboat-refusal-empty-offer"))
    else:
        move: Offer | Reply = {"type": "reply", **terms}
        if partner and not replying:
            move = {"type": "offer", **terms, **wish, "target": partner}
        commit = button(t("lifeboat-offer"), boat.play(name, move), "primary")
    fetch = boat.on_table and me["closed"] > 0
    so_far = {key: boat.ui[key] for key in _COMPOSED if key in boat.ui}
    take_phone = boat.scene.claim(me["seat"], ask=True, **so_far)
    return sheet(
        t,
        t("lifeboat-trade-title", who=who(name)),
        not replying and [h3[t("lifeboat-with-whom")], _partners(boat, me["partners"], partner)],
        h3[t("lifeboat-i-give")],
        div(class_="row")[
            [_toggle(boat, key, staked) for key in held if key.startswith("open")],
            fetch and small_card(boat, "closed", take_phone, t("lifeboat-fetch-closed")),
            not (held or fetch) and p(class_="muted")[t("lifeboat-nothing")],
        ],
        hand
        and div(class_="row", role="group", aria_label=t("lifeboat-face-down"))[
            span(class_="muted", aria_hidden="true")[t("lifeboat-face-down"), ":"],
            [_toggle(boat, key, staked) for key in held if key.startswith("closed")],
        ],
        "closed" in terms
        and _kind_of_card(boat, "says", t("lifeboat-i-say"), t("lifeboat-say-nothing")),
        not replying and partner and _wishes(boat, partner),
        p(class_="muted")[t("lifeboat-trade-note")],
        foot=commit,
    )


def _terms(boat: BoatScene, staked: list[str]) -> _Terms:
    terms: _Terms = {}
    for key in staked:
        side, _, card = key.split()
        cards = terms.setdefault("open", []) if side == "open" else terms.setdefault("closed", [])
        cards.append(card)
    if "closed" in terms and boat.ui.get("says") in _kinds(boat):
        terms["says"] = boat.ui["says"]
    return terms


def _wish(boat: BoatScene) -> _Wish:
    return {"wants": boat.ui["wants"]} if boat.ui.get("wants") in art.CARDS else {}


def _toggle(boat: BoatScene, key: str, staked: list[str]) -> Node:
    card = key.split()[2]
    action = boat.scene.set(staked=sorted(set(staked) ^ {key}))
    text = short_name(boat.t, card)
    return small_card(boat, card, action | pressed(key in staked), text)


def _partners(boat: BoatScene, partners: list[str], chosen: str | None) -> Node:
    return div(class_="lb-actors")[
        [
            plain_button(
                {"type": "button", "aria-pressed": str(name == chosen).lower()},
                boat.scene.set(partner=name),
            )[boat.face(name), span[boat.short(name)]]
            for name in partners
        ]
    ]


def _wishes(boat: BoatScene, partner: str) -> Node:
    t, other, wants = boat.t, boat.people[partner], boat.ui.get("wants")
    cards = [
        small_card(
            boat,
            card,
            boat.scene.set(wants=None if card == wants else card) | pressed(card == wants),
        )
        for card in dict.fromkeys(other["open"] + ["water"] * bool(other["closed"]))
    ]
    return cards and [
        h3[t("lifeboat-i-want")],
        div(class_="row", role="group", aria_label=t("lifeboat-i-want"))[cards],
        other["closed"] > 0
        and _kind_of_card(boat, "wants", t("lifeboat-or-name"), t("lifeboat-nothing")),
    ]


def _kind_of_card(boat: BoatScene, field: str, caption: str, blank: str) -> Node:
    chosen = boat.ui.get(field)
    kinds = [option(value=c, selected=c == chosen)[card_name(boat.t, c)] for c in _kinds(boat)]
    return label(class_="lb-field")[
        caption, select(boat.scene.field(field))[option(value="")[blank], kinds]
    ]


def _kinds(boat: BoatScene) -> list[str]:
    return list(dict.fromkeys(boat.cards.provisions(boat.view["options"])))
