"""Every word on a button or a status finds its rule in the reference."""

import re
from pathlib import Path

import pytest

import holdout_web.games.anarchy
from drivers.questions import book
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
def test_each_label_finds_its_rule_near_the_top(language):
    t, missed = texts(language), {}
    for name, rule in RULE_OF.items():
        found = book("anarchy", language).ask(label(t, name)).found[:3]
        if not any(rule in entry.rules for entry in found):
            missed[label(t, name)] = rule, [entry.id for entry in found]
    assert missed == {}


@pytest.mark.parametrize(
    ("language", "word", "rule"),
    [("ru", "ограбить", "A-30"), ("ru", "драться", "A-35"), ("en", "rob", "A-30")],
)
def test_a_buttons_verb_finds_its_rule_first(language, word, rule):
    assert rule in book("anarchy", language).ask(word).found[0].rules
