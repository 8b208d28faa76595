"""Every rule has a test, and a stored game turns any change of the rules into a readable diff.

After a deliberate change, raise `rules_version` and run `python -m tests.lifeboat.test_rule_book`.
The games of earlier versions stay as they are.
"""

import random
import re
from pathlib import Path

import pytest

import holdout.lifeboat
from holdout.engine.files.json_text import write_json
from holdout.engine.record import Record, arrange
from holdout.lifeboat import Lifeboat

HERE = Path(__file__).parent
CHAPTERS = [(1, 7), (10, 15), (20, 37), (40, 44), (50, 56), (60, 63), (65, 68), (70, 72), (80, 85)]
RULES = {f"{number:02}" for first, last in CHAPTERS for number in range(first, last + 1)}


def found(pattern, folder):
    return {hit for path in folder.rglob("*.py") for hit in re.findall(pattern, path.read_text())}


def test_every_rule_and_every_citation_in_the_code_has_a_test():
    cited = found(r"L-(\d\d)", Path(holdout.lifeboat.__file__).parent)
    tested = set(re.findall(r"\d\d", " ".join(found(r"def test_((?:l\d\d_)+)", HERE))))
    assert cited <= RULES
    assert tested == RULES


def transcript(rules):
    setup = arrange(Lifeboat(), list("ABCDEFGH"), {"weather": True}, "transcript", rules=rules)
    record, rng = Record(Lifeboat(), setup), random.Random(4)
    while record.result() is None:
        seat = record.waiting_on()[0]
        # Throwing cards away at random would leave nothing to fight over or to drink.
        moves = [move for move in record.legal(seat) if move["type"] != "discard"]
        kinds = list(dict.fromkeys(move["type"] for move in moves))
        kind = kinds[int(rng.random() ** 2 * len(kinds))]
        moves = [move for move in moves if move["type"] == kind]
        record.play(seat, moves[int(rng.random() * len(moves))])
    lines = [f"rules version {record.setup.rules}"]
    for entry in record.entries:
        if entry.step and (entry.events or entry.step["move"]["type"] != "pass"):
            lines.append(f"{entry.step['seat']} {write_json(entry.step['move'])}")
        lines += [f"    {write_json(event.revealed())}" for event in entry.events]
    return "\n".join([*lines, *map(write_json, record.result()["seats"]), ""])


@pytest.mark.parametrize("rules", range(1, Lifeboat.rules_version + 1))
def test_the_stored_game_plays_out_as_it_did(rules):
    stored = (HERE / f"transcript-{rules}.txt").read_text()
    played = transcript(rules)
    if rules < Lifeboat.rules_version:  # What an earlier release foretold is no part of its rules.
        stored, played = (re.sub(r',"falls":.*?"thirst":{.*?}', "", s) for s in (stored, played))
    assert played.splitlines() == stored.splitlines()


if __name__ == "__main__":
    (HERE / f"transcript-{Lifeboat.rules_version}.txt").write_text(
        transcript(Lifeboat.rules_version)
    )
