"""The morning, as the front page of the town's paper."""

from collections.abc import Sequence
from typing import NamedTuple

from holdout.anarchy.types.events import AnarchyEvent, Dawn
from holdout_web.games.anarchy.context import TownContext
from holdout_web.games.anarchy.deck import Deck
from holdout_web.games.anarchy.drama import props
from holdout_web.games.anarchy.drama.headlines import Headline, headlines
from holdout_web.ui import faces, kit
from holdout_web.ui.drama import Scene, at
from holdout_web.ui.html import Node, b, div, i, p, small, span

COLUMNS = 3
ADVERTS = 13
LOOSE, FULL = 365, 410
"""With more letters than these the photograph shrinks, and then the type."""
FIRST_COLUMN, NEXT_COLUMN = 1.5, 0.5
"""When the news is set, in seconds."""
_LOOKS: dict[str, faces.Eyes] = {
    "killed": "dead",
    "died": "dead",
    "fought": "angry",
    **dict.fromkeys(("bank_held", "gravely_wounded", "home_taken", "expelled"), "scared"),
    **dict.fromkeys(("bank_robbed", "allied", "moved_in", "alms", "recovered"), "glad"),
}
_WOUNDS = {"wounded": 1, "gravely_wounded": 2}


class PaperColumn(NamedTuple):
    topic: str
    photos: Node
    words: str


def front_page(
    town: TownContext, dawn: Dawn, yesterday: Sequence[AnarchyEvent], night: Sequence[AnarchyEvent]
) -> Scene:
    t, deck, day, card = town.t, town.deck, dawn["day"], dawn["card"]
    news = headlines(town, yesterday, night)[:COLUMNS]
    days_left = town.view["options"]["days"] - day + 1
    title, _, effects = lead_story(deck, card, days_left)
    columns = [PaperColumn(each.topic, _photos(town, each), each.words) for each in news]
    page = newspaper(deck, day, days_left, card, columns)
    printed = {id(event) for each in news for event in each.events}
    return Scene(
        kind="paper",
        heading=props.heading(town, day),
        picture=props.street("dawn", page),
        caption=t("anarchy-paper.caption", day=day, title=title),
        note=" ".join(filter(None, (effects, *(each.words for each in news)))),
        tells=[dawn, *(event for event in night if id(event) in printed)],
        length=5000 + 1500 * len(news),
        sound="dawn",
        weight=2 if card else 1,
        bare=True,
    )


def lead_story(deck: Deck, card: str | None, days_left: int) -> tuple[str, str, str]:
    """Its title, its flavour, and what it does. The first day has no card."""
    t = deck.t
    if card:
        return deck.name(card), deck.flavour(card), " ".join(deck.effects(card))
    first = t("anarchy-paper-first"), t("anarchy-paper-first.flavour")
    return *first, t("anarchy-paper-first.about", n=days_left)


def newspaper(
    deck: Deck, day: int, days_left: int, card: str | None, news: Sequence[PaperColumn]
) -> Node:
    t, (title, flavour, effects) = deck.t, lead_story(deck, card, days_left)
    starts = [at(FIRST_COLUMN + NEXT_COLUMN * place) for place in range(len(news) + 1)]
    columns = [
        div(class_="an-column", data_topic=topic, style=when)[span[photos], p[words]]
        for (topic, photos, words), when in zip(news, starts, strict=False)
    ]
    if len(news) < COLUMNS:
        columns.append(
            div(class_="an-advert", style=starts[-1])[
                small[t("anarchy-paper-advert")], t(f"anarchy-paper-advert.n{day % ADVERTS}")
            ]
        )
    letters = 2 * len(title) + len(effects + flavour) + sum(len(n.words) + 25 for n in news)
    fill = "loose" if letters < LOOSE else "full" if letters < FULL else "tight"
    return div(class_="an-paper", data_news=len(news), data_fill=fill)[
        div(class_="an-masthead")[
            b[t("anarchy-paper")],
            p[
                span[t("anarchy-paper.issue", day=day)],
                span[t("anarchy-paper.left", n=days_left - 1)],
            ],
        ],
        div(class_="an-lead")[
            b(style=f"--letters:{max(map(len, title.split()), default=1)}")[title],
            div(class_="an-photo")[deck.icon(card) if card else kit.icon("gi:anarchy")],
            p[effects and span[effects], i[flavour]],
        ],
        div(class_="an-columns")[columns],
    ]


def _photos(town: TownContext, news: Headline) -> Node:
    eyes, wounds = _LOOKS.get(news.topic, "open"), _WOUNDS.get(news.topic, 0)
    return [
        faces.face(town.cast[seat], eyes, wounds, news.topic == "fell_ill")
        for seat in news.seats[:2]
    ]
