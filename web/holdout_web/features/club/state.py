"""The evenings that this phone has run, the table that it serves, and the season's dates."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from holdout.club.codes import TableTicket, read_codes, write_ticket
from holdout.club.evening import ClubEvening, check_evening
from holdout.club.results import EveningId, Finished, TableTag
from holdout.club.season import ALL_TIME, Period, Season
from holdout.engine.validation import validate
from holdout_web.device.base import Feature
from holdout_web.device.storage import Stored, StoredFolder, StoredRow
from holdout_web.features.box.sheet import HouseRules
from holdout_web.features.box.state import GAME, Box
from holdout_web.features.library.state import Library
from holdout_web.features.setup.state import MatchSetup

EVENING, SEASON, TABLE = f"club/{GAME}", f"club/{GAME}/season", f"club/{GAME}/table"
TV = "/tv"
"""After the route of an evening or a season."""
LAST_DAY = 2_932_896
"""Of the year 9999, in days since 1970."""
NIGHT = 14 * 3_600_000
"""An evening or a table that has lain untouched for so long is over."""


@dataclass(frozen=True)
class TableDuty:
    ticket: TableTicket
    since: int
    in_app: bool = False
    """The next deal on this phone is that table's game."""


EVENINGS = StoredFolder[ClubEvening]("evening")
DUTY = StoredRow("club_table", TableDuty)
PERIOD = StoredRow("season", Period)


@dataclass
class Club(Feature):
    box: Box
    go: Callable[[str], None]
    invite: Callable[[], None]
    evenings: dict[str, ClubEvening] = field(default_factory=dict)
    period: Period = ALL_TIME
    projected: str | None = None
    """What the second window shows, once one has been asked for."""
    looked_at: str = ""
    """The last finished match that was searched for a table's label."""
    edits: int = 0
    """Goes up when the app empties or fills a field."""
    _duty: TableDuty | None = None

    def load(self, stored: Stored) -> None:
        self.evenings, self._duty = stored.intact(EVENINGS), stored.get(DUTY)
        self.period = stored.get(PERIOD) or ALL_TIME
        if self.period.club_only:
            self.season.standings(self.period)  # Now, so that its page need not wait.

    def absorb(self, stored: Stored) -> None:
        """Take in another device's evenings. Of two copies, the later change is kept."""
        theirs = stored.intact(EVENINGS).items()
        for key, evening in {validate(EveningId, k): check_evening(e) for k, e in theirs}.items():
            if key not in self.evenings or evening["changed"] > self.evenings[key]["changed"]:
                self.evenings[key] = evening
                self.device.storage.put(EVENINGS.at(key), evening)
        if self.period == ALL_TIME and (period := stored.get(PERIOD)):
            days = (period.first or 0, period.last or 0)
            if 0 <= min(days) <= max(days) <= LAST_DAY:
                self.keep_period(period)
        if not self.duty and (duty := stored.get(DUTY)) and self._is_recent(duty.since):
            with suppress(ValueError):  # One that is no sound code is left behind.
                if read_codes(write_ticket(duty.ticket)):
                    self.serve(duty.ticket)

    @property
    def setup(self) -> MatchSetup:
        return self.box.setup

    @property
    def library(self) -> Library:
        return self.setup.play.library

    @property
    def season(self) -> Season:
        return self.library.season(GAME)

    @property
    def rules(self) -> HouseRules:
        """The group's, but for a pick of characters, which the seating deals itself."""
        agreed = self.box.agreed()
        return replace(
            agreed, options={k: v for k, v in agreed.options.items() if k != "characters"}
        )

    @property
    def tonight(self) -> str:
        """The key of the evening that is going on or has just been closed, if there is one."""
        since, until = self.device.date - NIGHT, self.device.date + NIGHT
        recent = [key for key, each in self.evenings.items() if since < each["changed"] < until]
        return max(recent, key=lambda key: self.evenings[key]["date"], default="")

    @property
    def evening(self) -> ClubEvening | None:
        return self.evenings.get(self.tonight)

    @property
    def duty(self) -> TableDuty | None:
        return self._duty if self._duty and self._is_recent(self._duty.since) else None

    def keep(self, key: str, evening: ClubEvening) -> None:
        evening["changed"] = max(self.device.date, evening["changed"] + 1)
        self.evenings[key] = evening
        self.device.storage.put(EVENINGS.at(key), evening)

    def keep_period(self, period: Period) -> None:
        self.period = period
        self.device.storage.put(PERIOD, period)

    def serve(self, ticket: TableTicket, *, in_app: bool = False) -> None:
        self._duty = TableDuty(ticket, self.device.date, in_app)
        self.device.storage.put(DUTY, self._duty)

    def result_at(self, tag: TableTag) -> tuple[str, Finished] | None:
        """Unless it has been removed."""
        key = self.season.tables.get((tag["evening"], tag["round"], tag["number"]), "")
        return (key, result) if (result := self.season.results.get(key)) else None

    def tickets(self, round_: int) -> list[TableTicket]:
        """Tonight's tables of that round."""
        key, rules = self.tonight, self.rules
        options, own_rules = rules.options, rules.own_rules
        people, rounds = self.evenings[key]["people"], self.evenings[key]["rounds"]
        crews = ({role: people[n]["name"] for role, n in c.items()} for c in rounds[round_ - 1])
        return [TableTicket(key, round_, n, c, options, own_rules) for n, c in enumerate(crews, 1)]

    def unfinished(self) -> list[TableTicket]:
        """Tonight's tables that have no result yet, in any round."""
        rounds = range(len(evening["rounds"]) if (evening := self.evening) else 0)
        return [
            each for n in rounds for each in self.tickets(n + 1) if not self.result_at(each.tag)
        ]

    def _is_recent(self, date: int) -> bool:
        return abs(self.device.date - date) < NIGHT
