"""Runs a game's lessons: prepared positions on the real engine and screens."""

from collections.abc import Sequence
from dataclasses import dataclass

from holdout.engine.record import Record, arrange
from holdout.engine.views import Move
from holdout.games import GAMES
from holdout.table.seating import Holder, Seating
from holdout.table.table import Table
from holdout_web.app import library
from holdout_web.app.phone import Event, Phone, on
from holdout_web.app.sitting import Hosting
from holdout_web.games import SCREENS
from holdout_web.ui.screen import Beat, Lesson

_LEARNER, _SCRIPT = "learner", "script"


@dataclass
class Course:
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

    def expects(self, move: Move) -> bool:
        wanted = self.beat.expect
        return wanted is not None and all(move.get(key) == value for key, value in wanted.items())

    def admits(self, phone: Phone, moves: Sequence[Move]) -> bool:
        if not (admitted := any(map(self.expects, moves))):
            phone.say(phone.t("lesson-follow" if self.beat.expect else "lesson-press-next"))
        return admitted

    def go_on(self, phone: Phone) -> None:
        """Let the others play their part, then the next beat, the next lesson or the end."""
        for seat, move in self.beat.then:
            self._act(seat, move)
        self.table.forbid_taking_back()
        self.table.changes += 1
        game = self.table.record.game.id
        if self.beat_number + 1 < len(self.lesson.beats):
            self.beat_number += 1
        elif self.number + 1 < len(self.lessons):
            begin_lesson(phone, {"game": game, "number": self.number + 1})
        else:
            library.leave_match(phone)
            phone.handle({"do": "go", "route": f"new/{game}"})
            phone.say(phone.t("lessons-done"))

    def _act(self, seat: int | None, move: Move | None) -> None:
        record = self.table.record
        if seat is not None or move is not None:
            self.table.move(seat, move or record.legal(seat)[0])
            return
        while others := [other for other in record.waiting_on() if other != self.lesson.seat]:
            self.table.move(others[0], record.legal(others[0])[0])


@on("learn")
def begin_lesson(phone: Phone, event: Event) -> None:
    game, number = GAMES[event["game"]], event.get("number", 0)
    lessons = SCREENS[game.id].lessons
    lesson = lessons[number]
    names = phone.t("bot-names").split(", ")[: lesson.players]
    names[lesson.seat] = phone.t("lesson-learner")
    record = Record(game, arrange(game, names, lesson.options, lesson.seed, lesson.position))
    holders = [Holder(_LEARNER if s == lesson.seat else _SCRIPT) for s in range(lesson.players)]
    table = Table(record, Seating(_LEARNER, holders))
    library.sit_down(phone, Hosting("lesson", table, None))
    phone.course = Course(lessons, number, table)


@on("next_beat")
def next_beat(phone: Phone, event: Event) -> None:
    if phone.course and phone.course.beat.expect is None:
        phone.course.go_on(phone)
