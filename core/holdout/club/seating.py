"""Seating one round: the tables' sizes, who sits with whom, and who plays which character."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from operator import add
from random import Random

from holdout.engine.options import Options
from holdout.lifeboat.cards import CHARACTERS, EXPANSIONS, own_cards
from holdout.lifeboat.options import BASE_CREW

Crew = dict[str, int]
"""One table: the number of the person who plays each character, from the bow."""

SMALLEST, AVOIDED = 4, 5
_STARTS, _SWAPS = 24, 16
_MET = 50
"""What a pair costs for having met at all. Each further meeting adds one."""


def characters_for(size: int, options: Options) -> list[str]:
    """L-01: a big table draws on the expansions too, unless they are ruled out."""
    sets = [name for name in EXPANSIONS if size > BASE_CREW and options.get(name) is not False]
    return [each for each in CHARACTERS if own_cards().set_of[each] in ("base", *sets)]


def largest_table(options: Options) -> int:
    return len(characters_for(len(CHARACTERS), options))


@cache
def ways_to_seat(people: int, largest: int = len(CHARACTERS)) -> list[tuple[int, ...]]:
    """The tables' sizes, for each number of tables that is as good as any. Fewest come first.

    >>> ways_to_seat(14), ways_to_seat(11), ways_to_seat(24)
    ([(7, 7)], [(7, 4)], [(8, 8, 8), (6, 6, 6, 6)])
    """

    def faults(sizes: tuple[int, ...]) -> tuple[int, int]:
        return sizes.count(AVOIDED), sizes.count(SMALLEST)

    ways: list[tuple[int, ...]] = []
    for count in range(max(1, -(-people // largest)), people // BASE_CREW + 3):
        every = combinations_with_replacement(range(largest, SMALLEST - 1, -1), count)
        if fitting := [sizes for sizes in every if sum(sizes) == people]:
            ways.append(min(fitting, key=lambda sizes: (faults(sizes), sizes)))
    return [sizes for sizes in ways if faults(sizes) == min(map(faults, ways))]


def seat_round(
    people: Sequence[int], sizes: Sequence[int], past: Sequence[Crew], options: Options, seed: str
) -> list[Crew]:
    """Nobody gets a character of the `past` again if that can be helped, and then as few pairs
    as possible meet again."""
    rng = Random(seed)
    met = Counter(pair for crew in past for pair in combinations(sorted(crew.values()), 2))
    cost = [[(n := met[min(a, b), max(a, b)]) and _MET + n for b in people] for a in people]
    had = {seat for crew in past for seat in crew.items()}
    companies: dict[tuple[bool, ...], list[int]] = {}
    for one, person in enumerate(people):
        companies.setdefault(tuple(person in crew.values() for crew in past), []).append(one)
    best: tuple[int, int, list[Crew]] | None = None
    for start in range(_STARTS):
        # Those who have always sat together often meet the most others by moving together.
        groups = [[one] for one in range(len(people))] if start % 3 == 2 else companies.values()
        for total, at in _search([*groups], sizes, cost, rng):
            if not best or best[0] or total < best[1]:
                tables: list[list[int]] = [[] for _ in sizes]
                for person, table in zip(people, at, strict=True):
                    tables[table].append(person)
                crews = [deal_characters(table, past, options, rng) for table in tables]
                found = sum(seat in had for crew in crews for seat in crew.items()), total, crews
                best = min(best or found, found, key=lambda each: each[:2])
            if best[:2] == (0, 0) or len(sizes) == 1:
                return best[2]
    assert best
    return best[2]


def _search(
    groups: list[list[int]], sizes: Sequence[int], cost: list[list[int]], rng: Random
) -> Iterator[tuple[int, list[int]]]:
    """The cost and each person's table: for the groups placed greedily, and then after each swap
    of two people in a tabu search."""
    at, room = [0] * len(cost), list(sizes)
    load = [[0] * len(cost) for _ in sizes]
    for group in rng.sample(groups, len(groups)):
        waiting = rng.sample(group, len(group))
        while waiting:
            one = waiting[0]
            table = min((load[t][one], rng.random(), t) for t, left in enumerate(room) if left)[2]
            for one in waiting[: room[table]]:
                at[one], load[table] = table, list(map(add, load[table], cost[one]))
                room[table] -= 1
                del waiting[0]
    total = sum(load[table][one] for one, table in enumerate(at)) // 2
    rests_until = [0] * len(cost)
    for step in range(_SWAPS):
        yield total, at
        free = [one for one, until in enumerate(rests_until) if until <= step]
        rng.shuffle(free)
        swaps = [
            (there[a] - here[a] + here[b] - there[b] - 2 * cost[a][b], place, a, b)
            for place, a in enumerate(free)
            for b in free[:place]
            if (here := load[at[a]]) is not (there := load[at[b]])
        ]
        if swaps:
            change, _, a, b = min(swaps)
            for one, (with_a, with_b) in enumerate(zip(cost[a], cost[b], strict=True)):
                load[at[a]][one] += with_b - with_a
                load[at[b]][one] += with_a - with_b
            at[a], at[b], total = at[b], at[a], total + change
            rests_until[a], rests_until[b] = step + rng.randint(2, 4), step + rng.randint(2, 4)


def deal_characters(
    people: Sequence[int], past: Sequence[Crew], options: Options, rng: Random
) -> Crew:
    """By augmenting paths. Whoever must repeat a character gets the one played longest ago."""
    pool, crew = characters_for(len(people), options), Crew()
    rng.shuffle(pool)
    last = {seat: when for when, each in enumerate(past) for seat in each.items()}

    def place(person: int, tried: set[str]) -> bool:
        for role in pool:
            if (role, person) not in last and role not in tried:
                tried.add(role)
                if role not in crew or place(crew[role], tried):
                    crew[role] = person
                    return True
        return False

    for person in [person for person in people if not place(person, set())]:
        crew[min((r for r in pool if r not in crew), key=lambda r: last[r, person])] = person
    return from_the_bow(crew)


def from_the_bow(crew: Crew) -> Crew:
    return {role: crew[role] for role in CHARACTERS if role in crew}
