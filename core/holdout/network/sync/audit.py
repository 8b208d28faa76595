"""At the end a guest replays the match, to see that what it was shown was true.

It checks the game's facts. Words and their verdicts are no rule, and a release may change them.
"""

from collections import deque
from collections.abc import Generator, Iterable, Sequence
from typing import Literal

from holdout.engine.errors import Refusal
from holdout.engine.events import Event, Told
from holdout.engine.game import Game
from holdout.engine.record import Record
from holdout.engine.talk.words import WORD_EVENTS
from holdout.engine.views import View
from holdout.network.sync.fair_deal import Stake, digest
from holdout.runner.news import PUBLIC, REVEALED, DeviceView, Mirror, News

AuditResult = Literal["fair", "redealt", "true", "branched", "updated", "rigged", "untrue"]
"""`fair`: true, and the deal was honest. `true`: this guest was not there for the deal. `branched`:
true since the last change of host, which left behind some moves that this guest had seen.
`updated`: true since this guest's app was updated."""

Exhibit = tuple[str, str] | tuple[str, str, int, int]
"""A viewer and the digest of a view; or of a part of a story, with its start and length."""
NEW_HOST: Exhibit = ("new_host", "")
NEW_APP: Exhibit = ("new_app", "")
"""What came before it was made by another release, whose views today's replay would not repeat."""


def exhibits(game: Game, before: DeviceView | None, news: News, mirror: Mirror) -> list[Exhibit]:
    """The fingerprints of what one piece of news showed, which the `mirror` has yet to take in."""
    earlier, views = before["views"] if before else {}, news.shown["views"].items()
    found: list[Exhibit] = [
        (key, _mark_view(view)) for key, view in views if earlier.get(key) is not view
    ]
    for key, part in news.stories.items():
        if key != REVEALED and (facts := _facts(game, part["events"])):
            start = len(_facts(game, mirror.stories.get(key, [])[: part["start"]]))
            found.append((key, _mark(facts), start, len(facts)))
    return found


def audit(
    record: Record, shown: Sequence[Exhibit], stake: Stake | None, secrets: Sequence[str]
) -> Generator[None, None, AuditResult]:
    """Yields after each move, so that a phone can do it a little at a time."""
    if updates := [place for place, exhibit in enumerate(shown) if exhibit[0] == NEW_APP[0]]:
        since = yield from audit(record, shown[updates[-1] + 1 :], None, secrets)
        return "updated" if since == "true" else since
    changes = [place for place, exhibit in enumerate(shown) if exhibit[0] == NEW_HOST[0]]
    whole = yield from _is_true(record, (each for each in shown if each[0] != NEW_HOST[0]))
    if not (whole or (changes and (yield from _is_true(record, shown[changes[-1] + 1 :])))):
        return "untrue"
    if stake and not stake.honoured(record.setup, secrets):
        return "rigged"
    if not whole:
        return "branched"
    return "true" if stake is None else "redealt" if stake.redeals else "fair"


def _is_true(record: Record, shown: Iterable[Exhibit]) -> Generator[None, None, bool]:
    views: dict[str, deque[str]] = {}
    stories: dict[str, list[Told]] = {}
    for key, mark, *span in shown:
        if not span:
            views.setdefault(key, deque()).append(mark)
            continue
        if key not in stories:
            stories[key] = _facts(record.game, record.story(_seat(key)))
        if _mark(stories[key][span[0] : sum(span)]) != mark:
            return False
    try:
        # Each view must have been true at some moment, and in the order in which they came.
        for moment in record.replay():
            for key, marks in views.items():
                if marks and (_seat(key) or 0) < len(moment.state.names):
                    true = _mark_view(moment.view(_seat(key)))
                    while marks and marks[0] == true:
                        marks.popleft()
            yield
    except Refusal:
        return False
    return not any(views.values()) and record.result() is not None


def _mark(data: object) -> str:
    return digest(data)[:16]


def _mark_view(view: View) -> str:
    return _mark({key: part for key, part in view.items() if key != "talk"})


def _facts(game: Game, story: Sequence[Told]) -> list[Told]:
    """An earlier release may have foretold other things, and the first one put whispers into
    stories, though they are in no record that is shared."""
    return [
        game.fact(Event(event.get("kind"), event.get("rule"), event)).revealed()
        for event in story
        if event.get("kind") not in WORD_EVENTS
        and not (event.get("kind") == "table_chat" and event.get("to") is not None)
    ]


def _seat(key: str) -> int | None:
    return None if key == PUBLIC or not key.isdecimal() else int(key)
