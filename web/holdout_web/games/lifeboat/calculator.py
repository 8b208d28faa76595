"""The score of a game that was played with real cards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from holdout.engine.options import Option
from holdout.lifeboat.cards import CHARACTERS, Cards, own_cards
from holdout.lifeboat.types.results import Fate, Finisher, Scores
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.cards import card_name, person_choice
from holdout_web.games.lifeboat.final import standings
from holdout_web.games.lifeboat.portraits import face
from holdout_web.games.lifeboat.scene import who
from holdout_web.ui import pickers
from holdout_web.ui.html import Node, b, div, h2, h3, li, ol, p, span
from holdout_web.ui.html import button as plain_button
from holdout_web.ui.kit import button, choices, icon, pressed, stepper, unseen
from holdout_web.ui.screen import Canvas

_TREASURE = ("cash", "jewels", "painting_2", "painting_3")
_FACES_IN_A_ROW = 6

Scorer = Callable[[Sequence[Finisher], Cards, Mapping[str, object]], Scores]


@dataclass
class _Entered:
    """What is known so far of one player."""

    character: str
    fate: Fate
    cards: list[str]
    loyalties: dict[str, str]
    """The `friend` and the `enemy`, once chosen."""


def calculator(canvas: Canvas, options: Sequence[Option], score: Scorer) -> Node:
    t, ui, cards = canvas.t, canvas.ui, own_cards()
    usual = [name for name in CHARACTERS if cards.set_of[name] == "base"]
    crew = [name for name in CHARACTERS if name in ui.get("crew", usual)]
    people = [_entered(canvas, name, crew) for name in crew]
    variants = (each for each in options if each.name.startswith("psychopath"))
    chosen = {each.name: ui.get(each.name, each.default) for each in variants}
    complete = people and all(len(one.loyalties) == len(art.LOYALTIES) for one in people)
    aboard = pickers.some_of(CHARACTERS, crew, lambda names: canvas.set(crew=sorted(names)))
    return div(class_="page")[
        h2[t("lifeboat-calc-crew")],
        div(class_="lb-actors lb-all-eight")[
            [person_choice(t, each, face(each.item)) for each in aboard]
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
            for name, on in chosen.items()
        ],
        h2[t("lifeboat-calc-result")],
        standings(canvas, score([_finisher(one) for one in people], cards, chosen), lambda name: "")
        if complete
        else p(class_="muted")[t("lifeboat-calc-incomplete")],
    ]


def _entered(canvas: Canvas, name: str, crew: list[str]) -> _Entered:
    ui = canvas.ui
    return _Entered(
        name,
        ui.get(f"{name}_fate", "alive"),
        [card for card in _TREASURE for _ in range(ui.get(f"{name}_{card}", 0))],
        {key: ui[f"{name}_{key}"] for key in art.LOYALTIES if ui.get(f"{name}_{key}") in crew},
    )


def _finisher(one: _Entered) -> Finisher:
    return {
        "character": one.character,
        "friend": one.loyalties["friend"],
        "enemy": one.loyalties["enemy"],
        "fate": one.fate,
        "cards": one.cards,
    }


def _person(canvas: Canvas, one: _Entered, people: list[_Entered]) -> Node:
    """A line of what is known so far. One person at a time is unfolded, to be filled in."""
    t, name = canvas.t, one.character
    shown = name == canvas.ui.get("editing", people[0].character)
    attrs = {"type": "button", "class": "lb-scorer", "aria-expanded": str(shown).lower()}
    loyalties = [
        span(class_="lb-stat")[
            icon(picture),
            [face(other), unseen(t(f"lifeboat-{key}", who=who(other)))]
            if (other := one.loyalties.get(key))
            else "?",
        ]
        for key, picture in art.LOYALTIES.items()
    ]
    treasure = one.fate != "lost" and [art.token(card) for card in one.cards]
    return li(class_="panel")[
        plain_button(attrs, canvas.set(editing="" if shown else name))[
            face(name, "conscious" if one.fate == "alive" else "dead"),
            span(class_="lb-scorer-text")[
                b[t("lifeboat-title-of", who=who(name))],
                span(class_="lb-tile-facts muted")[
                    t(f"lifeboat-calc-{one.fate}"), loyalties, treasure
                ],
            ],
            icon("lu:chevron-down" if shown else "lu:chevron-right"),
        ],
        shown and _questions(canvas, one, people),
    ]


def _questions(canvas: Canvas, one: _Entered, people: list[_Entered]) -> Node:
    t, name = canvas.t, one.character
    fates = [
        (t(f"lifeboat-calc-{fate}"), canvas.set(**{f"{name}_fate": fate}), fate == one.fate)
        for fate in ("alive", "dead", "lost")
    ]
    return div(class_="stack lb-entry")[
        choices(t("lifeboat-calc-fate"), fates),
        [_loyalty(canvas, one, key, people) for key in art.LOYALTIES],
        one.fate != "lost"
        and div(class_="pair")[[_count(canvas, one, card, people) for card in _TREASURE]],
    ]


def _loyalty(canvas: Canvas, one: _Entered, key: str, people: list[_Entered]) -> Node:
    title = canvas.t(f"lifeboat-calc-{key}")
    crew, field = [each.character for each in people], f"{one.character}_{key}"
    picks = pickers.one_of(crew, one.loyalties.get(key), lambda name: canvas.set(**{field: name}))
    faces = [person_choice(canvas.t, each, face(each.item)) for each in picks]
    return div(role="group", aria_label=title, data_loyalty=key)[
        h3[icon(art.LOYALTIES[key]), " ", title],
        div(class_=["lb-actors", len(people) > _FACES_IN_A_ROW and "lb-all-eight"])[faces],
    ]


def _count(canvas: Canvas, one: _Entered, card: str, people: list[_Entered]) -> Node:
    printed = next(row["base"] for row in own_cards().pack["provisions"] if row["id"] == card)
    taken = sum(each.cards.count(card) for each in people if each.fate != "lost")
    key, count, name = (
        f"{one.character}_{card}",
        one.cards.count(card),
        card_name(canvas.t, card),
    )
    less = canvas.set(**{key: count - 1}) if count else None
    more = canvas.set(**{key: count + 1}) if taken < printed else None
    return div(class_="lb-field")[
        span[art.token(card), " ", name], stepper(canvas.t, name, count, less, more)
    ]
