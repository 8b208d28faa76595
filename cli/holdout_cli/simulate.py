"""Bots against each other, on every core. Each game has its own seed, so cores change no figure."""

import multiprocessing
import os
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from holdout.engine.errors import Refusal
from holdout.engine.files.saves import write_save
from holdout.engine.game import Pack
from holdout.engine.options import Options
from holdout.engine.record import Record, arrange
from holdout.games import GAMES
from holdout.runner.simulation import play_out
from holdout_cli.doings import doings
from holdout_cli.figures import GamePlayed, SeatPlayed, TrialSummary, summary


@dataclass(frozen=True)
class Trial:
    """One set of rules to try."""

    label: str
    game: str
    players: int
    seed: str
    options: Options
    bots: Sequence[str]
    pack: Pack | None = None

    def record(self, number: int) -> Record:
        rules, names = GAMES[self.game], [f"Bot {seat + 1}" for seat in range(self.players)]
        seed = f"{self.seed}:{number}"
        return Record(rules, arrange(rules, names, self.options, seed, None, self.pack))


def simulate(
    trials: Sequence[Trial], games: int, cores: int | None, saves: Path | None = None
) -> list[TrialSummary]:
    for trial in trials:
        trial.record(0)  # Refuse a bad count or option before any process starts.
        if strange := set(trial.bots) - set(levels := GAMES[trial.game].bots.levels):
            raise Refusal("unknown_bot", bot=min(strange), known=", ".join(levels))
    if saves:
        saves.mkdir(parents=True, exist_ok=True)
    jobs = [
        (trial, number, saves and saves / f"{trial.game}-{place}-{number:0{len(str(games))}}.json")
        for place, trial in enumerate(trials, 1)
        for number in range(games)
    ]
    cores = min(cores or os.cpu_count() or 1, len(jobs))
    if cores == 1:
        outcomes = _with_progress(map(_play, jobs), len(jobs))
    else:
        with multiprocessing.Pool(cores) as pool:
            outcomes = _with_progress(pool.imap(_play, jobs, chunksize=2), len(jobs))
    return [
        summary(trial.label, trial.record(0).setup.options, outcomes[n * games : (n + 1) * games])
        for n, trial in enumerate(trials)
    ]


def _play(job: tuple[Trial, int, Path | None]) -> GamePlayed:
    trial, number, save = job
    record = trial.record(number)
    listed = [trial.bots[min(seat, len(trial.bots) - 1)] for seat in range(trial.players)]
    levels = [listed[(seat + number) % trial.players] for seat in range(trial.players)]
    play_out(record, levels)
    if save:
        save.write_text(
            write_save(
                record, table={"bots": {str(seat): level for seat, level in enumerate(levels)}}
            ),
            "utf-8",
        )
    result, days, seats = record.result(), record.view(None)["day"], []
    assert result
    for seat, level in enumerate(levels):
        outcome = record.game.measures().outcome(record.state, seat)
        groups = {**outcome.groups, "bot": level}
        seats.append(SeatPlayed(seat in result["winners"], outcome.alive, days, groups))
    return GamePlayed(
        seats, sum("move" in entry.step for entry in record.entries), Counter(doings(record))
    )


def _with_progress(outcomes: Iterable[GamePlayed], total: int) -> list[GamePlayed]:
    done, live = [], sys.stderr.isatty()
    for outcome in outcomes:
        done.append(outcome)
        if live or len(done) % max(1, total // 10) == 0:
            print(f"{len(done)}/{total} games", end="\r" if live else "\n", file=sys.stderr)
    if live:
        print(file=sys.stderr)
    return done
