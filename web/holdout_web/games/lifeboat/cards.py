"""Provisions and navigation cards, face up."""

from holdout.lifeboat.cards import Cards
from holdout.lifeboat.types.prompts import CourseFace
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.portraits import face
from holdout_web.games.lifeboat.scene import BoatScene, names, what, who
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


def course_face(boat: BoatScene, card: CourseFace, warn: bool = False) -> Node:
    """Gull, overboard and thirst, from the top down as they are resolved.

    A card that is still to be chosen has to `warn`: of drowning, and of whoever yet rows or fights.
    """
    t, falls, thirst = boat.t, card["falls"], card["thirst"]
    everyone = [name for name, one in boat.people.items() if one["condition"] != "lost"]
    if len(falls) == 1:
        fallen = span(class_="lb-fallen")[face(falls[0]), boat.short(falls[0])]
    elif set(everyone) <= set(falls) and len(set(falls)) == len(falls):
        fallen = t("lifeboat-everyone")
    else:
        fallen = _faces(boat, {name: falls.count(name) for name in falls})
    extras = [kind for kind, key in (("fought", "fight"), ("rowed", "oars")) if card[key]]
    extras = extras if warn else []
    drowns = card["drowns"] if warn else []
    return [
        card["gull"] != 0
        and span(class_="lb-course-gull", data_crossed=card["gull"] < 0)[
            icon(art.GULL), t("lifeboat-course-gull", gull=card["gull"])
        ],
        span(class_="lb-course-line")[
            span(class_="lb-course-label")[icon(art.SPLASH), t("lifeboat-course-overboard")],
            " ",
            fallen,
            warn and card["drinkers"] and [art.marker("drunk"), unseen(t("lifeboat-course-drunk"))],
            unseen(". "),
        ],
        drowns
        and span(class_="lb-course-warning")[
            icon("gi:death-skull"), t("lifeboat-course-drowns", names=names(t, drowns))
        ],
        span(class_="lb-course-line")[
            span(class_="lb-course-label")[icon(art.DROP), t("lifeboat-course-thirst")],
            " ",
            (thirst or not extras) and _faces(boat, thirst),
            [[art.marker(kind), unseen(t(f"lifeboat-course-{kind}"))] for kind in extras],
        ],
    ]


def _faces(boat: BoatScene, counts: dict[str, int]) -> Node:
    if not counts:
        return boat.t("lifeboat-nobody")
    return [
        span(class_="lb-counted")[
            face(name),
            unseen(boat.t("lifeboat-times", name=boat.name(name), count=n) + ", "),
            n > 1 and b(aria_hidden="true")[n],
        ]
        for name, n in counts.items()
    ]
