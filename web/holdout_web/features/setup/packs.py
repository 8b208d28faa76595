"""Loading a group's own cards, and exporting the present ones as a starting point."""

import json
from typing import Literal, Unpack

from holdout.engine.errors import Refusal
from holdout.engine.files.pack_findings import Findings, PackError
from holdout.engine.files.packs import PackFile, open_pack_file
from holdout.engine.files.spreadsheets import write_sheet
from holdout_web.features.setup.panels import SetupPanels
from holdout_web.features.setup.state import (
    PACKS,
    SPARE_PACKS,
    MatchSetup,
    OfferedPack,
    RefusedPack,
    SparePack,
)
from holdout_web.ui.uploads import Upload, contents


def load_pack(setup: MatchSetup, **file: Unpack[Upload]) -> None:
    if not (draft := setup.draft):
        return
    name = file["name"][:60]
    setup.window.close(SetupPanels.pack_problems)
    try:
        setup.offered = OfferedPack(name, open_pack_file(draft.game, contents(file)))
    except Refusal as refusal:
        findings = refusal.findings if isinstance(refusal, PackError) else Findings([refusal])
        setup.refused = RefusedPack(name, findings)
        setup.window.open(SetupPanels.pack_problems)
    else:
        setup.window.open(SetupPanels.pack_changes)


def offer_spare_pack(setup: MatchSetup, key: str) -> None:
    if spare := setup.spare_packs.get(key):
        name = spare.name or setup.t("pack-own")
        setup.offered = OfferedPack(name, PackFile(spare.pack, Findings()), key)
        setup.window.open(SetupPanels.pack_changes)


def take_pack(setup: MatchSetup) -> None:
    """A spare one changes places with the one in use."""
    if (draft := setup.draft) and (offered := setup.offered):
        before = setup.packs.get(draft.game.id)
        setup.packs[draft.game.id] = draft.pack = offered.file.pack
        if offered.spare and setup.spare_packs.pop(offered.spare, None):
            setup.device.storage.put(SPARE_PACKS.at(offered.spare), None)
            if before:
                setup.keep_spare(SparePack(draft.game.id, draft.group.pack_name, {**before}))
        setup.device.storage.put(PACKS.at(draft.game.id), draft.pack)
        draft.group.pack_name, setup.offered = offered.name, None
        setup.remember(draft)
        setup.window.close(SetupPanels.pack_changes)
        setup.window.say(setup.t("pack-loaded"))


def drop_pack(setup: MatchSetup) -> None:
    if draft := setup.draft:
        if draft.pack == setup.packs.get(draft.game.id):
            setup.packs.pop(draft.game.id, None)
            setup.device.storage.put(PACKS.at(draft.game.id), None)
        draft.pack = None


def export_pack(setup: MatchSetup, form: Literal["csv", "json"]) -> None:
    if draft := setup.draft:
        pack = draft.pack or draft.game.own_pack()
        # Russian Excel splits a line at semicolons, and English Excel at commas.
        sheet = write_sheet(pack, ";" if setup.window.language == "ru" else ",")
        text = sheet if form == "csv" else json.dumps(pack, ensure_ascii=False, indent=1)
        setup.device.effects.download(f"{draft.game.id}-cards.{form}", text)
