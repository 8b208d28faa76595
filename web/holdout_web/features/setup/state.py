"""The match that is being set up, and the group's own cards."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field

from holdout.engine.game import Pack
from holdout.engine.packs import PackFile
from holdout.games import GAMES
from holdout_web.device.base import Feature
from holdout_web.device.storage import folder
from holdout_web.features.play.state import Play
from holdout_web.features.setup.draft import Draft, Lineup


@dataclass(frozen=True)
class OfferedPack:
    """A file that has been read, and waits for the player to take it."""

    name: str
    file: PackFile


@dataclass
class MatchSetup(Feature):
    play: Play
    draft: Draft | None = None
    packs: dict[str, Pack] = field(default_factory=dict)
    """By game."""
    offered: OfferedPack | None = None
    lineup: Lineup | None = None
    """While this phone hosts a linked table."""
    visited: Draft | None = None
    """The host's, while this phone waits in its lobby."""
    ballots: int = 0

    @property
    def shown(self) -> Draft | None:
        """The one whose rules are on screen."""
        return self.visited if self.window.route == "lobby" else self.draft

    def load(self, rows: Mapping[str, object]) -> None:
        self.packs = {game: pack for game, pack in folder(rows, "pack").items() if pack}

    def take_up(self, game: str) -> Draft:
        """Begin a draft of this game, unless it is the one in hand."""
        if not (self.draft and self.draft.game.id == game):
            self.draft = Draft.recall(
                GAMES[game], self.device.settings.groups, self.packs.get(game)
            )
            if self.lineup:
                self.draft.line_up(self.lineup)
        return self.draft

    def remember(self, draft: Draft) -> None:
        groups = self.device.settings.groups
        groups.pop(draft.game.id, None)
        groups[draft.game.id] = deepcopy(draft.group)
        self.device.store_settings()
