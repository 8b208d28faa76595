"""With no clock, bots do not play on behind the back of the only person, who is dead."""

import pytest

from drivers.handset import Handset
from holdout.table.seating import Holder
from tests.anarchy.phone import make
from tests.anarchy.street import ANN, BORIS, Street, has

DEAD, FED = has(dead=True), has("fridge potatoes")
MINUTES = 120_000


def among_bots(street, people=1):
    holders = [Holder("here", None if seat < people else "loner") for seat in range(4)]
    return Handset().sit_at(street.record, holders).wait(MINUTES)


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


def test_on_a_clock_the_dead_have_no_say_in_when_the_day_ends():
    street = Street(DEAD, options={"timed": True})
    assert street.refusal(ANN, "done") == "not_yours_to_do"
    assert not street.record.game.keeps_bots_waiting(street.town, [ANN])
