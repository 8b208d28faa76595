"""Playing one navigation card (L-42, L-43), and its face, which is that rehearsed."""

from dataclasses import dataclass, replace
from typing import cast

from holdout.engine.events import Event
from holdout.lifeboat.cards import Course
from holdout.lifeboat.previews.rehearsal import (
    Rehearsal,
    deaths,
    falls,
    public_copy,
    run_out,
    thirst_left,
)
from holdout.lifeboat.rules.night.courses import marks
from holdout.lifeboat.rules.night.overboard import Wave
from holdout.lifeboat.rules.night.thirst import Parch
from holdout.lifeboat.state import GULLS_TO_LAND, Boat, Pending
from holdout.lifeboat.types.prompts import CourseFace, OfferedCourse


@dataclass(slots=True, kw_only=True)
class Sail(Pending):
    kind = "sail"
    card: int
    last: bool

    def run(self, boat: Boat) -> None:
        course = boat.cards.courses[self.card]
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
    return {
        "id": course.id,
        "gull": course.gull,
        "fight": course.fight,
        "oars": course.oars,
        "drinkers": "drinkers" in course.overboard,
        "falls": falls(after),
        "drowns": [one.character for one in deaths(boat, after) if one.lost],
        "thirst": thirst_left(after),
    }


def without_preview(event: Event) -> Event:
    """Of a played card, only which one it was is a fact. Its face foretells the events to come."""
    if event.kind != "course" or not isinstance(face := event.facts.get("card"), dict):
        return event
    return replace(event, facts={**event.facts, "card": cast(dict[str, object], face).get("id")})
