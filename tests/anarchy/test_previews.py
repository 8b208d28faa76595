"""What a preview promises, the rules then do."""

from tests.anarchy.street import ANN, BORIS, CHEN, Street, has


def previews(street, seat=ANN):
    return street.record.game.previews(street.view(seat), None)


def test_a_home_has_room_until_its_places_are_taken():
    street = Street(has("flat"), has())
    assert previews(street).bonds_with(BORIS) == ["ally", "take_in"]
    assert street.refusal(ANN, "offer", to=BORIS, deed="move_in") == "no_room"
    street.deal(ANN, BORIS, deed="take_in")
    assert previews(street).house(ANN).residents == [ANN, BORIS]
    assert previews(street).bonds_with(BORIS) == ["ally"]


def test_work_among_allies_is_unpaid():
    street = Street(has(alliance=0, wounds=1, money=50), has(alliance=0))
    assert [previews(street).is_unpaid("heal", seat) for seat in (BORIS, CHEN)] == [True, False]
    assert street.refusal(ANN, "offer", to=BORIS, deed="heal", pay=5) == "free_among_allies"


def test_only_work_that_the_viewer_knows_is_offered():
    street = Street(has("medic"), has("bat:0", shown=["bat:0"], wounds=1))
    assert previews(street).services_for(BORIS) == [("heal", None)]
    assert previews(street, BORIS).services_needed() == [("heal", None), ("fix_weapon", "bat:0")]


def test_a_request_for_work_becomes_a_threat_that_the_rules_take():
    street = Street(has(wounds=1, money=5), has("medic first_aid_kit"))
    request = {"type": "offer", "to": BORIS, "deed": "heal"}
    assert previews(street).as_threat(request | {"mine": True}) is None
    street.record.play(ANN, previews(street).as_threat(request))
    street.answer(BORIS, "give_in")
    assert (street[ANN].wounds, street[BORIS].money) == (0, previews(street).forced_fee)


def test_a_hidden_weapon_counts_as_none():
    attack = previews(Street(has(), has("rifle"))).attack(BORIS, "person")
    assert attack.defenders == [(BORIS, 0, True)]
    assert attack.alone.win == attack.alone.lose == 44
