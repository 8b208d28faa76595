"""A group's own cards, from a file: JSON or CSV. A pack is data, and nothing in it is ever run."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from holdout.engine.errors import Refusal, bad_field
from holdout.engine.game import Game, Pack
from holdout.engine.json_text import read_json
from holdout.engine.spreadsheets import list_names, read_sheet
from holdout.engine.text_files import file_text

PACK_LIMIT = 1_000_000
_ROW_LIMIT = 200
_CARD_FIELD = re.compile(r"(\w+)\.(\d+)(?:\.(\w+).*)?")


@dataclass(frozen=True)
class PackFile:
    pack: Pack
    skipped: Sequence[int] = ()
    """The numbers of a sheet's rows that were taken for titles or notes."""


def is_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "["))


def open_pack_file(game: Game, data: str | bytes) -> PackFile:
    text = file_text(data, PACK_LIMIT)
    if is_json(text):
        return PackFile(_check(game, read_json(text, PACK_LIMIT, unique_keys=True)))
    sheet = read_sheet(text, game.own_pack())
    return PackFile(_check(game, sheet.lists, sheet.numbers), sheet.skipped)


def read_pack_file(game: Game, data: str | bytes) -> Pack:
    return open_pack_file(game, data).pack


def fill_pack(game: Game, lists: object) -> Pack:
    """A list that is left out stays as it is in the built-in pack. Nothing is checked yet."""
    own = game.own_pack()
    if not isinstance(lists, dict) or not any(isinstance(own.get(key), list) for key in lists):
        raise Refusal("not_a_pack")
    for name, rows in lists.items():
        if isinstance(rows, list) and len(rows) > _ROW_LIMIT:
            raise bad_field(str(name), "too_many_rows", most=_ROW_LIMIT)
    return {**own, **lists}


def _check(game: Game, lists: object, numbers: Mapping[str, Sequence[int]] = {}) -> Pack:
    """A refusal names the card by its place, or by its row among a sheet's `numbers`."""
    filled = fill_pack(game, lists)
    try:
        return game.read_pack(filled)
    except Refusal as flaw:
        card = _CARD_FIELD.fullmatch(str(flaw.details.get("field")))
        if flaw.code != "bad_field" or not card:
            raise
        name, index, field = card[1], int(card[2]), card[3] or "id"
        about = {"list": name, **flaw.details, "field": field}
        if name in numbers:
            raise Refusal("bad_cell", row=numbers[name][index], **about) from None
        raise Refusal("bad_card", number=index + 1, **about) from None


def game_of_pack(text: str, games: Mapping[str, Game]) -> Game:
    """The game whose lists the file has most of."""
    data = read_json(text, PACK_LIMIT) if is_json(text) else list_names(text)
    names: Iterable[str] = data if isinstance(data, dict | set) else ()
    return max(games.values(), key=lambda game: len(game.own_pack().keys() & set(names)))
