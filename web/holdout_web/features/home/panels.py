"""This feature's panels, and what each is opened with. `app/pages.py` says what draws them."""

from typing import Protocol

from holdout_web.ui.html import Node


class HomePanels(Protocol):
    """For `opens` and `Window.open`."""

    def add_to_home(self) -> Node: ...
    def share_app(self) -> Node: ...
