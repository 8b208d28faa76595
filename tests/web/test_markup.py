import random
from contextlib import contextmanager

import htpy as h
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from holdout.games import GAMES
from holdout_web.pages import frame
from holdout_web.ui.markup import STOCK, _drawn, markup
from tests.web.handset import Handset

NAMES = st.sampled_from(["class", "class_", "data_do", "data-do", "for_", "<"])
VALUES = st.sampled_from(["", "'a' \"b\" <&>", Markup("<b>"), 0, 1, True, False, None])


@contextmanager
def stock_htpy():
    with pytest.MonkeyPatch.context() as patch:
        for stock in STOCK:
            patch.setattr(*stock)
        patch.setattr(frame, "markup", lambda node: str(h.fragment[node]))
        yield


def test_every_kind_of_node_is_written_as_htpy_writes_it():
    node = h.p(title='"')["<", 0, 7, None, True, False, h.br, [("&",)], lambda: h.b["x"], {}]
    assert markup(node) == str(node)
    with pytest.raises(TypeError):
        markup(h.p[b"bytes"])


@given(st.dictionaries(NAMES, VALUES), st.dictionaries(NAMES, VALUES), st.text("a<>&'\"я"))
def test_attributes_and_text_are_escaped_as_htpy_escapes_them(mapping, named, text):
    def nodes():
        return [h.p(mapping, **named)[text], h.input("#a.b", mapping), h.i(mapping, mapping)]

    with stock_htpy():
        expected = str(h.fragment[nodes()])
    assert markup(nodes()) == expected


@pytest.mark.parametrize("game", GAMES)
def test_whole_screens_are_written_as_htpy_writes_them(game):
    phone, rng = Handset().deal(game, ["<b>", "Boris", "Chen", "Dina"]), random.Random(1)
    for _ in range(20):
        phone.answer(rng)
        quick = phone.send("ui", ui={}).html
        with stock_htpy():
            assert phone.send("ui", ui={}).html == quick


def test_reused_parts_are_what_would_be_drawn_afresh():
    phone, rng = Handset().deal("lifeboat", ["Ann", "Boris", "Chen"], ["easy"]), random.Random(2)
    while not phone.phone.sitting.over:
        phone.answer(rng) or phone.wait(1000)
        kept = dict(_drawn)
        _drawn.clear()
        assert phone.html == phone.send("ui", ui={}).html
        _drawn.update(kept)
