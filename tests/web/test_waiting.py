"""What spares players a wait: the table kept for the next launch, and frames taken together."""

import random

import pytest

from drivers.air import Air
from drivers.headless_phone import HeadlessPhone
from tests.anarchy.street import Street, has
from tests.lifeboat.voyage import afloat
from tests.web.talk import among_bots


def still(phone):
    return [effect for effect in phone.send("still").effects if effect["do"] == "still"][-1]


@pytest.mark.parametrize("people", [[0], [0, 1]])
@pytest.mark.parametrize(
    "records",
    [
        lambda: [
            afloat(lauren=f"closed {card}; friend {friend}").match._record
            for card, friend in (("water", "kid"), ("jewels", "mate"))
        ],
        lambda: [Street(has(cards, money=n)).record for cards, n in (("fridge", 5), ("gold", 70))],
    ],
    ids=["lifeboat", "anarchy"],
)
def test_the_table_kept_for_the_next_launch_shows_nothing_of_the_holders_secrets(records, people):
    phones = [among_bots(record, people).send("look", seat=0) for record in records()]
    for phone in phones:
        phone.send("say", text=f"For my eyes: {id(phone)}")
    one, other = (still(phone)["html"] for phone in phones)
    assert phones[0].active.seat == 0
    assert one == other
    assert phones[0].record.state.names[1] in one


def test_no_table_is_kept_of_a_game_that_was_left_or_has_ended():
    phone = HeadlessPhone().deal("lifeboat", ["Ann", "Boris", "Chen", "Dina"])
    assert still(phone)["place"] == phone.habits["resume"]
    assert still(phone.finish(random.Random(1)))["html"] is None
    assert still(phone.send("leave"))["html"] is None


def test_moves_that_come_together_cost_each_guest_two_pieces_of_news():
    air = Air()
    host, *guests = air.table("anarchy", 6, {"timed": False})
    air.busy, steps, heard = 10, len(host.record.entries), len(air.messages(guests[0]))
    for guest in guests:
        view = guest.active.mirror.view(seat := guest.active.seat)
        move = next(m for m in view["moves"] if m["type"] == "show" and m["to"] is None)
        tapped = [[seat, move, guest.active.game.question(view, move)]]
        guest.act({"do": "moves", "moves": tapped, "viewer": seat, "considered": True})
    air.run(100)
    assert len(host.record.entries) == steps + 5
    assert [message["type"] for message in air.messages(guests[0])[heard:]].count("news") == 2
    assert guests[0].active.mirror.story(None) == host.record.story(None)
