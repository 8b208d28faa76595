"""The standings as a spreadsheet, and as a picture for a chat."""

import csv
import io
import re

from holdout.engine.files.cells import write_cell
from holdout_web.features.club import boards
from holdout_web.features.club.state import Club
from holdout_web.features.library.files import day_of
from holdout_web.features.library.history import labels

_NOT_TEXT = re.compile(
    r"(?i)\W*\d.*|\W*(true|false|истина|ложь)|#.*"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт"
    r"|ноя|дек)\w*\W*\d+"
)
"""Names that a spreadsheet might read as a number, a date, a truth value or an error."""


def export_standings(club: Club) -> None:
    t, names, out = club.t, labels(club.library), io.StringIO()
    # Russian Excel splits a line at semicolons, and English Excel at commas.
    sheet = csv.writer(out, delimiter=";" if t.language == "ru" else ",")
    sheet.writerow(t(f"club-column.{each}") for each in (*boards.COLUMNS, "points"))
    for person, score in club.season.standings(boards.shown_period(club)).items():
        name = write_cell(names[person])
        name = f"'{name}" if name[0] != "'" and _NOT_TEXT.fullmatch(name) else name
        sheet.writerow([*boards.cells(t, name, score), score.points])
    club.device.effects.download(_file_name(club, "csv"), "\ufeff" + out.getvalue())


def share_standings(club: Club) -> None:
    t, names, period = club.t, labels(club.library), boards.shown_period(club)
    rows = [[t(f"club-column.{each}") for each in boards.COLUMNS]]
    rows += [boards.cells(t, names[p], s) for p, s in club.season.standings(period).items()]
    titles = [t("lifeboat-title"), boards.period_words(club, period)]
    club.device.effects.picture(_file_name(club, "png"), titles, rows, boards.scoring_rule(t))


def _file_name(club: Club, kind: str) -> str:
    return f"standings-{day_of(club.device.local_date)}.{kind}"
