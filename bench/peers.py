"""Random legal moves a second in three other Python engines. `rules.py` runs this as a script."""

import importlib
import json
import random
import sys
import time
from collections.abc import Callable

rng = random.Random(1)
load = importlib.import_module


def catanatron() -> Callable[[], int]:
    engine = load("catanatron")

    def game() -> int:
        playing, moves = engine.Game([engine.RandomPlayer(colour) for colour in engine.Color]), 0
        while playing.winning_color() is None and playing.state.num_turns < 1000:
            playing.execute(rng.choice(playing.state.playable_actions))
            moves += 1
        return moves

    return game


def dominoes() -> Callable[[], int]:
    load("open_spiel.python.games.block_dominoes")
    rules = load("pyspiel").load_game("python_block_dominoes")

    def game() -> int:
        """Dealing a tile counts as a move, as it does in OpenSpiel."""
        state, moves = rules.new_initial_state(), 0
        while not state.is_terminal():
            chance = state.is_chance_node()
            state.apply_action(
                rng.choice(state.chance_outcomes())[0]
                if chance
                else rng.choice(state.legal_actions())
            )
            moves += 1
        return moves

    return game


def uno() -> Callable[[], int]:
    playing = load("rlcard.games.uno").Game()

    def game() -> int:
        playing.init_game()
        moves = 0
        while not playing.is_over():
            playing.step(rng.choice(playing.get_legal_actions()))
            moves += 1
        return moves

    return game


def rate(game: Callable[[], int], seconds: float) -> float:
    moves, start = 0, time.process_time()
    while time.process_time() - start < seconds:
        moves += game()
    return moves / (time.process_time() - start)


PEERS = {"catanatron": catanatron, "OpenSpiel's Python dominoes": dominoes, "RLCard's Uno": uno}
print(json.dumps({name: rate(make(), float(sys.argv[1])) for name, make in PEERS.items()}))
