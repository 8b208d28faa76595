"""A pack's card lists as one CSV file that a spreadsheet can edit.

Each list is a block: a header row that starts with `list`, then a row for each card. The built-in
pack says what type each column has.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from holdout.engine.errors import Refusal

COLUMN_LIMIT = 100

_LIST = "list"
_YES = {"yes", "y", "true", "1", "x", "+", "да", "истина"}
_NO = {"no", "n", "false", "0", "", "-", "нет", "ложь"}
_FORMULA_START = ("=", "+", "-", "@", "\t", "\r", "'")
_NOTES = re.compile(r"(note|comment|remark)s?|(примечани|комментари|заметк)\w")
_WHOLE_NUMBER = re.compile(r"([-+]?(?:[0-9]{1,9}))(?:[.,]0{1,2})?")


@dataclass(frozen=True)
class _Column:
    kind: type
    optional: bool
    lower_case: bool


@dataclass(frozen=True)
class Sheet:
    lists: dict[str, list[dict[str, object]]]
    numbers: dict[str, list[int]]
    """The spreadsheet's row number for each card of each list."""
    skipped: list[int]


def write_sheet(pack: Mapping[str, Any], delimiter: str = ",") -> str:
    """With a BOM, by which Excel knows UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter)
    for name, rows in _lists(pack).items():
        columns = list(dict.fromkeys(column for row in rows for column in row))
        writer.writerow([_LIST, *columns])
        writer.writerows([name, *(_cell(row.get(column)) for column in columns)] for row in rows)
        writer.writerow([])
    return "\ufeff" + out.getvalue()


def list_names(text: str) -> set[str]:
    return {cells.get(_LIST, "").lower() for _, cells in _records(text, (), [])}


def read_sheet(text: str, model: Mapping[str, Any]) -> Sheet:
    known = {name: _columns(rows) for name, rows in _lists(model).items()}
    lists: dict[str, list[dict[str, object]]] = {}
    numbers: dict[str, list[int]] = {}
    name, skipped = "", []
    for number, cells in _records(text, known, skipped):
        name = cells.pop(_LIST, "").lower() or name
        if name not in known:
            raise Refusal("unknown_list", row=number, value=name[:40], known=", ".join(known))
        unknown = (field for field in cells if cells[field] and field not in known[name])
        if strange := [field for field in unknown if not _NOTES.fullmatch(field)]:
            raise Refusal("unknown_column", row=number, field=strange[0][:40])
        card = {}
        for field, column in known[name].items():
            cell = cells.get(field, "")
            if field in cells and (cell or not (column.optional or column.kind is int)):
                card[field] = _value(cell, column, number, field)
        lists.setdefault(name, []).append(card)
        numbers.setdefault(name, []).append(number)
    if not lists:
        raise Refusal("not_a_pack")
    return Sheet(lists, numbers, skipped)


def _lists(pack: Mapping[str, Any]) -> dict[str, list[dict[str, Any]]]:
    return {name: rows for name, rows in pack.items() if isinstance(rows, list) and rows}


def _columns(rows: list[dict[str, Any]]) -> dict[str, _Column]:
    columns = {}
    for field in dict.fromkeys(field for row in rows for field in row):
        values = [row[field] for row in rows if field in row]
        lower_case = all(str(value) == str(value).lower() for value in values)
        columns[field] = _Column(type(values[0]), len(values) < len(rows), lower_case)
    return columns


def _records(
    text: str, names: Container[str], skipped: list[int]
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each card's row under its header. The numbers of titles and notes go into `skipped`."""
    header: list[str] = []
    columns: dict[str, int] = {}
    for number, cells in enumerate(_rows(text), 1):
        filled = [cell for cell in cells if cell]
        if len(filled) > 1 and _is_header(cells, columns):
            header = _header(cells, number)
            columns = {name: at for at, name in enumerate(header) if name}
        elif header and len(filled) > 1:
            if any(cells[len(header) :]):
                raise Refusal("unknown_column", row=number, field=str(len(header) + 1))
            yield number, {name: "".join(cells[at : at + 1]) for name, at in columns.items()}
        elif filled and _looks_like_a_card(filled, names, len(columns)):
            raise Refusal("unreadable_row", row=number)
        elif filled and not filled[0].lower().startswith("sep="):
            skipped.append(number)


def _rows(text: str) -> list[list[str]]:
    """A spreadsheet that split our file at another separator saves each row wrapped in that one."""
    heading = re.search(rf'(?im)(?:^|([,;\t|]))[ "]*{_LIST}[ "]*(?:([,;\t|])|\r?$)(.*)', text)
    inner = (heading and (heading[2] or heading[1])) or ","
    outer = "," if inner == ";" else ";"
    padded = heading and heading[3].rstrip("\r").endswith(outer)
    try:
        if padded or re.search(rf'(?m)^"[a-z_]+{re.escape(inner)}\S', text):
            rows = csv.reader(io.StringIO(text, newline=""), delimiter=outer)
            text = "\n".join(outer.join(row).rstrip(outer) for row in rows)
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=inner, skipinitialspace=True)
        found = [[cell.strip() for cell in row] for row in rows]
    except csv.Error:
        raise Refusal("not_a_pack") from None
    # A quotation mark that is never closed takes the rows after it into its cell.
    swallowed = re.compile(rf"[\r\n][a-z_]+{re.escape(inner)}\w+{re.escape(inner)}")
    for number, row in enumerate(found, 1):
        if any(map(swallowed.search, row)):
            raise Refusal("unreadable_row", row=number)
    return found


def _header(cells: list[str], number: int) -> list[str]:
    if sum(map(bool, cells)) > COLUMN_LIMIT:
        raise Refusal("too_many_columns", row=number, limit=COLUMN_LIMIT)
    header = [re.sub(r"[\s-]+", "_", cell.lower()) for cell in cells]
    if twice := [name for name, count in Counter(header).items() if name and count > 1]:
        raise Refusal("repeated_column", row=number, field=twice[0][:40])
    return header


def _looks_like_a_card(filled: list[str], names: Container[str], columns: int) -> bool:
    """A list's name with values after it; or under a header a lone number, or a whole row."""
    parts = re.split(r"[,;\t|]", ",".join(filled))
    if len(parts) > 2 and parts[0].strip(' "').lower() in names:
        return True
    spaced = filled[0].lower().split()
    if len(spaced) > 2 and spaced[0] in names and spaced[1].isdecimal():
        return True
    lone_number = _WHOLE_NUMBER.fullmatch(filled[0]) is not None
    terse = sum(" " not in part for part in parts)
    return columns > 0 and (lone_number or terse >= max(3, columns // 2))


def _is_header(cells: list[str], columns: Mapping[str, int]) -> bool:
    """A card may be called "List" too, so after the first header only that column counts."""
    place = slice(None) if not columns else slice(columns[_LIST], columns[_LIST] + 1)
    return _LIST in (cell.lower() for cell in cells[place])


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = ", ".join(value) if isinstance(value, list) else value
    # A spreadsheet would run such a text as a formula.
    return f"'{text}" if isinstance(text, str) and text.startswith(_FORMULA_START) else text


def _value(cell: str, column: _Column, row: int, field: str) -> Any:
    cell = cell[1:] if cell[:1] == "'" and cell[1:].startswith(_FORMULA_START) else cell
    cell = cell.lower() if column.lower_case or column.kind is bool else cell
    if column.kind is list:
        return [" ".join(item.split()) for item in re.split(r"[,;\n]", cell) if item.strip()]
    if column.kind is bool:
        if cell not in _YES | _NO:
            raise Refusal("cell_is_not_yes_or_no", row=row, field=field, value=cell[:40])
        return cell in _YES
    if column.kind is int:
        if not (number := _WHOLE_NUMBER.fullmatch("".join(cell.replace("−", "-").split()))):
            raise Refusal("cell_is_not_a_number", row=row, field=field, value=cell[:40])
        return int(number[1])
    return cell
