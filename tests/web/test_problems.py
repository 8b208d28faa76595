"""A Russian reader is told in Russian what is wrong with a pack."""

import ast
import json
import random
import re
from pathlib import Path

import pytest

import holdout
from holdout.engine.errors import Refusal
from holdout.engine.packs import read_pack_file
from holdout.games import GAMES
from holdout_web.i18n.problems import word_problem
from holdout_web.i18n.refusals import word_refusal
from holdout_web.i18n.wording import texts

RU = texts("ru")
VAGUE = RU("problem-of-another-kind")
ENGLISH = re.compile(r"\b(expected|should|Input|Field|to|of|than|is|takes)\b")


@pytest.mark.parametrize("checks", ["anarchy/pack_check.py", "lifeboat/packs.py"])
def test_every_problem_that_a_pack_check_can_name_has_its_own_words(checks):
    tree = ast.parse((Path(holdout.__file__).parent / checks).read_text("utf-8"))
    pairs = (n for n in ast.walk(tree) if isinstance(n, ast.Tuple) and len(n.elts) == 2)
    phrases = {
        "".join(p.value if isinstance(p, ast.Constant) else "7" for p in getattr(n, "values", [n]))
        for pair in pairs
        for n in (pair.elts[1], *(getattr(pair.elts[1], side, None) for side in ("body", "orelse")))
        if isinstance(n, ast.JoinedStr) or isinstance(getattr(n, "value", 0), str)
    }
    told = {phrase: word_problem(RU, phrase) for phrase in phrases if " " in phrase}
    assert len(told) > 10
    assert [
        p for p, words in told.items() if words == VAGUE or re.search("[a-z] [a-z]", words)
    ] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_spoiled_pack_is_refused_in_russian_alone(game):
    rng, told = random.Random(1), set()
    for _ in range(150):
        pack = game.own_pack()
        row = rng.choice(rng.choice([rows for rows in pack.values() if isinstance(rows, list)]))
        key = rng.choice([*row, "extra"])
        row[key] = rng.choice([None, -5, 10**6, "", "zz", ["zz"], {}, True])
        if rng.random() < 0.1:
            del row[key]
        try:
            read_pack_file(game, json.dumps(pack))
        except Refusal as refusal:
            told.add(word_refusal(RU, refusal))
    assert len(told) > 50
    assert [words for words in told if ENGLISH.search(words) or VAGUE in words] == []


def test_figures_carry_over_and_an_unknown_phrase_is_not_shown():
    assert word_problem(RU, "expected 2 to 12") == "нужно число от 2 до 12"
    assert word_problem(RU, "expected one of a, b") == "нужно одно из значений: a, b"
    assert word_problem(RU, "expected the deal, then steps") == VAGUE
    assert word_problem(texts("en"), "asks the dead") == "asks the dead"
