"""A position on the app's real screens, without a browser."""

from drivers.headless_phone import HeadlessPhone
from drivers.pace import move_taps
from holdout.runner.seating import Holder

PUBLIC = "public"


def on_screen(boat, language="en", only=None, hints=False, people=8, pins=False):
    """The voyage on one shared phone; or, with `only`, on that character's own or a `PUBLIC` one.

    The seats beyond the first `people` are bots.
    """
    phone, record = HeadlessPhone(language), boat.match._record
    mine = [only is None or seat == boat.seats.get(only) for seat in range(len(boat.seats))]
    holders = [Holder("here" if m else "there") for m in mine]
    holders[people:] = [Holder("here", bot="hard") for _ in holders[people:]]
    phone.settings.hints, phone.settings.auto_pass = hints, False
    return phone.sit_at(record, holders, pins)


def make(phone, kind, **fields):
    """Tap the first button on the screen that makes such a move."""
    taps = move_taps(phone, kind, **fields)
    assert taps, f"no {kind} {fields} among {phone.actions()}"
    return phone.act(taps[0])


def choose(phone, **ui):
    """Tap the first button that selects this."""
    taps = [tap for tap in phone.actions("ui") if ui.items() <= tap["ui"].items()]
    assert taps, f"no {ui} among {phone.actions('ui')}"
    return phone.act(taps[0])


def follow_beat(phone, beat):
    """Do what one step of a lesson asks."""
    wanted = dict(beat.expect or {})
    kind = wanted.pop("type", None)
    if kind == "steer":
        choose(phone, courses=[wanted["card"]])
    elif kind and not move_taps(phone, kind, **wanted):
        choose(phone, sheet="demand")
    return make(phone, kind, **wanted) if kind else phone.tap("next_beat")
