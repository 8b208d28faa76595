"""A position on the app's real screens, without a browser."""

from drivers.handset import Handset
from drivers.pace import move_taps
from holdout.runner.seating import Holder

PUBLIC = "public"


def on_screen(boat, language="en", only=None, hints=False, people=8, pins=False):
    """The voyage on one shared phone; or, with `only`, on that character's own or a `PUBLIC` one.

    The seats beyond the first `people` are bots.
    """
    handset, record = Handset(language), boat.match._record
    mine = [only is None or seat == boat.seats.get(only) for seat in range(len(boat.seats))]
    holders = [Holder("here" if m else "there") for m in mine]
    holders[people:] = [Holder("here", bot="hard") for _ in holders[people:]]
    handset.settings.hints, handset.settings.auto_pass = hints, False
    return handset.sit_at(record, holders, pins)


def make(handset, kind, **fields):
    """Tap the first button on the screen that makes such a move."""
    taps = move_taps(handset, kind, **fields)
    assert taps, f"no {kind} {fields} among {handset.actions()}"
    return handset.act(taps[0])


def choose(handset, **ui):
    """Tap the first button that selects this."""
    taps = [tap for tap in handset.actions("ui") if ui.items() <= tap["ui"].items()]
    assert taps, f"no {ui} among {handset.actions('ui')}"
    return handset.act(taps[0])


def follow_beat(handset, beat):
    """Do what one step of a lesson asks."""
    wanted = dict(beat.expect or {})
    kind = wanted.pop("type", None)
    if kind == "steer":
        choose(handset, courses=[wanted["card"]])
    elif kind and not move_taps(handset, kind, **wanted):
        choose(handset, sheet="demand")
    return make(handset, kind, **wanted) if kind else handset.tap("next_beat")
