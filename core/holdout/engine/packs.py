"""A group's own cards, from a file: JSON or CSV. A pack is data, and nothing in it is ever run."""

import re
from collections.abc import Iterable, Mapping

from holdout.engine.errors import Refusal
from holdout.engine.game import Game, Pack
from holdout.engine.json_text import read_json
from holdout.engine.spreadsheets import decode_text, list_names, read_sheet

PACK_LIMIT = 1_000_000
_CARD_FIELD = re.compile(r"(\w+)\.(\d+)(?:\.(\w+).*)?")


def pack_text(data: str | bytes) -> str:
    if len(data) > PACK_LIMIT:
        raise Refusal("too_large", limit_kb=PACK_LIMIT // 1000)
    return (data if isinstance(data, str) else decode_text(data)).removeprefix("\ufeff")


def is_json(text: str) -> bool:
    return text.lstrip().startswith(("{", "["))


def read_pack_file(game: Game, data: str | bytes) -> Pack:
    """A list that the file leaves out stays as it is in the built-in pack."""
    text, own, numbers = pack_text(data), game.own_pack(), {}
    if is_json(text):
        lists = read_json(text, PACK_LIMIT)
        if not isinstance(lists, dict) or not any(isinstance(own.get(key), list) for key in lists):
            raise Refusal("not_a_pack")
    else:
        lists, numbers = read_sheet(text, own)
    try:
        return game.read_pack({**own, **lists})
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
