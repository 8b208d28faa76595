"""The register of games. A new game is one more line here."""

from typing import Any

from holdout.engine.game import Game
from holdout.lifeboat import Lifeboat

_REGISTER: list[Game[Any]] = [Lifeboat()]

GAMES: dict[str, Game[Any]] = {game.id: game for game in _REGISTER}
