"""The register of each game's screens. A new game is one more line here."""

from typing import Any

from holdout.anarchy import Anarchy
from holdout.lifeboat import Lifeboat
from holdout_web.games.anarchy import AnarchyScreens
from holdout_web.games.lifeboat import LifeboatScreens
from holdout_web.ui.screen import Screens

_REGISTER: list[Screens[Any, Any, Any, Any]] = [
    LifeboatScreens(Lifeboat.options),
    AnarchyScreens(Anarchy.options),
]

SCREENS: dict[str, Screens] = {screens.game: screens for screens in _REGISTER}
