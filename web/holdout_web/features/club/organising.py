"""What the organiser does: ticking people, seating rounds, and closing the evening."""

import re
import secrets
from functools import partial
from typing import cast

from holdout.club.evening import MOST_PEOPLE, MOST_ROUNDS, ClubEvening, with_one_more, without
from holdout.club.seating import SMALLEST, Crew, largest_table, seat_round, ways_to_seat
from holdout.engine.errors import Refusal
from holdout.engine.files.name_lists import read_names
from holdout.engine.names import NAME_LIMIT, check_name, distinct_name, likeness
from holdout.engine.people import Person
from holdout_web.features.club.state import Club
from holdout_web.features.library.backups import back_up


def roster(club: Club) -> dict[str, str]:
    """Everyone who can be ticked, by person: tonight's, the last evening's, and the season's."""
    people, found = club.library.people, dict[str, str]()
    for person in club.evening["people"] if club.evening else ():
        found.setdefault(people.person_of(person["id"]), person["name"])
    known = [(person, people.name_of(person)) for person in club.season.outings]
    known += [(people.person_of(each["id"]), each["name"]) for each in last_company(club)]
    taken = set(map(likeness, found.values()))
    for person, name in known:
        if person not in found and likeness(name):
            found[person] = distinct_name(name, taken) if likeness(name) in taken else name
            taken.add(likeness(found[person]))
    return found


def last_company(club: Club) -> list[Person]:
    """Those who were seated at the evening before this one."""
    tonight = club.tonight
    earlier = (each for key, each in club.evenings.items() if key != tonight and each["rounds"])
    if not (last := max(earlier, key=lambda each: each["date"], default=None)):
        return []
    seated = {n for tables in last["rounds"] for crew in tables for n in crew.values()}
    return [last["people"][n] for n in sorted(seated)]


def present(club: Club) -> set[str]:
    people, numbers = (e["people"], e["present"]) if (e := club.evening) else ([], [])
    return {club.library.people.person_of(people[n]["id"]) for n in numbers}


def tick_person(club: Club, person: str, here: bool) -> None:
    if name := roster(club).get(person):
        _mark(club, [{"id": person, "name": name}], here=here)


def tick_as_last_time(club: Club) -> None:
    names = roster(club)
    persons = (club.library.people.person_of(each["id"]) for each in last_company(club))
    _mark(club, [{"id": person, "name": names[person]} for person in persons], here=True)


def add_people(club: Club, value: str = "") -> None:
    """One name or a list. A name that is known is ticked, in any of its spellings."""
    text = value or club.window.fields.get("club-name", "")
    if not text.strip():
        return
    names = read_names(text, MOST_PEOPLE) if re.search(r"[\n\t,;]| (and|и) ", text) else [text]
    if twice := next(
        (n for i, n in enumerate(names) if likeness(n) in map(likeness, names[:i])), 0
    ):
        raise Refusal("name_is_taken", name=twice)
    known, people = roster(club), club.library.people
    by_name = {likeness(name): person for person, name in known.items()}
    coming: list[Person] = []
    for place, name in enumerate(names, 1):
        [met] = people.identify([name := check_name(name, place=place)])
        person = by_name.get(likeness(name)) or people.person_of(met["id"] if met else "")
        coming.append({"id": person, "name": known.get(person, name)})
    _mark(club, coming, here=True)
    club.edits += 1


def table_plans(club: Club) -> list[tuple[int, ...]]:
    """The ways to seat those who are here. The first is the one that the organiser has chosen."""
    ways = ways_to_seat(len(present(club)), largest_table(club.rules.options))
    evening = club.evening
    usual = len(evening["rounds"][-1]) if evening and evening["rounds"] else 0
    return sorted(ways, key=lambda sizes: len(sizes) != club.window.ui.get("tables", usual))


def seat_next_round(club: Club) -> None:
    if not (evening := club.evening):
        return
    number = len(evening["rounds"])
    if number >= MOST_ROUNDS:
        raise Refusal("club_too_many_rounds", most=MOST_ROUNDS)
    if late := [str(each.number) for each in club.unfinished() if each.round == number]:
        question = club.t("club-next.question", n=len(late), tables=club.t.listed(late))
        club.window.ask(question, partial(_seat, club, number), club.t("club-next.yes"))
    else:
        _seat(club, number)


def seat_again(club: Club) -> None:
    if (evening := club.evening) and is_untouched(club):
        then = partial(_seat, club, len(evening["rounds"]) - 1)
        club.window.ask(club.t("club-again.question"), then, club.t("club-next.yes"))


def drop_round(club: Club) -> None:
    if (evening := club.evening) and is_untouched(club):
        fewer: ClubEvening = {**evening, "rounds": evening["rounds"][:-1]}
        club.window.ask(club.t("club-drop.question"), partial(_show, club, fewer))


def is_untouched(club: Club) -> bool:
    """Whether there is a latest round, and no result of it has come."""
    number = len(evening["rounds"]) if (evening := club.evening) else 0
    return number > 0 and not any(club.result_at(each.tag) for each in club.tickets(number))


def move_to_table(club: Club, person: int, number: int | None) -> None:
    """In the latest round. With no table they sit it out."""
    if not ((evening := club.evening) and evening["rounds"]):
        return
    past, tables = _played(club, evening, len(evening["rounds"]) - 1), evening["rounds"][-1]
    tables = [without(crew, person) if person in crew.values() else crew for crew in tables]
    if number:
        tables[number - 1] = with_one_more(tables[number - 1], person, past, club.rules.options)
    _show(club, {**evening, "rounds": [*evening["rounds"][:-1], tables]})
    club.window.say(club.t("club-table-changed"))


def close_evening(club: Club) -> None:
    if not (evening := club.evening):
        return
    closed: ClubEvening = {**evening, "closed": True}
    if missing := len(club.unfinished()):
        question = club.t("club-close.question", n=missing)
        club.window.ask(question, partial(_close, club, closed), club.t("club-close"))
    else:
        _close(club, closed)


def reopen_evening(club: Club) -> None:
    if evening := club.evening:
        _show(club, {**evening, "closed": False})


def begin_evening(club: Club) -> None:
    date = max(club.device.date, club.evening["date"] + 1 if club.evening else 0)
    empty = {"changed": 0, "people": [], "present": [], "rounds": []}
    evening = cast(ClubEvening, {**club.device.local_date, "date": date, **empty})
    club.keep(secrets.token_hex(4), evening)
    club.device.effects.persist()
    club.window.close_all()


def _close(club: Club, evening: ClubEvening) -> None:
    _show(club, evening)
    back_up(club.library)


def _mark(club: Club, company: list[Person], *, here: bool) -> None:
    if not club.evening:
        begin_evening(club)
    evening, person_of = club.evenings[club.tonight], club.library.people.person_of
    people, numbers = [*evening["people"]], evening["present"]
    for each in company:
        same = [n for n, other in enumerate(people) if person_of(other["id"]) == each["id"]]
        if not same:
            name = distinct_name(_fitted(each["name"]), (other["name"] for other in people))
            same, people = [len(people)], [*people, {"id": each["id"], "name": name}]
        numbers = [n for n in numbers if n not in same] + same[: int(here)]
    if len(people) > MOST_PEOPLE:
        raise Refusal("too_many_names", count=len(people), most=MOST_PEOPLE)
    club.keep(club.tonight, {**evening, "people": people, "present": numbers})


def _fitted(name: str) -> str:
    """A phone's owner may have given a longer one than a seat takes."""
    try:
        return check_name(name)
    except Refusal:
        return check_name(name[:NAME_LIMIT])


def _seat(club: Club, rounds_before: int) -> None:
    evening, person_of = club.evenings[club.tonight], club.library.people.person_of
    if not (plans := table_plans(club)):
        raise Refusal("club_table_too_small", least=SMALLEST)
    # Two spellings that were both ticked may have been merged since.
    people = {person_of(evening["people"][n]["id"]): n for n in evening["present"][::-1]}
    past = _played(club, evening, rounds_before)
    tables = seat_round(
        [*people.values()], plans[0], past, club.rules.options, secrets.token_hex(8)
    )
    _show(club, {**evening, "rounds": [*evening["rounds"][:rounds_before], tables]})


def _played(club: Club, evening: ClubEvening, rounds: int) -> list[Crew]:
    return [crew for round_ in range(1, rounds + 1) for crew in as_played(club, evening, round_)]


def as_played(club: Club, evening: ClubEvening, round_: int) -> list[Crew]:
    """That round's tables: as they were played if a result says, and else as seated."""
    person_of, crews = club.library.people.person_of, list[Crew]()
    numbers = {person_of(each["id"]): n for n, each in [*enumerate(evening["people"])][::-1]}
    for ticket, crew in zip(club.tickets(round_), evening["rounds"][round_ - 1], strict=True):
        if found := club.result_at(ticket.tag):
            seats = zip(found[1].get("standings", ()), found[1].get("people", ()), strict=False)
            played = {s["role"]: numbers.get(person_of(who["id"])) for s, who in seats if who}
            actual = {role: n for role, n in played.items() if role and n is not None}
            # A name that nobody ticked may be another spelling of the one who was seated.
            unknown = (r for r in crew if played.get(r, 0) is None)
            crew = actual | {r: crew[r] for r in unknown if crew[r] not in actual.values()}
        crews.append(crew)
    return crews


def _show(club: Club, evening: ClubEvening) -> None:
    club.keep(club.tonight, evening)
    club.window.go(club.window.route)
