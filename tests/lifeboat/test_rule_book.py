"""Every rule has a test, and a stored game turns any change of the rules into a readable diff.

After a deliberate change, raise `rules_version` and run `python -m tests.lifeboat.test_rule_book`.
"""

import random
import re
from pathlib import Path

import holdout.lifeboat
from holdout import new_match
from holdout.engine.json_text import write_json

HERE = Path(__file__).parent
TRANSCRIPT = HERE / "transcript.txt"
CHAPTERS = [(1, 7), (10, 15), (20, 37), (40, 44), (50, 56), (60, 63), (65, 68), (70, 72), (80, 85)]
RULES = {f"{number:02}" for first, last in CHAPTERS for number in range(first, last + 1)}


def found(pattern, folder):
    return {hit for path in folder.rglob("*.py") for hit in re.findall(pattern, path.read_text())}


def test_every_rule_and_every_citation_in_the_code_has_a_test():
    cited = found(r"L-(\d\d)", Path(holdout.lifeboat.__file__).parent)
    tested = set(re.findall(r"\d\d", " ".join(found(r"def test_((?:l\d\d_)+)", HERE))))
    assert cited <= RULES
    assert tested == RULES


def transcript():
    match = new_match("lifeboat", list("ABCDEFGH"), "transcript", {"weather": True})
    record, rng = match._record, random.Random(4)
    while match.result() is None:
        seat = match.waiting_on()[0]
        # Throwing cards away at random would leave nothing to fight over or to drink.
        moves = [move for move in match.legal(seat) if move["type"] != "discard"]
        kinds = list(dict.fromkeys(move["type"] for move in moves))
        kind = kinds[int(rng.random() ** 2 * len(kinds))]
        moves = [move for move in moves if move["type"] == kind]
        match.play(seat, moves[int(rng.random() * len(moves))])
    lines = [f"rules version {record.setup.rules}"]
    for entry in record.entries:
        if entry.step and (entry.events or entry.step["move"]["type"] != "pass"):
            lines.append(f"{entry.step['seat']} {write_json(entry.step['move'])}")
        lines += [f"    {write_json(event.revealed())}" for event in entry.events]
    return "\n".join([*lines, *map(write_json, match.result()["seats"]), ""])


def test_the_stored_game_plays_out_as_it_did():
    assert transcript().splitlines() == TRANSCRIPT.read_text().splitlines()


if __name__ == "__main__":
    TRANSCRIPT.write_text(transcript())
