import random

import htpy as h
import pytest

from holdout.games import GAMES
from holdout_web.markup import _drawn, markup
from holdout_web.pages import frame
from tests.web.handset import Handset


def test_every_kind_of_node_is_written_as_htpy_writes_it():
    node = h.p(title='"')["<", 0, 7, None, True, False, h.br, [("&",)], lambda: h.b["x"], {}]
    assert markup(node) == str(node)


@pytest.mark.parametrize("game", GAMES)
def test_whole_screens_are_written_as_htpy_writes_them(game, monkeypatch):
    pairs = []
    monkeypatch.setattr(frame, "markup", lambda node: pairs.append(node) or markup(node))
    phone, rng = Handset().deal(game, ["<b>", "Boris", "Chen", "Dina"]), random.Random(1)
    for _ in range(20):
        phone.answer(rng) or phone.send("ui", ui={})
    assert len(pairs) > 20
    assert [markup(node) for node in pairs] == [str(h.fragment[node]) for node in pairs]


def test_reused_parts_are_what_would_be_drawn_afresh():
    phone, rng = Handset().deal("lifeboat", ["Ann", "Boris", "Chen"], ["easy"]), random.Random(2)
    while not phone.phone.sitting.over:
        phone.answer(rng) or phone.wait(1000)
        kept = dict(_drawn)
        _drawn.clear()
        assert phone.html == phone.send("ui", ui={}).html
        _drawn.update(kept)
