"""`python -m bench.townsfolk GAMES [PART ...]`: the figures of `docs/anarchy-bots.md`."""

import argparse
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import mean, stdev
from time import process_time
from typing import Any

from bench.figure import percentile
from holdout.engine.bots.advice import advise
from holdout.engine.record import Record, arrange
from holdout.engine.talk.verdicts import reputations
from holdout.games import GAMES
from holdout.runner.simulation import play_out
from holdout_cli.doings import doings

RULES = GAMES["anarchy"]


def default_cast(size: int) -> list[str]:
    levels: list[str] = []
    while len(levels) < size:
        levels.append(RULES.bots.one_more(levels))
    return levels


def dealt(number: int, size: int, timed: bool = False) -> Record:
    names = [f"Bot {seat + 1}" for seat in range(size)]
    return Record(RULES, arrange(RULES, names, {"timed": timed}, f"measure:{number}", None))


def played(number: int, levels: Sequence[str], timed: bool = False) -> Record:
    """The bots move one seat round for each game."""
    record, size = dealt(number, len(levels), timed), len(levels)
    play_out(record, [levels[(seat - number) % size] for seat in range(size)])
    return record


def about(values: Sequence[float]) -> str:
    """The mean, and its 95% interval."""
    return f"{mean(values):.2f} ± {1.96 * stdev(values) / sqrt(len(values)):.2f}"


def table(games: int, timed: bool = False) -> None:
    """What eight default bots do in a game."""
    counts = [Counter(doings(played(n, default_cast(8), timed))) for n in range(games)]
    for key in sorted({key for did in counts for key in did}):
        share = mean(did[key] > 0 for did in counts)
        print(f"{' '.join(key):24}{about([did[key] for did in counts]):>14}  in {share:.0%}")
    yes, made = (sum(did["deals", end] for did in counts) for end in ("accepted", "offered"))
    gifts = sum(did["deals", "gift"] for did in counts)
    print(f"offers accepted: {yes / made:.0%}; without gifts {(yes - gifts) / (made - gifts):.0%}")
    fights = [did["fights", "fought"] for did in counts]
    print("fights, quartiles:", *(percentile(fights, share) for share in (0, 0.25, 0.5, 0.75, 1)))
    print(f"games with five fights or more: {mean(count >= 5 for count in fights):.0%}")


def clock(games: int) -> None:
    table(games, timed=True)


def morals(games: int) -> None:
    """The same deals twice, with one who always pays what it promised, or one who never does."""
    wins: dict[str, list[int]] = {"honest": [], "liar": []}
    for level, won in wins.items():
        alive, kept, broken = 0, 0, 0
        for number in range(games):
            record, seat = played(number, [level, *default_cast(7)]), number % 8
            result: Any = record.result()
            won.append(seat in result["winners"])
            alive += result["seats"][seat]["alive"]
            words = reputations(record.story(seat))
            kept, broken = kept + words[0][seat], broken + words[1][seat]
        print(f"{level}: wins {about(won)}, survives {alive / games:.2f}, ", end="")
        print(f"keeps {kept / games:.1f} words a game and breaks {broken / games:.1f}")
    print(
        "the liar's gain:",
        about([a - b for a, b in zip(wins["liar"], wins["honest"], strict=True)]),
    )


def thinking(games: int) -> None:
    """At its dearest: a new bot hears the whole story and then decides, as it does for advice."""
    for size in (8, 16):
        times: list[float] = []
        for number in range(games):
            record = dealt(number, size)
            while record.result() is None:
                seat = record.waiting_on()[len(times) % len(record.waiting_on())]
                view, story, start = record.view(seat), record.story(seat), process_time()
                decision = advise(RULES, None, view, story, 0, default_cast(size)[seat])
                times.append(1000 * (process_time() - start))
                assert decision
                record.play(seat, decision.move)
        median, slow = percentile(times, 0.5), percentile(times, 0.99)
        print(f"{size} players: median {median:.0f} ms, 99% {slow:.0f}, most {max(times):.0f}")


def main() -> None:
    parts = {part.__name__: part for part in (table, clock, morals, thinking)}
    parser = argparse.ArgumentParser("python -m bench.townsfolk")
    parser.add_argument("games", type=int)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(parts)}")
    arguments = parser.parse_args()
    if arguments.games < 2 or set(arguments.parts) - set(parts):
        parser.error(f"it takes two games or more, and the parts are: {', '.join(parts)}")
    for name in arguments.parts or parts:
        print(f"# {name}")
        parts[name](arguments.games)


if __name__ == "__main__":
    main()
