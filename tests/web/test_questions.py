"""Questions in a player's own words: the ranking, the answers' truth, and the panel."""

import random
import subprocess
import sys

import pytest

from drivers.headless_phone import HeadlessPhone
from drivers.questions import ask, book, labelled, share_answered
from holdout.games import GAMES
from holdout_web.device.settings import Group
from holdout_web.features.reference.book import Book, InForce
from holdout_web.features.reference.search import Index
from holdout_web.i18n.fluent import compile_language
from holdout_web.i18n.wording import LANGUAGES
from tests.web.test_texts import RAW_ID

every_game = pytest.mark.parametrize("game", GAMES)
every_language = pytest.mark.parametrize("language", LANGUAGES)
NAMES = ["Ann", "Boris", "Chen", "Dina"]


def first(game, language, question):
    return book(game, language).ask(question).found[0]


@pytest.mark.parametrize(
    ("game", "language", "question", "answer"),
    [
        ("lifeboat", "ru", "как грести", "row"),
        ("lifeboat", "ru", "что будет если упал за борт", "fall"),
        ("lifeboat", "ru", "два весла", "oars"),
        ("lifeboat", "ru", "нарцисс", "narcissist"),
        ("lifeboat", "ru", "как считать очки", "score"),
        ("lifeboat", "ru", "античайка", "crossed"),
        ("lifeboat", "ru", "КАК РАБОТАЕТ КОМПОС???", "compass"),
        ("lifeboat", "ru", "как работает комп", "compass"),
        ("lifeboat", "ru", "сколко нужна чаек", "end"),
        ("lifeboat", "en", "how does the umbrela work", "parasol"),
        ("lifeboat", "en", "как грести", "row"),
        ("anarchy", "ru", "сколько стоит еда", "food-price"),
        ("anarchy", "ru", "how much does food cost", "food-price"),
    ],
)
def test_a_question_gets_its_short_answer_first(game, language, question, answer):
    found, sure = book(game, language).ask(question)
    assert sure
    assert found[0] is book(game, language).answers[f"ask-{answer}"]


@pytest.mark.parametrize(
    ("question", "entry"),
    [("L-33", "L-33"), ("л 07", "L-07"), ("Шкет", "who-kid"), ("туман", "weather-fog")],
)
def test_a_number_or_a_name_finds_that_very_entry(question, entry):
    assert first("lifeboat", "ru", question).id == entry


def test_a_ruling_is_found_by_the_clubs_number():
    assert first("lifeboat", "ru", "OF 2.9").rules == ["L-35"]


@pytest.mark.parametrize(("kind", "floor"), [("dev", 0.98), ("held", 0.9), ("outside", 0.9)])
def test_the_right_rule_is_among_the_first_three(kind, floor):
    assert share_answered(labelled(kind)) >= floor


def test_a_slip_in_the_longest_word_is_forgiven():
    rng = random.Random("slips")

    def mistyped(question):
        word = max(question.split(), key=len)
        at = rng.randrange(1, max(2, len(word) - 1))
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        slips = [head + tail, head + letter * 2 + tail, head + tail[:1] + letter + tail[1:]]
        return question.replace(word, rng.choice(slips))

    questions = [each._replace(question=mistyped(each.question)) for each in labelled("dev")]
    assert share_answered(questions) >= 0.95


def test_it_is_sure_of_questions_on_the_rules_and_not_of_others():
    sure = {True: [], False: []}
    for each in labelled("dev"):
        sure[bool(each.numbers)].append(ask(each).sure)
    assert sum(sure[True]) > 0.9 * len(sure[True])
    assert sum(sure[False]) < 0.1 * len(sure[False])


@pytest.mark.parametrize("question", ["", " ", "?!", "и", "🙂", "x" * 300, "а " * 150, "\0", "٣"])
def test_what_is_no_question_gets_no_answer(question):
    assert not book("lifeboat", "ru").ask(question).sure


@every_game
@every_language
def test_every_answer_is_short_cites_what_exists_and_is_found_by_its_question(game, language):
    its = book(game, language)
    written = {i for i in compile_language(language, answers=True) if i.startswith(f"{game}-ask-")}
    assert {text.partition(".")[0] for text in written} == {f"{game}-{i}" for i in its.answers}
    for answer in its.answers.values():
        assert len(answer.text) < 400, answer.id
        assert answer.see[0] == answer.rules[0]
        assert its.ask(answer.title).found[0] is answer
    everything = [*its.answers.values(), *its.entries.values()]
    assert {other for entry in everything for other in entry.see} <= its.entries.keys()
    assert all(entry.rules for entry in everything)
    settled = {answer.rules[0] for answer in its.answers.values()}
    assert {entry.id for entry in its.entries.values() if entry.is_rule} <= settled


@every_game
@every_language
def test_each_option_changes_an_answer_and_only_those_that_say_so(game, language):
    declared = GAMES[game].options
    usual = {option.name: option.default is None or option.default for option in declared}
    before = Book(game, language, InForce(usual)).answers
    for option in declared:
        if option.name in ("characters", "family", "lean_shop"):
            continue  # No answer's words choose by these.
        other = option.span[1] if option.span else not usual[option.name]
        after = Book(game, language, InForce(usual | {option.name: other}))
        changed = [answer for answer in after.answers.values() if answer != before[answer.id]]
        assert changed, option.name
        for answer in changed:
            assert not RAW_ID.search(f"{answer.text} {after.caveat(answer)}")
            assert "  " not in answer.text
            if option.default is not None and answer.text != before[answer.id].text:
                assert option.name in answer.options, answer.id


def typed(phone, game, question):
    phone.send("panel", panel="reference", details={"game": game})
    return phone.send("field", name=f"keep_query_{game}", value=question)


def test_the_answer_follows_the_match_and_its_rule_is_a_tap_below():
    question = "can the kid steal an open card"
    phone = typed(HeadlessPhone(), "lifeboat", question)
    assert "No, only a random closed one" in phone.text
    assert "By the usual rules. It depends on the option “The Kid steals open cards”." in phone.text
    phone.send("back").deal("lifeboat", NAMES, options={"kid_steals_open": True})
    assert "Yes, whichever he likes" in typed(phone, "lifeboat", question).text
    phone.act(phone.actions("explain")[0])
    assert "Official ruling (OF 1, 2.14)" in phone.text
    assert "Yes, whichever he likes" in phone.send("back").text


def test_the_answer_follows_the_rules_that_were_agreed_for_the_box():
    phone, own = HeadlessPhone(), "Whoever rows must sing"
    phone.settings.groups["lifeboat"] = Group(options={"evil_sharks": True}, own_rules=[own])
    phone.send("go", route="box/lifeboat")
    assert "Yes: just say so" in typed(phone, "lifeboat", "can the drowned send sharks").text
    assert f"{own} This table agreed" in typed(phone, "lifeboat", "do rowers have to sing").text
    phone.send("go", route="home")
    assert "No. That needs" in typed(phone, "lifeboat", "can the drowned send sharks").text


def test_an_answer_about_an_expansion_that_is_not_in_play_says_so():
    phone = HeadlessPhone().deal("lifeboat", NAMES)
    assert "Not in this game" in typed(phone, "lifeboat", "how does cannibalism work").text


def test_the_panel_says_when_nothing_answers():
    phone = HeadlessPhone()
    assert "Nothing in the rules answers" in typed(phone, "lifeboat", "zzz").text
    assert (
        "Nothing really answers"
        in typed(phone, "lifeboat", "can i tow a dolphin behind the boat").text
    )
    assert "Nothing" not in typed(phone, "lifeboat", "narcissist").text


def test_the_index_is_built_once_after_the_panel_is_drawn(monkeypatch):
    built, build = [], Index.__init__
    monkeypatch.setattr(Index, "__init__", lambda *given: built.append(build(*given)))
    phone = HeadlessPhone().send("panel", panel="reference", details={"game": "anarchy"})
    assert not built
    phone.wait(1)
    assert len(built) == 1
    typed(typed(phone, "anarchy", "foo"), "anarchy", "food")
    assert len(built) == 1


def test_a_start_loads_neither_the_search_nor_the_answers():
    script = """
import sys
from holdout_web.app.main import warm_up
from holdout_web.i18n.wording import answer_texts, texts
warm_up()
assert not answer_texts.cache_info().currsize and not texts("en").has("lifeboat-ask-row")
print(*sys.modules)
"""
    path = f"import sys; sys.path[:0] = {sys.path!r}"
    loaded = subprocess.check_output([sys.executable, "-c", path + script], text=True).split()
    assert "holdout_web.features.reference.pages" in loaded
    late = ("reference.search", "reference.words", "lifeboat.answers", "snowballstemmer")
    assert [name for name in loaded if name.endswith(late)] == []
