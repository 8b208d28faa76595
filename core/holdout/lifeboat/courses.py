"""Reading a navigation card: whom it throws in and whom it makes thirsty, as things stand."""

from holdout.lifeboat.cards import Course
from holdout.lifeboat.state import Boat, Castaway
from holdout.lifeboat.types.prompts import Marks


def _names(names: list[str], one: Castaway) -> bool:
    """L-01: the names of characters who are not in the game mean nothing."""
    return one.character in names or "all" in names or ("drinkers" in names and one.today.drunk)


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
    return [one for one in boat.aboard() if _names(course.overboard, one)]


def thrown_by_weather(boat: Boat, course: Course) -> list[Castaway]:
    brought = marks(boat, course)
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
    brought = marks(boat, course) if course else {}
    for one in boat.aboard():
        today = one.today
        causes: list[str] = []
        if course and _names(course.thirsty, one) and not _names(course.spared, one):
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
