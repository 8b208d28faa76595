"""Seeded evenings of mishaps. `HOLDOUT_THOROUGH=1` plays many more of them."""

import os

import pytest

from tests.network.changing_company import ChangingCompany
from tests.network.evening import Evening

THOROUGH = os.environ.get("HOLDOUT_THOROUGH")
SEEDS = [*range(300 if THOROUGH else 4), 7018]
"""In the last, someone is left out of the rows while a deal waits for a phone that is away."""


@pytest.mark.parametrize("seed", SEEDS)
def test_no_hand_strays_no_move_counts_twice_and_the_screens_get_the_game_going(seed, monkeypatch):
    evening = Evening(seed, monkeypatch)
    for _ in range(2):
        for _ in range(35):
            evening.mishap()
            evening.check()
        evening.recover()


@pytest.mark.parametrize("seed", range(300 if THOROUGH else 8))
def test_as_people_come_and_go_screens_and_histories_are_true_and_the_removed_learn_nothing(
    seed, monkeypatch, record_property
):
    evening = ChangingCompany(seed, monkeypatch)
    for _ in range(2):
        for _ in range(20):
            evening.mishap()
            evening.check()
        if not (goes_on := evening.recover()):
            break
        evening.check_the_seats()
    if goes_on:
        evening.play_to_the_end()
        evening.check_the_histories()
    record_property("evening", {**evening.tally, "finished" if goes_on else "dead end": 1})
