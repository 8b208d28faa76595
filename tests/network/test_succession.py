"""A host that is gone, for good or for a while. Everything is done by what is on the screens."""

import random

import pytest

from drivers.air import Air, close_sheets, show_code
from drivers.friends import banner
from holdout.games import GAMES
from holdout.network.failover.election import CANDIDACY_TIME, HOST_GONE_AFTER, LAPSE
from holdout.runner.journal import reopen
from tests.network.test_linked_play import SHORT, play_out, play_until, shows_the_truth


def orphans(size=4):
    """The host's phone is out of reach, and its links have failed."""
    air = Air(size)
    host, *guests = phones = air.table(size=size, options=SHORT["lifeboat"])
    play_until(air, phones, random.Random(1), lambda: len(host.record.entries) > 15)
    air.run(6000)
    air.lock(host, warning=False)
    air.run(HOST_GONE_AFTER + 20_000)
    return air, host, guests


def take_over(air, heir, voters):
    heir.tap("panel", panel="host_gone").tap("take_part_in_election", act="stand")
    air.run(4000)
    for voter in voters:
        close_sheets(voter)
        voter.tap("panel", panel="host_gone").tap("take_part_in_election", act="consent")
    air.run(8000)


def let_a_bot_mind(host, seat):
    close_sheets(host)
    host.tap("panel", panel="menu").tap("panel", panel="seats").tap("panel", details={"seat": seat})
    close_sheets(host.tap("reseat", bot="normal"))


def test_a_majority_carries_on_from_the_last_move():
    air, old, (heir, voter, other) = orphans()
    take_over(air, heir, [voter])
    assert heir.record.entries[: len(old.record.entries)] == old.record.entries
    assert shows_the_truth(voter, heir.record)
    assert shows_the_truth(other, heir.record)
    let_a_bot_mind(heir, 0)
    play_out(air, [heir, voter, other], random.Random(2))
    assert voter.active.audit_result == "fair"


def test_after_a_takeover_a_locked_phone_stops_nobody_else():
    air, _, (heir, voter, other) = orphans()
    take_over(air, heir, [voter])
    air.lock(voter)
    let_a_bot_mind(heir, 0)
    let_a_bot_mind(heir, 2)
    before = len(heir.record.entries)
    play_until(air, [heir, other], random.Random(1), lambda: len(heir.record.entries) > before + 10)


def test_less_than_a_majority_opens_nothing():
    air, _, (heir, voter, *others) = orphans(6)
    take_over(air, heir, [voter])
    assert heir.runner is None
    assert "2 of 3" in heir.text
    others[1].tap("panel", panel="host_gone").tap("take_part_in_election", act="consent")
    air.run(8000)
    assert heir.runner


def test_nobody_is_offered_to_stand_while_the_host_is_only_just_lost():
    air = Air()
    host, guest, *_ = air.table()
    air.switch_off(host)
    air.run(12_000)
    assert "Ann, unlock your phone" in guest.text
    assert not guest.actions("panel", panel="host_gone")
    assert "Not yet" in guest.act({"do": "take_part_in_election", "act": "stand"}).text


def test_when_a_candidate_dies_after_one_has_agreed_another_can_stand():
    air, _, (first, voter, second, *others) = orphans(6)
    take_over(air, first, [voter])
    air.switch_off(first)
    air.run(LAPSE + 2000)
    close_sheets(voter)
    take_over(air, voter, [second, others[0]])
    assert voter.runner
    assert others[1].guest.connected


def test_a_candidacy_that_nobody_backs_lapses():
    air, _, (heir, other, _) = orphans()
    take_over(air, heir, [])
    assert banner(other) == "asked"
    air.run(CANDIDACY_TIME)
    assert banner(heir) == banner(other) == "no_host"


def test_of_two_who_stand_at_once_one_gives_way():
    air, _, guests = orphans(6)
    for guest in guests[:2]:
        guest.tap("panel", panel="host_gone").tap("take_part_in_election", act="stand")
    air.run(4000)
    assert sorted(map(banner, guests)) == ["asked"] * 4 + ["standing"]


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_host_that_returns_during_a_candidacy_has_everyone_back(reloaded):
    air, old, (heir, voter, *others) = orphans(6)
    take_over(air, heir, [voter])
    if reloaded:
        air.reload(old, crash=True)
        old.tap("reconnect")
        air.meet(old, heir.tap("link"))
    else:
        air.unlock(old)
    air.until(lambda: all(guest.guest.connected for guest in (heir, voter, *others)), 8000)
    air.run(5000)
    assert {banner(phone) for phone in (old, heir, voter, *others)} == {None}
    assert not heir.window.panels + voter.window.panels


def test_guests_that_all_reloaded_meet_again_by_scanning():
    air, old, (heir, voter, other) = orphans()
    for guest in (heir, voter, other):
        air.reload(guest)
    air.run(HOST_GONE_AFTER + 2000)
    heir.tap("reconnect").tap("panel", panel="host_gone").tap("take_part_in_election", act="stand")
    air.pair(heir, voter)
    voter.tap("take_part_in_election", act="consent")
    air.run(2000)
    assert heir.record.entries[: len(old.record.entries)] == old.record.entries
    assert voter.guest.connected


def test_an_old_host_that_wakes_is_a_guest_in_its_seat_with_no_tap():
    air, old, (heir, voter, _) = orphans()
    take_over(air, heir, [voter])
    air.unlock(old)
    air.until(lambda: old.guest and old.active, 8000)
    assert shows_the_truth(old, heir.record)
    assert old.active.seat == 0


@pytest.mark.parametrize("met", ["heir", "voter"])
def test_an_old_host_that_played_on_rejoins_by_its_screen_and_keeps_its_branch(met):
    air, old, (heir, voter, _) = orphans()
    take_over(air, heir, [voter])
    air.reload(old, crash=True)
    for seat in (1, 2, 3):
        let_a_bot_mind(old, seat)
    branch = old.record.entries[:]
    show_code(old)
    show_code(friend := heir if met == "heir" else voter)
    air.meet(old, friend)
    air.until(lambda: old.guest.connected and old.active, 8000)
    assert shows_the_truth(old, heir.record)
    assert not heir.runner.seating.bots()
    old.tap("panel", panel="menu").tap("leave").tap("go", route="shelf")
    [apart] = (a for a in old.actions("open_match") if not a["match"].startswith("guest"))
    stored = reopen(old._read(f"match/{apart['match']}/"), GAMES).record
    assert stored.entries[: len(branch)] == branch
    assert old.guest.connected


def test_when_two_branches_meet_the_later_hosts_wins_and_its_guests_follow():
    air, old, (heir, voter, second, stray, _) = orphans(6)
    air.lock(stray)
    take_over(air, heir, [voter, second])
    for phone in air.phones:
        air.lock(phone)
    air.unlock(old), air.unlock(stray)
    air.until(lambda: stray.guest.connected, 8000)
    let_a_bot_mind(old, 1)
    air.run(2000)
    for phone in air.phones[1:]:
        air.unlock(phone)
    air.until(lambda: old.guest and len(heir.host.admission.present()) == 5)
    air.run(1000)
    assert shows_the_truth(stray, heir.record)
    play_out(air, [heir, *(p for p in air.phones if p is not heir)], random.Random(1))
    assert (stray.active.audit_result, voter.active.audit_result) == ("branched", "fair")


def test_keys_are_renewed_when_the_guests_change():
    air = Air()
    host, leaver, *stayers = air.table()
    old = leaver.guest.visit.copy
    let_a_bot_mind(host, 1)
    air.run(500)
    assert leaver.guest.visit.copy is None
    for stayer in stayers:
        copy = stayer.guest.visit.copy
        assert (copy.epoch != old.epoch, len(copy.holders), bool(copy.items)) == (True, 2, True)


def test_a_lone_guest_is_told_that_it_has_nothing_to_take_over_from():
    air = Air()
    host, guest = air.phone("Ann"), air.phone("Boris")
    air.admit(host.set_up("lifeboat", ["Ann"], ["easy"] * 2), guest)
    host.tap("deal")
    air.run(2000)
    air.switch_off(host)
    air.run(HOST_GONE_AFTER + 2000)
    assert "no sealed copy" in guest.tap("panel", panel="host_gone").text
    assert guest.tap("leave_table").tap("confirm").window.route == "home"
