"""The news: the end of the story, read backwards, so that a long match costs no more to draw."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import islice

from holdout_web.ui.context import E, M, P, ScreenContext, V
from holdout_web.ui.screen import Screens
from holdout_web.ui.story import Line, backwards


def newest_lines(
    screens: Screens[V, M, E, P],
    ctx: ScreenContext[V, M, E, P],
    count: int,
    untold: Container[str] = (),
) -> list[Line[E]]:
    """The last lines, newest first. `untold` kinds are not even tried."""
    return list(islice(backwards(screens, ctx, ctx.story, untold), count))


def by_heading(
    lines: Iterable[Line[E]], is_heading: Callable[[E], bool]
) -> list[tuple[Line[E] | None, list[Line[E]]]]:
    """Lines that are newest first, a day at a time. The oldest may reach back to no heading."""
    days: list[tuple[Line[E] | None, list[Line[E]]]] = []
    day: list[Line[E]] = []
    for line in lines:
        if is_heading(line.event):
            days.append((line, day))
            day = []
        else:
            day.append(line)
    return [*days, (None, day)] if day else days


def recent(story: Sequence[E], count: int | None = None) -> Iterator[tuple[int, E]]:
    """The last events with their places, newest first."""
    return islice(zip(range(len(story) - 1, -1, -1), reversed(story), strict=True), count)


def since(story: Sequence[E], is_mark: Callable[[E], bool]) -> tuple[E | None, Sequence[E]]:
    """The last event that is a mark, such as nightfall, and all after it. With none, the story."""
    for place, event in recent(story):
        if is_mark(event):
            return event, story[place + 1 :]
    return None, story
