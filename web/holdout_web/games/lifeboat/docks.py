"""The questions that go to one player, and the strip of a player's own secrets."""

from collections.abc import Callable
from typing import Any

from holdout_web.games.lifeboat import anyone, art, trading
from holdout_web.games.lifeboat.cards import big_card, course_face, short_name, small_card
from holdout_web.games.lifeboat.look import Look, what, who
from holdout_web.games.lifeboat.sheets import CARD_ACTIONS, TALK_SECONDS
from holdout_web.ui.html import Node, b, div, p, span
from holdout_web.ui.html import button as plain_button
from holdout_web.ui.kit import barred, button, egg_timer, icon, pressed, unseen

ROOMY_HAND = 7
"""So many kinds of card fit two rows with their names."""


def dock(look: Look) -> Node:
    kind = look.prompt["kind"]
    if look.prompt.get("manner") == "anyone":
        question = anyone.dock(look)
    elif kind == "trade":
        question = trading.dock(look)
    elif look.asked and (look.me or look.prompt["manner"] == "public"):
        question = _QUESTIONS[kind](look, look.asked[0])
    else:
        question = _waiting(look)
    # With an id of its own, no button turns into an answer to the next question under the focus.
    return [look.me and own_strip(look), div(id=f"lb-asking-{kind}", class_="lb-asking")[question]]


def awaited(look: Look) -> str | None:
    """Whom a question to everyone waits for is not said: it changes as they pass."""
    t, kind = look.t, look.prompt["kind"]
    if result := look.view["result"]:
        players = t.listed(map(look.scene.name, result["winners"]))
        return t("lifeboat-winners", players=players, count=len(result["winners"]))
    if look.me in look.asked:
        return t("lifeboat-your-move", kind=kind)
    if look.prompt["manner"] == "anyone":
        return t(f"lifeboat-who-acts-{kind}") if look.asked else None
    words = t(f"lifeboat-waiting-{kind}", who=who(look.waiting[0]))
    return words if words.endswith("?") else f"{words}."


def own_strip(look: Look) -> Node:
    t, scene, mine = look.t, look.scene, look.view["me"]
    name: str = mine["character"]
    hand: list[str] = mine["hand"]
    fresh = look.view["day"] == 1 and look.view["phase"] == "provisions"
    secret = {"type": "button", "class": "lb-chip lb-peek", "data-fresh": fresh}
    myself = {"type": "button", "class": "lb-chip lb-me"}
    myself["aria-label"] = f"{look.short(name)}: {t('lifeboat-is-you')}"
    cards = [
        small_card(
            look, card, scene.set(sheet="card", card=card), short_name(t, card), hand.count(card)
        )
        for card in dict.fromkeys(hand)
    ]
    crowded = len(cards) > ROOMY_HAND
    return [
        div(class_="lb-own", role="group", aria_label=t("lifeboat-my-cards"), data_crowded=crowded)[
            plain_button(myself, scene.set(sheet="person", about=name))[
                look.face(name), look.short(name)
            ],
            plain_button(secret, scene.peek("loyalties"))[icon("lu:eye"), t("lifeboat-loyalties")],
            scene.peeking("loyalties") and _loyalties(look),
            cards or span(class_="muted")[t("lifeboat-no-closed-cards")],
        ],
    ]


def _loyalties(look: Look) -> Node:
    t, mine = look.t, look.view["me"]
    friend, enemy = mine["friend"], mine["enemy"]
    notes = {
        "friend": t(
            "lifeboat-friend-is-me" if friend == look.me else "lifeboat-friend-note",
            points=look.people[friend]["survival"],
        ),
        "enemy": t(
            "lifeboat-enemy-is-me" if enemy == look.me else "lifeboat-enemy-note",
            points=look.people[enemy]["size"],
        ),
    }
    return div(class_="lb-loyalties", data_secret="loyalties")[
        [
            div(data_loyalty=key)[
                look.face(mine[key]),
                p[
                    b[t(f"lifeboat-{key}", who=who(mine[key]))],
                    " ",
                    span(class_="lb-player")[look.player(mine[key])],
                    " ",
                    span(class_="lb-odds")[note],
                ],
            ]
            for key, note in notes.items()
        ]
    ]


def _waiting(look: Look) -> Node:
    name, kind = look.waiting[0], look.prompt["kind"]
    silence = kind == "demand" and look.t("lifeboat-silence")
    return look.question(name, look.t(f"lifeboat-waiting-{kind}", who=who(name)), silence)


def _pick(look: Look, name: str) -> Node:
    t, cards, following = look.t, look.prompt["cards"], look.prompt["following"]
    note = following and t("lifeboat-pick-note", who=who(following[0]))
    if look.view["day"] == 1:
        note = t("lifeboat-you-are", who=who(name), about=t(f"{who(name)}.about"))
    return [
        look.question(name, t("lifeboat-pick", count=len(cards)), note),
        div(class_="lb-cards", data_secret="cards")[
            [
                big_card(look, move["card"], look.play(name, move), cards.count(move["card"]))
                for move in look.moves(name, "pick")
            ]
        ],
    ]


def _courses(look: Look, chosen: list[int], after: Callable[[int], list[int]]) -> Node:
    return div(class_="lb-courses", data_secret="cards")[
        [
            plain_button(
                {"type": "button", "class": "lb-course", "data-course": card["id"]},
                pressed(card["id"] in chosen),
                {"data-suggested": card["id"] not in chosen and _suggested(look, card["id"])},
                look.scene.set(courses=after(card["id"])),
            )[
                unseen(f"{number}. "),
                course_face(look, card, True),
                icon("lu:circle-check-big" if card["id"] in chosen else "lu:circle", "lb-tick"),
            ]
            for number, card in enumerate(look.prompt["cards"], 1)
        ]
    ]


def _suggested(look: Look, card: int) -> bool:
    return look.scene.suggested({"type": "steer", "card": card})


def _chosen(look: Look) -> list[int]:
    return sorted(c["id"] for c in look.prompt["cards"] if c["id"] in look.ui.get("courses", ()))


def _row(look: Look, name: str) -> Node:
    t, chosen, helmsman = look.t, _chosen(look), look.view["helmsman"]
    note = t(
        "lifeboat-row-note-mine" if helmsman == name else "lifeboat-row-note", who=who(helmsman)
    )
    if len(look.prompt["cards"]) == 2:
        return [look.question(name, t("lifeboat-row-pair"), note), _two_courses(look, name)]
    keep = look.play(name, {"type": "keep", "cards": chosen})
    return [
        look.question(name, t("lifeboat-row-question", count=len(look.prompt["cards"])), note),
        _courses(look, chosen, lambda card: sorted(set(chosen) ^ {card})),
        div(class_="lb-commit")[button(t("lifeboat-keep", count=len(chosen)), keep, "primary")],
    ]


def _two_courses(look: Look, name: str) -> Node:
    """The usual draw has four answers, so each gets a button and it takes one tap."""
    t, cards = look.t, look.prompt["cards"]

    def keep(text: str, *kept: dict[str, Any]) -> Node:
        move = {"type": "keep", "cards": sorted(card["id"] for card in kept)}
        faces = " ".join(f"lb-drawn-{card['id']}" for card in kept)
        return button(t(text), look.play(name, move) | {"aria-describedby": faces or None}, "small")

    return [
        div(class_="lb-courses", data_secret="cards")[
            [
                div(class_="lb-course", id=f"lb-drawn-{card['id']}")[
                    course_face(look, card, True), keep(f"lifeboat-keep-{place}", card)
                ]
                for place, card in zip(("first", "second"), cards, strict=True)
            ]
        ],
        div(class_="lb-answers")[keep("lifeboat-keep-neither"), keep("lifeboat-keep-both", *cards)],
    ]


def _steer(look: Look, name: str) -> Node:
    t, chosen = look.t, _chosen(look)
    note = t("lifeboat-steer-note", count=len(look.prompt["cards"]))
    if chosen:
        steer = look.play(name, {"type": "steer", "card": chosen[0]})
        commit = button(t("lifeboat-steer"), steer, "primary", picture=art.HELM)
    else:
        commit = barred(t("lifeboat-steer"), t("lifeboat-steer-first"), picture=art.HELM)
    return [
        look.question(name, t("lifeboat-steer-question"), note),
        _courses(look, chosen, lambda card: [card]),
        div(class_="lb-commit")[anyone.answers(look, name), commit],
    ]


def _turn(look: Look, name: str) -> Node:
    t, scene = look.t, look.scene
    row = [t("lifeboat-row"), t("lifeboat-refusal-no-rowing-today")]
    buttons = [barred(*row, picture=art.MARKERS["rowed"])]
    if moves := look.moves(name, "row"):
        note = t("lifeboat-row-gist", count=look.prompt["draws"])
        buttons = [
            button(row[0], look.play(name, moves[0]), picture=art.MARKERS["rowed"], note=note)
        ]
    demand, use = scene.set(sheet="demand"), scene.set(sheet="use")
    demand["data-suggested"] = any(map(scene.suggested, look.moves(name, "demand_seat")))
    if look.moves(name, "demand_seat"):
        gist = t("lifeboat-demand-gist")
        buttons.append(button(t("lifeboat-demand"), demand, picture="gi:fist", note=gist))
    if look.moves(name, "steal"):
        buttons.append(
            button(t("lifeboat-steal"), scene.set(sheet="steal"), picture="gi:robber-hand")
        )
    if look.moves(name, *CARD_ACTIONS) or {"type": "open", "card": "oar"} in look.moves(
        name, "open"
    ):
        buttons.append(button(t("lifeboat-use"), use, picture="gi:card-draw"))
    trade = scene.set(sheet="trade", trader=name)
    if look.people[name]["partners"]:
        buttons.append(button(t("lifeboat-trade"), trade, picture="lu:arrow-left-right"))
    buttons.append(
        button(t("lifeboat-rest"), look.play(name, {"type": "rest"}), picture="lu:armchair")
    )
    text = t("lifeboat-your-turn" if name == look.me else "lifeboat-waiting-turn", who=who(name))
    return [look.question(name, text, _talk_timer(look, name)), div(class_="lb-actions")[buttons]]


def _talk_timer(look: Look, name: str) -> Node:
    """L-37. The timer is started from the sheet of demands."""
    key = f"talk-{look.prompt['number']}"
    return look.ui.get("keep_talk") == key and [
        look.t("lifeboat-talk-running"),
        " ",
        egg_timer(key, TALK_SECONDS),
    ]


def _demand(look: Look, name: str) -> Node:
    t, quarrel = look.t, look.quarrel
    attacker, card = quarrel["attackers"][0], quarrel["card"]
    words = {"who": who(attacker), "target": who(name), "card": what(card or "closed")}
    text = t("lifeboat-demands-card" if card else "lifeboat-demands-seat", **words)
    mine, theirs = quarrel["defence"], quarrel["attack"]
    odds = t(
        "lifeboat-odds-ahead" if mine >= theirs else "lifeboat-odds-behind",
        mine=mine,
        theirs=theirs,
    )
    return [
        look.question(name, text, t("lifeboat-silence")),
        div(class_="pair")[
            button(
                t("lifeboat-yield"),
                look.play(name, {"type": "yield"}),
                note=t("lifeboat-yield-gist"),
            ),
            button(t("lifeboat-fight"), look.play(name, {"type": "fight"}), "danger", note=odds),
        ],
    ]


def _theft(look: Look, name: str) -> Node:
    t = look.t
    return [
        look.question(name, t("lifeboat-theft", target=who(name)), t("lifeboat-theft-note")),
        div(class_="pair")[
            look.on_table and look.own_cards(name, "small"),
            button(t("lifeboat-let-him"), look.play(name, {"type": "yield"}), "primary"),
        ],
    ]


def _spoils(look: Look, name: str) -> Node:
    loser = look.quarrel["defenders"][0]
    return [
        look.question(name, look.t("lifeboat-spoils", who=who(name), target=who(loser))),
        div(class_="row")[
            [small_card(look, m["card"], look.play(name, m)) for m in look.moves(name, "take")]
        ],
    ]


def _share(look: Look, name: str) -> Node:
    t, drink = look.t, look.prompt["drink"]
    share = look.play(name, {"type": "share"})
    return [
        look.question(
            name, t("lifeboat-share-question", who=who(look.prompt["drinker"]), card=what(drink))
        ),
        div(class_="pair")[
            button(t("lifeboat-decline"), look.play(name, {"type": "decline"})),
            button(t("lifeboat-share"), share, "primary", note=t(f"lifeboat-share-{drink}")),
        ],
    ]


_QUESTIONS: dict[str, Callable[[Look, str], Node]] = {
    "pick": _pick,
    "row": _row,
    "steer": _steer,
    "turn": _turn,
    "demand": _demand,
    "theft": _theft,
    "spoils": _spoils,
    "share": _share,
}
