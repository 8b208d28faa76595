"""Loading a group's own cards, and exporting the present ones as a starting point."""

import json
from typing import Literal, Unpack

from holdout.engine.packs import open_pack_file
from holdout.engine.spreadsheets import write_sheet
from holdout_web.features.setup.panels import SetupPanels
from holdout_web.features.setup.state import MatchSetup, OfferedPack
from holdout_web.ui.uploads import Upload, contents


def load_pack(setup: MatchSetup, **file: Unpack[Upload]) -> None:
    if draft := setup.draft:
        setup.offered = OfferedPack(file["name"][:60], open_pack_file(draft.game, contents(file)))
        setup.window.open(SetupPanels.pack_changes)


def take_pack(setup: MatchSetup) -> None:
    if (draft := setup.draft) and (offered := setup.offered):
        setup.packs[draft.game.id] = draft.pack = offered.file.pack
        setup.device.storage.put(f"device/pack/{draft.game.id}", draft.pack)
        draft.group.pack_name, setup.offered = offered.name, None
        setup.remember(draft)
        setup.window.close(SetupPanels.pack_changes)
        setup.window.say(setup.t("pack-loaded"))


def drop_pack(setup: MatchSetup) -> None:
    if draft := setup.draft:
        if draft.pack == setup.packs.get(draft.game.id):
            setup.packs.pop(draft.game.id, None)
            setup.device.storage.put(f"device/pack/{draft.game.id}", None)
        draft.pack = None


def export_pack(setup: MatchSetup, form: Literal["csv", "json"]) -> None:
    if draft := setup.draft:
        pack = draft.pack or draft.game.own_pack()
        # Russian Excel splits a line at semicolons, and English Excel at commas.
        sheet = write_sheet(pack, ";" if setup.window.language == "ru" else ",")
        text = sheet if form == "csv" else json.dumps(pack, ensure_ascii=False, indent=1)
        setup.device.effects.download(f"{draft.game.id}-cards.{form}", text)
