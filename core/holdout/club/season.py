"""Adding up results: the standings over any dates, and one person's games.

A game gives each person the share of the other people at their table whom they finished above,
with a tie as half. That share averages one half at a table of any size. A rating is the mean of a
person's shares and of some average games, so it does not grow with attendance, and a lucky game
counts for little.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import itemgetter
from typing import Any, NamedTuple

from holdout.club.results import Finished, Standing, local_day, one_of_each

AVERAGE_GAMES = 10


class Outing(NamedTuple):
    """One person's game."""

    day: int
    share: float
    rated: bool
    """A game among bots alone is not, and has a share of nothing."""
    won: bool
    points: int
    evening: str
    seat: int
    result: Finished

    @property
    def standing(self) -> Standing:
        standings = self.result.get("standings")
        return standings[self.seat] if standings else {"role": None, "points": None}


@dataclass(frozen=True)
class Period:
    """From the `first` day to the `last`, both counted, in days since 1970."""

    first: int | None = None
    last: int | None = None
    evening: str = ""
    """Only this evening's games."""
    club_only: bool = False
    """Only games that were played at some evening's table."""

    def has(self, result: Finished) -> bool:
        day, evening = local_day(result), result["table"]["evening"] if "table" in result else ""
        dated = (self.first or 0) <= day <= (day if self.last is None else self.last)
        return dated and self.evening in ("", evening) and bool(evening or not self.club_only)

    def span(self, outings: Sequence[Outing]) -> tuple[int, int]:
        """Where the dates start and end among these, which are in order of their days."""
        start = bisect_left(outings, self.first or 0, key=_DAY)
        end = len(outings) if self.last is None else bisect_right(outings, self.last, key=_DAY)
        return start, max(start, end)

    def among(self, outings: Sequence[Outing]) -> Sequence[Outing]:
        start, end = self.span(outings)
        if evening := self.evening:
            return [each for each in outings[start:end] if each.evening == evening]
        return list(filter(_EVENING, outings[start:end])) if self.club_only else outings[start:end]


ALL_TIME = Period()
_ROLE = itemgetter("role")
_DAY, *_SUMMED, _EVENING = map(itemgetter, range(6))


@dataclass
class Score:
    played: int
    wins: int
    points: int
    rating: float
    """Out of a hundred, to one decimal place."""
    rated: int
    place: int = 0


def score_of(outings: Sequence[Outing], average_games: int = AVERAGE_GAMES) -> Score:
    return _score(len(outings), [sum(map(of, outings)) for of in _SUMMED], average_games)


def _score(played: int, sums: Sequence[Any], average_games: int = AVERAGE_GAMES) -> Score:
    shares, rated, wins, points = sums
    rating = 100 * (shares + average_games / 2) / (rated + average_games or 1)
    # The first rounding takes away whatever the order of adding has left.
    return Score(played, wins, points, round(round(rating, 7), 1), rated)


class Season:
    """One game's results, arranged by person. `person_of` says whom an id is counted under."""

    def __init__(
        self,
        game: str,
        results: Mapping[str, Finished],
        person_of: Callable[[str], str],
        before: "Season | None" = None,
    ) -> None:
        """Whatever has not changed since the season `before` is not worked out again."""
        ours = one_of_each({key: each for key, each in results.items() if each["game"] == game})
        self.results = {key: each for key, each in ours.items() if "removed" not in each}
        """Oldest first."""
        self.removed = {key: each for key, each in ours.items() if "removed" in each}
        self.tables = {
            (tag["evening"], tag["round"], tag["number"]): key
            for key, each in ours.items()
            if (tag := each.get("table"))
        }
        """The key of each evening's, round's and table's result, removed or not."""
        self._person_of = person_of
        self._seats: dict[str, dict[str, Outing]] = {}
        self._evenings: dict[str, list[str]] = {}
        for key, result in self.results.items():
            same = before and before.results.get(key) is result
            self._seats[key] = before._seats[key] if before and same else _seats(result)
            if "table" in result:
                self._evenings.setdefault(result["table"]["evening"], []).append(key)
        self.outings = self._by_person(self.results)
        """By person, in the order in which they first played."""
        self._running = {False: _running_totals(self.outings)}

    def _by_person(self, keys: Iterable[str]) -> dict[str, list[Outing]]:
        by_id, found = defaultdict[str, list[Outing]](list), dict[str, list[Outing]]()
        for key in keys:
            for known_id, outing in self._seats[key].items():
                by_id[known_id].append(outing)
        for known_id, outings in by_id.items():
            if others := found.get(person := self._person_of(known_id)):
                both = sorted(others + outings, key=lambda each: (each.result["date"], each.share))
                outings = list({id(each.result): each for each in both}.values())
            found[person] = sorted(outings, key=_DAY)
        return found

    def _scores(self, period: Period) -> Iterator[tuple[str, Score]]:
        """Running totals make any dates cost the same, however long the season."""
        if period.evening:
            totals = _running_totals(self._by_person(self._evenings.get(period.evening, ())))
        elif not (totals := self._running.get(period.club_only)):
            chosen = Period(club_only=period.club_only)
            totals = _running_totals({p: chosen.among(each) for p, each in self.outings.items()})
            self._running[period.club_only] = totals
        for person, (outings, columns) in totals.items():
            start, end = period.span(outings)
            if end > start:
                yield person, _score(end - start, [each[end] - each[start] for each in columns])

    def standings(self, period: Period = ALL_TIME) -> dict[str, Score]:
        """Best first. Equal ratings are parted by wins, and then by points a game."""
        scores = dict(self._scores(period))
        merit = {p: (s.rated > 0, s.rating, s.wins, s.points / s.played) for p, s in scores.items()}
        order = sorted(scores, key=merit.__getitem__, reverse=True)
        places = {merit[person]: place for place, person in reversed([*enumerate(order, 1)])}
        for person in order:
            scores[person].place = places[merit[person]]
        return {person: scores[person] for person in order}

    def ties(self, outings: Iterable[Outing], card: str) -> dict[str, tuple[int, int]]:
        """By who was the "friend" or the "enemy": in how many games they lived, of how many."""
        found: dict[str, tuple[int, int]] = {}
        for outing in outings:
            standings = outing.result.get("standings", ())
            if standings and (role := standings[outing.seat].get(card)):
                seat = [*map(_ROLE, standings)].index(role)
                if seat != outing.seat and (who := outing.result.get("people", ())[seat]):
                    lived, games = found.get(person := self._person_of(who["id"]), (0, 0))
                    found[person] = (lived + (standings[seat].get("fate") == "alive"), games + 1)
        return found

    def tablemates(self, person: str) -> set[str]:
        tables = (each.result.get("people", ()) for each in self.outings.get(person, ()))
        return set(map(self._person_of, {who["id"] for table in tables for who in table if who}))


def by_character(outings: Iterable[Outing]) -> dict[str, list[Outing]]:
    found: dict[str, list[Outing]] = {}
    for outing in outings:
        if role := outing.standing["role"]:
            found.setdefault(role, []).append(outing)
    return found


def _running_totals(
    games: Mapping[str, Sequence[Outing]],
) -> dict[str, tuple[Sequence[Outing], list[list[Any]]]]:
    return {
        person: (outings, [[*accumulate(map(of, outings), initial=0)] for of in _SUMMED])
        for person, outings in games.items()
    }


def _seats(result: Finished) -> dict[str, Outing]:
    """By id. One who had two seats has the better one's result."""
    winners, standings = result.get("winners", ()), result.get("standings")
    finishes = sorted(
        (seat in winners, (standings[seat]["points"] or 0) if standings else 0, seat, who["id"])
        for seat, who in enumerate(result.get("people", ()))
        if who
    )
    best = {known_id: (won, points, seat) for won, points, seat, known_id in finishes}
    marks, others = sorted(each[:2] for each in best.values()), len(best) - 1
    day, evening = local_day(result), result["table"]["evening"] if "table" in result else ""
    found = {}
    for known_id, (won, points, seat) in best.items():
        halves = bisect_left(marks, (won, points)) + bisect_right(marks, (won, points)) - 1
        share = halves / 2 / others if others else 0
        found[known_id] = Outing(day, share, others > 0, won, points, evening, seat, result)
    return found
