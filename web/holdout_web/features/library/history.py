"""Adding up the finished games."""

from collections.abc import Iterable
from dataclasses import dataclass

from holdout.engine.names import likeness
from holdout_web.features.library.state import Finished, Library


@dataclass
class PlayerRecord:
    name: str
    """As it was last typed."""
    won: int = 0
    played: int = 0
    points: int | None = None


def games_of(library: Library, game: str) -> dict[str, Finished]:
    """Latest first, by identity: the first release could count a match twice."""
    games = sorted(library.wins.items(), key=lambda pair: -pair[1]["date"])
    return {won.get("identity", match): won for match, won in games if won["game"] == game}


def players(games: Iterable[Finished]) -> list[PlayerRecord]:
    """The people of these games, best first. "Ann" and "ann" are one."""
    found: dict[str, PlayerRecord] = {}
    for game in games:
        for seat, name in enumerate(game["names"]):
            if seat in game["bots"]:
                continue
            player = found.setdefault(likeness(name), PlayerRecord(name))
            player.played += 1
            player.won += seat in game.get("winners", ())
            if (points := _points(game, seat)) is not None:
                player.points = (player.points or 0) + points
    return sorted(found.values(), key=lambda one: (-one.won, one.played, -(one.points or 0)))


def ranked_seats(game: Finished) -> list[int]:
    winners, seats = game.get("winners", ()), range(len(game["names"]))
    return sorted(seats, key=lambda seat: (seat not in winners, -(_points(game, seat) or 0)))


def _points(game: Finished, seat: int) -> int | None:
    return game["standings"][seat]["points"] if "standings" in game else None
