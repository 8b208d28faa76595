"""Bots against each other, on every core. Each game has its own seed, so cores change no figure."""

import math
import multiprocessing
import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from holdout.engine.crew import play_out
from holdout.engine.errors import Refusal
from holdout.engine.record import Record, arrange
from holdout.games import GAMES

GROUPINGS = ("character", "need", "trait", "bot")
_Z = 1.96


@dataclass(frozen=True)
class Trial:
    """One set of rules to try."""

    label: str
    game: str
    players: int
    seed: str
    options: dict[str, Any]
    bots: Sequence[str]
    pack: dict[str, Any] | None = None

    def record(self, number: int) -> Record:
        rules, names = GAMES[self.game], [f"Bot {seat + 1}" for seat in range(self.players)]
        seed = f"{self.seed}:{number}"
        return Record(rules, arrange(rules, names, self.options, seed, None, self.pack))


def simulate(trials: Sequence[Trial], games: int, cores: int | None) -> list[dict[str, Any]]:
    for trial in trials:
        trial.record(0)  # Refuse a bad count or option before any process starts.
        if strange := set(trial.bots) - set(levels := GAMES[trial.game].bot_levels):
            raise Refusal("unknown_bot", bot=min(strange), known=", ".join(levels))
    jobs = [(trial, number) for trial in trials for number in range(games)]
    cores = min(cores or os.cpu_count() or 1, len(jobs))
    if cores == 1:
        outcomes = _with_progress(map(_play, jobs), len(jobs))
    else:
        with multiprocessing.Pool(cores) as pool:
            outcomes = _with_progress(pool.imap(_play, jobs, chunksize=2), len(jobs))
    return [_summary(t, outcomes[n * games : (n + 1) * games]) for n, t in enumerate(trials)]


def _play(job: tuple[Trial, int]) -> dict[str, Any]:
    trial, number = job
    record = trial.record(number)
    listed = [trial.bots[min(seat, len(trial.bots) - 1)] for seat in range(trial.players)]
    levels = [listed[(seat + number) % trial.players] for seat in range(trial.players)]
    play_out(record, levels)
    result = record.result() or {}
    seats = [
        {key: about[key] for key in GROUPINGS if isinstance(about.get(key), str)}
        | {"bot": level, "won": seat in result["winners"]}
        | {"alive": about.get("alive", about.get("fate") == "alive")}
        for seat, (about, level) in enumerate(zip(result["seats"], levels, strict=False))
    ]
    moves = sum("move" in entry.step for entry in record.entries)
    return {"seats": seats, "days": record.view(None)["day"], "moves": moves}


def _with_progress(outcomes: Iterable[dict[str, Any]], total: int) -> list[dict[str, Any]]:
    done, live = [], sys.stderr.isatty()
    for outcome in outcomes:
        done.append(outcome)
        if live or len(done) % max(1, total // 10) == 0:
            print(f"{len(done)}/{total} games", end="\r" if live else "\n", file=sys.stderr)
    if live:
        print(file=sys.stderr)
    return done


def _summary(trial: Trial, outcomes: list[dict[str, Any]]) -> dict[str, Any]:
    seats = [seat | {"days": game["days"]} for game in outcomes for seat in game["seats"]]
    by: dict[str, dict[str, list[dict[str, Any]]]] = defaultdict(lambda: defaultdict(list))
    for seat in seats:
        for grouping in GROUPINGS:
            if grouping in seat:
                by[grouping][seat[grouping]].append(seat)
    return {
        "label": trial.label,
        "options": trial.record(0).setup.options,
        "moves": round(sum(game["moves"] for game in outcomes) / len(outcomes), 1),
        **_figures(seats),
        "by": {
            grouping: {name: _figures(members) for name, members in sorted(by[grouping].items())}
            for grouping in GROUPINGS
            if grouping in by
        },
    }


def _figures(seats: list[dict[str, Any]]) -> dict[str, Any]:
    count, wins = len(seats), sum(seat["won"] for seat in seats)
    return {
        "played": count,
        "wins": round(wins / count, 4),
        "wins_interval": wilson(wins, count),
        "survival": round(sum(seat["alive"] for seat in seats) / count, 4),
        "days": round(sum(seat["days"] for seat in seats) / count, 2),
    }


def wilson(hits: int, count: int) -> list[float]:
    """The 95% Wilson score interval of a share."""
    centre = (hits + _Z**2 / 2) / (count + _Z**2)
    half = _Z * math.sqrt(hits * (count - hits) / count + _Z**2 / 4) / (count + _Z**2)
    return [round(max(0.0, centre - half), 4), round(min(1.0, centre + half), 4)]
