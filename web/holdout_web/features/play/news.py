"""What the phone does when news of the match arrives."""

import secrets
from contextlib import suppress
from functools import partial

from holdout.engine.errors import Refusal
from holdout.engine.views import Move
from holdout_web.features.play import scenes, talking, voice
from holdout_web.features.play.active_match import ActiveMatch
from holdout_web.features.play.hand_over import follow_hand, put_down_if_done
from holdout_web.features.play.state import HeldTap, Play
from holdout_web.ui.context import ScreenContext

WINNERS_ALONE = 600
"""Before the rest of the final screen: they show sooner, and no stray tap lands on "Rematch"."""
TRY_AGAIN = 1_000
AUTO_PASS_AFTER = range(2_000, 5_000)
"""As long as a player with a choice might take, so that the wait says nothing of the hand."""


def catch_up(play: Play) -> None:
    """After every event."""
    if not (active := play.active):
        return
    _let_bots_finish(play, active)
    if play.is_catching_up_unseen:
        return
    was_rolling, now = play.scene_player.rolling, play.device.now
    if active.catch_up(now) or active.audience is None:
        hear_news(play, active)
    else:
        follow_hand(play, active)
    scenes.direct(play)
    if play.hosted and active.catch_up(now):  # A scene has stopped the clock, or let it go.
        play.window.changed = True
    if play.scene_player.rolling:
        play.device.alarms.cancel("unseen_move")
    elif was_rolling or not play.moved_on:
        _move_on(play, active)
    elif active.linked and not play.device.alarms.is_set("unseen_move"):
        _plan_again(play, active)


def _let_bots_finish(play: Play, active: ActiveMatch) -> None:
    """A tap in a sheet that holds them would come after their moves, so it must show those."""
    runner, held = play.active_runner, play.window.is_on_top(*scenes.TALK_PANELS)
    if runner and held and not active.linked and active.mirror.shown["asked"]:
        runner.catch_up()


def hear_news(play: Play, active: ActiveMatch) -> None:
    """The mirror has changed."""
    play.window.changed, play.moved_on = True, False
    follow_hand(play, active)
    if active.just_moved:
        put_down_if_done(play, active)
    play.just_ended |= active.over and not (active.was_over or active.told < 0 or play.guide)
    scenes.stage_news(play, active)
    active.was_over = active.over
    voice.alert_if_asked(play.device, active, play.context(active))


def _move_on(play: Play, active: ActiveMatch) -> None:
    """No scene is playing. One that waits behind a panel holds up no pass, but is not spoilt."""
    device, ctx = play.device, play.context(active)
    if not device.alarms.is_set("unseen_move") or play.window.changed:
        _plan_unseen_move(play, active, ctx)
    if play.scene_player.shown:
        return
    unsaid, play.unsaid, play.moved_on = play.unsaid, (), True
    voice.tell_news(device, active, ctx, unsaid)
    talking.notice(play, active, ctx)
    voice.tell_whose_move(device, active, ctx)
    if play.just_ended:
        device.alarms.set("unfold_the_end", WINNERS_ALONE, partial(_unfold_the_end, play))


def _plan_again(play: Play, active: ActiveMatch) -> None:
    """One that could not be sent, because the phone was locked or its host out of touch."""
    prompt = None if active.seat is None else active.mirror.view(active.seat)["prompt"]
    if prompt and (prompt.get("on_sight") or prompt.get("idle")) and not play.window.hidden:
        _plan_unseen_move(play, active, play.context(active), least=TRY_AGAIN)


def _unfold_the_end(play: Play) -> None:
    play.just_ended = False


def _plan_unseen_move(play: Play, active: ActiveMatch, ctx: ScreenContext, least: int = 0) -> None:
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
    elif asked and prompt.get("idle") and play.device.settings.auto_pass and not active.shared:
        plan(secrets.choice(AUTO_PASS_AFTER), view["moves"][0])


def _make_unseen_move(play: Play, tap: HeldTap) -> None:
    """Not on a locked phone, where its passing would show that it had nothing to play."""
    if play.active and not (play.guide or play.window.hidden):
        with suppress(Refusal):  # The player did nothing, so has nothing to be told.
            play.active.play_unseen(tap.tapped, tap.viewer)
