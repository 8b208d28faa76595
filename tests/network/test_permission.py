"""Other players' secrets leave their phones only with their leave, or with everyone told."""

import random

import pytest

from drivers.air import Air, close_sheets
from drivers.friends import banner
from holdout_web.features.linking.disclosures import STILL_PLAYING
from tests.network.test_linked_play import SHORT, play_out
from tests.network.test_succession import let_a_bot_mind, orphans, take_over

OPENED = "could not be asked"


def downloads(phone):
    return [effect for effect in phone.effects if effect["do"] == "download"]


def export(host):
    return host.tap("panel", panel="menu").tap("export_match")


def take_seat(host, seat):
    close_sheets(host)
    host.tap("panel", panel="menu").tap("panel", panel="seats").tap("panel", details={"seat": seat})
    return host.act({"do": "reseat", "seat": seat})


def go_alone(host):
    host.tap("panel", panel="menu").tap("panel", panel="phones")
    return host.tap("leave_table").tap("confirm")


def answer(air, *guests, granted=True):
    air.run()
    for guest in guests:
        guest.tap("answer_request", granted=granted)
    air.run()


def story(phone):
    close_sheets(phone)
    text = phone.act({"do": "panel", "panel": "story"}).text
    close_sheets(phone)
    return text


def open_the_branch(old):
    old.act({"do": "go", "route": "home"}).tap("go", route="shelf")
    [apart] = (a for a in old.actions("open_match") if not a["match"].startswith("guest"))
    return old.act(apart)


@pytest.mark.parametrize("game", ["lifeboat", "anarchy"])
def test_a_file_is_made_only_when_every_owner_has_agreed_and_the_story_says_so(game):
    air = Air()
    host, *guests = air.table(game)
    export(host)
    answer(air, *guests[:2])
    assert not downloads(host)
    assert not host.actions("go_on_unasked")
    assert not downloads(host.act({"do": "go_on_unasked"}))
    answer(air, guests[2])
    assert len(downloads(host)) == 1
    assert all("saved to a file" in story(phone) for phone in air.phones)
    assert OPENED not in story(guests[0])


@pytest.mark.parametrize("act", [export, go_alone, lambda host: take_seat(host, 1)])
@pytest.mark.parametrize("closes", [False, True])
def test_one_refusal_stops_it_and_so_does_closing_the_question(act, closes):
    air = Air()
    host, boris, *others = air.table()
    act(host)
    air.run()
    boris.send("back") if closes else boris.tap("answer_request", granted=False)
    air.run()
    assert "Not allowed by: Boris" in host.text
    assert (downloads(host), host.active.mirror.seats) == ([], [0])
    assert not any(phone.window.panels for phone in (boris, *others))


def test_a_seat_that_a_bot_is_minding_is_still_its_owners():
    air = Air()
    host, boris, *_ = air.table()
    let_a_bot_mind(host, 1)
    take_seat(host, 1)
    assert host.active.mirror.seats == [0]
    answer(air, boris)
    assert host.active.mirror.seats == [0, 1]


def test_a_newcomer_gets_a_seat_that_is_in_use_only_with_its_owners_leave():
    air = Air()
    host, boris, *_ = air.table()
    air.pair(host, late := air.phone("Late"))
    host.act({"do": "admit", "device": host.host.admission.knocks[0].device, "seats": [1]})
    air.run(1000)
    assert not late.active
    assert "(Boris) to another (Late)" in boris.text
    answer(air, boris)
    assert late.active.mirror.seats == [1]


@pytest.mark.parametrize("act", [export, lambda host: take_seat(host, 1)])
def test_of_an_owner_who_is_gone_everyone_is_told_and_the_final_check_lists_it(act):
    air = Air()
    host, boris, *others = air.table(options=SHORT["lifeboat"])
    air.lock(boris)
    air.run()
    act(host)
    answer(air, *(others if act is export else ()))
    assert (downloads(host), host.active.mirror.seats) == ([], [0])
    host.tap("go_on_unasked")
    air.run()
    assert all(OPENED in phone.text for phone in others)
    air.unlock(boris)
    air.run(8000)
    assert OPENED in story(boris)
    close_sheets(host)
    play_out(air, air.phones, random.Random(1))
    for guest in others:
        assert banner(guest) == "opened"
        assert "Cards opened without asking: Boris." in guest.text


def test_unlinking_a_player_who_is_there_gives_the_seat_to_a_bot_and_shows_nothing():
    air = Air()
    host, boris, chen, _ = air.table()
    host.act({"do": "dismiss", "device": boris.guest.membership.device}).tap("confirm")
    air.run()
    assert (host.active.mirror.seats, list(host.runner.seating.bots())) == ([0], [1])
    take_seat(host, 1).tap("go_on_unasked")
    air.run()
    assert OPENED in story(chen)


def test_a_guest_who_leaves_gives_the_seat_up_and_nobody_is_blamed():
    air = Air()
    host, boris, chen, _ = air.table()
    boris.tap("panel", panel="menu").tap("leave_table").tap("confirm")
    air.run()
    host.fields["newcomer"] = "Boris"
    host.tap("reseat", named=True)
    air.run()
    assert host.active.mirror.seats == [0, 1]
    assert OPENED not in story(chen)


def test_a_match_that_was_put_away_is_no_way_round_the_question():
    air = Air()
    host, *_ = air.table()
    host.tap("panel", panel="menu").tap("leave").tap("confirm").tap("go", route="shelf")
    assert "must be asked" in host.tap("export_match").text
    assert not downloads(host)


@pytest.mark.parametrize("from_the_shelf", [False, True])
@pytest.mark.parametrize(("people", "told"), [(4, True), (1, False)])
def test_on_a_shared_phone_an_export_is_a_line_in_the_story(from_the_shelf, people, told):
    phone = Air().phone().deal("lifeboat", "ABCD"[:people], ["easy"] * (4 - people))
    if from_the_shelf:
        phone.tap("panel", panel="menu").tap("leave").tap("go", route="shelf")
        phone.tap("export_match").tap("open_match")
    else:
        export(phone)
    assert len(downloads(phone)) == 1
    assert ("saved to a file" in story(phone.restart())) == told


@pytest.mark.parametrize("ending", ["the game ends", "a day passes"])
def test_an_old_hosts_save_stays_shut_while_the_others_play_on(ending):
    air, old, (heir, voter, other) = orphans()
    take_over(air, heir, [voter])
    air.unlock(old)
    air.until(lambda: old.guest and old.active, 8000)
    air.run(2000)
    assert "may still be playing" in open_the_branch(old).text
    assert "must be asked" in old.tap("export_match").text
    if ending == "the game ends":
        old.tap("hush").tap("go_to_table")
        play_out(air, [heir, voter, other, old], random.Random(1))
    else:
        air.switch_off(old)
        old.asleep = False
        assert not open_the_branch(old.restart()).runner
        old.now += STILL_PLAYING
    assert open_the_branch(old).active.mirror.seats == [0, 1, 2, 3]


def test_a_host_that_looked_while_cut_off_says_so_on_coming_back():
    air, old, (heir, voter, _) = orphans()
    take_over(air, heir, [voter])
    air.set_offline(old, True)
    air.unlock(old)
    air.run(10_000)
    take_seat(old, 2).tap("go_on_unasked")
    air.reload(old)
    air.set_offline(old, False)
    old.act({"do": "link"})
    air.meet(old, heir.act({"do": "link"}))
    air.until(lambda: old.guest and old.guest.connected)
    air.run(2000)
    assert heir.runner.seating.opened == (2,)
    assert OPENED in story(voter)
    air.reload(old)
    air.pair(voter, old)
    air.run(2000)
    assert old.guest.connected
    assert [event["kind"] for event in heir.record.story(None)].count("table_seat_opened") == 1
