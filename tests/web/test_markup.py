import random

import htpy as h
import pytest

from holdout.games import GAMES
from holdout_web.markup import markup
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
        phone.answer(rng)
    assert len(pairs) > 20
    assert [markup(node) for node in pairs] == [str(h.fragment[node]) for node in pairs]
