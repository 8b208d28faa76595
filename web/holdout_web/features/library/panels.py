"""This feature's panels, and what each is opened with. `app/pages.py` says what draws them."""

from typing import Protocol

from holdout_web.ui.html import Node


class LibraryPanels(Protocol):
    """For `opens` and `Window.open`."""

    def results(self, game: str, skip: int = 0) -> Node: ...
    def backup(self) -> Node: ...
