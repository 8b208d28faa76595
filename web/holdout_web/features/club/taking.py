"""Codes that arrive by the camera, by pasting or as a link. A result counts once."""

from functools import partial

from holdout.club.codes import TableTicket, read_codes
from holdout.club.results import Finished, TableTag, last_change, one_of_each
from holdout.engine.names import likeness
from holdout.engine.people import Person
from holdout_web.features.club.state import EVENING, TABLE, Club
from holdout_web.features.library.titles import progress, title


def take_club_code(club: Club, value: str = "") -> None:
    t, window = club.t, club.window
    codes = read_codes(value or window.fields.get("club-code", ""))
    results = {each.get("identity", ""): each for each in _oldest_first(club, codes)}
    window.close_all()
    if club.device.settings.vibration:
        club.device.effects.buzz()
    if not results:
        [*_, ticket] = (each for each in codes if isinstance(each, TableTicket))
        club.serve(ticket)
        club.go(TABLE)
        return
    if window.page == "home" and club.evening:
        club.go(EVENING)
    counted = club.season.results | club.season.removed
    keys = {each.get("identity", key): key for key, each in counted.items()}
    tables, questions, changes = club.season.tables, [], dict[str, Finished]()
    for identity, result in one_of_each(results).items():
        tag, words = result.get("table"), {"game": name_game(club, result)}
        at_table = tag and tables.get((tag["evening"], tag["round"], tag["number"]))
        key = at_table or keys.get(identity, "")
        result["people"] = people_named(club, result["names"], result["bots"], tag)
        if not (old := counted.get(key)):
            club.library.keep_win(identity, result)
            window.say(t("club-taken", **words, winners=progress(club.library, result)))
            continue
        is_same_game = old.get("identity", key) == identity
        is_older = is_same_game and last_change(result) <= last_change(old)
        if "removed" in old:
            questions.append(t("club-taken.removed", **words))
            changes[key if is_same_game else identity] = old if is_older else result
        elif is_older or _facts(old) == _facts(result):
            if tag and "table" not in old:
                club.library.put_win(key, {**old, "table": tag})
            is_equal = _facts(old) == _facts(result)
            window.say(t("club-taken.again" if is_equal else "club-taken.older", **words))
        else:
            questions.append(t("club-taken.differs", **words, changes=_changes(club, old, result)))
            changes[key if is_same_game else identity] = result
    if changes:
        window.ask(" ".join(questions), partial(_replace, club, changes), t("club-taken.yes"))


def people_named(
    club: Club, names: list[str], bots: list[int], tag: TableTag | None
) -> list[Person | None]:
    """A name at an evening's table means whoever was ticked under it, namesakes or not."""
    people, evening = club.library.people, tag and club.evenings.get(tag["evening"])
    company = evening["people"] if evening else ()
    ticked = {likeness(each["name"]): people.as_known(each) for each in company}
    seats = enumerate(names)
    return people.identify([None if n in bots else ticked.get(likeness(s), s) for n, s in seats])


def name_game(club: Club, result: Finished) -> str:
    tag = result.get("table")
    return club.t("club-round-table", **tag) if tag else title(club.device, result)


def _oldest_first(club: Club, codes: list[TableTicket | Finished]) -> list[Finished]:
    """A result from a phone that never had its table's code is known by its players."""
    results = sorted((each for each in codes if isinstance(each, dict)), key=last_change)
    awaited = {frozenset(map(likeness, each.crew.values())): each for each in club.unfinished()}
    began = club.evening["date"] if club.evening else 0
    for result in results:
        ticket = awaited.get(frozenset(map(likeness, result["names"])))
        if ticket and result["date"] >= began:
            result.setdefault("table", ticket.tag)
    return results


def _facts(result: Finished) -> dict[str, object]:
    return dict(zip(result["names"], result.get("standings", ()), strict=False))


def _changes(club: Club, old: Finished, new: Finished) -> str:
    before, after = (
        {n: s["points"] for n, s in zip(each["names"], each.get("standings", ()), strict=False)}
        for each in (old, new)
    )
    names = [name for name in before | after if before.get(name) != after.get(name)]
    changes = (f"{name} {before.get(name, '–')} → {after.get(name, '–')}" for name in names)
    return ", ".join(changes) or club.t("club-taken.same-points")


def _replace(club: Club, changes: dict[str, Finished]) -> None:
    for key, result in changes.items():
        result = result.copy()
        result.pop("removed", None)
        if "table" not in result and (tag := club.library.wins.get(key, {}).get("table")):
            result["table"] = tag
        club.library.put_win(key, result)
