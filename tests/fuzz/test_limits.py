"""Small input never takes much memory. Each case runs in a process of its own, to be measured."""

import json
import os
import subprocess
import sys

import pytest

from holdout import load_match, new_match
from holdout.engine.files.replay_links import read_link, write_link
from holdout.engine.files.saves import STEP_LIMIT
from holdout.games import GAMES

pytest.importorskip("resource")

from tests.fuzz.padded import CASES


@pytest.mark.parametrize("case", CASES)
def test_padded_input_is_refused_in_little_memory_and_nothing_is_stored(case):
    line = [sys.executable, "-m", "tests.fuzz.padded", case]
    paths = {"PYTHONPATH": os.pathsep.join(sys.path)}
    cost = json.loads(subprocess.check_output(line, env=os.environ | paths))
    assert cost["megabytes"] < 250
    assert not cost["stored"]
    assert "frame" in case or cost["said"]


def test_a_match_of_as_many_steps_as_the_limit_opens_as_a_file_and_as_a_link():
    match = new_match("anarchy", [f"Player {seat}" for seat in range(16)], "long")
    record = match._record
    while len(record.entries) < STEP_LIMIT:
        seat = len(record.entries) // 2 % 16
        moves = match.legal(seat) if len(record.entries) % 2 else ()
        if moves and len(record.entries) < 2_000:
            match.play(seat, moves[-1])
        elif moves:
            record.note("table_seat_moved", seat=seat)
        else:
            match.advance(1)
    assert load_match(match.save()).view(0) == match.view(0)
    assert read_link(write_link(record), GAMES).view(0) == match.view(0)
