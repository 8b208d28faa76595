"""The register of each game's screens. A new game is one more line here."""

from holdout_web.anarchy import AnarchyScreens
from holdout_web.lifeboat import LifeboatScreens
from holdout_web.screen import Screens

_REGISTER: list[Screens] = [LifeboatScreens(), AnarchyScreens()]

SCREENS: dict[str, Screens] = {screens.game: screens for screens in _REGISTER}
