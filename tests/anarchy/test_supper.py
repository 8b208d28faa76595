"""A-13: how many a card feeds in a day, and who eats when food is short."""

import pytest

from tests.anarchy.street import ANN, BORIS, CHEN, DINA, Street, has, rule

EVERY_TURN = pytest.mark.parametrize("day", [3, 4, 5, 6])
EITHER_MARKING = pytest.mark.parametrize("mark_per_eater", [False, True])


def lodger(cards="", **fields):
    return has(cards, host=ANN, **fields)


def hungry(street):
    return [player.seat for player in street.town.players if player.hungry or not player.alive]


@rule("A-13")
@EVERY_TURN
@EITHER_MARKING
def test_four_neighbours_and_one_fridge_feed_three(day, mark_per_eater):
    options = {"mark_per_eater": mark_per_eater}
    street = Street(has("school fridge"), *[lodger()] * 3, day=day, options=options).night()
    assert len(hungry(street)) == 1
    assert ANN not in hungry(street)
    assert street.cards(ANN) == f"fridge:{3 if mark_per_eater else 5} school"


@rule("A-13")
def test_sittings_by_hand_share_one_mark_and_its_places():
    street = Street(has("school fridge"), *[lodger()] * 3).do(ANN, "eat", card="fridge", seats=[0])
    assert street.refusal(BORIS, "eat", card="fridge:5/0", seats=[BORIS]) == "served_today"
    street.do(BORIS, "eat", card=None, seats=[BORIS]).do(CHEN, "eat", card=None, seats=[CHEN])
    assert street.refusal(DINA, "eat", card=None, seats=[DINA]) == "too_many_eaters"
    assert (hungry(street.night()), street.cards(ANN)) == ([DINA], "fridge:5 school")


@rule("A-13")
def test_with_a_mark_per_eater_the_places_left_stay_on_the_card():
    street = Street(has("school fridge"), *[lodger()] * 3, options={"mark_per_eater": True})
    street.do(ANN, "eat", card="fridge", seats=[ANN, BORIS])
    assert street.refusal(CHEN, "eat", card="fridge:4/1", seats=[CHEN, DINA]) == "too_many_eaters"
    assert len(hungry(street.night())) == 1


@rule("A-13")
def test_a_served_card_feeds_its_next_owner_only_tomorrow():
    street = Street(has("tins")).do(ANN, "eat", card="tins", seats=[ANN])
    street.deal(ANN, BORIS, give=["tins:2/0"]).night()
    assert (street[BORIS].hungry, street.cards(BORIS)) == (True, "tins:2")
    assert not street.night()[BORIS].hungry


@rule("A-13")
def test_a_served_card_is_no_answer_to_a_wish_for_any_food():
    street = Street(has("tins")).do(ANN, "eat", card="tins", seats=[ANN])
    street.do(BORIS, "offer", to=ANN, want=["food:1"])
    assert street.refusal(ANN, "accept", deal="1-trade-0") == "card_not_held"


@rule("A-13")
def test_a_second_card_adds_its_places_to_those_left_from_the_first():
    street = Street(has("fridge buckwheat")).do(ANN, "eat", card="fridge", seats=[ANN])
    assert street.do(ANN, "eat", card="buckwheat", seats=[BORIS]).me(ANN)["spare_places"] == 3


@rule("A-13")
@EVERY_TURN
@pytest.mark.parametrize(
    ("starving", "owner", "eats"),
    [([ANN], ANN, ANN), ([BORIS], ANN, BORIS), ([ANN, BORIS], BORIS, BORIS), ([], BORIS, BORIS)],
)
def test_the_starving_eat_first_and_then_the_owner(day, starving, owner, eats):
    foods = {seat: "scraps" * (seat == owner) for seat in (ANN, BORIS)}
    ann = has(f"flat {foods[ANN]}", hungry=ANN in starving)
    street = Street(ann, lodger(foods[BORIS], hungry=BORIS in starving), day=day)
    assert street.me(eats)["supper"] == "scraps"
    assert [event["seats"] for event in street.night().told("ate", eats)] == [[eats]]


@rule("A-13")
@EVERY_TURN
def test_two_owners_eat_before_the_neighbour_who_brought_nothing(day):
    street = Street(has("flat"), lodger("scraps"), lodger("pigeon"), has("tins"), day=day)
    assert hungry(street.do(ANN, "orders", menu="pigeon").night()) == [ANN]


@rule("A-13")
def test_guests_come_after_the_household_and_the_starving_first_among_them():
    street = Street(has("flat fridge"), lodger(), has(), has(hungry=True))
    assert hungry(street.do(ANN, "orders", guests=[CHEN, DINA]).night()) == [CHEN]


@rule("A-13")
def test_neighbours_who_eat_their_own_food_are_nobodys_guests():
    street = Street(has("flat scraps"), lodger("scraps")).night()
    assert [street[seat].tally["guests"] for seat in (ANN, BORIS)] == [0, 0]


@rule("A-17")
def test_only_the_householder_decides_on_the_upkeep():
    street = Street(has("flat"), lodger())
    assert street.refusal(BORIS, "orders", pays_upkeep=False) == "householder_decides"
