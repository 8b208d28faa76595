"""The tutorial can be followed by its marks alone, and in under five minutes."""

import re

import pytest

from holdout_web.games.anarchy.lessons import LESSONS
from holdout_web.i18n.wording import LANGUAGES, texts
from tests.anarchy.learner import follow_lessons

WORDS_A_MINUTE = 160
SECONDS_A_TAP = 2
PROMPTS = r"<h2>(.*?)</h2>|<button[^>]* data-suggested[^>]*>(.*?)</button>"
"""Beside the coach, a learner reads the headings and what they are told to tap."""


def words(text):
    return len(re.findall(r"\S*\w\S*", re.sub("<.*?>", " ", text)))


def cost(language):
    """Taps, the coach's words, and the other words that are read. Each text counts once."""
    t, taps, prompts = texts(language), 0, set()
    for _, phone in follow_lessons(language):
        taps += 1
        prompts |= {"".join(found) for found in re.findall(PROMPTS, phone.html)}
    said = [text for each in LESSONS for text in (each.title, *(beat.text for beat in each.beats))]
    return taps, sum(words(t(text)) for text in said), sum(map(words, prompts))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tutorial_takes_under_five_minutes(language):
    taps, coach, screen = cost(language)
    assert taps >= sum(len(lesson.beats) for lesson in LESSONS)
    assert (coach + screen) / WORDS_A_MINUTE + taps * SECONDS_A_TAP / 60 < 5


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_button_that_the_coach_names_is_on_the_screen(language):
    named, seen = set(), set()
    for _, phone in follow_lessons(language):
        step = phone.phone.tutorials.course.beat.text
        named |= {(step, label) for label in re.findall("[“«](.*?)[”»]", phone.window.t(step))}
        seen |= {(step, label) for label in phone.page.words}
    assert len(named) >= 5
    assert named <= seen
