"""The score of a game that was played with real cards."""

from typing import Any

from htpy import Node, b, div, h2, label, option, p, section, select, span
from htpy import button as plain_button

from holdout.lifeboat.cards import CHARACTERS, own_cards
from holdout.lifeboat.options import BASE_CREW, OPTIONS
from holdout.lifeboat.scoring import score
from holdout_web.kit import button, choices, stepper
from holdout_web.lifeboat import art
from holdout_web.lifeboat.cards import card_name
from holdout_web.lifeboat.final import standings
from holdout_web.lifeboat.look import who
from holdout_web.lifeboat.portraits import face
from holdout_web.screen import Canvas

_TREASURE = ("cash", "jewels", "painting_2", "painting_3")
_RULES = [each for each in OPTIONS if each.name.startswith("psychopath")]


def calculator(canvas: Canvas) -> Node:
    t, ui, cards = canvas.t, canvas.ui, own_cards()
    usual = [name for name in CHARACTERS if cards.set_of[name] == "base"][:BASE_CREW]
    crew = [name for name in CHARACTERS if name in ui.get("crew", usual)]
    people = [_entered(canvas, name, crew) for name in crew]
    options = {each.name: ui.get(each.name, each.default) for each in _RULES}
    complete = people and all(one["friend"] and one["enemy"] for one in people)
    return div(class_="page")[
        h2[t("lifeboat-calc-crew")],
        div(class_="lb-actors lb-all-eight")[
            [
                plain_button(
                    {"type": "button", "aria-pressed": str(name in crew).lower()},
                    canvas.set(crew=sorted(set(crew) ^ {name})),
                )[face(name), span[t(f"{who(name)}.short")]]
                for name in CHARACTERS
            ]
        ],
        div(class_="lb-entries")[[_form(canvas, one, people) for one in people]],
        [
            button(
                t(f"lifeboat-option-{name}"),
                canvas.set(**{name: not on}) | {"aria-pressed": str(on).lower()},
                "small",
                picture="lu:square-check" if on else "lu:square",
            )
            for name, on in options.items()
        ],
        h2[t("lifeboat-calc-result")],
        standings(canvas, score(people, cards, options), lambda name: "")
        if complete
        else p(class_="muted")[t("lifeboat-calc-incomplete")],
    ]


def _entered(canvas: Canvas, name: str, crew: list[str]) -> dict[str, Any]:
    ui = canvas.ui
    loyalties = {key: ui.get(f"{name}_{key}") for key in ("friend", "enemy")}
    return {
        "character": name,
        "fate": ui.get(f"{name}_fate", "alive"),
        "cards": [card for card in _TREASURE for _ in range(ui.get(f"{name}_{card}", 0))],
        **{key: other if other in crew else None for key, other in loyalties.items()},
    }


def _form(canvas: Canvas, one: dict[str, Any], people: list[dict[str, Any]]) -> Node:
    t, name = canvas.t, one["character"]
    title = t("lifeboat-title-of", who=who(name))
    fates = [
        (t(f"lifeboat-calc-{fate}"), canvas.set(**{f"{name}_fate": fate}), fate == one["fate"])
        for fate in ("alive", "dead", "lost")
    ]
    return section(class_="panel stack", aria_label=title)[
        div(class_="lb-target")[face(name), b[title]],
        choices(t("lifeboat-calc-fate"), fates),
        div(class_="pair")[[_loyalty(canvas, one, key, people) for key in ("friend", "enemy")]],
        one["fate"] != "lost"
        and div(class_="pair")[[_count(canvas, one, card, people) for card in _TREASURE]],
    ]


def _loyalty(canvas: Canvas, one: dict[str, Any], key: str, people: list[dict[str, Any]]) -> Node:
    t = canvas.t
    others = [
        option(value=name, selected=name == one[key])[t("lifeboat-title-of", who=who(name))]
        for name in (each["character"] for each in people)
    ]
    field = select(canvas.field(f"{one['character']}_{key}"))[option(value="")["—"], others]
    return label(class_="lb-field")[t(f"lifeboat-calc-{key}"), field]


def _count(canvas: Canvas, one: dict[str, Any], card: str, people: list[dict[str, Any]]) -> Node:
    printed = next(row["base"] for row in own_cards().pack["provisions"] if row["id"] == card)
    taken = sum(each["cards"].count(card) for each in people if each["fate"] != "lost")
    key, count, name = (
        f"{one['character']}_{card}",
        one["cards"].count(card),
        card_name(canvas.t, card),
    )
    less = canvas.set(**{key: count - 1}) if count else None
    more = canvas.set(**{key: count + 1}) if taken < printed else None
    return div(class_="lb-field")[
        span[art.token(card), " ", name], stepper(canvas.t, name, count, less, more)
    ]
