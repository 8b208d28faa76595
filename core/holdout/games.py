"""The register of games. A new game is one more line here."""

from typing import Any

from holdout.anarchy import Anarchy
from holdout.engine.game import Game
from holdout.lifeboat import Lifeboat

_REGISTER: list[Game[Any, Any, Any]] = [Lifeboat(), Anarchy()]

GAMES: dict[str, Game] = {game.id: game for game in _REGISTER}
