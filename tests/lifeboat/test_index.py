"""The reference's search finds the words that the screens use."""

import re
from collections import defaultdict
from html import unescape

import pytest

from drivers.questions import book
from holdout.lifeboat.cards import own_cards
from holdout_web.games.lifeboat.cards import short_name
from holdout_web.games.lifeboat.index import LABELS, wordings
from holdout_web.i18n.fluent import compile_language
from holdout_web.i18n.wording import LANGUAGES, Texts, texts
from tests.lifeboat.gallery import gallery

INDEXED = {f"lifeboat-{label}" for labels in LABELS.values() for label in labels.split()}
NEARLY_FIRST = 3
every_language = pytest.mark.parametrize("language", LANGUAGES)


def finder(language):
    """Each entry that is found, and the rules that are a tap below it."""

    def find(query, first=None):
        found = book("lifeboat", language).ask(query).found[:first]
        return [each for entry in found for each in (entry.id, *entry.see)]

    return find


@pytest.mark.parametrize(
    ("language", "word", "rule"),
    [
        ("ru", "грести", "L-22"),
        ("ru", "утонул", "L-51"),
        ("ru", "утонула", "L-51"),
        ("ru", "драться", "L-23"),
        ("ru", "ограбить", "L-23"),
        ("ru", "обморок", "L-07"),
        ("ru", "погиб", "L-07"),
        ("ru", "пересесть", "L-23"),
        ("ru", "чайка", "L-43"),
        ("ru", "Шкет", "who-kid"),
        ("en", "row", "L-22"),
        ("en", "drowned", "L-51"),
        ("en", "fight", "L-23"),
        ("en", "rob", "L-23"),
        ("en", "out cold", "L-07"),
        ("en", "faint", "L-07"),
    ],
)
def test_a_word_of_the_table_finds_its_rule_first(language, word, rule):
    assert rule in finder(language)(word, 1)


@every_language
def test_every_label_finds_its_rule_nearly_first(language):
    t, find, missed = texts(language), finder(language), []
    for rule, labels in LABELS.items():
        for text in (each for label in labels.split() for each in wordings(t, label)):
            # «За Шкета» without its name is a bare preposition.
            if len(text.strip()) > 2 and rule not in find(text, NEARLY_FIRST):
                missed.append((rule, text, find(text, NEARLY_FIRST)))
    assert missed == []
    assert all(any(texts(code).has(label) for code in LANGUAGES) for label in INDEXED)


@every_language
def test_a_cards_button_finds_the_card(language):
    t, find = texts(language), finder(language)
    for card in own_cards().kinds:
        assert f"card-{card}" in find(short_name(t, card)), card


def test_every_status_and_every_move_with_a_card_is_indexed():
    kinds = re.compile(r"lifeboat-(do|condition|fate|table)-[^.]+(\.gist)?")
    assert {text for text in compile_language("en") if kinds.fullmatch(text)} <= INDEXED


def test_every_button_in_the_gallery_is_indexed(monkeypatch):
    """A label is traced back to the texts that read so. Names have entries; talk is no rule."""
    ids, word = defaultdict(set), Texts.__call__

    def traced(t, text_id, /, **values):
        ids[(words := word(t, text_id, **values)).strip()].add(text_id.replace("_", "-"))
        return words

    monkeypatch.setattr(Texts, "__call__", traced)
    pages = [html for _, html in gallery("en")]
    buttons = {b for html in pages for b in re.findall(r'class="button .*?</button>', html, re.S)}
    shown = (re.sub(r'<span class="unseen">.*?</span>', "", button) for button in buttons)
    labels = {unescape(label) for button in shown for label in re.findall(">([^<]+)<", button)}
    sources = {label: ids[re.sub(r" \+\d+$", "", label).strip()] for label in labels}
    ours = re.compile(r"lifeboat-(?!card-|who-|marker-|talk-)")
    traceable = {label: found for label, found in sources.items() if any(map(ours.match, found))}
    assert len(traceable) > 60
    assert {label: found for label, found in traceable.items() if not found & INDEXED} == {}
