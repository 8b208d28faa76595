"""Opening a replay, moving through it, and sharing one."""

from holdout.engine.errors import Refusal
from holdout.engine.record import Record
from holdout.engine.replay_links import read_link, write_link
from holdout.games import GAMES
from holdout_web.features.replay.state import Replay, Replays
from holdout_web.games import SCREENS
from holdout_web.ui import story


def replay_this_match(replays: Replays) -> None:
    if (sitting := replays.play.sitting) and (record := sitting.record):
        _watch(replays, record)


def open_link(replays: Replays, text: str) -> None:
    record = read_link(text, GAMES)
    story.whole(SCREENS[record.game.id], record, replays.t)  # Refuses events that cannot be told.
    _watch(replays, record)


def share(replays: Replays) -> None:
    if (sitting := replays.play.sitting) and (record := sitting.record):
        address = replays.device.facts.get("address", "")
        replays.window.open("share", link=f"{address}#replay={write_link(record)}")


def step(replays: Replays, direction: int) -> None:
    if replays.replay:
        replays.replay.step(direction)


def seek(replays: Replays, value: str) -> None:
    if replays.replay:
        replays.replay.seek(int(value))


def change_viewer(replays: Replays, value: str) -> None:
    if replays.replay:
        replays.replay.viewer, replays.window.ui = value, {}


def _watch(replays: Replays, record: Record) -> None:
    if record.result() is None:
        raise Refusal("match_is_unfinished")
    for _ in record.replay():
        pass
    replays.replay = Replay(record)
    replays.window.go("replay", record.game.id)
