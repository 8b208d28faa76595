"""A match short enough for a link: its setup and its steps, to be played again on arrival."""

import base64
import binascii
import zlib
from collections.abc import Mapping

from holdout.engine.errors import Refusal, RulesFault
from holdout.engine.game import Game
from holdout.engine.json_text import inflate, read_json, write_json
from holdout.engine.record import Record, check_replayable
from holdout.engine.saves import check_heading, check_save, read_entry, setup_of, write_heading

LINK_LIMIT = 200_000
INFLATED_LIMIT = 3_000_000


def write_link(record: Record) -> str:
    """A save with no snapshot and no events, deflated, in URL-safe base64."""
    steps = [entry.step for entry in record.entries]
    text = write_json(write_heading(record) | {"snapshot": {}, "entries": steps})
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def read_link(text: str, games: Mapping[str, Game]) -> Record:
    if len(text) > LINK_LIMIT:
        raise Refusal("too_large", limit_kb=LINK_LIMIT // 1000)
    try:
        packed = base64.urlsafe_b64decode(text + "==")
    except (binascii.Error, ValueError):
        raise Refusal("data_is_damaged") from None
    data = read_json(inflate(packed, INFLATED_LIMIT), INFLATED_LIMIT)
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
