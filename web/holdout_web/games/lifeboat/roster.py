"""Everyone's figures and open cards from the bow to the stern, and the latest of the story."""

from holdout.lifeboat.types.views import Person
from holdout_web.games.lifeboat import art, sentences
from holdout_web.games.lifeboat.cards import course_face
from holdout_web.games.lifeboat.scene import BoatScene, BoatScreens, StoryEvent, card_names, who
from holdout_web.ui import feed, story
from holdout_web.ui.html import Node, b, button, div, li, ol, section, span
from holdout_web.ui.kit import icon, icon_button, unseen
from holdout_web.ui.markup import reused

LATEST = 5
"""A short screen hides all but the last two."""
SURELY_SEEN = 3
"""The dock may cover the end of a longer night's story, so its deaths come first."""

_NIGHTFALL = ("steered", "drifted", "becalmed")
_DAYTIME = ("rested", "rowed", "demanded", "swapped", "took", "stole", "creeping", "healed")
_DAYTIME += ("raised_parasol", "signalled", "feast_proposed", "cast_off")
_DAY_OR_NIGHTFALL = {*_DAYTIME, *_NIGHTFALL}
_ON_THE_CARD = ("course", "fell", "thirsty", "provisions", "picked", "dawn")


def roster(boat: BoatScene) -> Node:
    return ol(class_="lb-roster", aria_label=boat.t("lifeboat-roster"))[
        [li(id=f"lb-row-{one['character']}")[_tile(boat, one)] for one in boat.view["boat"]]
    ]


def condition(boat: BoatScene, one: Person) -> str:
    return boat.t(f"lifeboat-condition-{one['condition']}", who=who(one["character"]))


def _tile(boat: BoatScene, one: Person) -> Node:
    """Most tiles are the same from tap to tap, and together they are a third of the screen."""
    name, seat, scene = one["character"], one["seat"], boat.scene
    asked = not boat.to_anyone and name in boat.waiting
    player = (boat.player(name), name == boat.me, seat in scene.bots, seat in scene.away)
    inputs = (boat.t.language, one, asked, player, name == boat.view["helmsman"])
    if "friend" in one:  # A revealed tile shows other people's faces too.
        return _draw_tile(boat, one, asked)
    return reused(inputs, lambda: _draw_tile(boat, one, asked))


def _draw_tile(boat: BoatScene, one: Person, asked: bool) -> Node:
    name, awake = one["character"], one["condition"] == "conscious"
    attrs = {
        "type": "button",
        "class": "lb-tile",
        "data-condition": one["condition"],
        "aria-current": asked and "true",
        "data-mine": name == boat.me,
    }
    state = (
        [art.health(one), span(class_="lb-stat")[icon(art.FIST), one["strength"]]]
        if awake
        else span(class_="lb-state")[icon(art.CONDITIONS[one["condition"]]), condition(boat, one)]
    )
    return button(attrs, boat.scene.set(sheet="person", about=name))[
        boat.face(name),
        span(class_="lb-tile-text")[
            span(class_="lb-tile-names")[
                b[boat.short(name)],
                " ",
                one["seat"] in boat.scene.bots and icon("lu:bot"),
                one["seat"] in boat.scene.away and icon("lu:wifi-off"),
                span[boat.player(name)],
            ],
            span(class_="lb-tile-facts", aria_hidden="true")[state, _holdings(boat, one)],
            unseen(_in_words(boat, one)),
        ],
    ]


def _holdings(boat: BoatScene, one: Person) -> Node:
    closed = one["closed"] > 0 and span(class_="lb-token", data_family="back")[one["closed"]]
    if "hand" in one and (hand := one["hand"]):
        closed = span(class_="lb-revealed")[[art.token(card) for card in hand]]
    loyalties = [
        span(class_="lb-stat")[icon(art.LOYALTIES[key]), boat.face(other)]
        for key, other in _revealed_loyalties(one)
    ]
    return [closed, [art.token(card) for card in one["open"]], loyalties]


def _revealed_loyalties(one: Person) -> list[tuple[str, str]]:
    if "friend" in one and "enemy" in one:
        return [("friend", one["friend"]), ("enemy", one["enemy"])]
    return []


def _in_words(boat: BoatScene, one: Person) -> str:
    t = boat.t
    figures = {key: one[key] for key in ("wounds", "size", "strength", "closed")}
    parts = [condition(boat, one), t("lifeboat-figures", **figures)]
    roles = {"lifeboat-is-you": one["character"] == boat.me, "bot": one["seat"] in boat.scene.bots}
    roles["phone-is-away"] = one["seat"] in boat.scene.away
    parts[:0] = [t(text) for text, so in roles.items() if so]
    if one["open"]:
        parts.append(t("lifeboat-open-cards", cards=card_names(t, one["open"])))
    if "hand" in one:
        parts.append(card_names(t, one["hand"]))
        parts += [t(f"lifeboat-{key}", who=who(other)) for key, other in _revealed_loyalties(one)]
    parts += [t(f"lifeboat-marker-{kind}") for kind in one["markers"]]
    if one["needs"]:
        parts.append(t("lifeboat-needs", count=one["needs"]))
    if one["swimming"]:
        parts.append(t("lifeboat-in-the-water"))
    if one["character"] == boat.view["helmsman"]:
        parts.append(t("lifeboat-at-the-helm"))
    return "; ".join(parts)


def news(screens: BoatScreens, boat: BoatScene) -> Node:
    """The last lines; or, until the next day's first action, all that the night brought."""
    night, scene = _last_night(boat), boat.scene
    more = icon_button(boat.t("lifeboat-whole-story"), "lu:scroll-text", story.open_story())
    if not night:
        return div(class_="lb-news lb-brief")[story.latest(screens, scene, LATEST), more]
    faces = [event["card"] for event in night if event["kind"] == "course"]
    told = sentences.summed_up([event for event in night if event["kind"] not in _ON_THE_CARD])
    under_way = boat.view["phase"] == "navigation"
    if not under_way and len(told) > SURELY_SEEN:
        told.sort(key=lambda event: event["kind"] not in ("died", "lost"))
    return section(class_="lb-night", aria_label=boat.t("lifeboat-last-night"))[
        [div(class_="lb-course", id=f"lb-played-{f['id']}")[course_face(boat, f)] for f in faces],
        div(class_=["lb-news", under_way and "lb-brief"])[
            story.lines(screens, scene, told[-LATEST:] if under_way else told, False), more
        ],
    ]


def _last_night(boat: BoatScene) -> list[StoryEvent]:
    first, rest = feed.since(boat.scene.story, lambda event: event["kind"] in _DAY_OR_NIGHTFALL)
    return [first, *rest] if first and first["kind"] in _NIGHTFALL else []
