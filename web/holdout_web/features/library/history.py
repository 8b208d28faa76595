"""Adding up the finished games."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from holdout.engine.names import likeness
from holdout_web.features.library.state import Finished, Library


@dataclass
class PlayerRecord:
    won: int = 0
    played: int = 0
    points: int | None = None


def games_of(library: Library, game: str) -> dict[str, Finished]:
    """Latest first, by their keys in `wins`. The first release could count a match twice."""
    games = sorted(library.wins.items(), key=lambda pair: -pair[1]["date"])
    counted = (pair for pair in games if pair[1]["game"] == game and "removed" not in pair[1])
    return dict({won.get("identity", match): (match, won) for match, won in counted}.values())


def players(library: Library, games: Iterable[Finished]) -> dict[str, PlayerRecord]:
    """The people of these games, best first. One who had two seats has the better one's result."""
    found: dict[str, PlayerRecord] = {}
    for game in games:
        people, seats = game.get("people", ()), dict[str, int]()
        for seat in ranked_seats(game):
            if person := people[seat]:
                seats.setdefault(library.people.person_of(person["id"]), seat)
        for known_id, seat in sorted(seats.items(), key=lambda pair: pair[1]):
            player = found.setdefault(known_id, PlayerRecord())
            player.played += 1
            player.won += seat in game.get("winners", ())
            if (points := _points(game, seat)) is not None:
                player.points = (player.points or 0) + points
    return dict(sorted(found.items(), key=lambda p: (-p[1].won, p[1].played, -(p[1].points or 0))))


def labels(library: Library) -> dict[str, str]:
    """What the history calls each of its people. Namesakes are numbered as they first played."""
    people, t = library.people, library.t
    games = sorted(
        (w for w in library.wins.values() if "removed" not in w), key=lambda w: w["date"]
    )
    played = (person["id"] for game in games for person in game.get("people", ()) if person)
    found, uses = dict[str, str](), Counter[str]()
    for person in dict.fromkeys(map(people.person_of, played)):
        name = people.name_of(person) or t(
            "wins.you" if people.is_owner(person) else "wins.nameless"
        )
        uses[likeness(name)] += 1
        found[person] = name if (number := uses[likeness(name)]) == 1 else f"{name} ({number})"
    return found


def ranked_seats(game: Finished) -> list[int]:
    winners, seats = game.get("winners", ()), range(len(game["names"]))
    return sorted(seats, key=lambda seat: (seat not in winners, -(_points(game, seat) or 0)))


def _points(game: Finished, seat: int) -> int | None:
    return game["standings"][seat]["points"] if "standings" in game else None
