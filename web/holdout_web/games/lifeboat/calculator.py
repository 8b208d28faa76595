"""The score of a game that was played with real cards."""

from typing import Any

from holdout.lifeboat.cards import CHARACTERS, own_cards
from holdout.lifeboat.options import BASE_CREW, OPTIONS
from holdout.lifeboat.scoring import score
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.cards import card_name
from holdout_web.games.lifeboat.final import standings
from holdout_web.games.lifeboat.look import who
from holdout_web.games.lifeboat.portraits import face
from holdout_web.ui.html import Node, b, div, h2, h3, li, ol, p, span
from holdout_web.ui.html import button as plain_button
from holdout_web.ui.kit import button, choices, icon, pressed, stepper, unseen
from holdout_web.ui.screen import Attrs, Canvas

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
                _pick(canvas, name, name in crew, canvas.set(crew=sorted(set(crew) ^ {name})))
                for name in CHARACTERS
            ]
        ],
        h2[t("lifeboat-calc-people")],
        ol(class_="lb-standings")[[_person(canvas, one, people) for one in people]],
        [
            button(
                t(f"lifeboat-option-{name}"),
                canvas.set(**{name: not on}) | pressed(on),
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


def _pick(canvas: Canvas, name: str, on: bool, action: Attrs) -> Node:
    attrs = {"type": "button", **pressed(on)}
    return plain_button(attrs, action)[face(name), span[canvas.t(f"{who(name)}.short")]]


def _person(canvas: Canvas, one: dict[str, Any], people: list[dict[str, Any]]) -> Node:
    """A line of what is known so far. One person at a time is unfolded, to be filled in."""
    t, name = canvas.t, one["character"]
    shown = name == canvas.ui.get("editing", people[0]["character"])
    attrs = {"type": "button", "class": "lb-scorer", "aria-expanded": str(shown).lower()}
    loyalties = [
        span(class_="lb-stat")[
            icon(picture),
            [face(one[key]), unseen(t(f"lifeboat-{key}", who=who(one[key])))] if one[key] else "?",
        ]
        for key, picture in art.LOYALTIES.items()
    ]
    treasure = one["fate"] != "lost" and [art.token(card) for card in one["cards"]]
    return li(class_="panel")[
        plain_button(attrs, canvas.set(editing="" if shown else name))[
            face(name, "conscious" if one["fate"] == "alive" else "dead"),
            span(class_="lb-scorer-text")[
                b[t("lifeboat-title-of", who=who(name))],
                span(class_="lb-tile-facts muted")[
                    t(f"lifeboat-calc-{one['fate']}"), loyalties, treasure
                ],
            ],
            icon("lu:chevron-down" if shown else "lu:chevron-right"),
        ],
        shown and _questions(canvas, one, people),
    ]


def _questions(canvas: Canvas, one: dict[str, Any], people: list[dict[str, Any]]) -> Node:
    t, name = canvas.t, one["character"]
    fates = [
        (t(f"lifeboat-calc-{fate}"), canvas.set(**{f"{name}_fate": fate}), fate == one["fate"])
        for fate in ("alive", "dead", "lost")
    ]
    return div(class_="stack lb-entry")[
        choices(t("lifeboat-calc-fate"), fates),
        [_loyalty(canvas, one, key, people) for key in art.LOYALTIES],
        one["fate"] != "lost"
        and div(class_="pair")[[_count(canvas, one, card, people) for card in _TREASURE]],
    ]


def _loyalty(canvas: Canvas, one: dict[str, Any], key: str, people: list[dict[str, Any]]) -> Node:
    title = canvas.t(f"lifeboat-calc-{key}")
    faces = [
        _pick(canvas, name, name == one[key], canvas.set(**{f"{one['character']}_{key}": name}))
        for name in (each["character"] for each in people)
    ]
    return div(role="group", aria_label=title, data_loyalty=key)[
        h3[icon(art.LOYALTIES[key]), " ", title],
        div(class_=["lb-actors", len(people) > BASE_CREW and "lb-all-eight"])[faces],
    ]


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
