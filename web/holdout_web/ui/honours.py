"""At the end: who kept their word most, who broke it most, and whose seats changed hands."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from holdout.engine.talk.verdicts import reputations
from holdout_web.ui import html as h
from holdout_web.ui import kit, story
from holdout_web.ui.context import ScreenContext
from holdout_web.ui.drama import Scene
from holdout_web.ui.former_players import RENAMED
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Screens


@dataclass(frozen=True)
class _Honour:
    picture: str
    title: str
    seats: list[int]
    line: str


def board(screens: Screens, ctx: ScreenContext) -> Node:
    rows = [
        h.div(class_="honour")[kit.icon(each.picture), h.p[h.b[each.title], h.span[each.line]]]
        for each in _honours(screens, ctx)
    ]
    if changes := list(_seat_changes(screens, ctx)):
        about = h.p[h.b[ctx.t("seat-changes")], [h.span[line] for line in changes]]
        rows.append(h.div(class_="honour")[kit.icon("lu:users"), about])
    return rows and h.div(class_="page honours")[rows]


def _seat_changes(screens: Screens, ctx: ScreenContext) -> Iterator[str]:
    day = 0
    for event in ctx.story if ctx.former.changes() else ():
        day += screens.story.is_heading(event)
        if event["kind"] == RENAMED:
            yield ctx.t("seat-changes.line", day=max(1, day), line=story.tell(screens, event, ctx))


def scenes(screens: Screens, ctx: ScreenContext) -> Iterator[Scene]:
    for each in _honours(screens, ctx):
        faces = [h.span(class_="portrait")[screens.portrait(ctx, seat)] for seat in each.seats[:3]]
        yield Scene(
            kind="honour",
            heading=ctx.t("talk-honours"),
            picture=h.div(class_="honoured")[h.div[faces], kit.icon(each.picture)],
            caption=each.title,
            note=each.line,
            length=3000,
        )


def _honours(screens: Screens, ctx: ScreenContext) -> Iterator[_Honour]:
    """Nobody is both, and nobody is faithful who broke as many words as they kept.

    Nobody answers for the words of whoever had their seat before.
    """
    own = (event for event in ctx.story if event.get("seat") not in ctx.former.names_at(event))
    t, (kept, broken) = ctx.t, reputations(own)
    traitors = _most(broken)
    faithful = _most(Counter({s: n for s, n in (kept - broken).items() if s not in traitors}))
    for name, picture, seats, counts in (
        ("faithful", "lu:handshake", faithful, kept),
        ("treacherous", "lu:heart-crack", traitors, broken),
    ):
        if seats:
            who = t.listed(screens.talk.address(ctx, seat) for seat in seats)
            line = t(f"talk-{name}.count", who=who, count=min(counts[seat] for seat in seats))
            yield _Honour(picture, t(f"talk-{name}"), seats, line)


def _most(counts: Counter[int]) -> list[int]:
    return sorted(seat for seat, count in counts.items() if count == max(counts.values()))
