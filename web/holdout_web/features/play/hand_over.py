"""A shared phone changing hands. The table checks the PINs."""

from collections.abc import Mapping

from holdout_web.features.play.sitting import Sitting
from holdout_web.features.play.state import PinPad, Play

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
    hosting = play.hosting
    if hosting and hosting.table.asks_pin(hosting.device):
        play.pin_pad = PinPad(seat, hosting.table.seating.holders[seat].pin is None, ui or {})
        play.window.open_alone("pin")
    else:
        _show_cards(play, seat, ui or {}, None)


def press_pin_key(play: Play, key: str) -> None:
    """The key "" erases."""
    if play.window.top_panel != "pin" or not (pad := play.pin_pad):
        return
    pad.typed = pad.typed + key if key else pad.typed[:-1]
    if len(pad.typed) == PIN_LENGTH:
        pin, pad.typed = pad.typed, ""
        _show_cards(play, pad.seat, pad.ui, pin)


def put_down(play: Play) -> None:
    if play.sitting and play.sitting.holder is not None:
        play.sitting.hand_to(None)
        play.window.start_afresh({})
        play.device.effects.announce(play.t("cards-hidden"))


def put_down_if_done(play: Play, sitting: Sitting) -> bool:
    sitting.just_moved = False
    if sitting.holder is None or sitting.screens.keeps_phone(play.scene(sitting)):
        return False
    put_down(play)
    sitting.catch_up(play.device.now)
    return True


def look_away(play: Play, hidden: bool) -> None:
    play.window.stop_peeking()
    put_down(play)
    if hidden and play.hosting:
        play.hosting.table.pause(True)


def _show_cards(play: Play, seat: int, ui: Mapping[str, object], pin: str | None) -> None:
    if sitting := play.sitting:
        sitting.hand_to(seat, pin)
        play.window.start_afresh(ui)
        name = sitting.mirror.any_view["names"][seat]
        play.device.effects.announce(play.t("cards-shown", name=name))
