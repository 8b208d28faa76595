"""What is kept for a game with real cards: its score sheet and its timer."""

from collections.abc import Callable
from dataclasses import dataclass, field

from holdout.club.results import Finished
from holdout.engine.errors import Refusal
from holdout.engine.options import Options, fill_options
from holdout.games import GAMES
from holdout.lifeboat.cards import Cards, cards_of
from holdout_web.device.base import Feature
from holdout_web.device.storage import Stored, StoredRow
from holdout_web.features.box.sheet import HouseRules, ScoreSheet
from holdout_web.features.library.state import Library
from holdout_web.features.setup.draft import Draft
from holdout_web.features.setup.state import MatchSetup

GAME = "lifeboat"
BOX = f"box/{GAME}"
VOTE, AGREED, SHEET, RESULT = (f"{BOX}/{page}" for page in ("vote", "agreed", "sheet", "result"))

SCORE_SHEET = StoredRow("score_sheet", ScoreSheet)
BOX_TIMER = StoredRow[int]("box_timer")


def options_for(agreed: Options, crew: list[str]) -> Options:
    """An expansion that was not voted on is in play if the crew needs it (L-01)."""
    values = fill_options(GAMES[GAME].options, agreed)
    try:
        return GAMES[GAME].settle_options(values | {"characters": crew}, len(crew))
    except Refusal:
        return values


@dataclass
class Box(Feature):
    setup: MatchSetup
    go: Callable[[str], None]
    sheet: ScoreSheet = field(default_factory=ScoreSheet)
    timer_ends: int | None = None
    """A date, so that it runs on through a reload."""

    def load(self, stored: Stored) -> None:
        self.sheet, self.timer_ends = stored.get(SCORE_SHEET) or self.sheet, stored.get(BOX_TIMER)

    def absorb(self, stored: Stored) -> None:
        theirs = stored.get(SCORE_SHEET)
        if theirs and self.sheet == ScoreSheet() and theirs.is_sound():
            self.keep(theirs)

    @property
    def library(self) -> Library:
        return self.setup.play.library

    @property
    def cards(self) -> Cards:
        return cards_of(self.setup.packs.get(GAME))

    @property
    def recorded(self) -> Finished | None:
        """The result that recording the sheet would replace."""
        result = self.library.wins.get(self.sheet.key)
        return None if result is None or "removed" in result else result

    @property
    def is_at_an_evening(self) -> bool:
        """Whether the sheet is for a table whose game is still to be scored."""
        return self.sheet.table is not None and not self.recorded

    def draft(self) -> Draft:
        """The group's rules are the same with the box and in the app."""
        return Draft.recall(GAMES[GAME], self.device.settings.groups, None)

    def agreed(self) -> HouseRules:
        group = self.draft().group
        return HouseRules(group.options, group.own_rules)

    def in_force(self) -> HouseRules:
        return (self.is_at_an_evening and self.sheet.rules) or self.agreed()

    def options(self, rules: HouseRules | None = None) -> Options:
        """All of them, as they come out for the sheet's crew. By default, those in force."""
        return options_for((rules or self.in_force()).options, self.sheet.crew)

    def start(self, sheet: ScoreSheet, route: str = BOX) -> None:
        """Put another sheet in the present one's place. What is not recorded is asked about."""

        def replace() -> None:
            self.keep(sheet)
            self.go(route)

        if self.sheet.edited:
            self.window.ask(self.t("sheet-drop"), replace, self.t("sheet-drop.yes"))
        else:
            replace()

    def keep(self, sheet: ScoreSheet) -> None:
        self.sheet = sheet
        self.device.storage.put(SCORE_SHEET, sheet)
