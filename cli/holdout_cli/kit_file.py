"""`holdout print`: a paper game's kit as one HTML file, with its styles, fonts and pictures."""

import base64
import re

from markupsafe import Markup

from holdout_cli.site import looks
from holdout_web.paper.printing.sheets import PaperSize
from holdout_web.paper.printing.whole import PaperKit
from holdout_web.ui import html as h

_STYLES = ("ui/styles/base.css", "paper/printing/styles.css")
_FAMILIES = ("Nunito", "Russo One")


def kit_file(kit: PaperKit, size: PaperSize, *, backs: bool) -> str:
    pages = kit.html(size, backs=backs)
    faces, fonts = looks.font_faces(_FAMILIES)
    for path, font in fonts.items():
        faces = faces.replace(path, f"data:font/woff2;base64,{base64.b64encode(font).decode()}")
    styles = faces + "".join((looks.WEB / path).read_text("utf-8") for path in _STYLES)
    head = h.head[
        h.meta(charset="utf-8"),
        h.title[kit.t("anarchy-title")],
        h.Element("style")[Markup(styles + "@media print{body{background:none}}")],
    ]
    icons = looks.sprite_of(re.findall(r'<use href="#(gi|lu)-([a-z0-9-]+)"', pages))
    body = h.body[h.div(hidden=True)[Markup(icons)], Markup(pages)]
    return f"<!doctype html>{h.html(lang=kit.t.language)[head, body]}"
