"""The end: who won, everyone's secrets, the score line by line, and how the voyage went."""

from collections.abc import Callable, Sequence
from typing import Any

from holdout.engine.events import Told
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.look import Look, names, who
from holdout_web.games.lifeboat.portraits import face
from holdout_web.games.lifeboat.sea import sea
from holdout_web.ui import story
from holdout_web.ui.html import (
    Node,
    b,
    button,
    div,
    h2,
    li,
    ol,
    p,
    section,
    span,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
    ul,
)
from holdout_web.ui.kit import icon, unseen
from holdout_web.ui.screen import Canvas, Screens

TURNING_POINTS = 6
CHART_DAYS = 12

_LINE_PICTURES = {"cash": "cash", "jewels": "jewels", "paintings": "painting_3"}
_WEIGHTS = {"lost": 9, "died": 9, "feasted": 8, "revived": 6, "hauled_in": 6, "threw_preserver": 4}
_WEIGHTS |= {"chummed": 5, "called_sharks": 5, "fainted": 4, "fired": 4, "signalled": 3}
_WEIGHTS |= {"gull_left": 3, "swapped": 2, "fought": 1}


def final(screens: Screens, look: Look) -> Node:
    t, result = look.t, look.view["result"]
    winners = [result["seats"][seat] for seat in result["winners"]]
    players = t.listed(look.player(one["character"]) for one in winners)
    return [
        sea(look),
        div(class_="page")[
            div(class_="lb-winner")[
                icon("gi:laurels"),
                div[
                    h2[t("lifeboat-winners", players=players, count=len(winners))],
                    p[
                        t(
                            "lifeboat-winning-score",
                            names=names(t, [w["character"] for w in winners]),
                            score=winners[0]["score"],
                        )
                    ],
                ],
            ],
            not look.scene.just_ended and _reckoning(screens, look),
        ],
    ]


def _reckoning(screens: Screens, look: Look) -> Node:
    return [
        standings(look.scene, look.view["result"], look.player, look.me),
        section(class_="stack")[h2[look.t("lifeboat-chart")], _chart(look)],
        _turning_points(screens, look),
    ]


def standings(
    canvas: Canvas, result: dict[str, Any], player: Callable[[str], str], me: str | None = None
) -> Node:
    """Only the reader's own score is unfolded at first."""
    ranked = sorted(result["seats"], key=lambda one: -one["score"])
    best = ranked[0]["score"]
    unfolded = canvas.ui.get("unfolded", [me] if me else [])
    return ol(class_="lb-standings")[
        [
            li(class_="panel", data_won=one["score"] == best)[_score(canvas, one, player, unfolded)]
            for one in ranked
        ]
    ]


def _score(
    canvas: Canvas, one: dict[str, Any], player: Callable[[str], str], unfolded: list[str]
) -> Node:
    t, name = canvas.t, one["character"]
    shown = name in unfolded
    attrs = {"type": "button", "class": "lb-scorer", "aria-expanded": str(shown).lower()}
    loyalties = [
        span(class_="lb-stat")[
            icon(picture), face(one[key]), unseen(t(f"lifeboat-{key}", who=who(one[key])) + ". ")
        ]
        for key, picture in art.LOYALTIES.items()
    ]
    return [
        button(attrs, canvas.set(unfolded=sorted({*unfolded} ^ {name})))[
            face(name, "conscious" if one["fate"] == "alive" else "dead"),
            span(class_="lb-scorer-text")[
                span[
                    b[t("lifeboat-title-of", who=who(name))],
                    " ",
                    span(class_="lb-player")[player(name)],
                ],
                span(class_="muted")[
                    t(f"lifeboat-fate-{one['fate']}", who=who(name)), " ", loyalties
                ],
            ],
            span(class_="lb-total")[one["score"]],
            icon("lu:chevron-down" if shown else "lu:chevron-right"),
        ],
        shown and ul[[li[_line(canvas, name, line)] for line in one["lines"]]],
    ]


def _line(canvas: Canvas, name: str, line: dict[str, Any]) -> Node:
    kind, about = line["kind"], line.get("who", name)
    picture = art.token(_LINE_PICTURES[kind]) if kind in _LINE_PICTURES else face(about)
    text = canvas.t(f"lifeboat-line-{kind}", **line | {"who": who(about), "own": about == name})
    attrs = {"type": "button", "class": "lb-line", "data-nil": not line["points"]}
    points = f"+{line['points']}" if line["points"] else "0"
    return button(attrs, canvas.explain(line["rule"]))[picture, span[text], " ", b[points]]


def _days(events: Sequence[Told]) -> list[dict[str, Any]]:
    """At the end of each day: the gulls, and the wounds that each could still take."""
    now: dict[str, Any] = {"gulls": 0, "left": {}, "lost": [], "day": 0}
    days: list[dict[str, Any]] = []
    for event in events:
        kind = event["kind"]
        if kind == "cast_off":
            now["left"] = {one["who"]: one["size"] - one["wounds"] for one in event["crew"]}
        elif kind == "dawn":
            now = now | {"day": event["day"], "left": dict(now["left"]), "lost": list(now["lost"])}
            days.append(now)
        elif kind == "wounded":
            now["left"][event["who"]] -= event["count"]
        elif kind in ("healed", "feasted"):
            for name in event["healed"] if kind == "feasted" else [event["target"]]:
                now["left"][name] += 1
        elif kind == "lost":
            now["lost"].append(event["who"])
        now["gulls"] = event.get("gulls", now["gulls"])
    step = -(-len(days) // CHART_DAYS) or 1
    return days[::-1][::step][::-1]


def _chart(look: Look) -> Node:
    t, days = look.t, _days(look.scene.story)
    gulls = [td(class_="lb-chart-gulls")[day["gulls"]] for day in days]
    rows = [
        tr[
            th(scope="row")[face(name), unseen(look.name(name))],
            [_cell(look, name, d) for d in days],
        ]
        for name in look.people
    ]
    return [
        p(class_="muted")[t("lifeboat-chart-note")],
        table(class_="lb-chart")[
            thead[
                tr[
                    th(scope="col")[t("lifeboat-chart-day")],
                    [th(scope="col")[d["day"]] for d in days],
                ]
            ],
            tbody[
                tr[th(scope="row")[icon(art.GULL), unseen(t("lifeboat-chart-gulls"))], gulls], rows
            ],
        ],
    ]


def _cell(look: Look, name: str, day: dict[str, Any]) -> Node:
    left = day["left"][name]
    if left > 0 and name not in day["lost"]:
        share = round(100 * left / look.people[name]["size"])
        return td(style=f"--left:{share}%", data_low=left == 1)[left]
    state = "lost" if name in day["lost"] else "dead" if left else "unconscious"
    words = look.t(f"lifeboat-condition-{state}", who=who(name))
    return td(data_condition=state)[icon(art.CONDITIONS[state]), unseen(words)]


def _turning_points(screens: Screens, look: Look) -> Node:
    events = look.scene.story
    weighty = [n for n, event in enumerate(events) if event["kind"] in _WEIGHTS]
    chosen = sorted(weighty, key=lambda n: (-_WEIGHTS[events[n]["kind"]], -n))[:TURNING_POINTS]
    told: list[Told] = []
    dawn = None
    for number, event in enumerate(events):
        if event["kind"] == "dawn":
            dawn = event
        elif number in chosen or event["kind"] == "ended":
            told += [dawn, event] if dawn else [event]
            dawn = None
    return section(class_="stack lb-turning")[
        h2[look.t("lifeboat-turning-points")], story.lines(screens, look.scene, told)
    ]
