"""A navigation card in a few words: the gull, who falls in, who thirsts."""

from collections import Counter
from collections.abc import Mapping, Sequence

from holdout.lifeboat.types.prompts import OfferedCourse
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.context import BoatContext, who
from holdout_web.games.lifeboat.loyalties import marks
from holdout_web.ui.html import Node, b, span
from holdout_web.ui.kit import icon, unseen

_SIGNS = {1: "+1", 0: "0", -1: "\N{MINUS SIGN}1"}


def course_face(boat: BoatContext, card: OfferedCourse) -> Node:
    """Gull, overboard and thirst, from the top down as they are resolved.

    While others have yet to act, it also says what rowing, fighting or drinking would bring them.
    """
    t = boat.t
    if card["lands"]:
        return [_gull(boat, card), span(class_="lb-course-lines")[t("lifeboat-course-lands")]]
    aboard = [name for name, one in boat.people.items() if one["condition"] != "lost"]
    living = [name for name in aboard if boat.alive(name) and name not in card["drowns"]]
    marked = card["marks"] | ({"drunk": "fall"} if card["drinkers"] else {})

    def line(what: str, picture: str, label: str, people: Node) -> Node:
        kinds = [kind for kind in marked if marked[kind] == what and boat.view["to_act"]]
        later = [
            span(class_="lb-later")[
                " ",
                span(aria_hidden="true")[
                    (people or n > 0) and "+\N{NO-BREAK SPACE}", t(f"lifeboat-course-{kind}.short")
                ],
                unseen(t(f"lifeboat-course-{kind}")),
            ]
            for n, kind in enumerate(kinds)
        ]
        nobody = not later and span(class_="lb-later")[t("lifeboat-nobody")]
        return span(class_="lb-course-line", data_line=what)[
            span(class_="lb-course-label")[icon(picture), label],
            " ",
            people or nobody,
            later,
            unseen(". "),
        ]

    falls, thirst = (
        _people(boat, Counter(card["falls"]), aboard),
        _people(boat, card["thirst"], living),
    )
    return [
        card["gull"] != 0 and _gull(boat, card),
        span(class_="lb-course-lines")[
            line("fall", art.SPLASH, t("lifeboat-course-overboard"), falls),
            _warning(boat, "lifeboat-course-drowns", card["drowns"]),
            line("thirst", art.DROP, t("lifeboat-course-thirst"), thirst),
            _warning(boat, "lifeboat-course-dies", card["dies"]),
        ],
    ]


def _gull(boat: BoatContext, card: OfferedCourse) -> Node:
    change = card["gulls"]
    words = boat.t("lifeboat-course-gull", gull="land" if card["lands"] else change)
    return span(class_="lb-course-gull", data_change=change)[
        icon(art.GULL),
        span(class_="lb-gull-words")[words],
        span(class_="lb-gull-sign", aria_hidden="true")[_SIGNS[change]],
        unseen(". "),
    ]


def _warning(boat: BoatContext, text: str, people: list[str]) -> Node:
    named = (boat.t(f"{who(name, boat.me)}.short") for name in _me_first(boat, people))
    words = boat.t(text, names=boat.t.listed(named))
    return people and span(class_="lb-course-warning")[words, unseen(". ")]


def _me_first(boat: BoatContext, people: Sequence[str]) -> list[str]:
    return sorted(people, key=lambda name: name != boat.me)


def _people(boat: BoatContext, counts: Mapping[str, int], among: Sequence[str]) -> Node:
    """Their names; or "everyone", or "all but" a few, where that takes fewer."""
    t, spared = boat.t, [name for name in among if name not in counts]
    usual = min(counts.values(), default=1)
    worse = [name for name in counts if counts[name] > usual]
    if len(spared) + len(worse) + 1 >= len(counts) or len(spared) > 2:
        return _listed(boat, list(counts), counts)
    return [
        worse and [_listed(boat, worse, counts), ", "],
        b[t("lifeboat-everyone", rest=bool(worse))],
        usual > 1 and f" ×{usual}",
        spared and [f" ({t('lifeboat-but')} ", _listed(boat, spared, {}), ")"],
    ]


def _listed(boat: BoatContext, people: Sequence[str], counts: Mapping[str, int]) -> list[Node]:
    """One who has no count is named as an exception."""

    def named(name: str) -> Node:
        t, one, count = boat.t, who(name, boat.me), counts.get(name, 0)
        return b(class_="lb-named", data_me=name == boat.me and count > 0)[
            marks(boat, name) if name != boat.me else None,
            t(f"{one}.short") if count else t("lifeboat-left-out", who=one),
            count > 1 and f" ×{count}",
        ]

    between = ", " if counts else f" {boat.t('lifeboat-but.and')} "
    return [[n > 0 and between, named(name)] for n, name in enumerate(_me_first(boat, people))]
