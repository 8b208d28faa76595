"""The two minutes in which a player may confer before an attack (L-37)."""

from holdout.lifeboat.options import TALK_SECONDS
from holdout_web.features.box.state import BOX_TIMER, Box
from holdout_web.games.lifeboat.drama.sounds import SOUNDS
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node

STALE = 10_000
"""A timer that ran out longer ago, while the app was closed, ends in silence."""


def run_box_timer(box: Box, running: bool) -> None:
    box.timer_ends = box.device.date + 1000 * TALK_SECONDS if running else None
    box.device.storage.put(BOX_TIMER, box.timer_ends)


def keep_the_timer(box: Box) -> None:
    """After every event."""
    device = box.device
    if box.timer_ends is None:
        device.alarms.cancel("box_timer")
    elif (left := box.timer_ends - device.date) > 0:
        device.alarms.set("box_timer", left, lambda: None)
    else:
        run_box_timer(box, running=False)
        box.window.changed = True
        if -left < STALE:
            box.window.say(box.t("box-timer.over"))
            if device.settings.sound:
                device.effects.sound("time_is_up", SOUNDS["dawn"])
            if device.settings.vibration:
                device.effects.buzz()


def timer(box: Box) -> Node:
    t, start = box.t, do(run_box_timer, running=True)
    if box.timer_ends is None:
        return kit.button(t("box-timer"), start, picture="lu:timer")
    return h.div(class_="box-timer")[
        kit.icon_button(t("box-timer.again"), "lu:rotate-ccw", start),
        kit.countdown(box.timer_ends, box.device.date),
        kit.icon_button(t("box-timer.stop"), "lu:x", do(run_box_timer, running=False)),
    ]
