"""Alone among bots, nobody is asked a question that has one answer."""

from random import Random

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout.runner.seating import Holder
from tests.anarchy.street import ANN, BORIS, Street, has

HEAL = {"deed": "heal", "pay": 5}
TOO_DEAR = {"give": ["gold"], "ask": 500}


def offered(terms, asleep=False, people=1):
    street = Street({}, has("gold", wounds=1, money=50))
    if asleep:
        street.do(ANN, "done")
    street.do(BORIS, "offer", to=ANN, **terms)
    holders = [Holder("here", None if seat < people else "idle") for seat in range(4)]
    HeadlessPhone().sit_at(street.record, holders).wait(5000)
    return [event["by"] for event in street.told("declined", ANN)]


@pytest.mark.parametrize(("terms", "asleep"), [(HEAL, False), (TOO_DEAR, True)])
def test_an_offer_that_can_only_be_refused_is_refused(terms, asleep):
    assert offered(terms, asleep) == [ANN]


def test_one_that_can_be_haggled_over_is_put_to_the_player():
    assert offered(TOO_DEAR) == []


def test_among_people_an_instant_refusal_would_tell_what_one_lacks():
    assert offered(HEAL, people=2) == []


@pytest.mark.parametrize("seed", range(3))
def test_every_question_of_a_solo_match_has_two_answers_on_the_screen(seed):
    bots = ["trader", "robber", "friend", "maker", "trader"]
    phone, rng = (
        HeadlessPhone().deal("anarchy", ["Ann"], bots, {"timed": False, "days": 5}),
        Random(seed),
    )
    while not phone.record.result():
        if 'data-question="offer"' in phone.html and not phone.record.state.fights:
            question = phone.html.partition("data-question")[2].partition('class="an-tabs"')[0]
            assert question.count("<button") - question.count("aria-disabled") > 1, phone.text
        if not phone.answer(rng):
            phone.wait(1000)
        if not phone.record.state.players[ANN].alive:
            break
