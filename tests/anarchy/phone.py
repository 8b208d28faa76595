"""A position on the app's real screens, without a browser."""

from drivers.handset import Handset
from holdout.runner.seating import Holder

SHARED, PUBLIC = "shared", "public"


def on_screen(record, at=0, language="en", hints=False):
    """The match on one seat's own phone, on a phone that all share, or on a public screen."""
    handset, seats = Handset(language), range(len(record.state.names))
    holders = [Holder("here" if at in (seat, SHARED) else "there") for seat in seats]
    handset.settings.hints = hints
    return handset.sit_at(record, holders)


def make(handset, kind, /, **fields):
    """Tap the first button on the screen that makes such a move, and say yes if it asks."""
    wanted = {"type": kind, **fields}.items()
    taps = [tap for tap in handset.actions("moves") if wanted <= tap["moves"][0][1].items()]
    assert taps, f"no {kind} {fields} among {handset.actions()}"
    handset.act(taps[0])
    return handset.tap("confirm") if taps[0]["confirm"] else handset


def choose(handset, **ui):
    """Tap the first button that selects this."""
    taps = [tap for tap in handset.actions("ui") if ui.items() <= tap["ui"].items()]
    assert taps, f"no {ui} among {handset.actions('ui')}"
    return handset.act(taps[0])
