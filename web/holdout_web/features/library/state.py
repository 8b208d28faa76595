"""What the device knows of its matches without opening them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NotRequired

from typing_extensions import TypedDict

from holdout.engine import saves
from holdout.engine.game import Setup
from holdout.engine.views import View
from holdout.table.journal import Rows, open_row
from holdout.table.table import Table
from holdout_web.device.base import Feature
from holdout_web.device.storage import folder
from holdout_web.features.library.whispers import Whispers
from holdout_web.games import SCREENS
from holdout_web.ui.standings import Standing


class Summary(TypedDict):
    game: str
    names: list[str]
    date: int
    """When it was last played."""
    identity: NotRequired[str]
    """Worked out at the start for a match of the first release."""
    day: NotRequired[int]
    guest: NotRequired[bool]
    watched: NotRequired[bool]
    """It came as a replay link, so its wins are not this group's."""
    winners: NotRequired[list[int]]
    """Once the match has ended."""


class Finished(Summary):
    bots: list[int]
    standings: NotRequired[list[Standing]]
    """By seat."""


def summary_of(view: View, identity: str, date: int) -> Summary:
    summary: Summary = {"game": view["game"], "names": view["names"], "date": date}
    summary["identity"], summary["day"] = identity, view["day"]
    if result := view["result"]:
        summary["winners"] = result["winners"]
    return summary


@dataclass
class Arrival:
    """A match from a file, while the copies that are here already are read one by one."""

    table: Table
    unread: list[str]
    outgrown: str | None = None
    """A copy that the file has come further than."""


@dataclass
class Library(Feature):
    shelf: dict[str, Summary | None] = field(default_factory=dict)
    """Every stored match. `None` where the summary is damaged."""
    wins: dict[str, Finished] = field(default_factory=dict)
    arriving: Arrival | None = None
    whispers: Whispers = field(init=False)

    def __post_init__(self) -> None:
        self.whispers = Whispers(self.device.storage)

    def load(self, rows: Mapping[str, object]) -> None:
        self.whispers.load(rows)
        self.shelf = folder(rows, "shelf")
        self.wins = {match: won for match, won in folder(rows, "wins").items() if won}
        for match, summary in self.latest_first().items():
            if "identity" not in summary and not summary.get("guest"):
                self.device.effects.read(f"match/{match}/heading/", Library.identify, match=match)

    def latest_first(self) -> dict[str, Summary]:
        """Without those that cannot be described."""
        known = {match: s for match, s in self.shelf.items() if s and s.get("game") in SCREENS}
        return dict(sorted(known.items(), key=lambda pair: -pair[1]["date"]))

    def copies_of(self, identity: str) -> dict[str, Summary]:
        """The stored copies of one match that can be played here, latest first."""
        same = {m: s for m, s in self.latest_first().items() if s.get("identity") == identity}
        return {m: s for m, s in same.items() if not (s.get("guest") or s.get("watched"))}

    def store(self, match: str, rows: Rows, summary: Summary) -> None:
        """A match that had ended keeps its date."""
        self.device.storage.rows |= {f"match/{match}/{key}": row for key, row in rows.items()}
        if (before := self.shelf.get(match)) and "winners" in before:
            summary = {**before, **summary, "date": before["date"]}
        if summary != before:
            self.shelf[match] = summary
            self.device.storage.put(f"device/shelf/{match}", summary)

    def count_win(
        self, match: str, summary: Summary, bots: list[int], standings: Sequence[Standing]
    ) -> None:
        """Once for a match, however often it is looked at or brought back. Call before `store`."""
        known_as = summary.get("identity", match)
        counted = (
            m for m, won in self.wins.items() if m == match or won.get("identity") == known_as
        )
        if earlier := next(counted, None) or self._old_win_like(match, summary):
            if "standings" not in (won := self.wins[earlier]):
                self.put_win(earlier, {**won, "identity": known_as, "standings": list(standings)})
            return
        ended = {m: s for m, s in self.latest_first().items() if "winners" in s}
        ours = (s.get("identity") for s in ended.values() if not s.get("watched"))
        if match not in ended and known_as not in ours:
            self.put_win(match, {**summary, "bots": bots, "standings": list(standings)})

    def _old_win_like(self, match: str, summary: Summary) -> str | None:
        """For a match that arrives finished: a win of the first release that may well be it."""
        if match in self.shelf:
            return None
        unknown = (p for p in self.wins.items() if not {"identity", "standings"} & p[1].keys())
        facts = ("game", "names", "winners")
        return next(
            (m for m, won in unknown if all(won.get(f) == summary.get(f) for f in facts)), None
        )

    def put_win(self, match: str, finished: Finished) -> None:
        self.wins[match] = finished
        self.device.storage.put(f"device/wins/{match}", finished)

    def identify(self, match: str, rows: Mapping[str, object] | None) -> None:
        """`rows` are the two copies of the heading of a match that was stored with no identity."""
        if not (heading := next(filter(None, map(open_row, (rows or {}).values())), None)):
            return
        identity = saves.identity(Setup(heading["game"], heading["players"], {}, heading["seed"]))
        if summary := self.shelf.get(match):
            summary["identity"] = identity
            self.device.storage.put(f"device/shelf/{match}", summary)
        if won := self.wins.get(match):
            self.put_win(match, {**won, "identity": identity})

    def delete(self, match: str) -> None:
        self.shelf.pop(match, None)
        self.device.storage.put(f"device/shelf/{match}", None)
        self.device.storage.put(f"match/{match}/", None)

    def forget_wins(self) -> None:
        self.wins = {}
        self.device.storage.put("device/wins/", None)
