"""What the menu of a match does: the pause and the PINs; the players' timer, and printing."""

from holdout_web.features.play.state import TIMER, Play
from holdout_web.ui.markup import markup


def pause(play: Play, paused: bool) -> None:
    if play.hosted:
        play.hosted.runner.pause(paused)
        play.window.close_all()


def start_timer(play: Play, key: str) -> None:
    if play.active:
        play.timer = {"match": play.active.match, "key": key, "started": play.device.date}
        play.device.storage.put(TIMER, play.timer)
        play.window.set_ui({"sheet": None})


def print_match(play: Play) -> None:
    if (active := play.active) and active.over:
        play.device.effects.print(markup(active.screens.printout(play.context(active))))


def forget_pin(play: Play, seat: int) -> None:
    if play.hosted:
        play.hosted.runner.forget_pin(seat)
        play.window.close_all()


def go_on_after_fault(play: Play) -> None:
    if play.hosted:
        play.hosted.bot_fault_seen = play.hosted.runner.bot_fault is not None
        play.hosted.runner.go_on_after_fault()
