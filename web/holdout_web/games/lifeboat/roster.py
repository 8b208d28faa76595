"""Everyone's figures and open cards from the bow to the stern, and the latest of the story."""

from holdout.engine.events import Told
from holdout_web.games.lifeboat import art, telling
from holdout_web.games.lifeboat.cards import course_face
from holdout_web.games.lifeboat.look import Look, Person, card_names, who
from holdout_web.ui import story
from holdout_web.ui.html import Node, b, button, div, li, ol, section, span
from holdout_web.ui.kit import icon, icon_button, unseen
from holdout_web.ui.markup import reused
from holdout_web.ui.screen import Screens

LATEST = 5
"""A short screen hides all but the last two."""
SURELY_SEEN = 3
"""The dock may cover the end of a longer night's story, so its deaths come first."""

_NIGHTFALL = ("steered", "drifted", "becalmed")
_DAYTIME = ("rested", "rowed", "demanded", "swapped", "took", "stole", "creeping", "healed")
_DAYTIME += ("raised_parasol", "signalled", "feast_proposed", "cast_off")
_ON_THE_CARD = ("course", "fell", "thirsty", "provisions", "picked", "dawn")


def roster(look: Look) -> Node:
    return ol(class_="lb-roster", aria_label=look.t("lifeboat-roster"))[
        [li(id=f"lb-row-{one['character']}")[_tile(look, one)] for one in look.view["boat"]]
    ]


def condition(look: Look, one: Person) -> str:
    return look.t(f"lifeboat-condition-{one['condition']}", who=who(one["character"]))


def _tile(look: Look, one: Person) -> Node:
    """Most tiles are the same from tap to tap, and together they are a third of the screen."""
    name, seat, scene = one["character"], one["seat"], look.scene
    asked = look.prompt.get("manner") != "anyone" and name in look.waiting
    player = (look.player(name), name == look.me, seat in scene.bots, seat in scene.away)
    inputs = (look.t.language, one, asked, player, name == look.view["helmsman"])
    if "friend" in one:  # A revealed tile shows other people's faces too.
        return _draw_tile(look, one, asked)
    return reused(inputs, lambda: _draw_tile(look, one, asked))


def _draw_tile(look: Look, one: Person, asked: bool) -> Node:
    name, awake = one["character"], one["condition"] == "conscious"
    attrs = {
        "type": "button",
        "class": "lb-tile",
        "data-condition": one["condition"],
        "aria-current": asked and "true",
        "data-mine": name == look.me,
    }
    state = (
        [art.health(one), span(class_="lb-stat")[icon(art.FIST), one["strength"]]]
        if awake
        else span(class_="lb-state")[icon(art.CONDITIONS[one["condition"]]), condition(look, one)]
    )
    return button(attrs, look.scene.set(sheet="person", about=name))[
        look.face(name),
        span(class_="lb-tile-text")[
            span(class_="lb-tile-names")[
                b[look.short(name)],
                " ",
                one["seat"] in look.scene.bots and icon("lu:bot"),
                one["seat"] in look.scene.away and icon("lu:wifi-off"),
                span[look.player(name)],
            ],
            span(class_="lb-tile-facts", aria_hidden="true")[state, _holdings(look, one)],
            unseen(_in_words(look, one)),
        ],
    ]


def _holdings(look: Look, one: Person) -> Node:
    closed = one["closed"] > 0 and span(class_="lb-token", data_family="back")[one["closed"]]
    if one.get("hand"):
        closed = span(class_="lb-revealed")[[art.token(card) for card in one["hand"]]]
    loyalties = "friend" in one and [
        span(class_="lb-stat")[icon(picture), look.face(one[key])]
        for key, picture in art.LOYALTIES.items()
    ]
    return [closed, [art.token(card) for card in one["open"]], loyalties]


def _in_words(look: Look, one: Person) -> str:
    t = look.t
    figures = {key: one[key] for key in ("wounds", "size", "strength", "closed")}
    parts = [condition(look, one), t("lifeboat-figures", **figures)]
    roles = {"lifeboat-is-you": one["character"] == look.me, "bot": one["seat"] in look.scene.bots}
    roles["phone-is-away"] = one["seat"] in look.scene.away
    parts[:0] = [t(text) for text, so in roles.items() if so]
    if one["open"]:
        parts.append(t("lifeboat-open-cards", cards=card_names(t, one["open"])))
    if "hand" in one:
        parts.append(card_names(t, one["hand"]))
        parts += [t(f"lifeboat-{key}", who=who(one[key])) for key in ("friend", "enemy")]
    parts += [t(f"lifeboat-marker-{kind}") for kind in one["markers"]]
    if one["needs"]:
        parts.append(t("lifeboat-needs", count=one["needs"]))
    if one["swimming"]:
        parts.append(t("lifeboat-in-the-water"))
    if one["character"] == look.view["helmsman"]:
        parts.append(t("lifeboat-at-the-helm"))
    return "; ".join(parts)


def news(screens: Screens, look: Look) -> Node:
    """The last lines; or, until the next day's first action, all that the night brought."""
    night, scene = _last_night(look), look.scene
    more = icon_button(look.t("lifeboat-whole-story"), "lu:scroll-text", story.open_story())
    if not night:
        return div(class_="lb-news lb-brief")[story.latest(screens, scene, LATEST), more]
    faces = [event["card"] for event in night if event["kind"] == "course"]
    told = telling.summed_up([event for event in night if event["kind"] not in _ON_THE_CARD])
    under_way = look.view["phase"] == "navigation"
    if not under_way and len(told) > SURELY_SEEN:
        told.sort(key=lambda event: event["kind"] not in ("died", "lost"))
    return section(class_="lb-night", aria_label=look.t("lifeboat-last-night"))[
        [div(class_="lb-course", id=f"lb-played-{f['id']}")[course_face(look, f)] for f in faces],
        div(class_=["lb-news", under_way and "lb-brief"])[
            story.lines(screens, scene, told[-LATEST:] if under_way else told, False), more
        ],
    ]


def _last_night(look: Look) -> list[Told]:
    events: list[Told] = []
    for event in reversed(look.scene.story):
        if event["kind"] in _DAYTIME:
            break
        events.append(event)
        if event["kind"] in _NIGHTFALL:
            return events[::-1]
    return []
