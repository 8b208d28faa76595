"""The seating's repeated pairs, beside the best that a long search of the whole evening finds."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import mean

from bench.figure import Figure
from holdout.club.seating import Crew, seat_round, ways_to_seat

ROUNDS = (3, 4)
BANDS = (range(8, 17), range(17, 29), range(29, 41))
EVENINGS = 3
STEPS, RESTARTS = 300_000, 2
HOT, COLD = 1.5, 0.1


def seating() -> list[Figure]:
    figures = []
    for rounds in ROUNDS:
        ours = {n: mean(_ours(n, rounds, seed) for seed in range(EVENINGS)) for n in range(8, 41)}
        best = {n: min(_annealed(n, rounds, seed) for seed in range(RESTARTS)) for n in ours}
        worst = max(ours, key=lambda n: ours[n] - best[n])
        groups = {f"{band[0]} to {band[-1]} people together": band for band in BANDS}
        for name, band in (groups | {f"{worst} people, the widest gap": [worst]}).items():
            sums = sum(ours[n] for n in band), sum(best[n] for n in band)
            label = f"Repeated pairs in {rounds} rounds, {name}"
            figures.append(Figure(label, *sums, "pairs", "a long search"))
    return figures


def repeated_pairs(tables: Sequence[Sequence[int]]) -> int:
    """Every meeting of two people but their first."""
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


def _ours(people: int, rounds: int, seed: int) -> int:
    past: list[Crew] = []
    for number in range(rounds):
        past += seat_round(range(people), ways_to_seat(people)[0], past, {}, f"{seed} {number}")
    return repeated_pairs([list(crew.values()) for crew in past])


def _annealed(people: int, rounds: int, seed: int) -> int:
    """It knows all the rounds in advance, changes any of them, and ignores the characters."""
    rng, sizes, evening = Random(seed), ways_to_seat(people)[0], []
    for _ in range(rounds):
        order = iter(rng.sample(range(people), people))
        evening.append([[next(order) for _ in range(size)] for size in sizes])
    met = [[0] * people for _ in range(people)]
    for a, b in (pair for tables in evening for each in tables for pair in combinations(each, 2)):
        met[a][b] = met[b][a] = met[a][b] + 1
    best = now = repeated_pairs([table for tables in evening for table in tables])
    for step in range(STEPS if len(sizes) > 1 else 0):
        one, other = rng.sample(rng.choice(evening), 2)
        i, j = rng.randrange(len(one)), rng.randrange(len(other))
        a, b = one[i], other[j]
        moves = [(a, b, each) for each in one if each != a]
        moves += [(b, a, each) for each in other if each != b]
        change = sum((met[comes][each] > 0) - (met[goes][each] > 1) for goes, comes, each in moves)
        if change <= 0 or rng.random() < math.exp(-change / (HOT - (HOT - COLD) * step / STEPS)):
            for goes, comes, each in moves:
                met[goes][each] = met[each][goes] = met[goes][each] - 1
                met[comes][each] = met[each][comes] = met[comes][each] + 1
            one[i], other[j], now = b, a, now + change
            best = min(best, now)
    return best
