from itertools import pairwise

import pytest

from tests.anarchy.street import ANN, BORIS, CHEN, DINA, Street, has, rule

ALLY = has(alliance=0)


@rule("A-41")
def test_a_newcomer_needs_every_members_consent_and_may_be_paid():
    street = Street(has(alliance=0, money=50), ALLY).deal(ANN, CHEN, deed="ally", pay=50)
    assert (street[CHEN].alliance, street[CHEN].money) == (None, 0)
    assert "pay" not in street.view(BORIS)["deals"][0]
    street.do(BORIS, "accept", deal="0-ally-2")
    assert (street[CHEN].alliance, street[CHEN].money) == (0, 50)


@rule("A-41")
def test_one_alliance_each_and_no_more_than_the_limit():
    street = Street(ALLY, ALLY, has(alliance=1), has(alliance=1))
    assert street.refusal(ANN, "offer", to=CHEN, deed="ally") == "one_alliance_each"
    small = Street(ALLY, ALLY, options={"alliance_limit": 2})
    assert small.refusal(CHEN, "offer", to=ANN, deed="ally") == "alliance_is_full"


@rule("A-41")
def test_defence_is_a_duty_and_nobody_leaves_during_a_fight():
    street = Street(ALLY, ALLY).do(CHEN, "threaten", to=ANN, where="person")
    assert street.refusal(BORIS, "leave") == "not_during_a_fight"
    defence = street.answer(ANN, "defy").told("fought")[0]["defence"]
    assert [throw["seat"] for throw in defence] == [ANN, BORIS]


@rule("A-41")
def test_a_majority_of_the_others_votes_a_member_out():
    street = Street(ALLY, ALLY, ALLY, ALLY).do(ANN, "offer", to=DINA, deed="expel")
    assert street.do(BORIS, "decline", deal="0-expel-3")[DINA].alliance == 0
    assert street.do(CHEN, "accept", deal="0-expel-3")[DINA].alliance is None
    assert street.do(ANN, "leave").do(BORIS, "leave")[CHEN].alliance is None


@rule("A-41", "A-51")
def test_work_within_an_alliance_is_free():
    street = Street(has("medic first_aid_kit", alliance=0), has(wounds=1, alliance=0))
    fee = {"to": BORIS, "deed": "heal", "mine": True, "ask": 5}
    assert street.refusal(ANN, "offer", **fee) == "free_among_allies"


@rule("A-42")
def test_neighbours_share_a_home_up_to_its_places_and_may_sell_the_other():
    street = Street(has("tent"), has("garage")).deal(BORIS, ANN, deed="move_in")
    assert street.refusal(CHEN, "offer", to=ANN, deed="move_in") == "no_room"
    assert street.do(BORIS, "sell", card="garage")[BORIS].host == ANN
    assert street.do(ANN, "sell", card="tent")[BORIS].host == BORIS


@rule("A-42")
def test_resources_are_common_but_remember_their_owner():
    lodger = has("gold bat knife medic", host=ANN, money=500)
    street = Street(has("tent"), lodger, shelf=["scraps"]).do(ANN, "buy", card="scraps")
    assert "medic" not in street.me(ANN)["neighbours"][0]["cards"]
    street.do(ANN, "sell", card="gold").do(ANN, "use", card="knife")
    assert (street.me(ANN)["weapon"], street[ANN].money) == ("knife", 0)
    street.do(BORIS, "move_out")
    assert (street.cards(ANN), street.cards(BORIS)) == ("scraps tent", "bat knife medic")


@rule("A-42")
def test_neighbours_eat_from_one_card_and_are_robbed_together():
    street = Street(has("tent gold"), has("fridge", host=ANN), has("rifle"), has("fridge")).night()
    assert (street.cards(BORIS), street[ANN].hungry) == ("fridge:5", False)
    street.town.dice = [6, 6, 1, 1, 1, 1]
    assert street.do(CHEN, "attack", to=ANN, where="home").cards(CHEN) == "fridge:5 gold rifle"


@rule("A-50")
@pytest.mark.parametrize(
    ("works", "cards", "product", "count"),
    [
        ("still", "chemist mechanic tools glassware", "bottle", 3),
        ("lab", "chemist", "dose", 3),
        ("forge", "mechanic tools", "knife", 2),
        ("forge", "mechanic tools", "hatchet", 1),
        ("pharmacy", "chemist medic first_aid_kit glassware", "medicine", 1),
    ],
)
def test_the_four_productions(works, cards, product, count):
    street = Street(has(cards)).do(ANN, "produce", works=works, card=product)
    assert street.night()[ANN].cards[product] == count
    for missing in cards.split():
        short = Street(has(cards.replace(missing, "")))
        assert short.refusal(ANN, "produce", works=works, card=product) == "something_is_lacking"


@rule("A-50")
def test_partners_agree_who_gets_the_yield_and_work_in_one_production_each():
    street = Street(has("chemist glassware fridge"), has("mechanic tools fridge"))
    street.deal(ANN, BORIS, deed="works", works="still", card="bottle", takers=[ANN, BORIS])
    assert street.refusal(ANN, "produce", works="lab", card="dose") == "one_production_each"
    street.night(2)
    assert street[ANN].cards["bottle"] == street[BORIS].cards["bottle"] == 3


def yields(street, product, days):
    counts = [0, *(street.night()[ANN].cards.get(product, 0) for _ in range(days))]
    return [after - before for before, after in pairwise(counts)]


@rule("A-51")
def test_unrepaired_it_loses_a_third_a_day_and_starting_afresh_repairs_nothing():
    street = Street(has("chemist fridge fridge"), has("mechanic tools fridge fridge"))
    assert yields(street.do(ANN, "produce", works="lab", card="dose"), "dose", 6) == [
        3,
        3,
        3,
        2,
        1,
        0,
    ]
    street.do(ANN, "quit").do(ANN, "produce", works="lab", card="dose")
    assert street.night()[ANN].cards["dose"] == 12
    assert street.deal(ANN, BORIS, deed="fix_works").night()[ANN].cards["dose"] == 15


@rule("A-51")
def test_fractions_carry_over():
    street = Street(has("mechanic tools fridge")).do(ANN, "produce", works="forge", card="hatchet")
    assert yields(street, "hatchet", 5) == [1, 1, 1, 0, 1]


@rule("A-52")
def test_a_production_stops_without_its_specialist_or_its_equipment():
    forge = [{"kind": "forge", "product": "knife", "crew": [ANN, BORIS]}]
    assert Street(has("mechanic", ill_until=3), has("tools"), works=forge).night().town.works == []
    street = Street(has("mechanic"), has("tools"), works=forge).do(BORIS, "sell", card="tools")
    assert (street.night().town.works, street.cards(ANN)) == ([], "mechanic")


@rule("A-53")
def test_a_mechanic_with_tools_repairs_a_weapon_for_a_price():
    street = Street(has("bat:0", money=15), has("mechanic tools"))
    assert street.me(ANN)["weapon"] is None
    street.deal(ANN, BORIS, deed="fix_weapon", card="bat:0", pay=15)
    assert (street.me(ANN)["weapon"], street[BORIS].money) == ("bat", 15)
