"""A match as a file, in and out."""

import secrets
import time
from collections.abc import Container, Mapping

from typing_extensions import TypedDict

from holdout.engine.errors import Refusal, inside
from holdout.engine.files.saves import open_save, parse_save, write_save
from holdout.engine.people import LocalDate
from holdout.engine.record import Record
from holdout.engine.steps import Step
from holdout.engine.tenures import ended_at, last_tenures
from holdout.engine.validation import validate
from holdout.games import GAMES
from holdout.runner.match_runner import MatchRunner, fresh_match_id
from holdout.runner.seating import Holder, Seating
from holdout_web.device.base import Device
from holdout_web.games import SCREENS
from holdout_web.i18n.wording import LANGUAGES, Texts, texts
from holdout_web.ui import story
from holdout_web.ui.page import bot_levels


class _Pins(TypedDict):
    salt: str
    seats: dict[str, str]


def download(device: Device, runner: MatchRunner, agreed: Container[str] = ()) -> None:
    save, day = save_text(runner, agreed), day_of(ended_at(runner.record) or device.local_date)
    report = "-report" if runner.fault or runner.bot_fault else ""
    device.effects.download(f"{runner.record.game.id}-{day}{report}.holdout.json", save)


def save_text(runner: MatchRunner, agreed: Container[str] = ()) -> str:
    """The one way to a match's file. The story tells of it, and of who has not `agreed`."""
    if not runner.fault:
        runner.record_time()
    runner.seats.tell_exported(agreed)
    extras: dict[str, object] = {"table": _seats_of(runner.seating)}
    if runner.fault:
        extras["fault"] = {"step": runner.fault.entry, "error": repr(runner.fault.__cause__)}
    elif fault := runner.bot_fault:
        extras["fault"] = {"bot": fault.seat, "entries": fault.entries, "error": fault.trace}
    return write_save(runner.record, **extras)


def day_of(moment: LocalDate) -> str:
    """For a file's name."""
    seconds = moment["date"] // 1000 + 60 * moment["minutes_east"]
    return time.strftime("%Y-%m-%d", time.gmtime(seconds))


def moves_of(record: Record) -> list[Step]:
    """What two copies of a match are compared by."""
    return [entry.step for entry in record.shared_entries() if "move" in entry.step]


def runner_from_file(t: Texts, data: bytes) -> MatchRunner:
    """With every seat at this device."""
    save = parse_save(data)
    record = open_save(save, GAMES)
    story.whole(SCREENS[record.game.id], record, t)  # Refuses events that cannot be told.
    seating = _seating_from(t, save.get("table", {}), record)
    return MatchRunner(record, seating, fresh_match_id(), paused=True)


def runner_from_record(record: Record) -> MatchRunner:
    """For a finished match that came with no seating, as a link does.

    An older record does not say which seats were dealt to bots, so those with bots' names were.
    """
    stock = {name for language in LANGUAGES for name in texts(language)("bot-names").split(", ")}
    bots = [seat for seat, name in enumerate(record.state.names) if name in stock]
    levels = (record.game.bots.default if each.bot else None for each in last_tenures(record, bots))
    return MatchRunner(record, Seating("", tuple(Holder("", level) for level in levels)))


def _seats_of(seating: Seating) -> dict[str, object]:
    seats: dict[str, object] = {"bots": {str(s): level for s, level in seating.bots().items()}}
    if seating.pins:
        digests = {str(s): holder.pin for s, holder in enumerate(seating.holders) if holder.pin}
        seats["pins"] = {"salt": seating.pin_salt, "seats": digests}
    return seats


def _seating_from(t: Texts, runner: Mapping[str, object], record: Record) -> Seating:
    """Whoever opened the file may not be the one whose cards it holds, so every seat is awaited."""
    bots, device = runner.get("bots"), secrets.token_hex(4)
    bots = bots if isinstance(bots, dict) else {}
    try:
        pins: _Pins | None = validate(_Pins, runner["pins"]) if "pins" in runner else None
    except Refusal as flaw:
        raise inside("table.pins", flaw) from None
    holders = []
    for seat in map(str, range(len(record.state.names))):
        level = bots.get(seat) if bots.get(seat) in record.game.bots.levels else None
        if level and level not in bot_levels(t, record.game):
            level = record.game.bots.default  # A bot for measuring, which the app does not have.
        holders.append(Holder(device, level, pins and pins["seats"].get(seat), awaited=True))
    return Seating(device, tuple(holders), pins is not None, pins["salt"] if pins else "")
