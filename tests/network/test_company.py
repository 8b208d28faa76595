"""A table is a group of people: how they join, their rows, their vote, and what it outlasts."""

import random

import pytest

from drivers.air import NAMES, Air, close_sheets, show_code, shown_code
from drivers.friends import banner
from tests.network.test_linked_play import SHORT, play_out, shows_the_truth


def gathered(names=NAMES[:4], typed=(), game="lifeboat", options=None):
    air = Air()
    host, *guests = (air.phone(name) for name in names)
    show_code(host.set_up(game, typed, options=options))
    for guest in guests:
        air.meet(host, guest.tap("join"))
    close_sheets(host)
    return air, host, guests


def rows(host):
    draft = host.phone.setup.draft
    return [draft.group.names[row] for row in draft.filled()]


def dealt(air, host):
    """Each phone's own seats, by name."""
    host.tap("deal")
    air.run(1000)
    names = host.record.state.names
    return [
        [names[seat] for seat in p.active.mirror.seats] if p.active else None for p in air.phones
    ]


def paste(phone, code):
    phone.tap("panel", panel="paste").fields["code"] = code
    return phone.tap("take_pasted_code")


def test_each_guest_joins_with_one_meeting_and_no_tap_of_the_hosts():
    air, host, guests = gathered()
    assert rows(host) == NAMES[:4]
    assert all(name in guests[0].text for name in NAMES[:4])
    assert dealt(air, host) == [[name] for name in NAMES[:4]]


def test_a_hand_follows_its_person_however_the_rows_are_edited():
    air, host, _ = gathered([*NAMES[:4], "Emil"], typed=["Ann", "Zoe"])
    host.tap("remove_player", row=1).tap("ui", ui={"ordering": True})
    host.tap("move_player", row=4, to=3).tap("move_player", row=0, to=1)
    host.fields |= {"name-1": "Chen", "name-2": "Dina"}  # As if from a page that is out of date.
    host.tap("ui", ui={"ordering": None})
    assert rows(host) == ["Boris", "Ann", "Chen", "Emil", "Dina"]
    assert dealt(air, host) == [["Ann"], ["Boris"], ["Chen"], ["Dina"], ["Emil"]]


def test_a_second_sasha_gets_a_row_of_her_own_and_can_rename_herself():
    air, host, guests = gathered(["Ann", "Sasha", "sasha", "Dina"])
    assert rows(host) == ["Ann", "Sasha", "sasha 2", "Dina"]
    assert "There is another sasha" in guests[1].text
    assert not guests[1].actions("claim_row")
    guests[1].send("type_own_name", value="Alex")
    air.run()
    assert dealt(air, host) == [["Ann"], ["Sasha"], ["Alex"], ["Dina"]]


def test_a_typed_row_goes_to_a_guest_only_when_they_say_that_it_is_theirs():
    air, host, [guest] = gathered(["Ann", "Chen"], typed=NAMES[:4])
    assert rows(host) == [*NAMES[:4], "Chen 2"]
    guest.tap("claim_row")
    air.run()
    assert dealt(air, host) == [["Ann", "Boris", "Dina"], ["Chen"]]


def test_two_people_can_share_a_guests_phone():
    air, host, [guest] = gathered(["Ann", "Boris"], typed=["Ann", "Chen", "Dina"])
    host.fields["level-1"] = f"at-{guest.guest.membership.device}"
    assert dealt(air, host) == [["Ann", "Dina"], ["Chen", "Boris"]]
    assert guest.active.seat is None


def test_in_a_game_a_namesake_takes_a_seat_only_if_the_host_ticks_it():
    air = Air()
    host, boris, *_ = air.table()
    air.pair(host, twin := air.phone("Boris"))
    assert [action["seats"] for action in host.actions("admit")] == [[]]
    host.tap("admit")
    air.run()
    assert (boris.active.seat, twin.active) == (1, None)
    assert twin.tap("watch").active.mirror.seats == []
    air.pair(host, air.phone("Boris"))
    assert "takes the seat away" in host.act(host.actions("ui")[1]).text


def test_a_guest_with_no_name_is_asked_for_one_and_a_public_screen_is_a_choice():
    air, host, _ = gathered()
    phone = air.phone().tap("join")
    assert "What should the table call you" in phone.text
    assert "<video" not in phone.html
    air.meet(show_code(host), phone.tap("be_screen"))
    assert rows(host) == NAMES[:4]
    assert dealt(air, host)[-1] == []


def test_a_name_and_a_face_are_given_once_and_reach_the_game():
    air, host, guests = gathered(game="anarchy")
    guests[0].tap("panel", panel="you").tap("setting", name="face", value=7).tap("back")
    air.run()
    assert 'data-face="7"' in host.html
    dealt(air, host)
    assert host.record.view(None)["portraits"][1] == 7
    assert (guests[0].restart().settings.name, guests[0].settings.face) == ("Boris", 7)


def test_someone_whose_row_is_removed_sits_out_and_can_be_brought_back():
    air, host, guests = gathered(NAMES[:5])
    host.tap("remove_player", row=2)
    air.run()
    assert "no place in this game" in guests[1].text
    assert rows(host.tap("sit_in")) == ["Ann", "Boris", "Dina", "Emil", "Chen"]


def test_guests_propose_and_vote_from_their_own_phones():
    air, host, (boris, chen, dina) = gathered()
    boris.tap("panel", panel="table_rules").tap("propose", change={"weather": True})
    air.run()
    assert "Boris proposes" in host.text
    chen.tap("vote", aye=False), dina.tap("vote", aye=True)
    air.run()
    assert not host.phone.setup.draft.group.options
    host.tap("panel", panel="vote").tap("raise_hand", voter=host.host.table.host)
    air.run()
    assert chen.window.toast == "Carried, 3 to 1."
    dealt(air, host)
    assert host.record.setup.options["weather"]


def test_a_vote_is_lost_as_soon_as_half_are_against_and_waits_for_no_sleeper():
    air, host, (boris, chen, dina) = gathered()
    air.lock(dina)
    host.tap("go", route="rules/lifeboat").tap("propose", change={"weather": True})
    air.run()
    boris.tap("vote", aye=False), chen.tap("vote", aye=False)
    air.run()
    assert (host.window.toast, host.window.panels) == ("No majority, 1 to 2. Nothing changes.", [])


def test_a_proposal_that_the_game_has_no_option_for_is_dropped():
    air, host, [guest, *_] = gathered()
    guest.act({"do": "propose", "change": {"weather": 7}})
    air.run()
    assert host.phone.setup.draft.ballot is None


@pytest.mark.parametrize("place", ["home", "rules", "settings", "play"])
def test_a_request_to_join_shows_on_whatever_page_the_host_has_open(place):
    air, host, [friend, *_] = gathered()
    if place == "play":
        dealt(air, host)
    elif place == "rules":
        host.tap("go", route="rules/lifeboat")
    elif host.tap("back") and place == "settings":
        host.tap("panel", panel="settings")
    air.pair(friend, late := air.phone("Emil"))
    digits = late.guest.uplink.joining.check_digits()
    assert digits in host.tap("panel", panel="knock").text
    assert digits in late.text
    host.tap("turn_away")
    air.run()
    assert [m["type"] for m in air.messages(late)] == ["greeting", "knocking", "turned_away"]
    assert (late.window.route, late.guest) == ("home", None)


def test_a_code_sent_through_a_messenger_is_still_good_much_later_and_digits_are_compared():
    air, host, _ = gathered()
    show_code(host)
    air.run()
    offer, guest = shown_code(host), air.phone("Emil")
    air.lock(host.tap("back"))
    paste(guest.tap("join"), offer)
    air.run()
    reply = shown_code(guest)
    air.run(12 * 60_000)
    assert shown_code(guest) == reply
    air.unlock(host)
    paste(show_code(host), reply)
    air.run()
    assert guest.guest.uplink.joining.check_digits() in host.text
    host.tap("admit")
    air.run()
    assert "Emil" in rows(host)


def test_two_guests_who_scanned_the_same_code_both_get_in():
    air, host, _ = gathered()
    show_code(host)
    air.run()
    both = [air.phone(n).tap("join").send("code_read", text=shown_code(host)) for n in NAMES[4:6]]
    air.run()
    for guest in both:
        air.meet(host, guest)
    assert rows(host) == NAMES[:6]


def test_a_table_carries_on_through_a_rematch_the_home_screen_and_the_other_game():
    air, host, guests = gathered(options=SHORT["lifeboat"])
    dealt(air, host)
    play_out(air, [host, *guests], random.Random(5))
    air.run(1000)
    guests[0].tap("to_lobby")
    assert dealt(air, host.tap("rematch")) == [[name] for name in NAMES[:4]]
    assert all(shows_the_truth(guest, host.record) for guest in guests)
    host.tap("panel", panel="menu").tap("leave").tap("confirm")
    air.run()
    assert "put that game away" in guests[0].text
    guests[1].tap("back")
    assert dealt(air, host.tap("go", route="new/anarchy")) == [[name] for name in NAMES[:4]]
    assert {guest.active.game.id for guest in guests} == {"anarchy"}
    host.tap("panel", panel="menu").tap("leave").tap("confirm").tap("go", route="shelf")
    host.act(host.actions("open_match")[1])
    air.run()
    assert all(shows_the_truth(guest, host.record) for guest in guests)
    assert (host.active.game.id, air.meetings) == ("lifeboat", 3)


def test_a_guest_who_looks_at_the_home_screen_stays_there_and_is_called_back():
    air = Air()
    host, *guests = air.table()
    for guest in guests:
        guest.tap("panel", panel="menu").tap("leave")
    while host.answer():
        pass
    air.run(3000)
    wanted = guests[host.record.waiting_on()[0] - 1]
    assert "Your table is waiting for you" in wanted.text
    assert "come back to the game" in host.text
    assert shows_the_truth(wanted.tap("go_to_table"), host.record)


def test_a_host_that_reloads_before_the_deal_has_its_rows_and_needs_one_meeting():
    air, host, guests = gathered(NAMES[:6], typed=["Ann", "Zoe"])
    before = rows(host)
    air.run(2000)
    air.reload(host)
    air.run()
    assert (rows(host), banner(host)) == (before, "all_lost")
    air.meet(host.tap("reconnect"), guests[2].tap("reconnect"))
    air.run(1000)
    assert dealt(air, host) == [["Ann", "Zoe"], *([name] for name in NAMES[1:6])]


def test_a_guest_who_leaves_on_purpose_is_gone_and_a_bot_minds_its_seat():
    air = Air()
    host, guest, *_ = air.table()
    guest.tap("panel", panel="menu").tap("leave_table").tap("confirm")
    air.run()
    assert (host.active.mirror.seats, host.active.mirror.shown["bots"]) == ([0], [1])
    assert guest.restart().guest is None


def test_yesterdays_table_does_not_get_in_the_way_of_a_game_alone():
    air, host, [guest, *_] = gathered()
    for phone in air.phones:
        air.reload(phone.tap("back"))
    assert "not linked now" in guest.text
    assert not guest.deal("lifeboat", ["Boris"], ["easy"] * 3).active.linked
    host.tap("panel", panel="phones").tap("leave_table").tap("confirm")
    assert "Your table" not in host.restart().text


def test_an_update_waits_while_phones_are_linked():
    _, host, _ = gathered()
    host.tap("back").send("device", update=True)
    assert not [effect for effect in host.effects if effect["do"] == "update_now"]


def test_a_second_window_is_a_public_screen_with_no_pairing_and_outlasts_a_reload():
    air = Air()
    host = (
        air.phone("Ann").deal("lifeboat", NAMES[:4]).tap("panel", panel="menu").tap("open_window")
    )
    window = air.phone().start(fragment="screen")
    air.run()
    assert list(window.active.mirror.shown["views"]) == ["public"]
    air.reload(host)
    host.answer()
    air.run(2000)
    assert window.active.mirror.view(None) == host.record.view(None)
