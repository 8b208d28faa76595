"""Reading a navigation card: whom it throws in and whom it makes thirsty, as things stand."""

from holdout.lifeboat.cards import Course
from holdout.lifeboat.state import Boat, Castaway
from holdout.lifeboat.types.prompts import CourseFace


def _names(names: list[str], one: Castaway) -> bool:
    """L-01: the names of characters who are not in the game mean nothing."""
    return one.character in names or "all" in names or ("drinkers" in names and one.today.drunk)


def thrown_by_name(boat: Boat, course: Course) -> list[Castaway]:
    return [one for one in boat.aboard() if _names(course.overboard, one)]


def thrown_by_weather(boat: Boat, course: Course) -> list[Castaway]:
    if boat.sky == "rough_seas" and course.fight:
        return [one for one in boat.aboard() if one.today.fought]
    if boat.sky == "storm" and course.oars:
        return [one for one in boat.aboard() if one.today.rowed]
    return []


def thirsts(boat: Boat, one: Castaway, course: Course | None, last: bool) -> list[str]:
    """L-60: the causes that have not yet counted today. Drink and heat wait for the last card."""
    sky, today = boat.sky, one.today
    if sky == "rain" or not one.alive:
        return []
    causes: list[str] = []
    if course:
        if _names(course.thirsty, one) and not _names(course.spared, one):
            causes.append("named")
        if course.oars and today.rowed and sky != "storm":
            causes.append("rowed")
        if course.fight and today.fought and sky != "rough_seas":
            causes.append("fought")
    if last and today.drunk:
        causes.append("drunk")  # L-68
    if last and sky == "heat":
        causes.append("heat")
    return [cause for cause in causes if cause not in today.thirsts] if today.thirsts else causes


def _drowns(one: Castaway, falls: int) -> bool:
    """L-51, if nobody throws anything."""
    wounds = one.wounds + (0 if one.character == "frenchy" else falls)
    return one.alive and wounds >= one.size and "preserver" not in one.open


def face(boat: Boat, card: int) -> CourseFace:
    """The card as a player sees it, with what it would do if it were played now."""
    course = boat.cards.courses[card]
    thrown = thrown_by_name(boat, course) + thrown_by_weather(boat, course)
    aboard = boat.aboard()
    counts = {one.character: len(thirsts(boat, one, course, False)) for one in aboard}
    return {
        "id": card,
        "gull": course.gull,
        "fight": course.fight,
        "oars": course.oars,
        "drinkers": "drinkers" in course.overboard,
        "falls": [one.character for one in thrown],
        "drowns": [
            one.character for one in aboard if one in thrown and _drowns(one, thrown.count(one))
        ],
        "thirst": {name: count for name, count in counts.items() if count},
    }
