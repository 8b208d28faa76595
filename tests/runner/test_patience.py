"""With no clock, how long a person takes changes nothing that a bot does."""

import random

import pytest

from holdout import IllegalMove
from holdout.engine.bots.advice import advise
from holdout.engine.talk import speaking
from holdout.engine.talk.words import answerer
from holdout.games import GAMES
from holdout.runner.match_runner import MatchRunner
from holdout.runner.seating import Holder, Seating
from tests.anarchy.street import ANN, BORIS, CHEN, Street, has
from tests.contract.kit import deal
from tests.lifeboat.voyage import afloat

PLENTY = "fridge fridge fridge"
AGES = 600_000


class Sofa:
    """A table at one phone, with the time in our hands."""

    def __init__(self, record, people, levels=None):
        levels = levels or record.game.bots.cast or [record.game.bots.default]
        seats = range(len(record.state.names))
        holders = [Holder("here", None if s in people else levels[s % len(levels)]) for s in seats]
        self.record, self.people, self.now = record, people, 0
        self.runner = MatchRunner(record, Seating("here", tuple(holders)))
        self.runner.tick(0)

    def wait(self, milliseconds):
        until = self.now + milliseconds
        while (delay := self.runner.wake_in(self.now)) is not None and self.now + delay <= until:
            self.now += max(1, delay)
            self.runner.tick(self.now)
        self.now = max(self.now, until)
        self.runner.tick(self.now)
        assert not self.runner.bot_fault, self.runner.bot_fault.trace
        return self

    def is_wanted(self, seat):
        return seat in self.record.waiting_on() or self.runner.awaits_a_word

    def tap(self, seat, move):
        """With no move, the bots are let go on."""
        if move is None:
            self.runner.go_on()
            return self.settle()
        question = self.record.game.question(self.runner.view(seat), move)
        return self.play("here", [(seat, move, question)], seat)

    def play(self, *tap):
        self.runner.play(*tap)
        return self.settle()

    def settle(self):
        self.runner.tick(self.now)
        while self.runner.catching_up:
            self.runner.tick(self.now)
        return self

    def insist(self, seat, move):
        """A tap that is refused, as something new has come up, is made again."""
        try:
            return self.tap(seat, move)
        except IllegalMove as refusal:
            if refusal.code != "question_has_changed":
                raise
        return self.tap(seat, move)


def next_tap(sofa, rng):
    """Of a person who has taken their time. They make real moves, ask, answer and ignore."""
    record, wanted = sofa.record, [seat for seat in sofa.people if sofa.is_wanted(seat)]
    assert wanted, "the game is stuck"
    seat = rng.choice([s for s in wanted if s in record.waiting_on()] or wanted)
    view = record.view(seat)
    words = speaking.listed(record.subjects, view, seat)
    asked = [word for word in speaking.words_in(view) if answerer(word) == seat]
    if words and record.state.talk.today.get(f"say {seat}", 0) < 2 and rng.random() < 0.2:
        return seat, rng.choice(words)
    if asked and words and rng.random() < 0.7:
        return seat, rng.choice(speaking.answers(record.subjects, view, asked[0])[:2])
    if seat not in record.waiting_on() or (sofa.runner.awaits_a_word and sofa.runner.settling):
        return seat, None
    return seat, view["moves"][0] if rng.random() < 0.5 else rng.choice(view["moves"])


@pytest.mark.parametrize("people", [[0], [1, 3]])
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_the_same_moves_make_the_same_match_however_long_they_take(game, seed, people, monkeypatch):
    if seed:
        monkeypatch.setattr("holdout.runner.match_runner.CATCH_UP_SLICE", 6)  # One step at a time.
    monkeypatch.setattr("holdout.runner.talk_limit.BURST_TIME", 0)
    options = {"timed": False, "days": 9, "refugees": False} if game == "anarchy" else {}
    slow, rng, taps = Sofa(deal(game, 6, seed, options), people), random.Random(seed), []
    while not slow.wait(AGES).record.result() and len(taps) < 70:
        if not any(map(slow.is_wanted, people)):
            break  # They are dead, and the bots wait for their vote.
        seat, move = next_tap(slow, rng)
        taps.append((seat, move, len(slow.record.entries)))
        slow.tap(seat, move)
    quick, hurried = Sofa(deal(game, 6, seed, options), people), 0
    for seat, move, before in taps:
        quick.wait(rng.choice([0, 0, 500, 3000]))
        while not quick.is_wanted(seat):
            quick.wait(100)
        hurried += len(quick.record.entries) < before
        quick.insist(seat, move)
    assert quick.wait(AGES).record.entries == slow.record.entries
    assert hurried > 2


def starving():
    hungry = has(hungry=True, money=290)
    return Street(has(PLENTY), hungry, has(PLENTY), has(PLENTY), alarm=12, shelf=[])


@pytest.mark.parametrize("delay", [0, 500, AGES])
def test_a_starving_bot_that_is_refused_tries_the_others(delay):
    street = starving().do(BORIS, "offer", to=ANN, deed="meal", pay=50)
    sofa = Sofa(street.record, [ANN], ["friend"]).wait(delay)
    sofa.insist(ANN, {"type": "decline", "deal": "1-meal-0"}).wait(AGES)
    for plea in street.view(ANN).get("talk", ()):
        sofa.tap(ANN, speaking.answer(plea, "refuse")).wait(AGES)
    assert street[BORIS].fed


def test_advice_never_sends_to_bed_someone_who_waits_on_their_life():
    street = starving().do(BORIS, "offer", to=ANN, deed="meal", pay=50)
    for _ in range(60):
        advice = advise(street.record.game, None, street.view(BORIS), street.record.story(BORIS), 0)
        assert advice.waits
        street.record.play(BORIS, advice.move)
    street.do(ANN, "decline", deal="1-meal-0")
    advice = advise(street.record.game, None, street.view(BORIS), street.record.story(BORIS), 0)
    assert (advice.move["type"], advice.move["deed"]) == ("offer", "meal")


def test_allies_take_sides_only_when_a_lone_attacker_has_had_her_say():
    street = Street(has(PLENTY, alliance=0), has(PLENTY, alliance=0), alarm=12)
    sofa = Sofa(street.do(ANN, "attack", to=CHEN, where="home").record, [ANN]).wait(AGES)
    assert not street.told("fought")
    sofa.tap(ANN, None).wait(AGES)
    assert street.told("fought")


def test_on_the_first_day_bots_start_nothing_until_the_player_has_moved():
    sofa = Sofa(deal("anarchy", 6, 0, {"timed": False}), [ANN])
    sofa.tap(ANN, {"type": "portrait", "number": 3})
    assert len(sofa.wait(AGES).record.entries) == 2
    assert len(sofa.tap(ANN, {"type": "orders"}).wait(AGES).record.entries) > 8


def test_bots_leave_the_last_food_until_the_player_has_had_a_turn():
    street = Street(*[has(money=200)] * 4, shelf=["scraps"] * 2, alarm=12)
    sofa = Sofa(street.record, [ANN], ["loner"]).wait(AGES)
    assert street.town.bank.shelf == {"scraps": 1}
    sofa.tap(ANN, {"type": "orders"}).wait(AGES)
    assert not street.town.bank.shelf


def test_a_bot_that_waits_for_an_absent_player_does_not_hide_who_is_missed():
    street = starving().do(BORIS, "offer", to=ANN, deed="meal", pay=50).do(CHEN, "done")
    holders = Holder("far"), Holder("here", "friend"), Holder("here"), Holder("here", "idle")
    table = MatchRunner(street.record, Seating("here", holders))
    table.take_attendance(["far"], [])
    for now in range(0, 20_000, 100):
        table.tick(now)
    assert table.needed() == [ANN]


def test_a_fight_cannot_be_settled_under_a_helper_who_has_just_agreed():
    boat = afloat(lauren="open cash; closed oar").fight("lauren", "frenchy")
    sofa = Sofa(boat.match._record, [0, 4]).wait(AGES)
    sofa.tap(0, {"type": "say", "to": 2, "ask": "back", "offer": "card:cash"})
    while not boat.told("table_answered"):
        sofa.wait(50)
    question = sofa.record.game.question(sofa.runner.view(None), {"type": "pass"})
    with pytest.raises(IllegalMove, match="question"):
        sofa.play("here", [(seat, {"type": "pass"}, question) for seat in (0, 4)], None)
    assert "captain" in boat.view()["quarrel"]["attackers"]
