"""Making a move, and taking it back."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import cast

from holdout.engine.errors import Refusal
from holdout.engine.views import Move
from holdout.runner.match_runner import TappedMove
from holdout.runner.tap_queue import TapFailure, raise_failure
from holdout_web.features.play import hints
from holdout_web.features.play.active_match import ActiveMatch
from holdout_web.features.play.hand_over import put_down_if_done, with_pin
from holdout_web.features.play.news import hear_news
from holdout_web.features.play.state import HeldTap, Play

SECOND_THOUGHT = 1_200


def make_moves(
    play: Play,
    moves: Sequence[TappedMove],
    viewer: int | None,
    confirm: str | None = None,
    considered: bool = False,
) -> None:
    active, guide = play.active, play.guide
    if not active or (guide and not guide.admits([move for _, move, _ in moves])):
        return
    if active.sending:
        raise Refusal("move_is_on_its_way")
    if confirm:
        play.window.ask(confirm, partial(make_moves, play, moves, viewer, considered=True))
    elif (payer := _payer(active, moves)) is not None:
        with_pin(play, payer, lambda pin: _make(play, HeldTap(moves, viewer, pin)))
    elif not considered and _worth_a_second_thought(play, active, moves[0][0]):
        play.sending = HeldTap(moves, viewer)
        play.device.alarms.set("second_thought", SECOND_THOUGHT, partial(_send, play))
    else:
        _make(play, HeldTap(moves, viewer))


def make_moves_soon(
    play: Play,
    moves: Sequence[TappedMove],
    viewer: int | None,
    delay: int,
    ui: Mapping[str, object],
) -> None:
    """Closing the sheet, covering it or leaving the page calls them off."""
    window = play.window

    def go_on() -> None:
        if all(window.ui.get(key) == value for key, value in ui.items()):
            window.set_ui(dict.fromkeys(ui))
            if not (window.panels or window.hidden):
                make_moves(play, moves, viewer, considered=True)

    window.set_ui(ui)
    play.device.alarms.set("moves_soon", delay, go_on)


def make_table_move(
    play: Play, move: Move, confirm: str | None = None, named: bool = False
) -> None:
    """A move of the whole table. One that is `named` takes its name from the form."""
    if named:
        move = cast(Move, {**move, "name": play.window.fields["newcomer"]})
    if active := play.active:
        question = active.game.question(active.mirror.view(active.seat), move)
        make_moves(play, [(None, move, question)], active.seat, confirm)


def take_back(play: Play) -> None:
    if play.sending:
        play.sending = None
        play.device.alarms.cancel("second_thought")
    elif hosted := play.hosted:
        hosted.runner.take_back(hosted.device)
    else:
        raise Refusal("too_late_to_take_back")
    play.window.say(play.t("taken-back"))


def _payer(active: ActiveMatch, moves: Sequence[TappedMove]) -> int | None:
    """A seat that these moves cost cards, and that must give its PIN for them."""
    guarded = active.mirror.shown["pins"].keys() - {str(active.in_hand)}
    view = active.mirror.view(active.seat)
    costly = (seat for seat, move, _ in moves if active.game.costs_cards(view, move))
    return next((seat for seat in costly if str(seat) in guarded), None)


def _worth_a_second_thought(play: Play, active: ActiveMatch, seat: int | None) -> bool:
    """Linked phones cannot take a move back, so an answer waits a moment: unless others race it."""
    view = active.mirror.view(active.seat)
    alone = view["prompt"] is not None and view["waiting"] == [seat]
    if active.mirror.shown["pins"]:
        return False  # The phone may be put down meanwhile, and the move would then lack its PIN.
    unhurried = alone and not active.mirror.shown["running"]
    return active.linked and play.device.settings.second_thoughts and unhurried


def _send(play: Play) -> None:
    tap, play.sending = play.sending, None
    if tap:
        _make(play, tap)


def _make(play: Play, tap: HeldTap) -> None:
    if active := play.active:
        active.play(tap.tapped, tap.viewer, tap.pin, partial(_after_moving, play, active))


def _after_moving(play: Play, active: ActiveMatch, failure: TapFailure | None) -> None:
    play.window.changed = True
    raise_failure(failure)
    hints.mark_hint_read(play)  # Acting on a screen counts as having read its hint.
    play.window.forget_choices()
    if play.guide:
        play.guide.go_on()
        if play.active is not active:
            return
    if active.catch_up(play.device.now):
        hear_news(play, active)
    active.just_moved = active.in_hand is not None
    if play.hosted and put_down_if_done(play, active):
        play.moved_on = False
