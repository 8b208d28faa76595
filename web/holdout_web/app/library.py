"""The matches kept on this device: opening, storing, deleting, and moving them as files."""

import base64
import secrets
import time
from typing import Any

from holdout.engine.errors import Refusal
from holdout.engine.json_text import read_json
from holdout.engine.record import Record
from holdout.engine.saves import SAVE_LIMIT, open_save, write_save
from holdout.games import GAMES
from holdout.table.journal import Journal, reopen
from holdout.table.link.guest import Guest
from holdout.table.link.host import Host
from holdout.table.seating import Holder, Seating
from holdout.table.table import Table
from holdout_web.app.phone import Event, Phone, on
from holdout_web.app.sitting import Hosting, Sitting
from holdout_web.app.visiting import GUEST_PREFIX, Visiting
from holdout_web.games import SCREENS
from holdout_web.ui import story


def begin_match(phone: Phone, table: Table) -> Hosting:
    hosting = Hosting(secrets.token_hex(6), table, Journal())
    sit_down(phone, hosting)
    phone.effect("persist")
    return hosting


def sit_down(phone: Phone, sitting: Sitting) -> None:
    phone.sitting, phone.draft, phone.course = sitting, None, None
    sitting.catch_up(phone.now)
    phone.effect("own", match=sitting.match)
    phone.go("play")


def leave_match(phone: Phone) -> None:
    if phone.hosting:
        phone.hosting.table.pause(True)
    if phone.sitting:
        store_match(phone, at_once=True)
        phone.effect("own", match=None)
    phone.sitting = phone.course = None


def store_match(phone: Phone, *, at_once: bool = False) -> None:
    """Add whatever has changed to the rows that the shell writes before it paints."""
    sitting = phone.sitting
    if not (sitting and (rows := sitting.rows(at_once=at_once))):
        return
    phone.rows |= {f"match/{sitting.match}/{key}": row for key, row in rows.items()}
    view = sitting.mirror.any_view
    summary = {"game": sitting.game.id, "names": view["names"], "date": phone.date}
    if not phone.hosting:
        summary["guest"] = True
    if result := view["result"]:
        summary["winners"] = result["winners"]
        if sitting.match not in phone.wins:
            phone.wins[sitting.match] = summary | {"bots": sitting.mirror.sight["bots"]}
            phone.store(f"device/wins/{sitting.match}", phone.wins[sitting.match])
    phone.shelf[sitting.match] = summary
    phone.store(f"device/shelf/{sitting.match}", summary)


@on("open_match")
def open_match(phone: Phone, event: Event) -> None:
    # Take the match from any other tab before reading it, so that its last move is in the rows.
    match = event["match"]
    phone.effect("own", match=match)
    phone.effect("read", prefix=f"match/{match}/", answer={"do": "match_read", "match": match})


@on("match_read")
def resume_match(phone: Phone, event: Event) -> None:
    if phone.route == "resuming":
        phone.go("home")
    if event["rows"] is None:
        raise Refusal("storage_is_refused")
    if event["match"].startswith(GUEST_PREFIX):
        guest = Guest(phone.wires, phone.settings.name, phone.memberships)
        sit_down(phone, Visiting.reopened(guest, event["rows"]))
        phone.station = guest
        return
    found = reopen(event["rows"], GAMES)
    table = Table.restored(found.record, found.extras)
    if "circle" in found.extras:
        phone.station = Host.resumed(phone.wires, event["match"], table, found.extras)
    sit_down(phone, Hosting(event["match"], table, found.journal))
    if found.damaged:
        phone.say(phone.t("save-was-repaired"))


@on("taken_elsewhere")
def yield_to_other_tab(phone: Phone, event: Event) -> None:
    if phone.sitting and phone.sitting.match == event["match"]:
        phone.sitting = None
        phone.handle({"do": "go", "route": "home"})
        phone.say(phone.t("opened-in-another-tab"))


@on("not_saved")
def note_failed_write(phone: Phone, event: Event) -> None:
    phone.unsaved = "full" if event["cause"] == "QuotaExceededError" else "refused"
    phone.rows = event["rows"] | phone.rows  # They go again with the next change.


@on("delete_match")
def delete_match(phone: Phone, event: Event) -> None:
    if not event.get("sure"):
        phone.ask(phone.t("delete-question"), event | {"sure": True}, phone.t("delete"))
        return
    phone.shelf.pop(event["match"], None)
    phone.store(f"device/shelf/{event['match']}", None)
    phone.store(f"match/{event['match']}/", None)


@on("forget_wins")
def forget_wins(phone: Phone, event: Event) -> None:
    if not event.get("sure"):
        phone.ask(phone.t("wins-forget-question"), event | {"sure": True}, phone.t("delete"))
        return
    phone.wins = {}
    phone.store("device/wins/", None)


@on("export_match")
def export_match(phone: Phone, event: Event) -> None:
    """The open match comes from memory, so this works when storage does not."""
    if match := event.get("match"):
        phone.effect("read", prefix=f"match/{match}/", answer={"do": "export_rows"})
    elif hosting := phone.hosting:
        _download(phone, hosting.table)
    elif phone.sitting and (record := phone.sitting.record):
        _download(phone, Table(record, Seating("")))


@on("export_rows")
def export_rows(phone: Phone, event: Event) -> None:
    found = reopen(event["rows"] or {}, GAMES)
    _download(phone, Table.restored(found.record, found.extras))


@on("import_match")
def import_match(phone: Phone, event: Event) -> None:
    save = read_json(uploaded(event), SAVE_LIMIT)
    record = open_save(save, GAMES)
    check_story(phone, record)
    bots = save.get("table", {}).get("bots")
    bots = bots if isinstance(bots, dict) else {}
    device = secrets.token_hex(4)
    levels = (bots.get(str(seat)) for seat in range(len(record.state.names)))
    holders = [Holder(device, lv if lv in record.game.bot_levels else None) for lv in levels]
    table = Table(record, Seating(device, holders))
    table.paused = table.timed
    begin_match(phone, table)


def check_story(phone: Phone, record: Record) -> None:
    """Refuse a match from outside whose events the screens could not tell."""
    story.whole(SCREENS[record.game.id], record, phone.t)


def uploaded(event: Event) -> bytes:
    """The file that the player picked. The shell does not read one that is over the limit."""
    if "data" not in event:
        raise Refusal("too_large", limit_kb=event["limit"] // 1000)
    return base64.b64decode(event["data"])


def _download(phone: Phone, table: Table) -> None:
    record = table.record
    bots = {str(seat): level for seat, level in table.seating.bots().items()}
    extras: dict[str, Any] = {"table": {"bots": bots}}
    if table.fault:
        extras["fault"] = {"step": table.fault.entry, "error": repr(table.fault.__cause__)}
    day = time.strftime("%Y-%m-%d", time.gmtime(phone.date // 1000))
    name = f"{record.game.id}-{day}{'-report' if table.fault else ''}.holdout.json"
    phone.effect("download", name=name, text=write_save(record, **extras))
