"""With no clock, bots do not play on behind the back of the only person, who is dead."""

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout.runner.seating import Holder
from tests.anarchy.phone import make
from tests.anarchy.street import ANN, BORIS, Street, has

DEAD, FED = has(dead=True), has("fridge potatoes")
MINUTES = 120_000


def among_bots(street, people=1):
    holders = [Holder("here", None if seat < people else "loner") for seat in range(4)]
    return HeadlessPhone().sit_at(street.record, holders).wait(MINUTES)


@pytest.mark.parametrize("rules", [1, 2])
def test_the_day_waits_for_the_vote_and_the_return(rules):
    street = Street(DEAD, FED, FED, FED, events=["fog", "rats"], rules=rules)
    phone = among_bots(street)
    assert "The town waits" in phone.text
    make(phone, "vote", card="rats").wait(MINUTES)
    assert street.town.day == 3
    make(phone, "come_back").wait(MINUTES)
    assert (street.town.day, street.town.event, street[ANN].alive) == (4, "rats", True)


def test_the_dead_may_let_one_day_pass_and_are_asked_again():
    street = Street(DEAD, FED, FED, FED)
    phone = make(among_bots(street), "done").wait(MINUTES)
    assert (street.town.day, street[ANN].alive) == (4, False)
    assert "The town waits" in phone.text


def test_the_dead_may_jump_to_the_end():
    street = Street(DEAD, FED, FED, FED)
    among_bots(street).tap("jump_to_end").wait(MINUTES)
    assert street.record.result()


def test_with_nothing_to_decide_nothing_is_asked():
    street = Street(DEAD, FED, FED, FED, day=13)
    among_bots(street)
    assert street.record.result()


def test_the_living_never_wait_for_the_dead():
    street = Street(DEAD, FED, FED, FED).do(BORIS, "done")
    among_bots(street, people=2)
    assert street.town.day == 4


def test_on_a_clock_a_dead_player_among_bots_has_the_time_that_it_shows():
    street = Street(DEAD, FED, FED, FED, options={"timed": True, "day_minutes": 3})
    phone = among_bots(street)
    assert (street.town.day, "You have until dusk" in phone.text) == (3, True)
    make(phone, "done").wait(20_000)
    assert street.town.day == 4


def test_on_a_clock_the_living_still_never_wait_for_the_dead():
    street = Street(DEAD, FED, FED, FED, options={"timed": True}).do(BORIS, "done")
    among_bots(street, people=2)
    assert street.town.day == 4
