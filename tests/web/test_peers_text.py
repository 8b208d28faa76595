"""Whatever a host puts into a view or a pack stays text on a guest's screen."""

import copy
import random
from contextlib import suppress

import pytest

from drivers.headless_phone import ParsedPage
from holdout.games import GAMES
from holdout_web.games import SCREENS
from holdout_web.i18n.wording import texts
from holdout_web.ui import html
from holdout_web.ui.context import ScreenContext
from tests.contract.kit import deal, random_play

MARKUP = '"><i id=x>'


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(part, (*path, key))
    else:
        yield path


def poisoned(data, path):
    node = root = copy.deepcopy(data)
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = MARKUP
    return root


def drawn(game, view, story, pack=None):
    """The page, or nothing if such a view cannot be drawn at all."""
    with suppress(Exception):
        previews = GAMES[game].previews(view, pack)
        seen = {"view": view, "previews": previews, "story": story, "pack": pack}
        ctx = ScreenContext(t=texts("en"), ui={}, seat=1, local=[1], **seen)
        layout = SCREENS[game].final(ctx) if view["result"] else SCREENS[game].table(ctx)
        return str(html.div[layout.heading, layout.body, layout.dock, layout.sheet])
    return ""


def is_text(html):
    return "<i id=x>" not in html and all(a.get("id") != "x" for _, a in ParsedPage(html).tags)


@pytest.mark.parametrize("game", GAMES)
def test_markup_in_any_field_of_a_view_stays_text(game):
    record, tried, shown = deal(game, 5, 1), set(), 0

    def try_new_fields():
        nonlocal shown
        view = record.view(1)
        for path in leaves(view):
            if (field := tuple(key for key in path if isinstance(key, str))) not in tried:
                tried.add(field)
                html = drawn(game, poisoned(view, path), record.story(1))
                assert is_text(html), path
                shown += "id=x" in html

    for _ in random_play(record, random.Random(1)):
        try_new_fields()
    try_new_fields()
    assert shown


def test_markup_in_a_packs_texts_stays_text():
    record, pack = deal("anarchy", 5, 1), copy.deepcopy(GAMES["anarchy"].own_pack())
    for card in (card for rows in pack.values() if isinstance(rows, list) for card in rows):
        card |= dict.fromkeys(("name_en", "text_en", "icon"), MARKUP)
    html = drawn("anarchy", record.view(1), record.story(1), pack)
    assert "id=x" in html
    assert is_text(html)
