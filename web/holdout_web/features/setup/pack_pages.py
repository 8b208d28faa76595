"""The panels for a group's own cards."""

from holdout.engine.files.pack_changes import compare_packs
from holdout.engine.files.packs import PACK_LIMIT
from holdout_web.features.setup.packs import (
    drop_pack,
    export_pack,
    load_pack,
    offer_spare_pack,
    take_pack,
)
from holdout_web.features.setup.state import MatchSetup
from holdout_web.i18n.packs import word_change, word_notes, word_problems, word_warnings
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import BACK, file_button, note, panel, row


def pack(setup: MatchSetup) -> Node:
    t, draft = setup.t, setup.draft
    assert draft
    exports = [
        kit.button(t(f"pack-export-{form}"), do(export_pack, form=form), picture="lu:download")
        for form in ("csv", "json")
    ]
    spares = [
        row(
            spare.name or t("pack-own"), do(offer_spare_pack, key=key), "lu:layers", t("pack-spare")
        )
        for key, spare in setup.spare_packs.items()
        if spare.game == draft.game.id
    ]
    return panel(
        t,
        t("pack"),
        h.p[t("pack-how")],
        h.div(class_="pair")[exports],
        file_button(t("pack-load"), load_pack, PACK_LIMIT),
        spares and h.div(class_="menu")[spares],
        draft.pack is not None and kit.button(t("pack-drop"), do(drop_pack), "danger"),
    )


def changes(setup: MatchSetup) -> Node:
    """What a file would change in the cards that are dealt now."""
    t, draft, offered = setup.t, setup.draft, setup.offered
    assert draft
    assert offered
    found = compare_packs(draft.pack or draft.game.own_pack(), offered.file.pack)
    warnings = word_warnings(t, draft.game.id, found, offered.file.findings)
    lines = [h.li[word_change(t, draft.game.id, change)] for change in found]
    take = kit.button(t("pack-take"), do(take_pack), "danger" if warnings else "primary")
    return panel(
        t,
        t("pack-changes"),
        h.p(class_="muted")[h.bdi[offered.name]],
        [note("lu:triangle-alert", warning, tone="alarm") for warning in warnings],
        h.ul(class_="stack")[lines] if lines else h.p[t("pack-unchanged")],
        foot=h.div(class_="pair")[kit.button(t("cancel"), BACK), take],
    )


def problems(setup: MatchSetup) -> Node:
    """All that is wrong with a file. It stays while the player mends the file in another app."""
    t, refused = setup.t, setup.refused
    assert refused
    heading, *lines = word_problems(t, refused.findings)
    return panel(
        t,
        t("pack-refused"),
        h.p(class_="muted")[h.bdi[refused.name]],
        note("lu:triangle-alert", heading, tone="alarm"),
        h.ul(class_="stack")[[h.li[line] for line in lines]],
        [note("lu:info", line) for line in word_notes(t, refused.findings)],
        foot=file_button(t("pack-load-again"), load_pack, PACK_LIMIT),
    )
