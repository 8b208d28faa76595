"""One function says what happens next, and bots think in slices that hold no tap up."""

import pytest

from holdout import new_match
from holdout.engine.bot import Decision, RandomBot
from holdout.runner.match_runner import MatchRunner
from holdout.runner.pacing import (
    PACES_TO_TAKE_BACK,
    ScheduledStep,
    Situation,
    TalkPause,
    Timers,
    next_step,
)
from holdout.runner.seating import Holder, Seating
from holdout.runner.simulation import play_out

NOW, PACE = 1_000, 100
RESTED = Timers(tap=None)


@pytest.mark.parametrize(
    ("situation", "timers", "step"),
    [
        (Situation(), RESTED, None),
        (Situation(may_move=True), RESTED, ScheduledStep("move", NOW + PACE)),
        (Situation(may_move=True, stopped=True), RESTED, None),
        (Situation(may_move=True, watching=True), RESTED, None),
        (
            Situation(may_move=True, watching=True, to_think_ahead=True),
            RESTED,
            ScheduledStep("think_ahead", NOW),
        ),
        (
            Situation(may_move=True),
            Timers("reversible"),
            ScheduledStep("move", NOW + PACES_TO_TAKE_BACK * PACE),
        ),
        (
            Situation(may_move=True, timed=True),
            Timers("reversible"),
            ScheduledStep("move", NOW + PACE),
        ),
        (Situation(may_move=True, may_speak=True), RESTED, ScheduledStep("think_of_talk", NOW)),
        (
            Situation(word_is_ready=True),
            Timers(None, speak_at=1_050),
            ScheduledStep("speak", 1_050),
        ),
        (Situation(word_is_ready=True, watching=True), RESTED, None),
        (
            Situation(may_speak=True, automatic_move=True),
            RESTED,
            ScheduledStep("think_of_talk", NOW),
        ),
        (
            Situation(may_move=True, automatic_move=True),
            RESTED,
            ScheduledStep("automatic_move", NOW),
        ),
        (
            Situation(may_move=True, talk_pause=TalkPause("x", 4)),
            RESTED,
            ScheduledStep("move", NOW + 4 * PACE),
        ),
        (Situation(may_move=True, talk_pause=TalkPause("x", None)), RESTED, None),
    ],
)
def test_what_comes_next_and_that_asking_again_changes_nothing(situation, timers, step):
    found, started = next_step(situation, timers, NOW, PACE)
    assert found == step
    assert next_step(situation, started, NOW, PACE) == (step, started)


def boat_of(bot, monkeypatch):
    record = new_match("lifeboat", list("ABCD"), "s", {"short_game": True})._record
    monkeypatch.setattr(type(record.game.bots), "make", lambda *given: bot(given[3]))
    return record


def test_a_bot_that_ponders_takes_one_slice_a_tick_and_starts_again_if_the_match_moves(monkeypatch):
    slices = []

    class Ponderer(RandomBot):
        def ponder(self, view, now):
            for number in range(5):
                yield slices.append(number)

    record = boat_of(Ponderer, monkeypatch)
    table = MatchRunner(record, Seating("", (Holder("", "easy"),) * 4))
    while not slices:
        table.tick(0, 0) or table.tick(1, 0)
    table.note("table_resumed")
    del slices[:]
    for count in range(1, 6):
        assert table.wake_in(1) == 0
        table.tick(1, 0)
        assert (slices, len(record.entries)) == (list(range(count)), 2)
    table.tick(1, 0)
    assert "move" in record.entries[2].step


@pytest.mark.parametrize("answer", [None, Decision({"type": "no such move"})])
def test_in_the_simulator_a_bots_mistake_is_an_error(monkeypatch, answer):
    class Confused(RandomBot):
        def choose(self, view, now):
            return answer

    with pytest.raises((RuntimeError, ValueError), match=r"no answer|malformed move"):
        play_out(boat_of(Confused, monkeypatch), ["easy"] * 4)
