"""`holdout season`: the standings over saves, results' codes and backups."""

from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path
from typing import Any

from holdout.club.codes import has_code, read_codes
from holdout.club.results import Finished, last_change
from holdout.club.season import Period
from holdout.engine.errors import Refusal
from holdout.engine.files.backups import BACKUP_LIMIT, is_backup, read_backup
from holdout.engine.files.json_text import read_json
from holdout.engine.files.saves import SAVE_FORMAT, SAVE_LIMIT, identity, open_save
from holdout.engine.files.text_files import file_text
from holdout.engine.people import by_name
from holdout.engine.tenures import credits_of
from holdout.games import GAMES
from holdout_cli.files import printable
from holdout_web.app.migrations import of_a_backup
from holdout_web.device.base import Device
from holdout_web.device.storage import Stored
from holdout_web.features.club import boards
from holdout_web.features.library.history import labels
from holdout_web.features.library.state import Library, summary_of
from holdout_web.games import SCREENS
from holdout_web.i18n.refusals import word_refusal
from holdout_web.i18n.wording import Texts

_EPOCH = date(1970, 1, 1)


def gather(paths: Iterable[Path], language: str, tell: Callable[[str], None]) -> Library:
    """As a new phone would hold them. Backups go first, for they know who is who."""
    library, loose = Library(Device()), list[Finished]()
    library.window.language = language
    library.load(Stored({}))
    t = library.t
    for path in paths:
        try:
            loose += (found := _read(path, library)) or []
        except Refusal as refusal:
            why = word_refusal(t, refusal, otherwise=str(refusal))
            raise Refusal("in_file", file=str(path), why=why) from None
        if found == []:
            tell(t("command-season-no-result", file=str(path)))
    latest: dict[str, int] = {}
    for key, result in library.wins.items():
        known_as = result.get("identity", key)
        latest[known_as] = max(last_change(result), latest.get(known_as, 0))
    for result in sorted(loose, key=lambda each: (each["date"], last_change(each))):
        key = result.get("identity", "")
        if last_change(result) > latest.get(key, -1):
            latest[key] = last_change(result)
            library.keep_win(key, result)
    return library


def report(library: Library, game: str, first: date | None, last: date | None) -> dict[str, Any]:
    period = Period(first and (first - _EPOCH).days, last and (last - _EPOCH).days)
    season, names = library.season(game), labels(library)
    players = [
        {"name": names[person], "place": score.place, "played": score.played, "wins": score.wins}
        | {"points": score.points, "rating": score.rating if score.rated else None}
        for person, score in season.standings(period).items()
    ]
    return {
        "game": game,
        "games": sum(map(period.has, season.results.values())),
        "players": players,
    }


def table(t: Texts, found: dict[str, Any]) -> str:
    if not found["players"]:
        return t("club-no-games")
    columns = (*boards.COLUMNS, "points")
    rows = [[t(f"club-column.{each}") for each in columns]]
    for player in found["players"]:
        rating = "–" if player["rating"] is None else boards.rating_words(t, player["rating"])
        words = player | {"player": printable(player["name"]), "rating": rating}
        rows.append([str(words[each]) for each in columns])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(f"{cell:{'<' if n == 1 else '>'}{widths[n]}}" for n, cell in enumerate(row))
        for row in rows
    ]
    return "\n".join([*lines, "", boards.scoring_rule(t)])


def _read(path: Path, library: Library) -> list[Finished] | None:
    """A backup goes straight into the library."""
    with path.open("rb") as file:
        content = file.read(BACKUP_LIMIT + 1)
    if is_backup(content):
        library.absorb(of_a_backup(read_backup(content)))
        return None
    text = file_text(content, SAVE_LIMIT)
    if SAVE_FORMAT in text:
        return _of_save(read_json(text, SAVE_LIMIT), path)
    if not has_code(text):
        raise Refusal("not_for_a_season")
    return [each for each in read_codes(text) if isinstance(each, dict)]


def _of_save(save: dict[str, Any], path: Path) -> list[Finished]:
    """A game of bots alone, as the simulator writes, counts under its seats' names."""
    record, seats = open_save(save, GAMES), save.get("table", {}).get("bots")
    if not (view := record.view(None))["result"]:
        return []
    bots = [
        seat for seat in range(len(view["names"])) if isinstance(seats, dict) and str(seat) in seats
    ]
    credited = credits_of(record, bots)
    if not any(credited["people"]):
        credited["people"] = [*map(by_name, view["names"])]
    written = int(1000 * max(0, path.stat().st_mtime))
    summary = summary_of(view, identity(record.setup), written, credited)
    screens, people = SCREENS[record.game.id], credited["people"]
    result: Finished = {
        **summary,
        "bots": [seat for seat, person in enumerate(people) if not person],
        "standings": [screens.standing(view, seat) for seat in range(len(people))],
        "changed": 0,
    }
    return [result]
