"""A shared phone changing hands. The table checks the PINs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from holdout.runner.hands import PinQuestion
from holdout.runner.match_runner import TappedMove
from holdout.runner.tap_queue import TapFailure
from holdout_web.features.play import hints
from holdout_web.features.play.active_match import ActiveMatch
from holdout_web.features.play.panels import PlayPanels
from holdout_web.features.play.state import Claimed, PinPad, Play

PIN_LENGTH = 4
PICKING_UP = 2_500
"""Long enough to lift the phone off the table, or to see that the tap was a slip."""


def claim(
    play: Play,
    seat: int,
    ui: Mapping[str, object],
    ask: bool = False,
    move: TappedMove | None = None,
) -> None:
    """A `move` is made only as the cards are shown, so until then a slip has cost nothing."""
    put_down(play)
    play.window.close_all()
    if move and not _pin_question(play, seat):
        play.window.open(PlayPanels.hand_over, seat=seat, ui=ui, move=move)
        play.device.alarms.set("picking_up", PICKING_UP, partial(_picked_up, play))
        if play.active:
            name = play.active.mirror.any_view["names"][seat]
            play.device.effects.announce(f"{play.t('pass-the-phone')} {name}.")
    elif ask:
        play.window.open(PlayPanels.hand_over, seat=seat, ui=ui)
    else:
        look(play, seat, ui, move)


def look(
    play: Play, seat: int, ui: Mapping[str, object] | None = None, move: TappedMove | None = None
) -> None:
    """The named player says that they have the phone."""
    with_pin(play, seat, partial(_ask_for_cards, play, Claimed(seat, ui or {}), move))


def with_pin(play: Play, seat: int, then: Callable[[str | None], None]) -> None:
    """Go on once the seat's PIN has been typed, if it is asked for one."""
    if question := _pin_question(play, seat):
        play.pin_pad = PinPad(seat, question, then)
        play.window.open_alone(PlayPanels.pin)
    else:
        then(None)


def press_pin_key(play: Play, key: str) -> None:
    """The key "" erases."""
    if not play.window.is_on_top(PlayPanels.pin) or not (pad := play.pin_pad):
        return
    pad.typed = pad.typed + key if key else pad.typed[:-1]
    if len(pad.typed) == PIN_LENGTH:
        pin, pad.typed = pad.typed, ""
        pad.then(pin)


def put_down(play: Play) -> None:
    if (active := play.active) and (active.in_hand is not None or play.claimed):
        play.claimed = None
        active.hand_to(None)
        follow_hand(play, active)


def follow_hand(play: Play, active: ActiveMatch) -> None:
    """Make the window ready for whoever may look now, however that came about."""
    seat, claimed = active.seat, play.claimed
    if claimed and claimed.seat == seat:
        play.claimed = None
        name = active.mirror.any_view["names"][claimed.seat]
        play.window.start_afresh(claimed.ui)
        play.device.effects.announce(play.t("cards-shown", name=name))
    elif active.on_screen not in (None, seat):
        play.window.start_afresh({})
        play.device.effects.announce(play.t("cards-hidden"))
    active.on_screen = seat


def put_down_if_done(play: Play, active: ActiveMatch) -> bool:
    active.just_moved = False
    if active.in_hand is None or active.screens.turns.keeps_phone(play.context(active)):
        return False
    put_down(play)
    active.catch_up(play.device.now)
    return True


def look_away(play: Play, hidden: bool) -> None:
    play.window.hidden = hidden
    play.window.stop_peeking()
    if _counting_down(play):
        play.window.close_top()
    put_down(play)
    if hidden and play.hosted:
        play.hosted.runner.pause(True)


def _pin_question(play: Play, seat: int) -> PinQuestion | None:
    return play.active.mirror.shown["pins"].get(str(seat)) if play.active else None


def _counting_down(play: Play) -> Mapping[str, Any] | None:
    """The details of the hand-over on screen, if it will go on by itself."""
    details = play.window.panels[-1].details if play.window.is_on_top(PlayPanels.hand_over) else {}
    return details if "move" in details else None


def _picked_up(play: Play) -> None:
    if details := _counting_down(play):
        look(play, **details)


def _ask_for_cards(play: Play, claimed: Claimed, move: TappedMove | None, pin: str | None) -> None:
    if not (active := play.active):
        return
    active.hand_to(claimed.seat, pin)
    play.claimed = claimed
    if move:
        play.window.close(PlayPanels.hand_over)
        active.play([move], None, answer=partial(_after_opening_move, play))


def _after_opening_move(play: Play, failure: TapFailure | None) -> None:
    if failure:
        play.window.close_all()
        put_down(play)
        raise failure
    hints.mark_hint_read(play)
