"""What the device knows of its matches without opening them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NotRequired

from typing_extensions import TypedDict

from holdout.table.journal import Rows
from holdout_web.device.base import Feature
from holdout_web.device.storage import folder
from holdout_web.games import SCREENS


class Summary(TypedDict):
    game: str
    names: list[str]
    date: int
    guest: NotRequired[bool]
    winners: NotRequired[list[int]]
    """Once the match has ended."""


class Finished(Summary):
    bots: list[int]


@dataclass
class Library(Feature):
    shelf: dict[str, Summary | None] = field(default_factory=dict)
    """Every stored match. `None` where the summary is damaged."""
    wins: dict[str, Finished] = field(default_factory=dict)

    def load(self, rows: Mapping[str, object]) -> None:
        self.shelf = folder(rows, "shelf")
        self.wins = {match: won for match, won in folder(rows, "wins").items() if won}

    def latest_first(self) -> dict[str, Summary]:
        """Without those that cannot be described."""
        known = {match: s for match, s in self.shelf.items() if s and s.get("game") in SCREENS}
        return dict(sorted(known.items(), key=lambda pair: -pair[1]["date"]))

    def store(self, match: str, rows: Rows, summary: Summary, bots: list[int]) -> None:
        storage = self.device.storage
        storage.rows |= {f"match/{match}/{key}": row for key, row in rows.items()}
        if "winners" in summary and match not in self.wins:
            self.wins[match] = {**summary, "bots": bots}
            storage.put(f"device/wins/{match}", self.wins[match])
        self.shelf[match] = summary
        storage.put(f"device/shelf/{match}", summary)

    def delete(self, match: str) -> None:
        self.shelf.pop(match, None)
        self.device.storage.put(f"device/shelf/{match}", None)
        self.device.storage.put(f"match/{match}/", None)

    def forget_wins(self) -> None:
        self.wins = {}
        self.device.storage.put("device/wins/", None)
