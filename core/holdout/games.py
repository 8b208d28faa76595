"""The register of games. A new game is one more line here."""

from typing import Any

from holdout.engine.game import Game

_REGISTER: list[Game[Any]] = []

GAMES: dict[str, Game[Any]] = {game.id: game for game in _REGISTER}
