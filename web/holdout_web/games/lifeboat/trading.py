"""Putting an offer together, and answering one."""

from typing import Any

from holdout.engine.views import Move
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.cards import card_name, short_name, small_card
from holdout_web.games.lifeboat.look import Look, card_names, what, who
from holdout_web.ui.html import Node, b, div, h3, label, option, p, select, span
from holdout_web.ui.html import button as plain_button
from holdout_web.ui.kit import barred, button, pressed, sheet

_COMPOSED = ("sheet", "trader", "partner", "staked", "wants")


def dock(look: Look) -> Node:
    t, prompt, name = look.t, look.prompt, look.waiting[0]
    offer, reply = prompt["offer"], prompt["reply"]
    asks = not (offer["open"] or offer["closed"] or prompt["replied"])
    words = {"who": who(offer["who"]), "target": who(reply["who"]), "own": name == look.me}
    text = t("lifeboat-trade-agree" if prompt["replied"] else "lifeboat-trade-offered", **words)
    if asks:
        text = t("lifeboat-trade-asks", card=what(prompt["wants"]), **words)
    buttons = _answers(look, name) if name in look.asked else []
    for other in (offer["who"], reply["who"]):
        if name not in look.asked and look.moves(other, "withdraw"):
            buttons.append(button(t("lifeboat-withdraw"), look.play(other, {"type": "withdraw"})))
    return [
        look.question(name, text),
        not asks and div(class_="lb-stakes")[_stake(look, offer), _stake(look, reply)],
        div(class_="lb-answers")[buttons],
    ]


def _stake(look: Look, stake: dict[str, Any]) -> Node:
    t, prompt = look.t, look.prompt
    cards = [span[art.token(card), " ", card_names(t, [card], "acc")] for card in stake["open"]]
    if stake["closed"]:
        said = stake["says"] and t("lifeboat-said-to-be", card=what(stake["says"]))
        closed = t("lifeboat-closed-cards", count=stake["closed"])
        cards.append(span[art.token("closed"), " ", closed, said and f" {said}"])
    if not cards and stake is prompt["reply"] and prompt["wants"]:
        wants = prompt["wants"]
        cards = [span[art.token(wants), " ", card_names(t, [wants], "acc"), "?"]]
    return div[
        b[t("lifeboat-gives", name=look.short(stake["who"]))], cards or t("lifeboat-nothing")
    ]


def _answers(look: Look, name: str) -> list[Node]:
    t, wants, replies = look.t, look.prompt["wants"], look.moves(name, "reply")
    buttons = [button(t("lifeboat-decline"), look.play(name, {"type": "decline"}))]
    for move in look.moves(name, "accept"):
        buttons.append(button(t("lifeboat-accept"), look.play(name, move), "primary"))
    for move in [m for m in replies if [wants] in (m.get("open"), m.get("closed"))][:1]:
        honest = move | {"says": wants} if "closed" in move else move
        buttons.append(
            button(t("lifeboat-hand-over", card=what(wants)), look.play(name, honest), "primary")
        )
    if replies:
        compose = look.scene.set(sheet="trade", trader=name)
        buttons.append(button(t("lifeboat-put-down"), compose, "small quiet"))
    return buttons


def composer(look: Look) -> Node:
    """`ui` holds the `trader`, the `partner`, the cards `staked`, `wants` and `says`."""
    t, name = look.t, look.ui.get("trader")
    if name not in look.offers:
        return None
    me, replying = look.people[name], look.prompt["kind"] == "trade" and name in look.asked
    if not (me["partners"] or replying):
        return None
    hand = look.view["me"]["hand"] if name == look.me else []
    held = [f"open {n} {card}" for n, card in enumerate(me["open"])]
    held += [f"closed {n} {card}" for n, card in enumerate(hand)]
    staked = [key for key in held if key in look.ui.get("staked", ())]
    move = _move(look, staked, replying)
    partner = look.ui.get("partner") if look.ui.get("partner") in me["partners"] else None
    if not replying and not partner:
        commit = barred(t("lifeboat-offer"), t("lifeboat-choose-partner"))
    elif not (staked or "wants" in move):
        commit = barred(t("lifeboat-offer"), t("lifeboat-refusal-empty-offer"))
    else:
        aimed = move if replying else move | {"target": partner}
        commit = button(t("lifeboat-offer"), look.play(name, aimed), "primary")
    fetch = look.on_table and me["closed"] > 0
    so_far = {key: look.ui[key] for key in _COMPOSED if key in look.ui}
    take_phone = look.scene.claim(me["seat"], ask=True, **so_far)
    return sheet(
        t,
        t("lifeboat-trade-title", who=who(name)),
        not replying and [h3[t("lifeboat-with-whom")], _partners(look, me["partners"], partner)],
        h3[t("lifeboat-i-give")],
        div(class_="row")[
            [_toggle(look, key, staked) for key in held if key.startswith("open")],
            fetch and small_card(look, "closed", take_phone, t("lifeboat-fetch-closed")),
            not (held or fetch) and p(class_="muted")[t("lifeboat-nothing")],
        ],
        hand
        and div(class_="row", role="group", aria_label=t("lifeboat-face-down"))[
            span(class_="muted", aria_hidden="true")[t("lifeboat-face-down"), ":"],
            [_toggle(look, key, staked) for key in held if key.startswith("closed")],
        ],
        "closed" in move
        and _kind_of_card(look, "says", t("lifeboat-i-say"), t("lifeboat-say-nothing")),
        not replying and partner and _wishes(look, partner),
        p(class_="muted")[t("lifeboat-trade-note")],
        foot=commit,
    )


def _move(look: Look, staked: list[str], replying: bool) -> Move:
    move: Move = {"type": "reply" if replying else "offer"}
    for key in staked:
        side, _, card = key.split()
        move.setdefault(side, []).append(card)
    if "closed" in move and look.ui.get("says") in _kinds(look):
        move["says"] = look.ui["says"]
    if not replying and look.ui.get("wants") in art.CARDS:
        move["wants"] = look.ui["wants"]
    return move


def _toggle(look: Look, key: str, staked: list[str]) -> Node:
    card = key.split()[2]
    action = look.scene.set(staked=sorted(set(staked) ^ {key}))
    text = short_name(look.t, card)
    return small_card(look, card, action | pressed(key in staked), text)


def _partners(look: Look, partners: list[str], chosen: str | None) -> Node:
    return div(class_="lb-actors")[
        [
            plain_button(
                {"type": "button", "aria-pressed": str(name == chosen).lower()},
                look.scene.set(partner=name),
            )[look.face(name), span[look.short(name)]]
            for name in partners
        ]
    ]


def _wishes(look: Look, partner: str) -> Node:
    t, other, wants = look.t, look.people[partner], look.ui.get("wants")
    cards = [
        small_card(
            look,
            card,
            look.scene.set(wants=None if card == wants else card) | pressed(card == wants),
        )
        for card in dict.fromkeys(other["open"] + ["water"] * bool(other["closed"]))
    ]
    return cards and [
        h3[t("lifeboat-i-want")],
        div(class_="row", role="group", aria_label=t("lifeboat-i-want"))[cards],
        other["closed"] > 0
        and _kind_of_card(look, "wants", t("lifeboat-or-name"), t("lifeboat-nothing")),
    ]


def _kind_of_card(look: Look, field: str, caption: str, blank: str) -> Node:
    chosen = look.ui.get(field)
    kinds = [option(value=c, selected=c == chosen)[card_name(look.t, c)] for c in _kinds(look)]
    return label(class_="lb-field")[
        caption, select(look.scene.field(field))[option(value="")[blank], kinds]
    ]


def _kinds(look: Look) -> list[str]:
    return list(dict.fromkeys(look.cards.provisions(look.view["options"])))
