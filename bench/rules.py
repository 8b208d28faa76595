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
from holdout.engine.crew import play_out
from holdout.engine.record import Record, arrange
from holdout.games import GAMES
from holdout.table.journal import Journal
from holdout.table.post import Post
from holdout.table.seating import Holder, Seating
from holdout.table.table import Table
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
    usual, crowded, long = _costs(8, 13), _costs(16, 13), _costs(8, 130)
    name, against = "World of Anarchy, a move with", "8 players and 13 days"
    return [
        Figure(f"{name} 16 players", mean(crowded), mean(usual), "ms", against, 2),
        Figure(f"{name} 130 days", mean(long), mean(usual), "ms", against, 1.2),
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


def _costs(players: int, days: int) -> list[float]:
    """For each step of a bots' game: applying it, saving it, and one device's news."""
    game, names = GAMES["anarchy"], [f"P{seat}" for seat in range(players)]
    setup = arrange(game, names, {"days": days, "timed": False}, "bench")
    played = Record(game, setup)
    play_out(played, [game.default_bot] * players)
    runs = []
    for _ in range(ROUNDS):
        table = Table(Record(game, setup), Seating("P0", [Holder(name) for name in names]))
        journal, post = Journal(), Post(table, "P0")

        def take(
            step: dict, table: Table = table, journal: Journal = journal, post: Post = post
        ) -> None:
            table.move(step["seat"], step["move"])
            journal.rows(table, table.keepsake())
            post.collect()

        runs.append([_timed(take, entry.step) for entry in played.entries[1:]])
    return [min(times) for times in zip(*runs, strict=True)]


def _timed(work: Callable[[dict], None], step: dict) -> float:
    start = time.perf_counter()
    work(step)
    return 1000 * (time.perf_counter() - start)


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
