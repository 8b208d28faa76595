"""What has happened: the News tab, the dock's ticker, and the answer to one's own offer."""

from collections.abc import Iterator
from itertools import islice

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.engine.events import Told
from holdout_web.games.anarchy.sight import Sight, section
from holdout_web.games.anarchy.telling import newest_first
from holdout_web.ui import kit, story
from holdout_web.ui.screen import Screens

TICKER_LINES = 6
ANSWER_STAYS = 10
"""For how many events the answer to an offer stays in the dock."""
_WITHOUT_TERMS = ("declined", "fell_through")
_ANSWERS = (*_WITHOUT_TERMS, "lacked", "traded")
_GRIM = ("died", "wounded", "gravely_wounded", "fell_ill", "attacked", "threatened", "raided")


def _told(sight: Sight, screens: Screens, count: int) -> Iterator[tuple[int, str]]:
    scene = sight.scene
    told = ((n, story.tell(screens, scene.story[n], scene)) for n in newest_first(scene.story))
    return islice(((number, line) for number, line in told if line), count)


def bulletin(sight: Sight, screens: Screens, count: int) -> Node:
    """Newest first, under its day's heading: where all act at once, the last thing matters most."""
    t, events = sight.t, sight.scene.story
    rows: list[Node] = []
    day: list[Node] = []
    for number, line in _told(sight, screens, count):
        if screens.is_heading(events[number]):
            rows += [h.li(class_="an-news-day")[line], day]
            day = []
        else:
            day.append(_row(sight, events[number], line))
    if rows and day:
        rows.append(h.li(class_="an-kicker an-earlier")[t("anarchy-earlier")])
    more = kit.button(t("anarchy-whole-story"), story.open_story(), "small quiet")
    lines = h.ol(class_="an-news")[rows, day]
    return section(t("anarchy-tab-news"), [lines, more] if rows or day else t("anarchy-no-news"))


def _row(sight: Sight, event: Told, line: str) -> Node:
    seat, rule = event.get("by" if event["kind"] == "declined" else "seat"), event["rule"]
    parts = [kit.icon("gi:newspaper") if seat is None else sight.avatar(seat), h.span[line]]
    if not rule:
        return h.li(class_="an-said")[h.p[parts]]
    look = "an-bad" if event["kind"] in _GRIM else None
    return h.li(class_=look)[h.button({"type": "button"}, sight.scene.explain(rule))[parts]]


def ticker(sight: Sight, screens: Screens, brief: bool = False) -> Node:
    """The last line of news, or a few where there is room."""
    answer = _answer(sight)
    lines = dict(_told(sight, screens, TICKER_LINES))
    lines.pop(answer or -1, None)
    said = answer is not None and screens.tell(sight.scene.story[answer], sight.scene)
    aloud = answer is not None and sight.scene.story[answer]["kind"] in _WITHOUT_TERMS
    return [
        h.ol(class_="an-ticker" + " an-brief" * brief)[
            [h.li(id=f"an-line-{number}")[lines[number]] for number in reversed(lines)]
        ],
        said
        and h.p(sight.alert() if aloud else {}, class_="an-answer", id=f"an-answer-{answer}")[said],
    ]


def _answer(sight: Sight) -> int | None:
    """Its place in the story. Other people's news would push it out of the ticker unread."""
    events = sight.scene.story
    for number in islice(reversed(range(len(events))), ANSWER_STAYS):
        kind, ours = events[number]["kind"], events[number].get("seat") == sight.seat
        if ours and kind in _ANSWERS:
            return number
        if ours or kind == "dusk":
            break
    return None


def this_step(sight: Sight, screens: Screens) -> Node:
    """In a replay, the controls have taken the dock and its ticker."""
    lines = [line for _, line in _told(sight, screens, 2)]
    return h.ol(class_="an-step", aria_live="polite")[[h.li[line] for line in reversed(lines)]]
