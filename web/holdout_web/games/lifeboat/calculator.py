"""The score of a game that was played with real cards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from holdout.engine.errors import Refusal
from holdout.engine.names import NAME_LIMIT, check_names
from holdout.engine.options import Option
from holdout.lifeboat.cards import CHARACTERS, Cards, cards_of
from holdout.lifeboat.types.results import Fate, Finisher, Scores
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.cards import card_name, person_choice
from holdout_web.games.lifeboat.context import who
from holdout_web.games.lifeboat.final import standings
from holdout_web.games.lifeboat.portraits import face
from holdout_web.ui import pickers
from holdout_web.ui.context import Canvas, Workbench
from holdout_web.ui.html import Node, b, bdi, div, h2, h3, li, ol, p, span
from holdout_web.ui.html import button as plain_button
from holdout_web.ui.html import input as input_
from holdout_web.ui.kit import barred, button, choices, icon, pressed, stepper, unseen
from holdout_web.ui.standings import Standing

_TREASURE = ("cash", "jewels", "painting_2", "painting_3")
_FACES_IN_A_ROW = 6

Scorer = Callable[[Sequence[Finisher], Cards, Mapping[str, object]], Scores]


@dataclass
class _Entered:
    """What is known so far of one player."""

    character: str
    player: str
    fate: Fate
    cards: list[str]
    loyalties: dict[str, str]
    """The `friend` and the `enemy`, once chosen."""


def calculator(bench: Workbench, options: Sequence[Option], score: Scorer) -> Node:
    t, ui, cards = bench.t, bench.ui, cards_of(bench.pack)
    usual = [name for name in CHARACTERS if cards.set_of[name] == "base"]
    crew = [name for name in CHARACTERS if name in ui.get("crew", usual)]
    people = [_entered(bench, name, crew) for name in crew]
    variants = (each for each in options if each.name.startswith("psychopath"))
    chosen = {each.name: ui.get(each.name, each.default) for each in variants}
    complete = people and all(len(one.loyalties) == len(art.LOYALTIES) for one in people)
    aboard = pickers.some_of(CHARACTERS, crew, lambda names: bench.set(crew=sorted(names)))
    kept = ["crew", *chosen, *(f"{name}_player" for name in CHARACTERS)]
    return div(class_="page")[
        bench.pack is not None and p(class_="muted")[t("lifeboat-calc-own-cards")],
        h2[t("lifeboat-calc-crew")],
        div(class_="lb-actors lb-all-eight")[
            [person_choice(t, each, face(each.item)) for each in aboard]
        ],
        h2[t("lifeboat-calc-people")],
        ol(class_="lb-standings")[[_person(bench, one, people) for one in people]],
        [
            button(
                t(f"lifeboat-option-{name}"),
                bench.set(**{name: not on}) | pressed(on),
                "small",
                picture="lu:square-check" if on else "lu:square",
            )
            for name, on in chosen.items()
        ],
        h2[t("lifeboat-calc-result")],
        [_given_twice(bench, key, name, people) for key in art.LOYALTIES for name in crew],
        _result(bench, people, score([_finisher(one) for one in people], cards, chosen))
        if complete
        else p(class_="muted")[t("lifeboat-calc-incomplete")],
        bool(ui.keys() - {*kept, "editing"})
        and button(t("lifeboat-calc-clear"), bench.clear(kept), "quiet"),
    ]


def _result(bench: Workbench, people: list[_Entered], scores: Scores) -> Node:
    t, players = bench.t, {one.character: one.player for one in people}
    label = t("lifeboat-calc-correct" if bench.in_history else "lifeboat-calc-record")
    finish: list[Standing] = [
        {"role": s["character"], "points": s["score"]} for s in scores["seats"]
    ]
    try:
        action = bench.add_to_history(check_names(players.values()), scores["winners"], finish)
        record = button(label, action, "primary", picture="lu:trophy")
    except Refusal as refusal:
        whose = who(people[refusal.details["place"] - 1].character)
        why = (
            "lifeboat-calc-unnamed" if refusal.code == "name_is_empty" else "lifeboat-calc-misnamed"
        )
        record = barred(label, t(why, who=whose, limit=NAME_LIMIT), picture="lu:trophy")
    return [standings(bench, scores, players.__getitem__), record]


def _given_twice(canvas: Canvas, key: str, card: str, people: list[_Entered]) -> Node:
    """L-03: each deck holds a character once."""
    t = canvas.t
    holders = [t(f"{who(one.character)}.short") for one in people if one.loyalties.get(key) == card]
    return (
        len(holders) > 1
        and p(class_="problem", role="status")[
            t(f"lifeboat-calc-twice.{key}", card=t(f"{who(card)}.short"), holders=t.listed(holders))
        ]
    )


def _entered(canvas: Canvas, name: str, crew: list[str]) -> _Entered:
    ui = canvas.ui
    return _Entered(
        name,
        ui.get(f"{name}_player", ""),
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


def _person(canvas: Workbench, one: _Entered, people: list[_Entered]) -> Node:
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
                b[t("lifeboat-title-of", who=who(name)), one.player and [" · ", bdi[one.player]]],
                span(class_="lb-tile-facts muted")[
                    t(f"lifeboat-calc-{one.fate}"), loyalties, treasure
                ],
            ],
            icon("lu:chevron-down" if shown else "lu:chevron-right"),
        ],
        shown and _questions(canvas, one, people),
    ]


def _questions(canvas: Workbench, one: _Entered, people: list[_Entered]) -> Node:
    t, name = canvas.t, one.character
    fates = [
        (t(f"lifeboat-calc-{fate}"), canvas.set(**{f"{name}_fate": fate}), fate == one.fate)
        for fate in ("alive", "dead", "lost")
    ]
    return div(class_="stack lb-entry")[
        input_(
            canvas.field(f"{name}_player"),
            id=f"player-of-{name}",
            value=one.player,
            placeholder=t("lifeboat-calc-player"),
            aria_label=t("lifeboat-calc-player"),
            maxlength=160,
            autocomplete="off",
            autocapitalize="words",
            dir="auto",
        ),
        choices(t("lifeboat-calc-fate"), fates),
        [_loyalty(canvas, one, key, people) for key in art.LOYALTIES],
        one.fate != "lost"
        and div(class_="pair")[[_count(canvas, one, card, people) for card in _TREASURE]],
    ]


def _loyalty(canvas: Workbench, one: _Entered, key: str, people: list[_Entered]) -> Node:
    title = canvas.t(f"lifeboat-calc-{key}")
    crew, field = [each.character for each in people], f"{one.character}_{key}"
    picks = pickers.one_of(crew, one.loyalties.get(key), lambda name: canvas.set(**{field: name}))
    faces = [person_choice(canvas.t, each, face(each.item)) for each in picks]
    return div(role="group", aria_label=title, data_loyalty=key)[
        h3[icon(art.LOYALTIES[key]), " ", title],
        div(class_=["lb-actors", len(people) > _FACES_IN_A_ROW and "lb-all-eight"])[faces],
        key in one.loyalties and _given_twice(canvas, key, one.loyalties[key], people),
    ]


def _count(canvas: Workbench, one: _Entered, card: str, people: list[_Entered]) -> Node:
    printed = next(
        row["base"] for row in cards_of(canvas.pack).pack["provisions"] if row["id"] == card
    )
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
