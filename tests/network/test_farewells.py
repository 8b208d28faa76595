"""Whoever was asleep when a table ended for someone is told as soon as that can be known."""

import pytest

from drivers.air import close_sheets
from holdout.network.farewells import PATIENCE
from tests.network.test_removal import REMOVED, remove, scanned
from tests.network.test_room import connected, match, names_at


def leave(phone):
    close_sheets(phone)
    phone.tap("panel", panel="menu").tap("leave_table").tap("confirm")


def close(host):
    close_sheets(host)
    host.tap("panel", panel="menu").tap("leave").tap("confirm")
    host.tap("panel", panel="phones").tap("leave_table").tap("confirm")


def is_quiet(air):
    air.run(20_000)
    air.relays.users.clear()
    air.run(20_000)
    return not air.relays.users


@pytest.mark.parametrize("table", [match, scanned])
@pytest.mark.parametrize("ending", ["closed", "removed"])
def test_a_sleeper_is_told_on_waking(table, ending):
    air, _, host, (sleeper, *_) = table()
    air.lock(sleeper)
    air.run(60_000)
    close(host) if ending == "closed" else remove(host, sleeper)
    air.run(60_000)
    air.unlock(sleeper)
    air.until(lambda: not sleeper.guest, 5000)
    assert ("closed the table" if ending == "closed" else REMOVED) in sleeper.text
    assert not sleeper.phone.library.shelf


def test_no_return_is_promised_while_the_host_is_shut_and_the_truth_comes_when_it_is_opened():
    air, _, host, (sleeper, *_) = match()
    air.switch_off(sleeper)
    close(host)
    air.run(1000)
    air.switch_off(host)
    air.reload(sleeper)
    air.run(30_000)
    assert ("is not answering" in sleeper.text, "You are back" in sleeper.text) == (True, False)
    air.reload(host)
    air.until(lambda: "closed the table" in sleeper.text, 5000)
    assert is_quiet(air)


def test_a_host_stops_listening_for_its_guests_after_a_day():
    air, _, host, (sleeper, *_) = match()
    air.switch_off(sleeper)
    close(host)
    assert not is_quiet(air)
    air.run(PATIENCE)
    assert is_quiet(air)


def test_a_guest_who_has_left_is_promised_nothing_by_its_saved_game():
    air, _, _, (guest, *_) = match()
    leave(guest)
    air.run(1000)
    air.reload(guest)
    guest.tap("go", route="shelf").tap("open_match")
    assert (guest.guest, "has left the table" in guest.text) == (None, True)


@pytest.mark.parametrize("table", [match, scanned])
def test_a_guest_who_leaves_while_the_hosts_app_is_shut_is_not_waited_for(table):
    air, _, host, (leaver, friend, _) = table()
    air.switch_off(host)
    air.run(15_000)
    leave(leaver)
    air.run(2000)
    air.switch_off(leaver)
    air.reload(friend)
    air.reload(host)
    if table is scanned:
        air.pair(host, friend)
    air.run(5000)
    assert names_at(host) == ["Ann", "Chen", "Dina"]


@pytest.mark.parametrize("pause", [0, 15_000])
def test_with_nobody_to_carry_its_word_it_tells_the_host_itself_and_then_falls_silent(pause):
    air, _, host, (leaver, *others) = match()
    for phone in (host, *others):
        air.switch_off(phone)
    air.run(pause)
    leave(leaver)
    air.reload(leaver), air.reload(host)
    air.until(lambda: "Boris" not in names_at(host), 5000)
    air.switch_off(host)
    assert is_quiet(air)


def test_a_host_that_was_only_locked_is_told_on_waking_with_no_internet():
    air, _, host, (leaver, *others) = scanned()
    for phone in (host, *others):
        air.lock(phone)
    air.run(60_000)
    leave(leaver)
    air.unlock(host)
    air.until(lambda: "Boris" not in names_at(host), 5000)


def test_a_guest_who_has_left_can_come_back_by_the_link():
    air, link, host, (guest, *_) = match()
    leave(guest)
    air.run(2000)
    air.follow(guest, link)
    air.until(lambda: host.host.admission.knocks)
    host.tap("panel", panel="knock").tap("admit")
    air.run(30_000)
    air.reload(guest)
    air.until(lambda: connected(guest))
    assert names_at(host) == ["Ann", "Chen", "Dina", "Boris"]
