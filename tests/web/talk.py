"""Talk on the real screens: a person among bots."""

from drivers.headless_phone import HeadlessPhone
from holdout.runner.seating import Holder


def among_bots(record, people, language="en", level=None):
    """`people` are the seats that share this phone."""
    headless, level = HeadlessPhone(language), level or record.game.bots.default
    seats = range(len(record.state.names))
    headless.settings.hints = False
    return headless.sit_at(record, [Holder("here", None if s in people else level) for s in seats])


def says(phone, **fields):
    """Tap the first button that says this."""
    taps = [tap for tap in phone.actions("say_word") if fields.items() <= tap["move"].items()]
    assert taps, f"no {fields} among {phone.actions('say_word')}"
    return phone.act(taps[0])


def picks(phone, **ui):
    return phone.tap("ui", ui=ui)


def opens_talk(phone):
    return phone.tap("panel", panel="talk")
