"""Reading a navigation card: whom it throws in and whom it makes thirsty, as things stand."""

from holdout.lifeboat.cards import Course
from holdout.lifeboat.state import Boat, Castaway
from holdout.lifeboat.types.prompts import Marks


def _named(names: list[str], people: list[Castaway]) -> list[Castaway]:
    """L-01: the names of characters who are not in the game mean nothing."""
    if "all" in names:
        return people
    drinkers = "drinkers" in names
    return [one for one in people if one.character in names or (drinkers and one.today.drunk)]


def marks(boat: Boat, course: Course) -> Marks:
    """L-60, L-70: what the card's oars and fist bring to those who have the marker."""
    sky = boat.sky
    brought: Marks = {}
    if course.oars and sky != "rain":
        brought["rowed"] = "fall" if sky == "storm" else "thirst"
    if course.fight and sky != "rain":
        brought["fought"] = "fall" if sky == "rough_seas" else "thirst"
    return brought


def thrown_by_name(boat: Boat, course: Course) -> list[Castaway]:
    return _named(course.overboard, boat.aboard())


def thrown_by_weather(boat: Boat, course: Course) -> list[Castaway]:
    brought = marks(boat, course) if boat.weather else {}
    if brought.get("fought") == "fall":
        return [one for one in boat.aboard() if one.today.fought]
    if brought.get("rowed") == "fall":
        return [one for one in boat.aboard() if one.today.rowed]
    return []


def thirsts(boat: Boat, course: Course | None, last: bool) -> list[tuple[Castaway, list[str]]]:
    """L-60: the thirsty, with the causes that have not yet counted today.

    Drink and heat wait for the last card.
    """
    sky = boat.sky
    thirsty: list[tuple[Castaway, list[str]]] = []
    if sky == "rain":
        return thirsty
    aboard, brought = boat.aboard(), marks(boat, course) if course else {}
    named = _named(course.thirsty, aboard) if course else []
    spared = _named(course.spared, named) if course and course.spared else []
    for one in aboard:
        today = one.today
        causes: list[str] = []
        if one in named and one not in spared:
            causes.append("named")
        if today.rowed and brought.get("rowed") == "thirst":
            causes.append("rowed")
        if today.fought and brought.get("fought") == "thirst":
            causes.append("fought")
        if last and today.drunk:
            causes.append("drunk")  # L-68
        if last and sky == "heat":
            causes.append("heat")
        if today.thirsts:
            causes = [cause for cause in causes if cause not in today.thirsts]
        if causes and one.alive:
            thirsty.append((one, causes))
    return thirsty
