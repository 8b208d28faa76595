"""Provisions and navigation cards, face up."""

from holdout.lifeboat.cards import Cards, printed
from holdout.lifeboat.types.prompts import OfferedCourse
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.portraits import face
from holdout_web.games.lifeboat.scene import BoatScene, what, who
from holdout_web.i18n.wording import Texts
from holdout_web.ui.html import Node, b, button, span
from holdout_web.ui.kit import button as kit_button
from holdout_web.ui.kit import icon, unseen
from holdout_web.ui.pickers import Choice
from holdout_web.ui.screen import Attrs


def card_name(t: Texts, card: str) -> str:
    return t("lifeboat-card-title", card=what(card))


def card_text(t: Texts, card: str, part: str, cards: Cards) -> str:
    """`part` is `gist`, a few words, or `about`, the whole of it."""
    value = cards.strength.get(card) or cards.points.get(card, 0)
    return t(f"{what(card)}.{part}", value=value, jewels=" / ".join(map(str, cards.jewels[1:])))


def gist(boat: BoatScene, card: str) -> str:
    return card_text(boat.t, card, "gist", boat.cards)


def big_card(boat: BoatScene, card: str, action: Attrs, count: int = 1) -> Node:
    picture, family = art.CARDS[card]
    return button({"type": "button", "class": "lb-card", "data-family": family}, action)[
        span(class_="lb-card-picture")[icon(picture), count > 1 and span[f"×{count}"]],
        b[card_name(boat.t, card)],
        " ",
        span(class_="lb-card-gist")[gist(boat, card)],
    ]


def small_card(
    boat: BoatScene, card: str, action: Attrs, label: Node = None, count: int = 1
) -> Node:
    return button({"type": "button", "class": "lb-chip"}, action)[
        art.token(card),
        span[span(class_="lb-label")[label or card_name(boat.t, card)], count > 1 and f" ×{count}"],
    ]


def explained_card(boat: BoatScene, card: str, label: Node, count: int = 1) -> Node:
    """A tap opens its entry in the reference."""
    return small_card(boat, card, boat.scene.explain(f"card-{printed(card)}"), label, count)


def short_name(t: Texts, card: str) -> str:
    return t(f"{what(card)}.short") if t.has(f"{what(card)}.short") else card_name(t, card)


def person_choice(t: Texts, choice: Choice[str], picture: Node, marks: Attrs | None = None) -> Node:
    """One face in a row of `lb-actors`."""
    return button({"type": "button"}, choice.state, marks or {}, choice.tap)[
        picture, span[t(f"{who(choice.item)}.short")]
    ]


def person_button(boat: BoatScene, name: str, label: str, action: Attrs) -> Node:
    """A move that helps someone: their face, and how badly they need it."""
    one = boat.people[name]
    facts = span(class_="button-note", aria_hidden="true")[
        one["needs"] > 0 and [icon(art.DROP), one["needs"], " "], art.health(one)
    ]
    said = [boat.t("lifeboat-needs", count=one["needs"])] if one["needs"] else []
    said.append(boat.t("lifeboat-wounds-of", wounds=one["wounds"], size=one["size"]))
    words = span[label, facts, unseen(f"({'; '.join(said)})")]
    return kit_button([boat.face(name), words], action, "small lb-with-face")


def course_face(boat: BoatScene, card: OfferedCourse) -> Node:
    """Gull, overboard and thirst, from the top down as they are resolved.

    While others have yet to act, it also says what rowing, fighting or drinking would bring them.
    """
    t, falls, thirst = boat.t, card["falls"], card["thirst"]
    if card["lands"]:
        return [_gull(boat, card), span(class_="lb-course-line")[t("lifeboat-course-lands")]]
    everyone = [name for name, one in boat.people.items() if one["condition"] != "lost"]
    if len(falls) == 1:
        fallen = span(class_="lb-fallen")[face(falls[0]), boat.short(falls[0])]
    elif sorted(everyone) == sorted(falls):
        fallen = t("lifeboat-everyone")
    else:
        fallen = _faces(boat, {name: falls.count(name) for name in falls})
    marks = card["marks"] | ({"drunk": "fall"} if card["drinkers"] else {})

    def line(what: str, picture: str, label: str, people: Node) -> Node:
        later = [kind for kind in marks if marks[kind] == what and boat.view["to_act"]]
        return span(class_="lb-course-line", data_line=what)[
            span(class_="lb-course-label")[icon(picture), label],
            " ",
            people or (not later and t("lifeboat-nobody")),
            [[art.marker(kind), unseen(t(f"lifeboat-course-{kind}"))] for kind in later],
            unseen(". "),
        ]

    return [
        card["gull"] != 0 and _gull(boat, card),
        line("fall", art.SPLASH, t("lifeboat-course-overboard"), fallen),
        _warning(boat, "lifeboat-course-drowns", card["drowns"]),
        line("thirst", art.DROP, t("lifeboat-course-thirst"), _faces(boat, thirst)),
        _warning(boat, "lifeboat-course-dies", card["dies"]),
    ]


def _gull(boat: BoatScene, card: OfferedCourse) -> Node:
    change = card["gulls"]
    words = boat.t("lifeboat-course-gull", gull="land" if card["lands"] else change)
    return span(class_="lb-course-gull", data_change=change)[icon(art.GULL), words, unseen(". ")]


def _warning(boat: BoatScene, text: str, people: list[str]) -> Node:
    words = boat.t(text, names=boat.t.listed(map(boat.short, people)))
    return people and span(class_="lb-course-warning")[icon("gi:death-skull"), words, unseen(". ")]


def _faces(boat: BoatScene, counts: dict[str, int]) -> Node:
    return [
        span(class_="lb-counted")[
            face(name),
            unseen(boat.t("lifeboat-times", name=boat.name(name), count=n) + ", "),
            n > 1 and b(aria_hidden="true")[n],
        ]
        for name, n in counts.items()
    ]
