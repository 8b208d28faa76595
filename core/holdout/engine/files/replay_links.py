"""A match short enough for a link: its setup and its steps, to be played again on arrival."""

import base64
import re
import zlib
from collections.abc import Mapping
from urllib.parse import unquote

from holdout.engine.errors import Refusal, RulesFault
from holdout.engine.files.json_text import inflate, read_json, write_json
from holdout.engine.files.saves import (
    STEP_LIMIT,
    check_heading,
    check_save,
    read_entry,
    setup_of,
    write_heading,
)
from holdout.engine.game import Game
from holdout.engine.record import Record, check_replayable

LINK_LIMIT = 1_000_000
"""Characters. Firefox opens no longer address."""
_INFLATED_LIMIT = 4_000_000


def write_link(record: Record) -> str:
    """A save with no snapshot and no events, deflated, in URL-safe base64."""
    steps = [entry.step for entry in record.shared_entries()]
    text = write_json(write_heading(record) | {"snapshot": {}, "entries": steps})
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def read_link(text: str, games: Mapping[str, Game], limit: int = LINK_LIMIT) -> Record:
    """A chat may have broken the link into lines, or taken the punctuation after it for a part."""
    if len(text) > limit:
        raise Refusal("too_large", limit_kb=limit // 1000)
    code = re.split(r"[^A-Za-z0-9_-]", "".join(unquote(text).split()), maxsplit=1)[0]
    packed = base64.urlsafe_b64decode(code[: len(code) - (len(code) % 4 == 1)] + "==")
    data = read_json(inflate(packed, _INFLATED_LIMIT), _INFLATED_LIMIT, values=10 * STEP_LIMIT)
    game = check_heading(data, games)
    save = check_save(data)
    check_replayable(game, save["rules"])
    record = Record(game, setup_of(game, save))
    for number, entry in enumerate(save["entries"][1:], 1):
        try:
            record.repeat(read_entry(entry).step)
        except (Refusal, RulesFault):
            raise Refusal("replay_differs", move=number) from None
    return record
