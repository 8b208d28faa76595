"""The table on one device."""

import pytest

from holdout.engine import record
from holdout.engine.errors import IllegalMove
from holdout.games import GAMES
from holdout.runner.match_runner import MatchRunner
from holdout.runner.seating import Holder, Seating


def test_no_move_that_a_shared_screen_offers_waits_for_pydantic(monkeypatch):
    game = GAMES["lifeboat"]
    match = record.Record(game, record.arrange(game, list("ABCD"), {}, "table"))
    table = MatchRunner(match, Seating("phone", (Holder("phone"),) * 4))
    monkeypatch.delattr(record, "validate")
    while table.prompt(seat := match.waiting_on()[0])["kind"] == "pick":
        table.move(seat, match.legal(seat)[0])
    bluff = next(move for move in table.apparent(seat) if move not in match.legal(seat))
    with pytest.raises(IllegalMove, match="no such card"):
        table.move(seat, bluff)
