"""Every word on a button or a status finds its rule in the reference."""

import re
from pathlib import Path

import pytest

import holdout_web.games.anarchy
from holdout_web.features.reference.search import search
from holdout_web.games import SCREENS
from holdout_web.games.anarchy.labels import LABELS, label
from holdout_web.i18n.wording import LANGUAGES, texts

RULE_OF = {name: rule for rule, names in LABELS.items() for name in names.split()}
NAME_NO_RULE = re.compile(
    "|".join(
        [
            r"alliance-\d+|day|day-of|first-day|you|nothing|times|dice",  # Names and figures.
            "costs|worth|feeds|held|not-held|you-have|neighbour-has|weapon-unknown",
            "odds.*|attack-wins|demand-(?!goods).*|raid-won|raid-lost|tonight-uneasy",  # Captions.
            "bank-buys|before-the-start|earlier|group-food|group-work|known-able",  # Headings.
            "might-be-able|move-what|open-offers|productions|question-.*|where|who-gets-yield",
            "you-are-late|you-ask|you-pay|your-cards|your-secrets|come-up|whose-turn",
            "choose|close-.*|knock|tab-home|tabs|is-a-bot|is-away",  # Of the app, not the game.
        ]
    )
)


def short_texts():
    """Whatever the screens of a game in play say that is no sentence and no headline."""
    folder = Path(holdout_web.games.anarchy.__path__[0])
    source = (folder / "texts" / "screens.en.ftl").read_text("utf-8")
    in_play = source[source.index("## The town") : source.index("## The end")]
    found = re.findall(r"^anarchy-([\w-]+) = (.+)$", in_play, re.M)
    return {name for name, text in found if not re.search(r"^\{|[.?!]$|[.:] |->$", text)}


def test_no_button_or_status_is_forgotten():
    assert len(short_texts()) > 150
    assert [n for n in short_texts() - RULE_OF.keys() if not NAME_NO_RULE.fullmatch(n)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_finds_the_rule_and_the_whole_label_finds_it_near_the_top(language):
    t = texts(language)
    entries, places = SCREENS["anarchy"].entries(t, None, None), {}
    for name, rule in RULE_OF.items():
        words = re.findall(r"[^\W\d_]+", label(t, name))
        assert words, name
        for word in words:
            assert rule in [entry.id for entry in search(entries, word)], word
        places[name] = [entry.id for entry in search(entries, " ".join(words))].index(rule)
    assert {name: place for name, place in places.items() if place > 2} == {}


@pytest.mark.parametrize(
    ("language", "word", "rule"),
    [("ru", "ограбить", "A-30"), ("ru", "драться", "A-35"), ("en", "rob", "A-30")],
)
def test_a_buttons_verb_finds_its_rule_first(language, word, rule):
    assert search(SCREENS["anarchy"].entries(texts(language), None, None), word)[0].id == rule
