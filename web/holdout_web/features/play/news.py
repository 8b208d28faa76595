"""What the phone does when news of the match arrives."""

import secrets
from contextlib import suppress
from functools import partial

from holdout.engine.errors import Refusal
from holdout.engine.views import Move
from holdout_web.features.play import voice
from holdout_web.features.play.hand_over import follow_hand, put_down_if_done
from holdout_web.features.play.sitting import Sitting
from holdout_web.features.play.state import Play, Tap
from holdout_web.ui.screen import Scene

WINNERS_ALONE = 600
"""Before the rest of the final screen: they show sooner, and no stray tap lands on "Rematch"."""
AUTO_PASS_AFTER = range(2_000, 5_000)
"""As long as a player with a choice might take, so that the wait says nothing of the hand."""


def catch_up(play: Play) -> None:
    if (sitting := play.sitting) and (sitting.catch_up(play.device.now) or sitting.told < 0):
        hear_news(play, sitting)
    elif sitting:
        follow_hand(play, sitting)


def hear_news(play: Play, sitting: Sitting) -> None:
    """The mirror has changed."""
    device = play.device
    play.window.changed = True
    follow_hand(play, sitting)
    if sitting.over and sitting.under_way and not play.guide:
        play.just_ended = True
        device.alarms.set("unfold_the_end", WINNERS_ALONE, partial(_unfold_the_end, play))
    sitting.under_way = not sitting.over
    if sitting.just_moved:
        put_down_if_done(play, sitting)
    scene = play.scene(sitting)
    voice.tell_news(device, sitting, scene)
    voice.tell_whose_move(device, sitting, scene)
    voice.alert_if_asked(device, sitting, scene)
    _plan_unseen_move(play, sitting, scene)


def _unfold_the_end(play: Play) -> None:
    play.just_ended = False


def _plan_unseen_move(play: Play, sitting: Sitting, scene: Scene) -> None:
    """A move that needs no tap: one made on sight, or a pass that has no alternative."""
    alarms, view = play.device.alarms, scene.view

    def plan(delay: int, move: Move) -> None:
        tap = Tap([(scene.seat, move, scene.question(view, move))], scene.seat)
        alarms.set("unseen_move", delay, partial(_make_unseen_move, play, tap))

    alarms.cancel("unseen_move")
    prompt = view["prompt"] if scene.seat is not None else None
    if not prompt or play.guide or scene.paused or play.window.route != "play":
        return
    asked = view["asked"] or prompt.get("urgent")
    if move := prompt.get("on_sight"):
        plan(0, move)
    elif asked and prompt.get("idle") and play.device.settings.auto_pass and not sitting.shared:
        delay = secrets.choice(AUTO_PASS_AFTER) if sitting.linked else AUTO_PASS_AFTER[0] // 2
        plan(delay, view["moves"][0])


def _make_unseen_move(play: Play, tap: Tap) -> None:
    if play.sitting and not play.guide:
        with suppress(Refusal):  # The player did nothing, so has nothing to be told.
            play.sitting.play(tap.claims, tap.viewer)
            if play.hosting:
                play.hosting.table.forbid_taking_back()
