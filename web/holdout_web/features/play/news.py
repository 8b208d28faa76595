"""What the phone does when news of the match arrives."""

import secrets
from contextlib import suppress
from functools import partial

from holdout.engine.errors import Refusal
from holdout.engine.views import Move
from holdout_web.features.play import scenes, talking, voice
from holdout_web.features.play.hand_over import follow_hand, put_down_if_done
from holdout_web.features.play.sitting import Sitting
from holdout_web.features.play.state import HeldTap, Play
from holdout_web.ui.context import ScreenContext

WINNERS_ALONE = 600
"""Before the rest of the final screen: they show sooner, and no stray tap lands on "Rematch"."""
TRY_AGAIN = 1_000
AUTO_PASS_AFTER = range(2_000, 5_000)
"""As long as a player with a choice might take, so that the wait says nothing of the hand."""


def catch_up(play: Play) -> None:
    """After every event."""
    if not (sitting := play.sitting):
        return
    _let_bots_finish(play, sitting)
    was_rolling, now = play.scene_player.rolling, play.device.now
    if sitting.catch_up(now) or sitting.audience is None:
        hear_news(play, sitting)
    else:
        follow_hand(play, sitting)
    scenes.direct(play)
    if play.hosting and sitting.catch_up(now):  # A scene has stopped the clock, or let it go.
        play.window.changed = True
    if play.scene_player.rolling:
        play.device.alarms.cancel("unseen_move")
    elif was_rolling or not play.moved_on:
        _move_on(play, sitting)
    elif sitting.linked and not play.device.alarms.is_set("unseen_move"):
        _plan_again(play, sitting)


def _let_bots_finish(play: Play, sitting: Sitting) -> None:
    """A tap in a sheet that holds them would come after their moves, so it must show those."""
    runner, held = play.active_runner, play.window.is_on_top(*scenes.TALK_PANELS)
    if runner and held and not sitting.linked and sitting.mirror.shown["asked"]:
        runner.catch_up()


def hear_news(play: Play, sitting: Sitting) -> None:
    """The mirror has changed."""
    play.window.changed, play.moved_on = True, False
    follow_hand(play, sitting)
    if sitting.just_moved:
        put_down_if_done(play, sitting)
    play.just_ended |= sitting.over and not (sitting.was_over or sitting.told < 0 or play.guide)
    scenes.stage_news(play, sitting)
    sitting.was_over = sitting.over
    voice.alert_if_asked(play.device, sitting, play.context(sitting))


def _move_on(play: Play, sitting: Sitting) -> None:
    """No scene is playing. One that waits behind a panel holds up no pass, but is not spoilt."""
    device, ctx = play.device, play.context(sitting)
    if not device.alarms.is_set("unseen_move") or play.window.changed:
        _plan_unseen_move(play, sitting, ctx)
    if play.scene_player.shown:
        return
    unsaid, play.unsaid, play.moved_on = play.unsaid, (), True
    voice.tell_news(device, sitting, ctx, unsaid)
    talking.notice(play, sitting, ctx)
    voice.tell_whose_move(device, sitting, ctx)
    if play.just_ended:
        device.alarms.set("unfold_the_end", WINNERS_ALONE, partial(_unfold_the_end, play))


def _plan_again(play: Play, sitting: Sitting) -> None:
    """One that could not be sent, because the phone was locked or its host out of touch."""
    prompt = None if sitting.seat is None else sitting.mirror.view(sitting.seat)["prompt"]
    if prompt and (prompt.get("on_sight") or prompt.get("idle")) and not play.window.hidden:
        _plan_unseen_move(play, sitting, play.context(sitting), least=TRY_AGAIN)


def _unfold_the_end(play: Play) -> None:
    play.just_ended = False


def _plan_unseen_move(play: Play, sitting: Sitting, ctx: ScreenContext, least: int = 0) -> None:
    """A move that needs no tap: one made on sight, or a pass that has no alternative."""
    alarms, view = play.device.alarms, ctx.view

    def plan(delay: int, move: Move) -> None:
        tap = HeldTap([(ctx.seat, move, ctx.question(view, move))], ctx.seat)
        make = partial(_make_unseen_move, play, tap)
        alarms.set("unseen_move", max(least, delay), make, redraws=False)

    alarms.cancel("unseen_move")
    prompt = view["prompt"] if ctx.seat is not None else None
    if not prompt or play.guide or ctx.paused or play.window.route != "play":
        return
    asked = ctx.seat in ctx.asked or prompt.get("urgent")
    if move := prompt.get("on_sight"):
        plan(0, move)
    elif asked and prompt.get("idle") and play.device.settings.auto_pass and not sitting.shared:
        plan(secrets.choice(AUTO_PASS_AFTER), view["moves"][0])


def _make_unseen_move(play: Play, tap: HeldTap) -> None:
    """Not on a locked phone, where its passing would show that it had nothing to play."""
    if play.sitting and not (play.guide or play.window.hidden):
        with suppress(Refusal):  # The player did nothing, so has nothing to be told.
            play.sitting.play_unseen(tap.claims, tap.viewer)
