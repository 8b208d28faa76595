"""No button makes a move that the rules refuse, and a grey one says why."""

import random
from collections import Counter

import pytest

from holdout.anarchy.moves.dispatch import MOVES
from tests.anarchy.contract_kit import extra_moves
from tests.anarchy.phone import SHARED, choose, make, on_screen
from tests.anarchy.positions import random_street
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, Street, has
from tests.contract.kit import clone
from tests.contract.test_contract import attempt

TOWN, CLOSED = {"keep_tab": "town"}, {"sheet": None}


def stir(record, rng):
    """Offers, fights, sleepers and sales, by anyone."""
    for _ in range(rng.randrange(8)):
        seat = rng.choice(record.state.living()).seat
        moves = [*record.legal(seat), *extra_moves(record.view(seat), rng) * 4]
        attempt(record, seat, rng.choice([{"type": "done"}] if rng.random() < 0.1 else moves))


def check_page(phone, tried, seen):
    """No refusal hangs on a secret, so every one is for a reason that the viewer could know."""
    for tap, attrs in phone.page.controls:
        if "aria-disabled" in attrs:
            assert tap["do"] == "say", tap
            assert tap["text"] in phone.text, (tap, phone.text)
            seen["grey"] += 1
        for seat, move, _ in tap.get("moves", ()):
            if (key := repr((seat, move))) not in tried:
                tried.add(key)
                assert attempt(clone(phone.record), seat, move) is None, (move, phone.text)
                seen[move["type"]] += 1


def wander(phone, rng, seen):
    tried = set()
    for _ in range(30):
        check_page(phone, tried, seen)
        taps = [tap for tap in phone.actions("ui") if tap["ui"] != CLOSED]
        phone.act(rng.choice(taps)) if taps and rng.random() < 0.75 else phone.send("ui", ui=CLOSED)


@pytest.mark.parametrize("shared", [False, True])
def test_every_move_on_any_screen_is_taken(shared):
    seen = Counter()
    for seed in range(40):
        rng = random.Random(f"buttons {shared} {seed}")
        record = random_street(rng, human_master=seed % 5 == 0).record
        stir(record, rng)
        if record.result():
            continue
        asked = [ask.seat for fight in record.state.fights for ask in fight.asks]
        asked += [seat for deal in record.state.deals for seat in deal.asked]
        for seat in {0, rng.choice(asked or [1])}:
            phone = on_screen(clone(record), SHARED if shared else seat)
            check_page(phone, set(), seen)
            wander(phone.send("look", seat=seat) if shared else phone, rng, seen)
    assert seen["grey"] > 50
    assert len(seen.keys() & MOVES.keys()) > 20


def moves_on(phone):
    return {tap["moves"][0][1]["type"] for tap in phone.actions("moves")}


def person(street, seat, viewer=ANN):
    return choose(choose(on_screen(street.record, viewer), **TOWN), sheet="person", who=seat)


def deeds_on(phone):
    return {tap["ui"]["deed"] for tap in phone.actions("ui") if tap["ui"].get("deed")}


def test_the_master_is_not_offered_a_price_for_food():
    street = Street(options={"human_master": True}, shelf=["tins"])
    phone = choose(choose(on_screen(street.record), keep_tab="shop"), card="tins")
    assert (moves_on(phone), "That price cannot be changed." in phone.text) == (set(), True)


def test_a_neighbours_own_things_are_not_under_you_give():
    street = Street(has("flat gold", money=5), has("silver", host=ANN, money=70))
    phone = choose(person(street, BORIS), sheet="deal")
    gifts = {face for tap in phone.actions("ui") for face in tap["ui"].get("give") or ()}
    assert ("gold" in gifts, "silver" in gifts, "You have $5 " in phone.text) == (True, False, True)
    phone = choose(on_screen(street.record), card="silver")
    assert {tap["ui"].get("who") for tap in phone.actions("ui")} == {None, CHEN, DINA}


def test_work_that_one_cannot_do_can_only_be_refused():
    street = Street(has(wounds=1)).do(ANN, "offer", to=BORIS, deed="heal")
    phone = on_screen(street.record, BORIS)
    assert "It takes medical knowledge" in phone.text
    assert [word for word in ("Refuse", "Agree", "Haggle") if word in phone.text] == ["Refuse"]


def test_work_that_may_lack_its_kit_says_so_before_it_is_agreed():
    street = Street(has(wounds=1), has("medic")).do(ANN, "offer", to=BORIS, deed="heal")
    assert (
        "a first-aid kit, which they may have out of your sight"
        in on_screen(street.record, BORIS).text
    )


@pytest.mark.parametrize(
    ("street", "deed", "why"),
    [
        (
            Street(has(alliance=0), {}, has(alliance=0), options={"alliance_limit": 2}),
            "ally",
            "at most 2 members",
        ),
        (Street().do(BORIS, "threaten", to=CHEN, where="home"), "ally", "are in a fight"),
        (Street({}, has(naked=True)), "ally", "no clothes stays in"),
        (Street(has("flat"), has("dacha"), has(host=ANN)), "move_in", "must first part"),
    ],
)
def test_a_bond_that_cannot_be_made_says_why(street, deed, why):
    phone = person(street, BORIS)
    assert (deed in deeds_on(phone), why in phone.text) == (False, True)


def test_a_home_is_offered_until_its_places_are_taken():
    street = Street(has("flat"), has())
    assert deeds_on(person(street, BORIS)) & {"move_in", "take_in"} == {"take_in"}
    street.deal(ANN, BORIS, deed="take_in")
    assert deeds_on(person(street, BORIS)) & {"ally", "move_in", "take_in"} == {"ally"}


def test_a_lodger_is_told_who_decides_on_the_upkeep():
    phone = choose(on_screen(Street(has("flat"), has(host=ANN)).record, BORIS), sheet="table")
    assert "The home is Ann’s, whose order is to pay." in phone.text
    assert not any("pays_upkeep" in tap["ui"].get("orders", ()) for tap in phone.actions("ui"))


def test_a_card_that_has_been_served_offers_the_places_left_at_that_meal():
    street = Street(has("flat fridge"), has(host=ANN)).do(ANN, "eat", card="fridge", seats=[ANN])
    make(choose(on_screen(street.record, BORIS), card="fridge:5/0"), "eat")
    assert (street[BORIS].fed, street.cards(ANN)) == (True, "flat fridge:5/0")
