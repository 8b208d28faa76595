"""What has happened: the News tab, the dock's ticker, and the answer to one's own offer."""

from holdout.anarchy.types.events import AnarchyEvent
from holdout_web.games.anarchy.context import TownContext, TownScreens, section
from holdout_web.games.anarchy.retelling import UNTOLD, reader
from holdout_web.games.anarchy.telling import tell
from holdout_web.ui import feed, kit, story
from holdout_web.ui import html as h
from holdout_web.ui.html import Node

TICKER_LINES = 6
ANSWER_STAYS = 10
"""For how many events the answer to an offer stays in the dock."""
_WITHOUT_TERMS = ("declined", "fell_through")
_WORK_DONE = ("did_heal", "did_cure", "did_fix_works", "did_fix_weapon")
_ANSWERS = (*_WITHOUT_TERMS, *_WORK_DONE, "lacked", "traded", "allied", "joined", "moved_in")
_GRIM = ("died", "wounded", "gravely_wounded", "fell_ill", "attacked", "threatened", "raided")


def bulletin(ctx: TownContext, screens: TownScreens, count: int) -> Node:
    """Newest first, under its day's heading: where all act at once, the last thing matters most."""
    t, rows = ctx.t, list[Node]()
    newest = feed.newest_lines(screens, ctx, count, UNTOLD)
    for heading, lines in feed.by_heading(newest, screens.story.is_heading):
        if heading:
            rows.append(h.li(class_="an-news-day")[heading.text])
        elif rows:
            rows.append(h.li(class_="an-kicker an-earlier")[t("anarchy-earlier")])
        rows += [_row(ctx, line.event, line.text) for line in lines]
    more = kit.button(t("anarchy-whole-story"), story.open_story(), "small quiet")
    listed = h.ol(class_="an-news")[rows]
    return section(t("anarchy-tab-news"), [listed, more] if rows else t("anarchy-no-news"))


def _row(ctx: TownContext, event: AnarchyEvent, line: str) -> Node:
    seat, rule = event["by"] if event["kind"] == "declined" else event.get("seat"), event["rule"]
    parts = [kit.icon("gi:newspaper") if seat is None else ctx.avatar(seat), h.span[line]]
    if not rule:
        return h.li(class_="an-said")[h.p[parts]]
    look = "an-bad" if event["kind"] in _GRIM else None
    return h.li(class_=look)[h.button({"type": "button"}, ctx.explain(rule))[parts]]


def ticker(ctx: TownContext, screens: TownScreens, brief: bool = False) -> Node:
    """The last line of news, or a few where there is room."""
    answer = _answer(ctx)
    lines = {
        line.place: line.text for line in feed.newest_lines(screens, ctx, TICKER_LINES, UNTOLD)
    }
    lines.pop(answer or -1, None)
    said = answer is not None and tell(ctx, ctx.story[answer], reader(ctx))
    aloud = answer is not None and ctx.story[answer]["kind"] in _WITHOUT_TERMS
    return [
        h.ol(class_="an-ticker" + " an-brief" * brief)[
            [h.li(id=f"an-line-{number}")[lines[number]] for number in reversed(lines)]
        ],
        said
        and h.p(ctx.alert() if aloud else {}, class_="an-answer", id=f"an-answer-{answer}")[said],
    ]


def _answer(ctx: TownContext) -> int | None:
    """Where the viewer's last deal ended in the story, unless more has happened to them since.

    Other people's news would push it out of the ticker unread.
    """
    for number, event in feed.recent(ctx.story, ANSWER_STAYS):
        kind, parties = event["kind"], (event.get("seat"), event.get("to"))
        if kind == "dusk":
            break
        if ctx.viewer not in (*parties, event.get("by"), *(event.get("seats") or ())):
            continue
        if kind == "traded" and number and ctx.story[number - 1]["kind"] in _WORK_DONE:
            return number - 1 if event.get("deed", "trade") != "trade" else number
        refused_it = kind == "declined" and parties[0] != ctx.viewer
        return number if kind in _ANSWERS and not refused_it else None
    return None


def this_step(ctx: TownContext, screens: TownScreens) -> Node:
    """In a replay, the controls have taken the dock and its ticker."""
    lines = [line.text for line in feed.newest_lines(screens, ctx, 2, UNTOLD)]
    return h.ol(class_="an-step", aria_live="polite")[[h.li[line] for line in reversed(lines)]]
