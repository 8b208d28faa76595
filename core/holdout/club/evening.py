"""One evening: who has come, and each round's tables."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from holdout.club.results import Date, MinutesEast
from holdout.club.seating import SMALLEST, Crew, characters_for, from_the_bow
from holdout.engine.errors import Refusal, bad_field
from holdout.engine.names import check_names
from holdout.engine.options import Options
from holdout.engine.people import Person
from holdout.engine.validation import Limits, validate
from holdout.lifeboat.cards import CHARACTERS

MOST_PEOPLE, MOST_ROUNDS = 80, 20


class ClubEvening(TypedDict):
    date: Date
    minutes_east: MinutesEast
    changed: Date
    people: Annotated[list[Person], Limits(max_length=MOST_PEOPLE)]
    """Everyone who has been ticked, under names that differ. The rest goes by their numbers."""
    present: Annotated[list[int], Limits(max_length=MOST_PEOPLE)]
    """Those whom the next round seats."""
    rounds: Annotated[list[Annotated[list[Crew], Limits(max_length=20)]], Limits(max_length=20)]
    closed: NotRequired[bool]


def waiting(evening: ClubEvening) -> list[int]:
    """Those who are here, and have no seat in the latest round."""
    seated = {person for tables in evening["rounds"][-1:] for c in tables for person in c.values()}
    return [person for person in evening["present"] if person not in seated]


def with_one_more(crew: Crew, person: int, past: list[Crew], options: Options) -> Crew:
    """The others keep their characters, unless one swap spares the newcomer a repeat."""
    free = [role for role in characters_for(len(crew) + 1, options) if role not in crew]
    if not free:
        raise Refusal("club_table_is_full")
    had = {seat for each in past for seat in each.items()}
    ways = [{role: person} for role in free]
    ways += [{role: other, theirs: person} for role in free for theirs, other in crew.items()]
    return from_the_bow(crew | min(ways, key=lambda way: len(had & way.items())))


def without(crew: Crew, person: int) -> Crew:
    if len(crew) <= SMALLEST:
        raise Refusal("club_table_too_small", least=SMALLEST)
    return {role: each for role, each in crew.items() if each != person}


def check_evening(data: object) -> ClubEvening:
    """For one that comes from another device."""
    evening: ClubEvening = validate(ClubEvening, data)
    known = set(range(len(check_names(person["name"] for person in evening["people"]))))
    crews = [crew for tables in evening["rounds"] for crew in tables]
    if not all(evening["rounds"]) or not all({*crew} <= {*CHARACTERS} for crew in crews):
        raise bad_field("rounds", "impossible")
    for people in (evening["present"], *([*crew.values()] for crew in crews)):
        if len(known.intersection(people)) != len(people):
            raise bad_field("people", "impossible")
    return evening
