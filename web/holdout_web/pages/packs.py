"""The panel for a group's own cards."""

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.engine.packs import PACK_LIMIT
from holdout_web.app.phone import Phone
from holdout_web.pages.frame import file_button, panel, sheet
from holdout_web.ui import kit
from holdout_web.ui.screen import do


@panel("pack")
def pack(phone: Phone) -> Node:
    t = phone.t
    exports = [
        kit.button(t(f"pack-export-{form}"), do("export_pack", form=form), picture="lu:download")
        for form in ("csv", "json")
    ]
    return sheet(
        phone,
        t("pack"),
        h.p[t("pack-how")],
        h.div(class_="pair")[exports],
        file_button(t("pack-load"), "load_pack", PACK_LIMIT),
        phone.game in phone.packs and kit.button(t("pack-drop"), do("drop_pack"), "danger"),
    )
