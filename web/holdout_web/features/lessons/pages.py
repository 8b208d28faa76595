"""The play screen, with the lesson's instruction above it."""

from holdout_web.features.lessons.course import Tutorial, next_beat
from holdout_web.features.play.pages import play_page
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import Page


def lesson_page(course: Tutorial) -> Page:
    page, t = play_page(course.tutorials.play), course.tutorials.t
    if page.staged:
        return page
    onward = course.reading and kit.button(t("next"), do(next_beat), "small primary")
    page.instruction, page.guide = _instruction(course, onward), _instruction(course)
    return page


def _instruction(course: Tutorial, onward: Node = None) -> Node:
    t = course.tutorials.t
    title = t("lesson-of", number=course.number + 1, total=len(course.lessons))
    done = f"--done:{100 * (course.beat_number + 1) // len(course.lesson.beats)}%"
    return h.div(class_="note lesson", aria_live="polite", style=done)[
        h.p[h.b[f"{title} · {t(course.lesson.title)}"], " ", t(course.beat.text)],
        onward,
    ]
