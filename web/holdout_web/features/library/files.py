"""A match as a file, in and out."""

import secrets
import time

from holdout.engine.json_text import read_json
from holdout.engine.saves import SAVE_LIMIT, open_save, write_save
from holdout.games import GAMES
from holdout.table.seating import Holder, Seating
from holdout.table.table import Table, fresh_match_id
from holdout_web.device.base import Device
from holdout_web.games import SCREENS
from holdout_web.i18n.wording import Texts
from holdout_web.ui import story


def download(device: Device, table: Table) -> None:
    record = table.record
    bots = {str(seat): level for seat, level in table.seating.bots().items()}
    extras: dict[str, object] = {"table": {"bots": bots}}
    if table.fault:
        extras["fault"] = {"step": table.fault.entry, "error": repr(table.fault.__cause__)}
    day = time.strftime("%Y-%m-%d", time.gmtime(device.date // 1000))
    name = f"{record.game.id}-{day}{'-report' if table.fault else ''}.holdout.json"
    device.effects.download(name, write_save(record, **extras))


def table_from_file(t: Texts, data: bytes) -> Table:
    """With every seat at this device."""
    save = read_json(data, SAVE_LIMIT)
    record = open_save(save, GAMES)
    story.whole(SCREENS[record.game.id], record, t)  # Refuses events that cannot be told.
    bots = save.get("table", {}).get("bots")
    bots = bots if isinstance(bots, dict) else {}
    device = secrets.token_hex(4)
    levels = (bots.get(str(seat)) for seat in range(len(record.state.names)))
    holders = tuple(Holder(device, lv if lv in record.game.bot_levels else None) for lv in levels)
    return Table(record, Seating(device, holders), fresh_match_id(), paused=True)
