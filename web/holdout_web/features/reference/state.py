"""Which rules and cards the reference describes, and what was entered in the tools."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from holdout_web.device.base import Feature
from holdout_web.device.storage import Stored, StoredFolder
from holdout_web.features.replay.state import Replays
from holdout_web.features.setup.state import MatchSetup
from holdout_web.games import SCREENS
from holdout_web.ui.requests import Panels
from holdout_web.ui.screen import ReferenceEntry

TOOLS = StoredFolder[Mapping[str, object]]("tool")


@dataclass
class Reference(Feature):
    setup: MatchSetup
    replays: Replays
    entered: dict[str, Mapping[str, object]] = field(default_factory=dict)
    """The `ui` of each tool, by `GAME/TOOL`."""

    def load(self, stored: Stored) -> None:
        self.entered = stored.intact(TOOLS)

    def entries(self, game: str) -> Sequence[ReferenceEntry]:
        """Those of the match on screen; elsewhere, of any table with the group's cards."""
        route, replay, active = self.window.route, self.replays.replay, self.setup.play.active
        options, pack, rules = None, self.setup.packs.get(game), None
        if route == "replay" and replay:
            setup = replay.record.setup
            options, pack, rules = setup.options, setup.pack, setup.rules
        elif route == "play" and active:
            view = active.mirror.any_view
            options, pack, rules = view["options"], active.pack, view["rules"]
        return SCREENS[game].entries(self.t, options, pack, rules)

    def explain(self, entry: str, game: str = "") -> None:
        self.window.open(Panels.entry, entry=entry, game=game or self.window.game)
