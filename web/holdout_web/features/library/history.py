"""What the history calls people, and the order of one game's players."""

from collections import Counter

from holdout.club.results import Finished
from holdout.engine.names import likeness
from holdout_web.features.library.state import Library
from holdout_web.games import SCREENS


def labels(library: Library) -> dict[str, str]:
    """What the history calls each of its people. Namesakes are numbered as they first played."""
    people, t = library.people, library.t
    firsts = sorted(
        (outings[0].result["date"], outings[0].seat, person)
        for game in SCREENS
        for person, outings in library.season(game).outings.items()
    )
    found, uses = dict[str, str](), Counter[str]()
    for person in dict.fromkeys(person for *_, person in firsts):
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
