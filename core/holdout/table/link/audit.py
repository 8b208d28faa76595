"""At the end a guest replays the match, to see that what it was shown was true."""

from collections import deque
from collections.abc import Generator, Iterable, Sequence
from typing import Literal

from holdout.engine.errors import Refusal
from holdout.engine.events import Told
from holdout.engine.record import Record
from holdout.table.link.fair_deal import Stake, digest
from holdout.table.news import PUBLIC, REVEALED, DeviceView, News

Verdict = Literal["fair", "redealt", "true", "rigged", "untrue"]
"""`fair`: true, and the deal was honest. `true`: this guest was not there for the deal."""

Exhibit = tuple[str, str] | tuple[str, str, int, int]
"""A viewer and the digest of a view; or of a part of a story, with its start and length."""


def exhibits(before: DeviceView | None, news: News) -> list[Exhibit]:
    """The fingerprints of what one piece of news showed."""
    earlier, views = before["views"] if before else {}, news.shown["views"].items()
    told = ((key, part) for key, part in news.stories.items() if key != REVEALED and part["events"])
    return [
        *((key, _mark(view)) for key, view in views if earlier.get(key) is not view),
        *((key, _mark(p["events"]), p["start"], len(p["events"])) for key, p in told),
    ]


def audit(
    record: Record, shown: Iterable[Exhibit], stake: Stake | None, secrets: Sequence[str]
) -> Generator[None, None, Verdict]:
    """Yields after each move, so that a phone can do it a little at a time."""
    views: dict[str, deque[str]] = {}
    stories: dict[str, list[Told]] = {}
    for key, mark, *span in shown:
        if not span:
            views.setdefault(key, deque()).append(mark)
            continue
        if key not in stories:
            stories[key] = record.story(_seat(key))
        if _mark(stories[key][span[0] : sum(span)]) != mark:
            return "untrue"
    try:
        # Each view must have been true at some moment, and in the order in which they came.
        for moment in record.replay():
            for key, marks in views.items():
                if marks and (_seat(key) or 0) < len(moment.state.names):
                    true = _mark(moment.view(_seat(key)))
                    while marks and marks[0] == true:
                        marks.popleft()
            yield
    except Refusal:
        return "untrue"
    if any(views.values()) or record.result() is None:
        return "untrue"
    if stake is None:
        return "true"
    if not stake.honoured(record.setup, secrets):
        return "rigged"
    return "redealt" if stake.redeals else "fair"


def _mark(data: object) -> str:
    return digest(data)[:16]


def _seat(key: str) -> int | None:
    return None if key == PUBLIC or not key.isdecimal() else int(key)
