"""Which rules and cards the reference describes."""

from collections.abc import Sequence
from dataclasses import dataclass

from holdout_web.device.base import Feature
from holdout_web.features.box.state import Box
from holdout_web.features.replay.state import Replays
from holdout_web.features.setup.state import MatchSetup
from holdout_web.games import SCREENS
from holdout_web.ui.requests import Panels
from holdout_web.ui.screen import ReferenceEntry


@dataclass
class Reference(Feature):
    setup: MatchSetup
    replays: Replays
    box: Box

    def entries(self, game: str) -> Sequence[ReferenceEntry]:
        """Of the match or the box on screen; elsewhere, of any table with the group's cards."""
        route, replay, active = self.window.route, self.replays.replay, self.setup.play.active
        options, pack, rules = None, self.setup.packs.get(game), None
        if route == "replay" and replay:
            setup = replay.record.setup
            options, pack, rules = setup.options, setup.pack, setup.rules
        elif self.window.page == "box":
            options = self.box.options()
        elif route == "play" and active:
            view = active.mirror.any_view
            options, pack, rules = view["options"], active.pack, view["rules"]
        return SCREENS[game].entries(self.t, options, pack, rules)

    def explain(self, entry: str, game: str = "") -> None:
        self.window.open(Panels.entry, entry=entry, game=game or self.window.game)
