"""A position on the app's real screens, without a browser."""

from drivers.headless_phone import HeadlessPhone
from holdout.runner.seating import Holder

SHARED, PUBLIC = "shared", "public"


def on_screen(record, at=0, language="en", hints=False):
    """The match on one seat's own phone, on a phone that all share, or on a public screen."""
    headless, seats = HeadlessPhone(language), range(len(record.state.names))
    holders = [Holder("here" if at in (seat, SHARED) else "there") for seat in seats]
    headless.settings.hints = hints
    return headless.sit_at(record, holders)


def make(headless, kind, /, **fields):
    """Tap the first button on the screen that makes such a move, and say yes if it asks."""
    wanted = {"type": kind, **fields}.items()
    taps = [tap for tap in headless.actions("moves") if wanted <= tap["moves"][0][1].items()]
    assert taps, f"no {kind} {fields} among {headless.actions()}"
    headless.act(taps[0])
    return headless.tap("confirm") if taps[0]["confirm"] else headless


def choose(headless, **ui):
    """Tap the first button that selects this."""
    taps = [tap for tap in headless.actions("ui") if ui.items() <= tap["ui"].items()]
    assert taps, f"no {ui} among {headless.actions('ui')}"
    return headless.act(taps[0])
