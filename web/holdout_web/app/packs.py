"""Loading a group's own cards, and exporting the present ones as a starting point."""

import json

from holdout.engine.packs import read_pack_file
from holdout.engine.spreadsheets import write_sheet
from holdout_web.app.library import uploaded
from holdout_web.app.phone import Event, Phone, on
from holdout_web.app.setup import remember


@on("load_pack")
def load_pack(phone: Phone, event: Event) -> None:
    if draft := phone.draft:
        phone.packs[draft.game.id] = pack = read_pack_file(draft.game, uploaded(event))
        phone.store(f"device/pack/{draft.game.id}", pack)
        draft.group.pack_name = event["name"][:60]
        remember(phone, draft)
        phone.say(phone.t("pack-loaded"))


@on("drop_pack")
def drop_pack(phone: Phone, event: Event) -> None:
    if draft := phone.draft:
        phone.packs.pop(draft.game.id, None)
        phone.store(f"device/pack/{draft.game.id}", None)


@on("export_pack")
def export_pack(phone: Phone, event: Event) -> None:
    if draft := phone.draft:
        pack = phone.packs.get(draft.game.id) or draft.game.own_pack()
        # Russian Excel splits a line at semicolons, and English Excel at commas.
        sheet = write_sheet(pack, ";" if phone.language == "ru" else ",")
        text = sheet if event["form"] == "csv" else json.dumps(pack, ensure_ascii=False, indent=1)
        phone.effect("download", name=f"{draft.game.id}-cards.{event['form']}", text=text)
