"""Playing one navigation card (L-42, L-43), and its face, which is that rehearsed."""

from dataclasses import dataclass

from holdout.lifeboat.cards import Course
from holdout.lifeboat.courses import marks, thirsts, thrown_by_name, thrown_by_weather
from holdout.lifeboat.overboard import Wave
from holdout.lifeboat.rehearsal import Rehearsal, deaths, falls, public_copy, run_out, thirst_left
from holdout.lifeboat.state import GULLS_TO_LAND, Boat, Step
from holdout.lifeboat.thirst import Parch
from holdout.lifeboat.types.prompts import CourseFace, OfferedCourse


@dataclass(slots=True, kw_only=True)
class Sail(Step):
    kind = "sail"
    card: int
    last: bool

    def run(self, boat: Boat) -> None:
        course = boat.cards.courses[self.card]
        if boat.rules == 1:
            shown = _face_under_rules_1(boat, course)
        else:
            shown = _face(boat, course, _rehearse(boat, course, self.last))
        boat.emit({"kind": "course", "rule": "L-42", "card": shown, "blown": not self.last})
        boat.seal()
        _resolve(boat, course, self.last)


def _resolve(boat: Boat, course: Course, last: bool) -> None:
    """L-42: gull, overboard, thirst. The weather's fall comes second (L-71)."""
    count_gull(boat, course)
    if not boat.ending:
        waves = Wave(card=course.id, weather=False), Wave(card=course.id, weather=True)
        boat.then(*waves, Parch(card=course.id, last=last))


def count_gull(boat: Boat, course: Course) -> None:
    if not course.gull:
        return
    if boat.sky == "fog":
        boat.emit({"kind": "gull_in_fog", "rule": "L-70"})
    elif course.gull > 0 or boat.gulls:
        boat.gulls += course.gull
        boat.emit(
            {
                "kind": "gull" if course.gull > 0 else "gull_left",
                "rule": "L-42",
                "gulls": boat.gulls,
            }
        )
        if boat.gulls == GULLS_TO_LAND:
            boat.end("land", "L-43")


def offered(boat: Boat, card: int) -> OfferedCourse:
    """The card as it is shown to one who rows or steers."""
    course = boat.cards.courses[card]
    after = _rehearse(boat, course, True)
    lands = after.ending == "land"
    return {
        **_face(boat, course, after),
        "gulls": after.gulls - boat.gulls,
        "lands": lands,
        "dies": [one.character for one in deaths(boat, after) if not one.lost],
        "marks": {} if lands else marks(boat, course),
    }


def _rehearse(boat: Boat, course: Course, last: bool) -> Rehearsal:
    copy = public_copy(boat)
    _resolve(copy, course, last)
    run_out(copy)
    return copy


def _face(boat: Boat, course: Course, after: Rehearsal) -> CourseFace:
    drowns = [one.character for one in deaths(boat, after) if one.lost]
    return _written(course, falls(after), drowns, thirst_left(after))


def _written(
    course: Course, fallen: list[str], drowns: list[str], thirst: dict[str, int]
) -> CourseFace:
    return {
        "id": course.id,
        "gull": course.gull,
        "fight": course.fight,
        "oars": course.oars,
        "drinkers": "drinkers" in course.overboard,
        "falls": fallen,
        "drowns": drowns,
        "thirst": thirst,
    }


def _face_under_rules_1(boat: Boat, course: Course) -> CourseFace:
    """An estimate, and often a wrong one. Those matches stored it, so a replay must repeat it."""
    thrown = thrown_by_name(boat, course) + thrown_by_weather(boat, course)
    drowns = [
        one.character
        for one in boat.aboard()
        if one in thrown and one.alive and "preserver" not in one.open
        if one.wounds + thrown.count(one) * (one.character != "frenchy") >= one.size
    ]
    thirst = {one.character: len(causes) for one, causes in thirsts(boat, course, False)}
    return _written(course, [one.character for one in thrown], drowns, thirst)
