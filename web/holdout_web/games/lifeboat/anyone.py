"""Questions to everyone. On one phone they are a single screen, and one tap passes for all."""

from collections.abc import Callable
from typing import NamedTuple

from holdout.engine.views import Move
from holdout.lifeboat.state import COURAGE_STRENGTH
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.cards import person_button, short_name
from holdout_web.games.lifeboat.look import Look, names, who
from holdout_web.ui.html import Node, b, div, p, span
from holdout_web.ui.html import button as plain_button
from holdout_web.ui.kit import button, unseen


class Asking(NamedTuple):
    title: Node
    enough: str
    """The label of the pass."""
    outcome: str | None = None
    """What follows if everyone passes."""


def dock(look: Look) -> Node:
    t, asking = look.t, _ASKINGS[look.prompt["kind"]](look)
    doomed = look.prompt.get("doomed")
    outcome = t("lifeboat-doomed", names=names(t, doomed), count=len(doomed)) if doomed else None
    confirm = outcome and look.on_table and t("lifeboat-doomed-confirm", outcome=outcome)
    passes = look.scene.moves(
        [(look.seat(name), {"type": "pass"}) for name in look.asked], confirm=confirm or None
    )
    if look.asked:
        label = t("lifeboat-pass") if look.me and look.prompt["kind"] != "helm" else asking.enough
        look_ = "danger" if doomed else "primary"
        close = button(label, passes | {"data-pass": True}, look_, note=outcome or asking.outcome)
    else:
        close = p(class_="muted")[t("lifeboat-waiting-anyone")]
    choices = _for_the_table(look) if look.on_table else _grid(answers(look, look.me))
    return [asking.title, choices, div(class_="lb-commit", id="lb-commit")[close]]


def _grid(buttons: list[Node]) -> Node:
    return buttons and div(class_="lb-answers", id="lb-answers")[buttons]


def _for_the_table(look: Look) -> Node:
    """First who steps in, then what they do. The commonest answers need only the one tap."""
    t, scene, kind = look.t, look.scene, look.prompt["kind"]
    able = [name for name in look.waiting if _moves(look, name)]
    actor = look.ui.get("actor") if look.ui.get("actor") in able else None
    if kind == "helm":
        return _grid([each for name in able for each in answers(look, name)])
    if actor:
        chosen = answers(look, actor)
        if look.people[actor]["closed"]:
            chosen.append(look.own_cards(actor, "small quiet lb-whole-row"))
    else:
        own = ((name, {"type": "water", "target": name}) for name in able)
        chosen = [_drink_up(look, name, move) for name, move in own if move in _moves(look, name)]
    people = [
        plain_button(
            {"type": "button", "aria-pressed": str(name == actor).lower(), "data-actor": name},
            scene.set(actor=None if name == actor else name),
        )[look.face(name), span[look.short(name)]]
        for name in able
    ]
    label = t(f"lifeboat-who-acts-{kind}")
    picker = (
        people
        and div(role="group", aria_label=label, id="lb-picker")[
            p(class_="lb-caption", aria_hidden="true")[label], div(class_="lb-actors")[people]
        ]
    )
    return [picker, _grid(chosen)] if actor else [_grid(chosen), picker]


def _drink_up(look: Look, name: str, move: Move) -> Node:
    label = look.t("lifeboat-drinks-up", name=look.short(name))
    return person_button(look, name, label, look.play(name, move) | {"id": f"lb-drinks-{name}"})


_ANSWERS = ("join", "fire", "object", "water", "throw_preserver", "chum", "call_sharks")


def _moves(look: Look, name: str | None) -> list[Move]:
    kind, quarrel = look.prompt["kind"], look.quarrel
    moves = look.moves(name, *_ANSWERS, "use_compass")
    if kind == "last_call":
        return look.moves(name, "put_preserver")
    if kind == "fight" and name in quarrel["attackers"] + quarrel["defenders"]:
        weapons = [m for m in look.moves(name, "open") if art.CARDS[m["card"]][1] == "weapon"]
        return [m for m in weapons if m["card"] != "flare_gun"] + moves + look.moves(name, "drink")
    return moves


def answers(look: Look, name: str | None) -> list[Node]:
    own_first = sorted(_moves(look, name), key=lambda move: move.get("target") != name)
    return [answer(look, name, move) for move in own_first] if name else []


def answer(look: Look, name: str, move: Move) -> Node:
    t, kind, values = look.t, move["type"], look.cards.strength
    action, target = look.play(name, move), move.get("target")
    if kind == "join":
        leader = look.quarrel["attackers" if move["side"] == "attack" else "defenders"][0]
        note = _odds(look, move["side"] == "attack", look.people[name]["strength"])
        return button(
            t("lifeboat-join", who=who(leader)), action, f"small lb-{move['side']}", note=note
        )
    if kind in ("open", "fire", "drink"):
        card = move.get("card") or ("flare_gun" if kind == "fire" else "liquid_courage")
        gain = COURAGE_STRENGTH if kind == "drink" else values.get(card, 0)
        note = _odds(look, name in look.quarrel["attackers"], gain)
        label = t("lifeboat-fire") if kind == "fire" else short_name(t, card)
        return button(f"{label} +{gain}", action, "small", picture=art.CARDS[card][0], note=note)
    label = t(f"lifeboat-do-{kind}", target=who(target or name), own=target == name)
    if target:
        return person_button(look, target, label, action | {"id": f"lb-{kind}-{target}"})
    return button(label, action, "small", picture=_PICTURES[kind])


_PICTURES = {
    "object": "gi:fist",
    "chum": "gi:shark-jaws",
    "call_sharks": art.SHARK,
    "use_compass": "gi:compass",
}


def _odds(look: Look, attacking: bool, gain: int) -> str:
    attack = look.quarrel["attack"] + gain * attacking
    defence = look.quarrel["defence"] + gain * (not attacking)
    mine, theirs = (attack, defence) if attacking else (defence, attack)
    ahead = (attack > defence) == attacking
    return look.t(
        "lifeboat-odds-ahead" if ahead else "lifeboat-odds-behind", mine=mine, theirs=theirs
    )


def _fight(look: Look) -> Asking:
    t, quarrel = look.t, look.quarrel
    won = quarrel["attack"] > quarrel["defence"]
    sides = [
        div(class_=f"lb-side lb-{side}", style=f"flex-grow:{quarrel[side]}", data_ahead=ahead)[
            span[t(f"lifeboat-side-{side}")],
            " ",
            b[quarrel[side]],
            unseen(f": {names(t, quarrel[people])}. "),
        ]
        for side, people, ahead in (("attack", "attackers", won), ("defence", "defenders", not won))
    ]
    losers = quarrel["defenders" if won else "attackers"]
    stake = t(f"lifeboat-fight-over-{quarrel['over']}", target=who(quarrel["defenders"][0]))
    title = [look.question(None, stake), div(class_="lb-tug")[sides]]
    return Asking(title, t("lifeboat-settle"), t("lifeboat-wounds-for", names=names(t, losers)))


def _hurt(look: Look, among: list[str]) -> str:
    t, wounds = look.t, look.prompt["wounds"]
    hurt = [t("lifeboat-times", name=names(t, [n]), count=wounds[n]) for n in among if wounds[n]]
    return t("lifeboat-wounds-for", names=", ".join(hurt)) if hurt else t("lifeboat-no-wounds")


def _fall(look: Look) -> Asking:
    t, swimmers = look.t, list(look.prompt["wounds"])
    text = t("lifeboat-overboard", names=names(t, swimmers), count=len(swimmers))
    return Asking(look.question(None, text), t("lifeboat-climb-back"), _hurt(look, swimmers))


def _thirst(look: Look) -> Asking:
    t, drinkers = look.t, look.prompt["drinkers"]
    text = t("lifeboat-wong-last" if look.prompt["wong"] else "lifeboat-thirst")
    note = look.on_table and t("lifeboat-thirst-note")
    if look.view["sky"] == "scorching_sun":
        note = t("lifeboat-effect-scorching-sun")
    return Asking(
        look.question(None, text, note), t("lifeboat-no-more-water"), _hurt(look, drinkers)
    )


def _objection(look: Look) -> Asking:
    t, cook = look.t, look.prompt["cook"]
    title = look.question(cook, t("lifeboat-objection", who=who(cook)))
    return Asking(title, t("lifeboat-no-objection"), t("lifeboat-feast-gist"))


def _helm(look: Look) -> Asking:
    t, name = look.t, look.waiting[0]
    title = look.question(name, t("lifeboat-helm", count=look.view["pile"]))
    return Asking(title, t("lifeboat-turn-it-up"))


def _last_call(look: Look) -> Asking:
    return Asking(
        look.question(None, look.t("lifeboat-last-call")), look.t("lifeboat-to-navigation")
    )


_ASKINGS: dict[str, Callable[[Look], Asking]] = {
    "fight": _fight,
    "fall": _fall,
    "thirst": _thirst,
    "objection": _objection,
    "helm": _helm,
    "last_call": _last_call,
}
