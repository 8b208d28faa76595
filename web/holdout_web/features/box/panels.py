"""This feature's panels, and what each is opened with. `app/pages.py` says what draws them."""

from typing import Protocol

from holdout.engine.options import Options
from holdout_web.ui.html import Node


class BoxPanels(Protocol):
    """For `opens` and `Window.open`."""

    def box_own_rule(self) -> Node: ...
    def show_of_hands(
        self, change: Options, preset: str | None, wording: str, ayes: int = 0, noes: int = 0
    ) -> Node: ...
    def box_crew(self) -> Node: ...
    def box_players(self) -> Node: ...
