"""A shared phone changing hands. The table checks the PINs."""

from collections.abc import Callable, Mapping
from functools import partial

from holdout_web.features.play.sitting import Sitting
from holdout_web.features.play.state import Claimed, PinPad, Play

PIN_LENGTH = 4


def claim(play: Play, seat: int, ui: Mapping[str, object], ask: bool = False) -> None:
    put_down(play)
    play.window.close_all()
    if ask:
        play.window.open("hand_over", seat=seat, ui=ui)
    else:
        look(play, seat, ui)


def look(play: Play, seat: int, ui: Mapping[str, object] | None = None) -> None:
    """The named player says that they have the phone."""
    with_pin(play, seat, partial(_ask_for_cards, play, Claimed(seat, ui or {})))


def with_pin(play: Play, seat: int, then: Callable[[str | None], None]) -> None:
    """Go on once the seat's PIN has been typed, if it is asked for one."""
    if play.sitting and (question := play.sitting.mirror.shown["pins"].get(str(seat))):
        play.pin_pad = PinPad(seat, question, then)
        play.window.open_alone("pin")
    else:
        then(None)


def press_pin_key(play: Play, key: str) -> None:
    """The key "" erases."""
    if play.window.top_panel != "pin" or not (pad := play.pin_pad):
        return
    pad.typed = pad.typed + key if key else pad.typed[:-1]
    if len(pad.typed) == PIN_LENGTH:
        pin, pad.typed = pad.typed, ""
        pad.then(pin)


def put_down(play: Play) -> None:
    if (sitting := play.sitting) and (sitting.holder is not None or play.claimed):
        play.claimed = None
        sitting.hand_to(None)
        follow_hand(play, sitting)


def follow_hand(play: Play, sitting: Sitting) -> None:
    """Make the window ready for whoever may look now, however that came about."""
    seat, claimed = sitting.seat, play.claimed
    if claimed and claimed.seat == seat:
        play.claimed = None
        name = sitting.mirror.any_view["names"][claimed.seat]
        play.window.start_afresh(claimed.ui)
        play.device.effects.announce(play.t("cards-shown", name=name))
    elif sitting.on_screen not in (None, seat):
        play.window.start_afresh({})
        play.device.effects.announce(play.t("cards-hidden"))
    sitting.on_screen = seat


def put_down_if_done(play: Play, sitting: Sitting) -> bool:
    sitting.just_moved = False
    if sitting.holder is None or sitting.screens.keeps_phone(play.scene(sitting)):
        return False
    put_down(play)
    sitting.catch_up(play.device.now)
    return True


def look_away(play: Play, hidden: bool) -> None:
    play.window.hidden = hidden
    play.window.stop_peeking()
    put_down(play)
    if hidden and play.hosting:
        play.hosting.table.pause(True)


def _ask_for_cards(play: Play, claimed: Claimed, pin: str | None) -> None:
    if play.sitting:
        play.sitting.hand_to(claimed.seat, pin)
        play.claimed = claimed
