"""Beginning a lesson, and going from one of its beats to the next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from typing_extensions import TypedDict

from holdout.engine.record import Record, arrange
from holdout.engine.steps import Step
from holdout.engine.views import Move
from holdout.games import GAMES
from holdout.table.seating import Holder, Seating
from holdout.table.table import Table
from holdout_web.device.base import Feature
from holdout_web.device.storage import Folder, Stored
from holdout_web.features.play.sitting import Hosting
from holdout_web.features.play.state import Play
from holdout_web.games import SCREENS
from holdout_web.ui.screen import Beat, Lesson

_LEARNER, _SCRIPT = "learner", "script"


class Progress(TypedDict):
    """A tutorial that was left half-way. Another `version` of the app may have other beats."""

    version: str
    number: int
    beat: int
    steps: list[Step]


LESSONS = Folder[Progress]("lesson")


@dataclass
class School(Feature):
    play: Play
    go: Callable[[str], None]
    progress: dict[str, Progress | None] = field(default_factory=dict)
    """By game."""

    def load(self, stored: Stored) -> None:
        self.progress = stored.all(LESSONS)

    def keep(self, game: str, course: "Course | None") -> None:
        self.progress[game] = course and {
            "version": self.device.facts.get("version", ""),
            "number": course.number,
            "beat": course.beat_number,
            "steps": [entry.step for entry in course.table.record.entries[1:]],
        }
        self.device.storage.put(LESSONS.at(game), self.progress[game])

    @property
    def course(self) -> "Course | None":
        return self.play.guide if isinstance(self.play.guide, Course) else None


@dataclass
class Course:
    """How far the learner has come. It is the play feature's `Guide`."""

    school: School
    lessons: Sequence[Lesson]
    number: int
    table: Table
    beat_number: int = 0

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.number]

    @property
    def beat(self) -> Beat:
        return self.lesson.beats[self.beat_number]

    @property
    def reading(self) -> bool:
        return self.beat.expect is None

    def expects(self, move: Move) -> bool:
        wanted = self.beat.expect
        return wanted is not None and all(move.get(key) == value for key, value in wanted.items())

    def admits(self, moves: Sequence[Move]) -> bool:
        if not (admitted := any(map(self.expects, moves))):
            advice = "lesson-follow" if self.beat.expect else "lesson-press-next"
            self.school.window.say(self.school.t(advice))
        return admitted

    def go_on(self) -> None:
        """Let the others play their part, then the next beat, the next lesson or the end."""
        for seat, move in self.beat.then:
            self._act(seat, move)
        self.table.forbid_taking_back()
        school, game = self.school, self.table.record.game.id
        if self.beat_number + 1 < len(self.lesson.beats):
            self.beat_number += 1
            school.keep(game, self)
        elif self.number + 1 < len(self.lessons):
            begin_lesson(school, game, self.number + 1)
        else:
            school.keep(game, None)
            school.play.leave()
            school.go(f"new/{game}")
            school.window.say(school.t("lessons-done"))

    def _act(self, seat: int | None, move: Move | None) -> None:
        record = self.table.record
        if seat is not None or move is not None:
            self.table.move(seat, move or record.legal(seat)[0])
            return
        while others := [other for other in record.waiting_on() if other != self.lesson.seat]:
            self.table.move(others[0], record.legal(others[0])[0])


def begin_lesson(school: School, game: str, number: int | None = None) -> None:
    """With no `number`, go on from where the learner left off."""
    rules, lessons = GAMES[game], SCREENS[game].lessons
    left = school.progress.get(game) if number is None else None
    number = min(left["number"], len(lessons) - 1) if left else number or 0
    lesson = lessons[number]
    names = school.t("bot-names").split(", ")[: lesson.players]
    names[lesson.seat] = school.t("lesson-learner")
    record = Record(rules, arrange(rules, names, lesson.options, lesson.seed, lesson.position))
    left = left if left and left["version"] == school.device.facts.get("version", "") else None
    for step in left["steps"] if left else ():
        record.take(step)
    holders = (Holder(_LEARNER if s == lesson.seat else _SCRIPT) for s in range(lesson.players))
    table = Table(record, Seating(_LEARNER, tuple(holders)), "lesson")
    course = Course(school, lessons, number, table, left["beat"] if left else 0)
    school.play.sit_down(Hosting(table, None), course)
    school.keep(game, course)


def next_beat(school: School) -> None:
    if (course := school.course) and course.reading:
        course.go_on()
