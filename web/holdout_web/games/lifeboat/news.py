"""The latest of the story, the card that is being played, and a reminder of last night."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from holdout.lifeboat.types.prompts import CourseFace, OfferedCourse
from holdout_web.games.lifeboat.context import BoatContext, BoatScreens, StoryEvent
from holdout_web.games.lifeboat.courses import course_face
from holdout_web.ui import feed, story
from holdout_web.ui.html import Node, b, div, p, section
from holdout_web.ui.kit import icon_button

LATEST = 5
"""The room on the screen decides how many of them show."""

_NIGHTFALL = ("blown", "steered", "drifted", "becalmed")
_DAYTIME = ("rested", "rowed", "demanded", "swapped", "took", "stole", "creeping", "healed")
_DAYTIME += ("offered_seat", "raised_parasol", "signalled", "feast_proposed", "cast_off")
_DAY_OR_NIGHTFALL = {*_DAYTIME, *_NIGHTFALL}
_ON_THE_CARD = ("course", "fell", "thirsty", "gull", "gull_left")
_BY_WEIGHT = ("died", "lost", "fainted", "gull gull_left", "fell", "wounded", "washed_away")
"""What the morning recalls of the night. A short screen cuts off the end."""


def news(screens: BoatScreens, boat: BoatContext) -> Node:
    """The last lines. At night its card stands over them; in the morning a reminder does."""
    night, ctx = _last_night(boat.ctx.story), boat.ctx
    more = icon_button(boat.t("lifeboat-whole-story"), "lu:scroll-text", story.open_story())
    if boat.hand_hidden:
        ctx = replace(ctx, story=[e for e in ctx.story[-story.PAGE :] if _is_open(e)])
    if not night:
        return div(class_="lb-news")[story.latest(screens, ctx, LATEST), more]
    if any(event["kind"] == "dawn" for event in night):
        return div(class_="lb-news")[_reminder(screens, boat, night), more]
    told = replace(ctx, story=[event for event in night if event["kind"] not in _ON_THE_CARD])
    return section(class_="lb-night", aria_label=boat.t("lifeboat-last-night"))[
        [
            div(class_="lb-course", id=f"lb-played-{card['id']}")[course_face(boat, card)]
            for card in _played(boat, night)
        ],
        div(class_="lb-news")[story.latest(screens, told, LATEST), more],
    ]


def _is_open(event: StoryEvent) -> bool:
    """Whether the line names no closed card."""
    return event["kind"] not in ("picked", "took", "stole", "discarded", "gave")


def _reminder(screens: BoatScreens, boat: BoatContext, night: Sequence[StoryEvent]) -> Node:
    """One paragraph, under the day that it happened on, with the gravest first.

    The wounds of a fall tell of the fall too.
    """
    t, night = boat.t, list(_outcomes(night))
    weighty = [event for kinds in _BY_WEIGHT for event in night if event["kind"] in kinds.split()]
    if any(event["kind"] == "wounded" and event["cause"] == "fall" for event in night):
        weighty = [event for event in weighty if event["kind"] != "fell"]
    told = [line.text for line in story.backwards(screens, boat.ctx, weighty)][::-1]
    return p(class_="lb-reminder")[
        b[t("lifeboat-night-of", day=boat.view["day"] - 1)],
        " ",
        " ".join(told) or t("lifeboat-quiet-night"),
    ]


def _outcomes(night: Sequence[StoryEvent]) -> Iterator[StoryEvent]:
    """Of one who fainted or died, only that. What led to it would be told after it."""
    dead = {e["who"] for e in night if e["kind"] == "died" or e["kind"] == "lost"}
    down = dead | {event["who"] for event in night if event["kind"] == "fainted"}
    for event in night:
        match event:
            case {"kind": "fainted", "who": name} if name in dead:
                pass
            case {"kind": "wounded" | "washed_away", "who": name} if name in down:
                pass
            case {"kind": "fell"}:
                if people := [name for name in event["people"] if name not in down]:
                    yield {**event, "people": people}
            case _:
                yield event


def _last_night(events: Sequence[StoryEvent]) -> Sequence[StoryEvent]:
    marks = ((n, e["kind"]) for n, e in feed.recent(events) if e["kind"] in _DAY_OR_NIGHTFALL)
    start, kind = next(marks, (0, None))
    if kind not in _NIGHTFALL:
        return []
    earlier, kind = next(marks, (0, None))
    return events[earlier if kind == "blown" else start :]


def _played(boat: BoatContext, night: Sequence[StoryEvent]) -> Iterator[OfferedCourse]:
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
