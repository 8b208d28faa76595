"""What Lifeboat's screens cost its players, counted over seeded games."""

from collections.abc import Iterator
from random import Random
from statistics import mean, median

from bench.figure import Figure
from drivers.handset import Handset
from drivers.pace import Day, Solo, play_alone, row_all_day, watch_scenes
from holdout import new_match
from holdout.table.seating import Holder

SIX = ["Ann", "Boris", "Chen", "Dina", "Emil", "Fay"]
GAMES = 20
TAPS, HAND_OVERS, SCENES = 28, 12, 25


def pace() -> list[Figure]:
    days = [day for seed in range(GAMES) for day in _days_of_six(seed)]
    taps, scenes = [day.taps for day in days], [day.scenes / 1000 for day in days]
    solos = [_solo(seed) for seed in range(GAMES)]
    six = f"Six row on one phone, {len(days)} days"
    alone = f"Alone among bots, {GAMES} games"
    dry = max(day.taps - day.drinks for day in days)
    waits = mean(day.countdowns for day in days) / 1000
    return [
        Figure(f"{six}: taps, median", median(taps), TAPS, "taps", "the budget", 1),
        Figure(f"{six}: taps, most", max(taps), TAPS, "taps", "the budget"),
        Figure(f"{six}: taps but for drinks, most", dry, TAPS, "taps", "the budget"),
        Figure(
            f"{six}: hand-overs, most",
            max(d.hand_overs for d in days),
            HAND_OVERS,
            "times",
            "the budget",
            1,
        ),
        Figure(f"{six}: countdowns, mean", waits, 6 * 2, "s", "six taps at 2 s"),
        Figure(f"{six}: scenes, mean", mean(scenes), SCENES, "s", "the budget", 1),
        Figure(f"{six}: scenes, most", max(scenes), SCENES, "s", "the budget", 1),
        Figure(
            f"{alone}: questions with one answer",
            sum(s.one_answer.total() for s in solos),
            sum(s.questions for s in solos),
            "questions",
            "all that were shown",
            0,
        ),
        Figure(
            f"{alone}: refused taps",
            sum(s.refused for s in solos),
            sum(s.taps for s in solos),
            "taps",
            "all that were made",
            0,
        ),
    ]


def _dealt(seed: int, holders: list[Holder]) -> Handset:
    handset = Handset()
    handset.watches = True
    handset.sit_at(new_match("lifeboat", SIX, f"pace {seed}")._record, holders)
    watch_scenes(handset)
    return handset


def _days_of_six(seed: int) -> Iterator[Day]:
    """While all six are conscious and there is a provision for each. The last day is cut short."""
    handset = _dealt(seed, [Holder("here") for _ in SIX])
    while (prompt := handset.record.view(None)["prompt"]) and prompt.get("count") == len(SIX):
        day = row_all_day(handset)
        if handset.record.result() is None:
            yield day


def _solo(seed: int) -> Solo:
    bots = [Holder("here", bot="normal") for _ in SIX[1:]]
    return play_alone(_dealt(seed, [Holder("here"), *bots]), Random(seed))
