"""A whole list of names at once: pasted, or from a file."""

from typing import Unpack

from holdout.engine.errors import Refusal
from holdout.engine.files.name_lists import LIST_LIMIT, read_names
from holdout.engine.files.text_files import file_text
from holdout_web.features.setup.draft import Draft
from holdout_web.features.setup.panels import SetupPanels
from holdout_web.features.setup.state import MatchSetup
from holdout_web.i18n.refusals import word_refusal
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import file_button, live, panel
from holdout_web.ui.uploads import Upload, contents


def open_name_list(setup: MatchSetup, value: str = "") -> None:
    """With what was pasted into a row, if anything."""
    if draft := setup.draft:
        draft.listed, draft.edits = value, draft.edits + 1
        setup.window.open_alone(SetupPanels.name_list)


def type_name_list(setup: MatchSetup, value: str) -> None:
    if setup.draft:
        setup.draft.listed = value


def load_name_list(setup: MatchSetup, **file: Unpack[Upload]) -> None:
    open_name_list(setup, file_text(contents(file), LIST_LIMIT))


def take_name_list(setup: MatchSetup, replace: bool) -> None:
    if draft := setup.draft:
        draft.take_names(_names_in(draft), replace=replace)
        draft.listed = ""
        setup.remember(draft)
        setup.window.close(SetupPanels.name_list)


def _names_in(draft: Draft) -> list[str]:
    return read_names(draft.listed, draft.game.most_seats(draft.group.options))


def name_list(setup: MatchSetup) -> Node:
    """What has been read is shown before it is taken, since a list can be read in several ways."""
    t, draft = setup.t, setup.draft
    assert draft
    names, problem = list[str](), None
    try:
        names = _names_in(draft) if draft.listed.strip() else []
    except Refusal as refusal:
        problem = word_refusal(t, refusal, draft.game.id)
    take = {
        way: kit.button(t(f"name-list.{way}"), do(take_name_list, replace=way != "add"), look)
        for way, look in (("add", ""), ("replace", "primary"), ("take", "primary"))
    }
    return panel(
        t,
        t("name-list"),
        h.label(class_="stack labelled")[
            t("name-list.about"),
            h.textarea(
                live(type_name_list),
                id=f"name-list-{draft.edits}",
                name="name-list",
                rows=4,
                spellcheck="false",
                dir="auto",
                autofocus=not draft.listed,
            )[draft.listed],
        ],
        file_button(t("name-list.file"), load_name_list, LIST_LIMIT),
        h.div(role="status")[
            problem and h.p(class_="problem")[problem],
            names and h.h3[t("name-list.found", n=len(names))],
        ],
        names and h.ol(class_="row")[[h.li(class_="chip")[h.bdi[name]] for name in names]],
        foot=(
            names
            and h.div(class_="pair")[
                [take["add"], take["replace"]] if draft.replaceable() else take["take"]
            ]
        )
        or None,
    )
