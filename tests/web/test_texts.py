"""No text is missing or unused, and no id reaches a screen."""

import ast
import json
import random
import re
import warnings
from functools import cache
from pathlib import Path

import pytest

from drivers.headless_phone import HeadlessPhone
from drivers.questions import book
from holdout.games import GAMES
from holdout_cli.site.looks import icon_sprite
from holdout_web.games import SCREENS
from holdout_web.i18n.fluent import compile_language
from holdout_web.i18n.wording import LANGUAGES, texts

ROOT = Path(__file__).parents[2]
RAW_ID = re.compile(r"\b[a-z]+_[a-z_]+\b|\b(lifeboat|anarchy|refusal)-[a-z]|\bNone\b|[{}]|\['")
NAMES = ["<i id=x>Ёж", "\"'&amp;", "👩‍🚀" * 9, "W" * 20, "مريم"]
LEAVES = {
    "leave",
    "leave_table",
    "open_window",
    "link",
    "join",
    "choose_language",
    "go",
    "rematch",
    "reseat",
    "make_table_move",
}


@cache
def messages(language):
    return compile_language(language)


@cache
def nodes():
    paths = [path for folder in ("core", "web", "cli") for path in (ROOT / folder).rglob("*.py")]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def first_arguments(*functions):
    calls = (node for node in nodes() if isinstance(node, ast.Call) and node.args)
    for call in calls:
        if getattr(call.func, "id", getattr(call.func, "attr", "")) in functions:
            given = call.args[0]
            options = [given.body, given.orelse] if isinstance(given, ast.IfExp) else [given]
            yield from (o.value.replace("_", "-") for o in options if isinstance(o, ast.Constant))


def test_both_languages_have_the_same_messages():
    english, russian = (
        {i for i in messages(code) if "." not in i and i[0] != "-"} for code in LANGUAGES
    )
    assert english == russian


def test_every_text_that_the_source_names_exists():
    assert [
        i for i in first_arguments("t") if not all(i in messages(code) for code in LANGUAGES)
    ] == []


def test_every_refusal_has_words():
    codes = set(first_arguments("Refusal", "IllegalMove"))
    worded = {name.partition("refusal-")[2] for name in messages("en")}
    assert len(codes) > 50
    assert codes <= worded


def test_every_text_can_be_named_by_the_source():
    literals = {
        node.value.replace("_", "-").partition(".")[0]
        for node in nodes()
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    for game in GAMES.values():
        literals |= set(re.findall(r'"([\w-]+)"', json.dumps(game.own_pack()).replace("_", "-")))
    shapes = []
    for node in nodes():
        if isinstance(node, ast.JoinedStr):
            parts = [getattr(part, "value", None) for part in node.values]
            shape = "".join(
                re.escape(p.replace("_", "-")) if isinstance(p, str) else "(.+)" for p in parts
            )
            if re.search(r"[a-z]{3}\\-|\\-[a-z]{3}", shape):
                shapes.append(re.compile(shape.partition("\\.")[0]))
    referred = set(
        re.findall(r'\["ref", "([\w-]+)', json.dumps([messages(code) for code in LANGUAGES]))
    )

    def named(text):
        if "refusal-" in text:
            code = text.partition("refusal-")[2]
            return code in literals or text in literals or any(s.fullmatch(code) for s in shapes)
        return text in literals or text in referred or any(s.fullmatch(text) for s in shapes)

    assert [text for text in messages("en") if "." not in text and not named(text)] == []


def test_every_icon_exists():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert b'id="lu-menu"' in icon_sprite()


@pytest.mark.parametrize(
    ("count", "form"),
    [
        (1, "one"),
        (21, "one"),
        (2, "few"),
        (104, "few"),
        (5, "many"),
        (11, "many"),
        (112, "many"),
        (0, "many"),
        (1.5, "other"),
    ],
)
def test_russian_plurals(count, form):
    assert texts("ru")._plural(count) == form


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("people", [1, 5])
def test_tapping_at_random_shows_no_raw_id_and_names_stay_text(game, language, people):
    rng = random.Random(f"{game}{language}{people}")
    options = {"lifeboat": {"weather": True, "cannibalism": True, "liquid_courage": True}}
    bots = [GAMES[game].bots.default] * (6 - people)
    phone = HeadlessPhone(language).deal(game, NAMES[:people], bots, options.get(game, {"days": 3}))
    for _ in range(450):
        assert not RAW_ID.search(phone.text), RAW_ID.search(phone.text)
        assert all(attrs.get("id") != "x" for _, attrs in phone.page.tags)
        assert phone.window.toast != phone.window.t("refusal-unknown")
        actions = [action for action in phone.actions() if action["do"] not in LEAVES]
        if phone.window.route != "play":
            phone.send("back")
        elif rng.random() < 0.25:
            phone.answer(rng) or phone.wait(4000)
        else:
            phone.act(rng.choice(actions))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_option_and_entry_opens(game, language):
    phone = HeadlessPhone(language).tap("go", route=f"new/{game}").tap("go", route=f"rules/{game}")
    entries = {entry.id for entry in SCREENS[game].entries(texts(language), None, None)}
    assert {option.rule for option in GAMES[game].options} <= entries
    for action in phone.actions("panel"):
        assert not RAW_ID.search(phone.act(action).text)
        phone.send("back")
    for entry in sorted(entries):
        assert not RAW_ID.search(phone.send("explain", entry=entry).text), entry


@pytest.mark.parametrize(
    ("language", "queries"),
    [
        ("ru", ["весло", "вёсла", "весел", "ВЕСЛАМИ"]),
        ("ru", ["чайка", "чаек", "чайками"]),
        ("ru", ["акула", "акул", "акулам"]),
        ("en", ["shark", "Sharks"]),
        ("en", ["rowing", "rowed"]),
    ],
)
def test_search_finds_the_same_rule_for_any_form_of_a_word(language, queries):
    found = [book("lifeboat", language).ask(query).found for query in queries]
    assert found[0]
    assert all(found[0][0].rules[0] in {r for e in each[:3] for r in e.rules} for each in found)
