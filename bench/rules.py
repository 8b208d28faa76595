"""The rules core on CPython: random moves a second, and how a move's cost grows."""

import json
import random
import subprocess
import sys
import time
import venv
from collections.abc import Callable
from pathlib import Path
from statistics import mean

from bench.figure import Figure
from holdout import new_match
from holdout.engine.game import Setup
from holdout.engine.record import Record, arrange
from holdout.engine.steps import Step
from holdout.games import GAMES
from holdout.runner.journal import Journal
from holdout.runner.match_runner import MatchRunner
from holdout.runner.news_feed import NewsFeed
from holdout.runner.seating import Holder, Seating
from holdout.runner.simulation import play_out
from holdout_cli.site.downloads import cache_folder

SECONDS = 4
ROUNDS = 3
_HERE = Path(__file__).parent


def moves() -> list[Figure]:
    python, ours, theirs = _peers(), [], []
    for _ in range(ROUNDS):
        ours.append(_random_moves_a_second())
        theirs.append(
            json.loads(subprocess.check_output([python, "-I", _HERE / "peers.py", str(SECONDS)]))
        )
    name = "Random legal moves, Lifeboat"
    return [
        Figure(name, max(ours), max(run[peer] for run in theirs), "a second", peer, limit, True)
        for peer, limit in zip(theirs[0], (1, 1, None), strict=True)
    ]


def scaling() -> list[Figure]:
    usual, crowded, long = _costs([(8, 13), (16, 13), (8, 130)])
    name, against = "World of Anarchy, a move with", "8 players and 13 days"
    return [
        Figure(f"{name} 16 players", crowded, usual, "ms", against, 2),
        Figure(f"{name} 130 days", long, usual, "ms", against, 1.2),
    ]


def _random_moves_a_second() -> float:
    rng, count, start = random.Random(1), 0, time.process_time()
    while time.process_time() - start < SECONDS:
        match = new_match("lifeboat", list("ABCDEF"), seed=str(count))
        while match.result() is None:
            seat = match.waiting_on()[0]
            match.play(seat, rng.choice(match.legal(seat)))
            count += 1
    return count / (time.process_time() - start)


def _costs(sizes: list[tuple[int, int]]) -> list[float]:
    """For a bots' game of each size, a move's mean cost over all rounds, in milliseconds.

    The games advance side by side, so that a slow spell of the machine falls on them all alike.
    """
    games = [_bots_game(players, days) for players, days in sizes]
    costs: list[list[float]] = [[] for _ in games]
    lengths = [len(game.entries) - 1 for game in games]
    order = sorted((n / length, g, n) for g, length in enumerate(lengths) for n in range(length))
    for _ in range(ROUNDS):
        hosts = [_host(game.setup) for game in games]
        for _, g, n in order:
            start = time.process_time()
            hosts[g](games[g].entries[n + 1].step)
            if "move" in games[g].entries[n + 1].step:
                costs[g].append(1000 * (time.process_time() - start))
    return [mean(row) for row in costs]


def _bots_game(players: int, days: int) -> Record:
    game, names = GAMES["anarchy"], [f"P{seat}" for seat in range(players)]
    played = Record(game, arrange(game, names, {"days": days, "timed": False}, "bench"))
    play_out(played, [game.bots.default] * players)
    return played


def _host(setup: Setup) -> Callable[[Step], None]:
    """What a host does for a step: applying it, saving it, and one device's news."""
    seating = Seating("P0", tuple(map(Holder, setup.players)))
    table = MatchRunner(Record(GAMES[setup.game], setup), seating)
    journal, post = Journal(), NewsFeed(table, "P0")

    def take(step: Step) -> None:
        if "move" in step:
            table.move(step["seat"], step["move"])
        else:
            table.record.repeat(step)  # A bot's remark.
        journal.rows(table, table.stored_state())
        post.collect()

    return take


def _peers() -> Path:
    """Other people's engines live in an environment of their own."""
    home, pins = cache_folder() / "peers", _HERE.parent / "requirements" / "peers.txt"
    python, stamp = home / "bin" / "python", home / "installed.txt"
    if not stamp.exists() or stamp.read_text() != pins.read_text():
        venv.create(home, with_pip=True, clear=True)
        install = [python, "-m", "pip", "install", "--quiet", "--require-hashes", "-r", pins]
        subprocess.run(install, check=True, stdout=sys.stderr)
        stamp.write_text(pins.read_text())
    return python
