"""What the bots did in one game: what the game counts, and the talk."""

from collections.abc import Iterator
from typing import Any

from holdout.engine.record import Record


def doings(record: Record) -> Iterator[tuple[str, str]]:
    """A heading and a name for each thing."""
    events: list[Any] = record.revealed_story()
    ruled = [event for event in events if not event["kind"].startswith("table_")]
    moves = [entry.step["move"] for entry in record.entries if "move" in entry.step]
    yield from record.game.measures().tally(ruled, moves)
    for event in events:
        match event["kind"]:
            case "table_said":
                yield "talk", "threat" if event["threat"] else "ask" if event["ask"] else "promise"
            case "table_answered":
                yield "talk", event["reply"]
            case "table_judged":
                yield "talk", event["verdict"]
