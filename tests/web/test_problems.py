"""A reader is told in their own language what is wrong with a field."""

import ast
import json
import random
import re
from pathlib import Path

import pytest

from holdout.engine import plain, validation
from holdout.engine.errors import Refusal, bad_field
from holdout.engine.files.packs import read_pack_file
from holdout.games import GAMES
from holdout_web.i18n.fluent import compile_language
from holdout_web.i18n.refusals import word_refusal
from holdout_web.i18n.wording import LANGUAGES, texts

ROOT = Path(__file__).parents[2]
RU = texts("ru")
VAGUE = RU("problem-of-another-kind")
ENGLISH = re.compile(r"\b(expected|should|Input|Field|to|of|than|is|takes)\b")


def problems_raised():
    """Each code that the source hands to `bad_field`, with the names of its figures."""
    paths = (path for folder in ("core", "web", "cli") for path in (ROOT / folder).rglob("*.py"))
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    for call in nodes:
        if getattr(getattr(call, "func", None), "id", "") in ("bad_field", "_require", "_refuse"):
            given = call.args[-1]
            for code in [given.body, given.orelse] if isinstance(given, ast.IfExp) else [given]:
                if isinstance(code, ast.Constant):
                    yield code.value, [figure.arg for figure in call.keywords]
    for code in (*validation._PROBLEMS.values(), *plain._EXPECTED.values()):
        yield code, []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_problem_has_words_that_use_its_figures_and_no_words_are_left_over(language):
    t, raised = texts(language), list(problems_raised())
    for code, figures in raised:
        words = t(f"problem-{code}", **{name: f"<{name}>" for name in figures})
        assert all(f"<{name}>" in words for name in figures), code
    worded = {name for name in compile_language(language) if name.startswith("problem-")}
    codes = {"of_another_kind", *(code for code, _ in raised)}
    assert worded == {f"problem-{code}".replace("_", "-") for code in codes}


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


@pytest.mark.parametrize(
    ("flaw", "words"),
    [
        (bad_field("size", "out_of_range", least=2, most=12), "нужно число от 2 до 12"),
        (bad_field("size", "out_of_range"), VAGUE),
        (bad_field("size", "Field required"), VAGUE),
    ],
)
def test_figures_carry_over_and_an_unknown_problem_is_not_shown(flaw, words):
    assert word_refusal(RU, flaw).endswith(f"({words}).")
