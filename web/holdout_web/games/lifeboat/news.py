"""The latest of the story, and after nightfall the cards that were played."""

from collections import Counter
from collections.abc import Iterator, Sequence

from holdout.lifeboat.types.prompts import CourseFace, OfferedCourse
from holdout_web.games.lifeboat import sentences
from holdout_web.games.lifeboat.cards import course_face
from holdout_web.games.lifeboat.scene import BoatScene, BoatScreens, StoryEvent
from holdout_web.ui import feed, story
from holdout_web.ui.html import Node, div, section
from holdout_web.ui.kit import icon_button

LATEST = 5
"""A short screen hides all but the last two."""
SURELY_SEEN = 3
"""The dock may cover the end of a longer night's story, so its deaths come first."""

_NIGHTFALL = ("blown", "steered", "drifted", "becalmed")
_DAYTIME = ("rested", "rowed", "demanded", "swapped", "took", "stole", "creeping", "healed")
_DAYTIME += ("offered_seat", "raised_parasol", "signalled", "feast_proposed", "cast_off")
_DAY_OR_NIGHTFALL = {*_DAYTIME, *_NIGHTFALL}
_ON_THE_CARD = ("course", "fell", "thirsty", "provisions", "picked", "dawn")


def news(screens: BoatScreens, boat: BoatScene) -> Node:
    """The last lines; or, until the next day's first action, all that the night brought."""
    night, scene = _last_night(boat.scene.story), boat.scene
    more = icon_button(boat.t("lifeboat-whole-story"), "lu:scroll-text", story.open_story())
    if not night:
        return div(class_="lb-news lb-brief")[story.latest(screens, scene, LATEST), more]
    told = sentences.summed_up([event for event in night if event["kind"] not in _ON_THE_CARD])
    under_way = boat.view["phase"] == "navigation"
    if not under_way and len(told) > SURELY_SEEN:
        told.sort(key=lambda event: event["kind"] not in ("died", "lost"))
    return section(class_="lb-night", aria_label=boat.t("lifeboat-last-night"))[
        [
            div(class_="lb-course", id=f"lb-played-{card['id']}")[course_face(boat, card)]
            for card in _played(boat, night)
        ],
        div(class_=["lb-news", under_way and "lb-brief"])[
            story.lines(screens, scene, told[-LATEST:] if under_way else told, False), more
        ],
    ]


def _last_night(events: Sequence[StoryEvent]) -> Sequence[StoryEvent]:
    marks = ((n, e["kind"]) for n, e in feed.recent(events) if e["kind"] in _DAY_OR_NIGHTFALL)
    start, kind = next(marks, (0, None))
    if kind not in _NIGHTFALL:
        return []
    earlier, kind = next(marks, (0, None))
    return events[earlier if kind == "blown" else start :]


def _played(boat: BoatScene, night: Sequence[StoryEvent]) -> Iterator[OfferedCourse]:
    """A card shows what it has done; and while people are in the water, what it has yet to do."""
    cards = [(n, event["card"]) for n, event in enumerate(night) if event["kind"] == "course"]
    ends = [n for n, _ in cards[1:]] + [None]
    swimming, prompt = any(one["swimming"] for one in boat.view["boat"]), boat.prompt
    for (start, card), end in zip(cards, ends, strict=False):
        done = _done_by(card, night[start:end])
        if end is None and prompt and prompt["kind"] == "fall":
            done["falls"] += prompt["again"]
            done["thirst"] = prompt["thirst"]
        elif end is None and swimming:  # An offer has interrupted the fall.
            done["falls"], done["thirst"] = card["falls"], card["thirst"]
        yield done


def _done_by(card: CourseFace, events: Sequence[StoryEvent]) -> OfferedCourse:
    gulls, falls, thirst = 0, list[str](), Counter[str]()
    for event in events:
        match event["kind"]:
            case "gull" | "gull_left":
                gulls = card["gull"]
            case "fell":
                falls += event["people"]
            case "thirsty":
                thirst[event["who"]] += len(event["causes"])
            case "shaded":
                thirst[event["who"]] -= 1
    return {
        **card,
        "gulls": gulls,
        "falls": falls,
        "thirst": +thirst,
        "drinkers": False,
        "lands": False,
        "drowns": [],
        "dies": [],
        "marks": {},
    }
