"""A text shown as a QR code, with the other ways to pass it on."""

import re
from functools import lru_cache
from typing import cast

from markupsafe import Markup

from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node


def shown_code(t: Texts, text: str | None) -> Node:
    return [qr_code(t, text), h.div(class_="game-more")[ways_to_send(t, text)]]


def qr_code(t: Texts, text: str | None) -> Node:
    if not text:
        return h.div(class_="qr waiting", role="status")[t("making-code")]
    return h.div(class_="qr", role="img", aria_label=t("qr-code"), data_code=text)[_picture(text)]


def ways_to_send(t: Texts, text: str | None) -> Node:
    return text and [
        kit.button(t("copy"), {"data-copy": text}, "quiet small", picture="lu:copy"),
        kit.button(t("send"), {"data-share": text}, "quiet small", picture="lu:share-2"),
    ]


@lru_cache(maxsize=4)
def _picture(text: str) -> Markup:
    import segno

    # A link's tail of capitals and digits is a segment of its own, which takes a third less room.
    parts = re.split(r"(?<=#)(?=[A-Z0-9-]{40,}$)", text)
    code = segno.make(cast(str, parts), error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
