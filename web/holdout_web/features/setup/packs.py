"""Loading a group's own cards, and exporting the present ones as a starting point."""

import json
from typing import Literal, Unpack

from holdout.engine.packs import read_pack_file
from holdout.engine.spreadsheets import write_sheet
from holdout_web.device.uploads import Upload, contents
from holdout_web.features.setup.state import MatchSetup


def load_pack(setup: MatchSetup, **file: Unpack[Upload]) -> None:
    if draft := setup.draft:
        setup.packs[draft.game.id] = pack = read_pack_file(draft.game, contents(file))
        setup.device.storage.put(f"device/pack/{draft.game.id}", pack)
        draft.group.pack_name = file["name"][:60]
        setup.remember(draft)
        setup.window.say(setup.t("pack-loaded"))


def drop_pack(setup: MatchSetup) -> None:
    if draft := setup.draft:
        setup.packs.pop(draft.game.id, None)
        setup.device.storage.put(f"device/pack/{draft.game.id}", None)


def export_pack(setup: MatchSetup, form: Literal["csv", "json"]) -> None:
    if draft := setup.draft:
        pack = setup.packs.get(draft.game.id) or draft.game.own_pack()
        # Russian Excel splits a line at semicolons, and English Excel at commas.
        sheet = write_sheet(pack, ";" if setup.window.language == "ru" else ",")
        text = sheet if form == "csv" else json.dumps(pack, ensure_ascii=False, indent=1)
        setup.device.effects.download(f"{draft.game.id}-cards.{form}", text)
