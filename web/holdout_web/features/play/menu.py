"""What the menu of a match does: the pause, the seats and the export; and the players' timer."""

from holdout.table.seating import Seating
from holdout.table.table import Table
from holdout_web.features.library.actions import export_stored
from holdout_web.features.library.files import download
from holdout_web.features.play.state import Play


def pause(play: Play, paused: bool) -> None:
    if play.hosting:
        play.hosting.table.pause(paused)
        play.window.close_all()


def start_timer(play: Play, key: str) -> None:
    if play.sitting:
        play.timer = {"match": play.sitting.match, "key": key, "started": play.device.date}
        play.device.storage.put("device/timer", play.timer)
        play.window.set_ui({"sheet": None})


def reseat(
    play: Play, seat: int, device: str | None = None, bot: str | None = None, named: bool = False
) -> None:
    """One that is `named` is for a newcomer, whose name is in the form. A bot only minds a seat."""
    if hosting := play.hosting:
        name = play.window.fields["newcomer"] if named else None
        was_at = hosting.table.seating.holders[seat].device
        hosting.table.reseat(seat, device or (was_at if bot else hosting.device), bot, name)
        play.window.close("seat", "absent")


def forget_pin(play: Play, seat: int) -> None:
    if play.hosting:
        play.hosting.table.forget_pin(seat)
        play.window.close_all()


def go_on_after_fault(play: Play) -> None:
    if play.hosting:
        play.hosting.bot_fault_seen = play.hosting.table.bot_fault is not None
        play.hosting.table.go_on_after_fault()


def export_match(play: Play, match: str | None = None) -> None:
    """The open match comes from memory, so this works when storage does not."""
    if match:
        export_stored(play.library, match)
    elif play.hosting:
        if not play.hosting.table.fault:
            play.hosting.table.record_time()
        download(play.device, play.hosting.table)
    elif play.sitting and (record := play.sitting.record):
        download(play.device, Table(record, Seating("")))
