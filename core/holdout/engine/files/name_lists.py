"""A list of names, as people copy it from a chat or a spreadsheet, or save it in a file."""

import csv
import io
import re
import unicodedata
from itertools import dropwhile

from holdout.engine.errors import Refusal
from holdout.engine.files.chats import without_chat_headings
from holdout.engine.files.text_files import file_text
from holdout.engine.names import NAME_LIMIT

LIST_LIMIT = 100_000

_GIVEN = re.compile(r"(first|given|fore) ?names?|имя|имена")
_FAMILY = re.compile(r"(last|family|sur) ?names?|фамили[яи]")
_WHOLE = re.compile(
    r"((full|player|student|pupil)('?s)? ?)?names?|(player|student|pupil|participant|camper)s?"
    r"|(ф ?и ?о?|фамилия,? (и )?имя(,? отчество)?|имя,? (и )?фамилия)( \w+а)?|имя \w+а"
    r"|(игрок|участник|ученик)и?|ребёнок|ребенок|дети"
)
_MARKER = re.compile(r"(?:[#№]?\d{1,3}(?:\s*[.):–—-]\s*|\s+)|[-–—•·*▪◦✓✔☑✅+]\ufe0f?\s*)(?=\D)")
_NO_NAME = re.compile(r"[\d\s.,:;/()+#№$%=_|*–—-]*|\S+@\S+\.\w+|https?:\S+|\d{1,2}[ -]?\w")
_REMARK = re.compile(r"(?i)\W*(sep=|(total|count|итого|всего)\b.*\d)|#\s|//|.*:\W*$")
_LEAD_IN = re.compile(r"^(\[[^]]*\])?[^,;:]*:\s")
_AFTER_A_NAME = re.compile(r"\s(\(.*\)|[–—-]\s[a-zа-яё\d+].*|\+?\d[\d ()–-]{8,}|\+\d?)$")
_AND = re.compile(r"\s(?:and|и|&)\s")
_PATRONYMIC = re.compile(r"\s\w+(вич|вна|ична|ьич)$")

ListRows = list[list[str]]


def read_names(data: str | bytes, most: int) -> list[str]:
    """In the order given. Namesakes stay as they are, for `check_names` to point out.

    >>> read_names("Playing tonight: Ann, Boris and Chen", 8)
    ['Ann', 'Boris', 'Chen']
    >>> read_names("No;Surname;First name;Age\\n1;Lee;Ann;14\\n2;Petrov;Boris;15", 8)
    ['Ann Lee', 'Boris Petrov']
    """
    lines = unicodedata.normalize("NFC", file_text(data, LIST_LIMIT)).splitlines()
    text = "\n".join(without_chat_headings(lines))
    delimiter = max("\t;|,", key=lambda each: sum(each in line for line in text.split("\n")))
    try:
        cells = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        rows = [[" ".join(cell.split()) for cell in row] for row in cells]
    except csv.Error:
        raise Refusal("no_names_found") from None
    rows = [row for row in rows if not _REMARK.match(" ".join(row))]
    found = _under_a_header(rows)
    if found is None:
        rows = _without_a_title(rows)
        found = _in_columns(rows, delimiter) or _in_sentences(rows)
    names = [_fitted(name) for name in map(_bare, found) if _is_name(name)]
    if not names:
        raise Refusal("no_names_found")
    if len(names) > most:
        raise Refusal("too_many_names", count=len(names), most=most)
    return names


def _is_name(cell: str) -> bool:
    return not _NO_NAME.fullmatch(cell)


def _bare(cell: str) -> str:
    """Without a list's number or bullet, a phone number, a remark, or the marks around it."""
    marker = _MARKER.match(cell)
    name = _AFTER_A_NAME.sub("", cell[marker.end() if marker else 0 :]).strip(' ,;"«»“”*')
    return re.sub(r"(?<=\w\w)[.!]$", "", name)


def _fitted(name: str) -> str:
    """A full name that is too long loses its patronymic, and then all but its last initial."""
    if len(name) > NAME_LIMIT:
        name = _PATRONYMIC.sub("", name)
    first, *rest = name.split()
    return f"{first} {rest[-1][0]}." if rest and len(name) > NAME_LIMIT else name


def _joined(row: list[str], columns: list[int]) -> str:
    return " ".join(row[column] for column in columns if column < len(row)).strip()


def _under_a_header(rows: ListRows) -> list[str] | None:
    for number, row in enumerate(rows):
        words = [" ".join(re.sub(r"[._*-]", " ", cell).lower().split()) for cell in row]
        given, family, whole = (
            [column for column, word in enumerate(words) if kind.fullmatch(word)][:1]
            for kind in (_GIVEN, _FAMILY, _WHOLE)
        )
        if columns := (given or whole) + family:
            below = [each for each in rows[number + 1 :] if each != row]
            if len(row) == 1:  # That was a title, or the header of the only column.
                return _under_a_header(below) or _in_columns(below, ",") or _in_sentences(below)
            filled = [each for each in below if any(each)]
            is_table = 2 * sum(len(each) > 1 for each in filled) > len(filled)
            return [_joined(each, columns) for each in filled if len(each) > 1 or not is_table]
    return None


def _without_a_title(rows: ListRows) -> ListRows:
    """A title stands before a numbered list, or is set off by an empty line and is no name."""
    rows = list(dropwhile(lambda row: not any(row), rows))
    marked = [bool(_MARKER.match(" ".join(row).strip())) for row in rows]
    if 2 * sum(marked) > sum(map(any, rows)):
        return rows[marked.index(True) :]
    gap = next((number for number, row in enumerate(rows) if not any(row)), 0)
    lone = all(sum(map(bool, row)) == 1 for row in rows[:gap])
    wordy = re.search(r"\d|\s[a-zа-яё]", " ".join(cell for row in rows[:gap] for cell in row))
    return rows[gap:] if gap <= 3 < sum(map(any, rows[gap:])) and lone and wordy else rows


def _in_columns(rows: ListRows, delimiter: str) -> list[str]:
    """A table with no header has a person in each row: in one column, or in two side by side."""
    rows = [row for row in rows if any(row)]
    widths = {len(row) for row in rows}
    if len(rows) < 2 or max(widths) < 2 or (delimiter != "\t" and len(widths) > 1):
        return []
    columns = [[_joined(row, [column]) for row in rows] for column in range(max(widths))]
    named = [
        column
        for column, cells in enumerate(columns)
        if 2 * len(set(filter(_is_name, cells))) > len(rows)
    ]
    if delimiter != "\t" and len(named) == len(columns) and (len(rows) < 4 or len(named) > 3):
        return []
    chosen = named[:1] + [
        column
        for column in named[1:2]
        if column == named[0] + 1 and not any(cell[:1].islower() for cell in columns[column])
    ]
    return [_joined(row, chosen) for row in rows] if chosen else []


def _in_sentences(rows: ListRows) -> list[str]:
    """A name on each line, or several with commas between them."""
    names: list[str] = []
    for row in rows:
        line = ", ".join(row)
        parts = re.split(r"[,;]", line if _MARKER.match(line) else _LEAD_IN.sub("", line))
        names += [name.strip() for part in parts for name in _AND.split(part)]
    return names
