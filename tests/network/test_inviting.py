"""The one Invite, the lobby on a public screen, and a clock that waits for the absent."""

import pytest

from drivers.air import Air, close_sheets, shown_code
from drivers.friends import banner
from holdout.network.membership.room import is_invitation
from holdout_web.features.linking.room import table_link
from tests.network.test_room import connected, lobby, match, names_at


@pytest.mark.parametrize(
    ("facts", "first", "other"),
    [
        ({"online": True}, "room", "link"),
        ({"online": False}, "pair", "invite_by_link"),
        ({"online": True, "address": "http://localhost:8000/"}, "pair", "invite_by_link"),
    ],
)
@pytest.mark.parametrize("where", ["home", "names", "match"])
def test_invite_picks_the_way_that_will_work_and_offers_the_other(where, facts, first, other):
    air = Air()
    host = air.phone("Ann").send("device", **facts)
    if where == "names":
        host.set_up("lifeboat", [])
    elif where == "match":
        host.deal("lifeboat", ["Ann"], ["easy"] * 3).tap("panel", panel="menu")
    assert (len(host.actions("invite")), host.actions("link")) == (1, [])
    assert host.tap("invite").window.top_panel == first
    air.run(1000)
    assert not air.relays.users
    assert host.tap(other).window.top_panel in {"room", "pair"} - {first}


@pytest.mark.parametrize("online", [True, False])
def test_the_code_that_invite_shows_on_the_home_screen_leads_to_the_table(online):
    air = Air()
    host, guest = air.phone("Ann").send("device", online=online), air.phone("Boris")
    if online:
        air.follow(guest, air.open_room(host))
    else:
        air.meet(host.tap("invite"), guest.tap("join"))
    air.run(3000)
    assert (connected(guest), names_at(host)) == (True, ["Ann", "Boris"])


def test_a_table_that_met_by_scanning_goes_on_that_way_and_so_does_one_whose_relays_fail():
    host, *_ = Air().table()
    assert host.tap("panel", panel="menu").tap("invite").window.top_panel == "pair"
    air, _, host, _ = lobby()
    air.relays.down = True
    air.run(3000)
    close_sheets(host)
    assert host.tap("invite").window.top_panel == "pair"


def test_a_guest_shows_the_tables_link_only_while_it_lets_people_in():
    air, link, host, (guest, *_) = match()
    assert shown_code(guest.tap("panel", panel="menu").tap("invite")) == link
    host.send("set_door", open=False)
    air.run(1000)
    close_sheets(guest)
    guest.tap("panel", panel="menu").tap("invite")
    air.run(1000)
    assert not is_invitation(shown_code(guest))


def test_a_public_screens_lobby_has_the_code_the_people_and_the_vote_and_nothing_to_tap():
    air, link, host, (guest, _) = lobby()
    screen = air.phone().start(None, link.partition("#")[2]).tap("enter_room", screen=True)
    air.run(3000)
    guest.tap("panel", panel="table_rules").tap("propose", change={"weather": True})
    air.run(1000)
    assert shown_code(screen) == link
    assert all(words in screen.text for words in ("Ann", "Chen", "Boris proposes", "In favour: 1"))
    assert (screen.actions("vote"), screen.actions("propose"), "Tap" in screen.text) == (
        [],
        [],
        False,
    )
    close_sheets(host)
    host.act({"do": "dismiss", "device": guest.guest.membership.device}).tap("confirm")
    air.run(3000)
    assert shown_code(screen) == table_link(host.phone.linking) != link


@pytest.mark.parametrize(("size", "away", "stops"), [(4, 3, True), (5, 3, True), (5, 2, False)])
@pytest.mark.parametrize("how", ["cut off", "locked"])
def test_the_clock_stops_while_most_people_are_out_of_touch(how, size, away, stops):
    air = Air()
    host, *guests = air.table("anarchy", size)
    for phone in (host, *guests):
        phone.answer()
    air.until(lambda: host.runner.now)
    for guest in guests[:away]:
        air.lock(guest) if how == "locked" else air.set_offline(guest, True)
    air.run(10_000)
    before = host.runner.now
    air.run(15_000)
    assert (host.runner.now == before) == stops
    assert all(("The clock is stopped" in p.text) == stops for p in (host, *guests[away:]))
    for guest in guests[:away]:
        air.set_offline(guest, False), air.unlock(guest)
    air.run(10_000)
    assert (host.runner.now > before, banner(host)) == (True, None)


def test_a_host_whose_only_guest_is_gone_for_good_is_led_to_a_bot():
    air = Air()
    host, guest = air.phone("Ann"), air.phone("Boris")
    air.admit(host.set_up("anarchy", ["Ann"], ["sensible"] * 2), guest)
    host.tap("deal")
    air.run(3000)
    host.answer(), guest.answer()
    air.until(lambda: host.runner.now)
    air.switch_off(guest), air.reload(host)
    host.send("pause", paused=False)
    host.tap("reconnect").tap("panel", panel="absent").tap("reseat")
    close_sheets(host)
    before = host.runner.now
    air.run(5000)
    assert host.runner.now > before
