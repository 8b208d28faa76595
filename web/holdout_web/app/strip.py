"""The one strip for notices: which of them has it, and the way to the others."""

from collections.abc import Iterable, Sequence
from functools import partial

from holdout_web.device.window import Window
from holdout_web.features.play.state import Play
from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.notice import Notice, Rank
from holdout_web.ui.page import Page, draw_notice, opens, panel
from holdout_web.ui.requests import Panels, Requests

DURING_SCENES = (Rank.UNDO, Rank.REPLY, Rank.FAULT, Rank.HALT)
UNCOUNTED = (Rank.HINT, Rank.ECHO)
"""They wait for the strip to be free, and do not ask for a tap meanwhile."""


def ranked(play: Play, page: Page) -> list[Notice]:
    """Most urgent first, and the page's before the window's. No words come twice."""
    found = [_storage_failure(play), *page.notices]
    taken_up = {each.text for each in found if each}
    found += [each for each in _messages(play) if each.text not in taken_up]
    watched = page.staged and not play.window.panels
    due = (each for each in found if each and (not watched or each.rank in DURING_SCENES))
    return sorted(due, key=lambda each: each.rank)


def above_a_sheet(notices: Iterable[Notice]) -> list[Notice]:
    return [each for each in notices if each.rank <= Rank.HALT or each.rank == Rank.ECHO]


def draw(t: Texts, notices: Sequence[Notice], clock: Node = None) -> Node:
    """The first of them. If others wait, its words are a button that lists them all."""
    if not notices:
        return None
    first, *others = notices
    words: Node = first.text
    if count := len(_counted(others)):
        words = h.button({"type": "button", "class": "note-more"}, opens(Panels.notices))[
            first.text, " ", h.b[t("notices.more", count=count)]
        ]
    late = (each for each in others if each.rank == Rank.ECHO and first.rank > Rank.HALT)
    return [draw_notice(first, words, clock), [draw_notice(each) for each in late]]


def listed(notices: Sequence[Notice]) -> list[Notice]:
    return [*notices[:1], *_counted(notices[1:])]


def list_panel(t: Texts, notices: Sequence[Notice]) -> Node:
    rows = [draw_notice(each) for each in listed(notices)]
    return panel(t, t("notices"), rows or h.p[t("notices.none")])


def _counted(notices: Iterable[Notice]) -> list[Notice]:
    return [each for each in notices if each.rank not in UNCOUNTED]


def _messages(play: Play) -> list[Notice]:
    """Newest first."""
    window = play.window
    close = kit.icon_button(play.t("close"), "lu:x", do(Window.hush))
    return [
        Notice(
            Rank.NEWS if message.lasting else Rank.HEARD if message.heard else Rank.REPLY,
            message.text,
            actions=close,
            tone="toast",
            on_sight=partial(window.mark_seen, message),
        )
        for message in reversed(window.messages)
    ]


def _storage_failure(play: Play) -> Notice | None:
    if not (failure := play.device.storage.failure):
        return None
    export = play.hosted and kit.button(play.t("export"), do(Requests.export_match), "small")
    return Notice(Rank.STATE, play.t(f"storage-{failure}"), "lu:triangle-alert", export, "alarm")
