import importlib
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from holdout.anarchy import RULES
from holdout.engine.crew import play_out
from tests.anarchy.contract_kit import census, extra_moves
from tests.contract.kit import deal, random_step, take
from tests.contract.test_contract import attempt

HERE = Path(__file__).parent


def test_every_rule_has_a_position_test():
    modules = [importlib.import_module(f"tests.anarchy.{p.stem}") for p in HERE.glob("test_*.py")]
    tests = [test for module in modules for test in vars(module).values()]
    assert {number for test in tests for number in getattr(test, "rules", ())} == set(RULES)


def test_the_stored_transcript():
    """After a deliberate change of the rules, write it anew with `HOLDOUT_RECORD=1`."""
    record = deal("anarchy", 5, "transcript", {"timed": False, "days": 6})
    play_out(record, ["sensible", "trader", "maker", "friend", "robber"])
    events = (event.revealed() for entry in record.entries for event in entry.events)
    text = "".join(json.dumps({"kind": event["kind"]} | event) + "\n" for event in events)
    if os.environ.get("HOLDOUT_RECORD"):
        (HERE / "transcript.jsonl").write_text(text)
    assert text == (HERE / "transcript.jsonl").read_text()


@pytest.mark.parametrize("seed", range(8))
def test_random_deals_of_every_kind_conserve_everything_and_leave_a_sound_town(seed):
    options = {"timed": seed % 2 == 0, "attacks_per_pair": 2, "mark_per_eater": seed == 3}
    record, rng = deal("anarchy", 6, seed, options), random.Random(seed)
    before = census(record.state)
    while record.result() is None:
        seat = rng.randrange(6)
        for move in rng.sample(extra_moves(record.view(seat), rng), 3):
            attempt(record, seat, move)
        for seat in record.waiting_on():
            if yes := [move for move in record.legal(seat) if move["type"] == "accept"]:
                record.play(seat, yes[0])
        if record.result() is None:
            take(record, random_step(record, rng))
        assert census(record.state) == before
        record.game.resume(record.setup, record.snapshot())


def test_the_snapshot_does_not_grow_with_the_days():
    def size_at_the_end(days):
        record = deal("anarchy", 8, 1, {"timed": False, "days": days})
        while record.result() is None:
            for player in record.state.living():
                player.fed, player.ill_until, player.bleeds_until = True, None, None
            record.play(None, {"type": "end_day"})
        return len(json.dumps(record.snapshot()))

    assert size_at_the_end(130) < 1.2 * size_at_the_end(13)


def test_a_match_is_dealt_resumed_and_played_without_pydantic():
    script = """
import sys
from holdout.engine.record import Record, arrange
from holdout.games import GAMES
game = GAMES["anarchy"]
record = Record(game, arrange(game, list("ABCD"), {"timed": False}, "seed"))
record = Record(game, record.setup, record.snapshot(), record.entries)
while record.result() is None:
    seat = record.waiting_on()[0]
    record.take({"seat": seat, "move": record.view(seat)["moves"][0]})
assert "pydantic" not in sys.modules
"""
    environment = os.environ | {"PYTHONPATH": str(HERE.parents[1] / "core")}
    subprocess.run([sys.executable, "-c", script], check=True, env=environment)
