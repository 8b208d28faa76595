"""The sheets that open over the table: a person, a card, and the actions that need a target."""

from holdout.engine.views import Move
from holdout_web.games.lifeboat import art, trading
from holdout_web.games.lifeboat.cards import (
    card_name,
    card_text,
    gist,
    person_button,
    short_name,
    small_card,
)
from holdout_web.games.lifeboat.look import Look, Person, what, who
from holdout_web.games.lifeboat.portraits import bust
from holdout_web.games.lifeboat.roster import condition
from holdout_web.ui.html import Node, b, dd, div, dl, dt, h3, li, p, span, ul
from holdout_web.ui.kit import barred, button, icon, icon_button, sheet

TALK_SECONDS = 120

CARD_ACTIONS = {
    "heal": "medkit",
    "raise_parasol": "parasol",
    "signal": "flare_gun",
    "feast": "cannibalism",
    "drink": "liquid_courage",
    "put_preserver": "preserver",
}
"""The moves that use a card outside a question to everyone."""


def open_sheet(look: Look) -> Node:
    kind = look.ui.get("sheet")
    actor = look.asked[0] if look.asked and look.prompt["kind"] == "turn" else None
    if kind == "person" and look.ui.get("about") in look.people:
        return _person(look, look.ui["about"], look.me or actor)
    if kind == "card" and look.me and look.ui.get("card") in look.view["me"]["hand"]:
        return _closed_card(look, look.me, look.ui["card"])
    if kind == "trade":
        return trading.composer(look)
    if actor and kind in ("demand", "steal"):
        return _claims(look, actor, stealing=kind == "steal")
    return _uses(look, actor) if actor and kind == "use" else None


def _claims(look: Look, name: str, stealing: bool) -> Node:
    t = look.t
    moves = look.moves(name, *(["steal"] if stealing else ["demand_seat", "demand_card"]))
    targets = dict.fromkeys(move["target"] for move in moves)
    rows = [
        li(class_="lb-claims")[
            div(class_="lb-target")[
                look.face(target),
                p[
                    b[look.name(target)],
                    " ",
                    span(class_="lb-player")[look.player(target)],
                    " ",
                    not stealing and span(class_="lb-odds")[_prospects(look, name, target)],
                ],
            ],
            div(class_="row")[[_claim(look, name, m) for m in moves if m["target"] == target]],
        ]
        for target in targets
    ]
    timer = look.scene.set(keep_talk=f"talk-{look.prompt['number']}", sheet=None)
    talk = look.view["options"]["talk_limit"] and not stealing
    return sheet(
        t,
        t("lifeboat-steal" if stealing else "lifeboat-demand"),
        p(class_="muted")[t("lifeboat-steal-note" if stealing else "lifeboat-demand-note")],
        talk
        and button(t("lifeboat-talk"), timer, picture="lu:timer", note=t("lifeboat-talk-note")),
        ul(class_="lb-list")[rows],
    )


def _prospects(look: Look, name: str, target: str) -> str:
    mine, theirs = look.people[name]["strength"], look.people[target]["strength"]
    if look.people[target]["condition"] != "conscious":
        return look.t("lifeboat-cannot-refuse")
    odds = "lifeboat-odds-ahead" if mine > theirs else "lifeboat-odds-behind"
    return look.t(odds, mine=mine, theirs=theirs)


def _claim(look: Look, name: str, move: Move) -> Node:
    t, target = look.t, move["target"]
    if "card" in move:
        label = short_name(t, move["card"])
        spoken = {"aria-label": f"{look.name(target)}: {label}"}
        action = look.play(name, move) | spoken
        return small_card(look, move["card"], action, label)
    first = next(n for n, one in look.people.items() if one["condition"] == "conscious")
    place = "helm" if target == look.view["helmsman"] else "bow" if target == first else "other"
    label = t("lifeboat-seat", place=place)
    action = look.play(name, move) | {"aria-label": f"{look.name(target)}: {label}"}
    return button(label, action, "small", picture=art.HELM if place == "helm" else art.SEAT)


def _use(look: Look, name: str, move: Move) -> Node:
    t, kind = look.t, move["type"]
    card = CARD_ACTIONS.get(kind) or move["card"]
    label = t(
        f"lifeboat-do-{kind}", target=who(move.get("target", name)), own=move.get("target") == name
    )
    if "target" in move:
        return person_button(look, move["target"], label, look.play(name, move))
    note = gist(look, card) if kind not in ("signal", "open") else t(f"lifeboat-do-{kind}.gist")
    return button(label, look.play(name, move), "lb-wide", picture=art.CARDS[card][0], note=note)


def _use_buttons(look: Look, name: str, moves: list[Move]) -> Node:
    return moves and div(class_="lb-answers")[[_use(look, name, move) for move in moves]]


def _uses(look: Look, name: str) -> Node:
    t = look.t
    oars = [move for move in look.moves(name, "open") if move["card"] == "oar"]
    heals = look.moves(name, "heal")
    from_memory = look.on_table and look.people[name]["closed"] > 0
    return sheet(
        t,
        t("lifeboat-use"),
        from_memory and p(class_="muted")[t("lifeboat-from-memory")],
        _use_buttons(look, name, look.moves(name, *set(CARD_ACTIONS) - {"heal"}) + oars),
        heals and h3[art.token("medkit"), " ", card_name(t, "medkit")],
        _use_buttons(look, name, heals),
        foot=from_memory and look.own_cards(name, sheet="use"),
    )


def _uses_of(look: Look, name: str, card: str) -> list[Node]:
    kinds = [kind for kind, needed in CARD_ACTIONS.items() if needed == card]
    return [_use_buttons(look, name, look.moves(name, *kinds))]


def _throw_away(look: Look, name: str, card: str, closed: bool) -> Node:
    move = {"type": "discard", "card": card, "closed": closed}
    if move not in look.moves(name, "discard"):
        return None
    action = look.play(name, move, look.t("lifeboat-discard-confirm", card=what(card)))
    label, picture = look.t("lifeboat-discard"), "lu:trash-2"
    return (
        button(label, action, "quiet", picture=picture)
        if closed
        else icon_button(f"{label}: {card_name(look.t, card)}", picture, action)
    )


def _closed_card(look: Look, name: str, card: str) -> Node:
    t, view, buttons = look.t, look.view, _uses_of(look, name, card)
    key = f"closed {view['me']['hand'].index(card)} {card}"
    choices = (
        ("open", "lifeboat-open", look.play(name, {"type": "open", "card": card})),
        ("offer", "lifeboat-give", look.scene.set(sheet="trade", trader=name, staked=[key])),
    )
    for kind, text, action in choices if look.people[name]["condition"] == "conscious" else ():
        if bar := view["me"]["barred"].get(kind):
            buttons.append(barred(t(text), t(f"lifeboat-refusal-{bar[0]}")))
        elif name in look.offers:
            buttons.append(button(t(text), action, note=t(f"{text}.gist")))
    about = card_text(t, card, "about", look.cards)
    return sheet(
        t,
        card_name(t, card),
        div(class_="lb-profile", data_secret="cards")[art.token(card), p[about]],
        buttons,
        _throw_away(look, name, card, True),
    )


def _person(look: Look, name: str, asker: str | None) -> Node:
    t, scene, one = look.t, look.scene, look.people[name]
    asker = asker if asker in look.offers and name in look.people[asker]["partners"] else None
    markers = [
        button(
            [art.marker(kind), " ", t(f"lifeboat-marker-{kind}")],
            scene.explain(f"marker-{kind}"),
            "small",
        )
        for kind in one["markers"]
    ]
    foot = [
        asker
        and button(
            t("lifeboat-trade-with", target=who(name)),
            scene.set(sheet="trade", trader=asker, partner=name),
        ),
        name in look.offers
        and one["partners"]
        and button(
            t("lifeboat-trade-as", who=who(name)) if look.on_table else t("lifeboat-trade"),
            scene.set(sheet="trade", trader=name),
        ),
    ]
    return sheet(
        t,
        look.name(name),
        div(class_="lb-profile")[
            bust(name, one["condition"]),
            div[
                p[b[look.player(name)], " · ", condition(look, one)],
                p(class_="muted")[t(f"{who(name)}.about"), " ", t("lifeboat-worth", **one)],
            ],
        ],
        _figures(look, one),
        markers and div(class_="row")[markers],
        one["open"] and h3[t("lifeboat-open-heading")],
        one["open"]
        and ul(class_="lb-list")[
            [_open_card(look, name, c, asker) for c in dict.fromkeys(one["open"])]
        ],
        _use_buttons(look, name, look.moves(name, "drink", "put_preserver")),
        foot=any(foot) and div(class_="lb-answers lb-small")[foot],
    )


def _figures(look: Look, one: Person) -> Node:
    figures = {
        "wounds": [art.health(one), look.t("lifeboat-figure.out-of", **one)],
        "strength": [icon(art.FIST), one["strength"]],
        "closed": [art.token("closed"), one["closed"]],
    }
    return dl(class_="lb-figures")[
        [div[dt[look.t(f"lifeboat-figure.{key}")], dd[shown]] for key, shown in figures.items()]
    ]


def _open_card(look: Look, name: str, card: str, asker: str | None) -> Node:
    ask = {"type": "offer", "target": name, "wants": card}
    count, label = look.people[name]["open"].count(card), look.t("lifeboat-ask-for")
    title = card_name(look.t, card) + (f" ×{count}" if count > 1 else "")
    spoken = {"aria-label": f"{label}: {title}"}
    return li(class_="lb-open-card")[
        small_card(
            look,
            card,
            look.scene.explain(f"card-{card.removeprefix('raised_')}"),
            [title, " ", span(class_="lb-card-gist")[gist(look, card)]],
        ),
        asker and button(label, look.play(asker, ask) | spoken, "small"),
        _throw_away(look, name, card, False),
    ]
