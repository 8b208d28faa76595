import importlib
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from holdout.engine.bots.pool import BotPool
from holdout.runner.simulation import play_out
from holdout_web.games.anarchy.reference import RULES
from tests.anarchy.contract_kit import census, extra_moves
from tests.contract.kit import clone, deal, random_step, take
from tests.contract.test_contract import attempt, received, scrambled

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


def busy_town(seed):
    """Moments with alliances, neighbours and open deals, which listed moves never make."""
    rng = random.Random(seed)
    record = deal("anarchy", 7, seed, {"timed": seed % 2 == 0, "days": 6, "attacks_per_pair": 2})
    crew, levels = (
        BotPool(record),
        ["friend", "friend", "robber", "trader", "maker", "raider", "friend"],
    )
    while record.result() is None:
        seat = rng.randrange(7)
        if rng.random() < 0.3:
            attempt(record, seat, rng.choice(extra_moves(record.view(seat), rng)))
        elif rng.random() < 0.1 and record.next_deadline():
            record.advance(10_000)
        elif decision := crew.decide(seat, levels[seat]):
            record.play(seat, decision.move)
        if rng.random() < 0.1 and record.result() is None:
            yield record, rng


@pytest.mark.parametrize("seed", range(int(os.environ.get("HOLDOUT_SEEDS", "2"))))
def test_secrets_hold_and_listed_moves_work_among_allies_and_neighbours(seed):
    for record, rng in busy_town(seed):
        seat = rng.randrange(7)
        twin, view = scrambled(record, seat, rng), record.view(seat)
        assert received(twin, seat) == received(record, seat)
        assert received(scrambled(record, None, rng), None) == received(record, None)
        listed = rng.sample(view["moves"], min(4, len(view["moves"])))
        for move in (*listed, *(m for m in view["moves"] if "deal" in m), *extra_moves(view, rng)):
            one, other = clone(record), clone(twin)
            refusal = attempt(one, seat, move)
            assert attempt(other, seat, move) == refusal, move
            assert refusal is None or move not in view["moves"]
            if refusal is None and one.reversible:
                assert received(other, seat) == received(one, seat), move
    assert any(event["kind"] == "allied" for event in record.story(None))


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
