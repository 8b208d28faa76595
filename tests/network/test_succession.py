"""A host that is gone, for good or for a while. Everything is done by what is on the screens."""

import random

import pytest

from drivers.air import Air, close_sheets, show_code
from drivers.friends import banner, follow_screens
from drivers.loops import until
from holdout.games import GAMES
from holdout.network.failover.election import CANDIDACY_TIME, HOST_GONE_AFTER, LAPSE
from holdout.network.transport.framing import SILENCE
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


@pytest.mark.parametrize("locked_first", [False, True])
def test_the_way_on_shows_at_once_and_no_copy_opens_before_the_host_could_answer(locked_first):
    air = Air()
    host, guest, voter, _ = air.table()
    if locked_first:
        air.lock(host)
        air.run()
        assert "still on" in guest.tap("panel", panel="host_gone").text
        close_sheets(guest)
    air.switch_off(host)
    air.until(lambda: not guest.guest.connected, SILENCE + 1000)
    air.run(1000)
    assert "unlock your phone" not in guest.text
    guest.tap("panel", panel="host_gone").tap("take_part_in_election", act="stand")
    air.run(2000)
    voter.tap("panel", panel="host_gone").tap("take_part_in_election", act="consent")
    air.run(2000)
    assert ("a few more seconds" in guest.text, guest.runner) == (True, None)
    air.until(lambda: guest.runner, HOST_GONE_AFTER - SILENCE)


def test_nobody_can_stand_against_a_host_that_answers():
    _, guest, *_ = Air().table()
    assert "is answering" in guest.act({"do": "take_part_in_election", "act": "stand"}).text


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


def test_the_copy_has_a_new_key_when_its_holders_change():
    air = Air()
    _host, leaver, *stayers = air.table()
    old = leaver.guest.visit.copy
    leaver.tap("panel", panel="menu").tap("leave_table").tap("confirm")
    air.run(500)
    for stayer in stayers:
        copy = stayer.guest.visit.copy
        assert (copy.epoch != old.epoch, len(copy.holders), bool(copy.items)) == (True, 2, True)


def two_phones():
    air = Air()
    host, guest = air.phone("Ann"), air.phone("Boris")
    air.admit(host.set_up("lifeboat", ["Ann"], ["easy"] * 2, SHORT["lifeboat"]), guest)
    host.tap("deal")
    air.until(lambda: guest.active)
    play_until(air, air.phones, random.Random(1), lambda: len(host.record.entries) > 15)
    air.run(6000)
    return air, host, guest


def test_the_one_guest_of_two_friends_takes_over_and_the_host_is_told_on_returning():
    air, old, guest = two_phones()
    air.lock(old, warning=False)
    air.run(40_000)
    take_over(air, guest, [])
    assert guest.record.entries[: len(old.record.entries)] == old.record.entries
    assert list(guest.active.mirror.shown["views"]) == [str(guest.active.seat)]
    air.unlock(old)
    air.until(lambda: old.guest and old.active, 8000)
    assert "Boris took over as the host" in old.text
    assert shows_the_truth(old, guest.record)
    play_out(air, [guest, old], random.Random(1))


def test_a_lone_guest_that_was_only_asleep_itself_gives_the_host_time_to_answer():
    air, host, guest = two_phones()
    air.lock(guest)
    air.run(60_000)
    air.set_offline(guest, True)
    air.unlock(guest)
    air.run(5000)
    take_over(air, guest, [])
    assert (bool(guest.host), bool(guest.guest.election.candidacy)) == (False, True)
    air.set_offline(guest, False)
    air.pair(host, guest.tap("take_part_in_election", act="withdraw"))
    assert (guest.guest.connected, bool(host.host)) == (True, True)


def test_a_lone_guest_that_plays_the_game_out_to_see_the_cards_and_comes_back_says_so():
    air, host, guest = two_phones()
    air.set_offline(guest, True)
    air.run(40_000)
    take_over(air, guest, [])
    let_a_bot_mind(guest, 0)
    play_until(air, [guest], random.Random(1), lambda: guest.active.over)
    guest.act({"do": "leave_table"}).tap("confirm").act({"do": "go", "route": "home"})
    air.set_offline(guest, False)
    air.pair(host, guest)
    air.run(2000)
    assert host.runner.seating.opened == (0,)


def test_a_guest_cannot_open_alone_the_cards_of_one_whose_seat_a_bot_minds():
    air = Air()
    host, boris, *others = air.table()
    for seat in (2, 3):
        let_a_bot_mind(host, seat)
    air.run(1000)
    air.switch_off(host)
    air.run(30_000)
    take_over(air, boris, [])
    assert boris.runner is None
    others[1].tap("panel", panel="host_gone").tap("take_part_in_election", act="consent")
    air.until(lambda: boris.runner, 2000)


@pytest.mark.parametrize("heir_slept", [False, True])
def test_a_guest_who_slept_through_a_renewal_of_the_key_still_counts(heir_slept):
    air = Air(4)
    host, boris, chen, dina = air.table()
    air.lock(chen)
    air.run(45_000)
    host.act({"do": "dismiss", "device": dina.guest.membership.device}).tap("confirm")
    air.run(30_000)
    assert boris.guest.visit.copy.epoch != chen.guest.visit.copy.epoch
    air.switch_off(host)
    air.unlock(chen)
    air.run(30_000)
    heir, voter = (chen, boris) if heir_slept else (boris, chen)
    for _ in until(lambda: heir.runner, 10):
        follow_screens(air, [heir, voter])
    assert heir.record.entries[: len(host.record.entries)] == host.record.entries
    air.until(lambda: voter.guest.connected, 5000)


def test_a_guest_who_had_only_just_locked_when_the_keys_were_renewed_still_counts():
    air = Air()
    host, heir, sleeper, pest = air.table()
    air.lock(sleeper)
    air.run(500)
    host.act({"do": "dismiss", "device": pest.guest.membership.device}).tap("confirm")
    air.run(1000)
    air.switch_off(host), air.reload(sleeper)
    for _ in until(lambda: heir.host or sleeper.host, 30):
        follow_screens(air, [heir, sleeper])


def test_a_former_host_believes_its_heir_long_after_the_keys_were_renewed():
    air, old, heir = two_phones()
    air.switch_off(old)
    air.run(30_000)
    take_over(air, heir, [])
    air.run(120_000)
    air.reload(old)
    air.meet(show_code(heir), show_code(old))
    air.until(lambda: old.guest and old.guest.connected, 5000)


def test_a_guest_who_slept_through_the_deal_can_agree_too():
    air = Air()
    host, boris, chen = (air.phone(name) for name in ("Ann", "Boris", "Chen"))
    host.set_up("lifeboat", ["Ann"], ["easy"])
    air.admit(host, boris), air.admit(host, chen)
    air.lock(chen)
    air.run(100)
    host.tap("deal")
    air.run(3000)
    air.switch_off(host)
    air.unlock(chen)
    air.run(30_000)
    assert "no copy of a game" in chen.tap("panel", panel="host_gone").text
    take_over(air, boris, [chen])
    assert shows_the_truth(chen, boris.record)


def test_a_candidate_gets_no_share_from_a_guest_who_has_not_agreed():
    air, _, (heir, *_) = orphans()
    take_over(air, heir, [])
    assert "consent" not in {message["type"] for message in air.messages(heir)}


def test_when_a_death_leaves_no_majority_the_screen_says_why_and_what_can_be_done():
    air, _, (heir, chen, dina) = orphans()
    air.switch_off(chen), air.switch_off(dina)
    take_over(air, heir, [])
    assert banner(heir) == "no_majority"
    for words in ("1 of 2", "holds everyone’s cards", "Chen", "Dina", "switch the host’s phone on"):
        assert words in heir.text
    assert heir.actions("leave_table")
    air.reload(chen, crash=True)
    air.pair(heir, chen)
    chen.tap("take_part_in_election", act="consent")
    air.until(lambda: heir.runner, 2000)


def test_a_guest_who_leaves_a_dead_host_does_not_end_the_game_for_the_last_one():
    air = Air()
    host, boris, chen = (air.phone(name) for name in ("Ann", "Boris", "Chen"))
    host.set_up("lifeboat", ["Ann"], ["easy"])
    air.admit(host, boris), air.admit(host, chen)
    host.tap("deal")
    air.run(3000)
    air.switch_off(host)
    air.run(30_000)
    chen.tap("panel", panel="host_gone").tap("leave_table").tap("confirm")
    air.run(1000)
    take_over(air, boris, [])
    assert [member.name for member in boris.host.table.members.values()] == ["Ann", "Boris"]


def test_afterwards_no_banner_calls_the_dead_host():
    air, _, (heir, voter, other) = orphans()
    take_over(air, heir, [voter])
    phones = [heir, voter, other]

    def nobody_calls():
        for phone in phones:
            assert banner(phone) not in ("lost", "all_lost", "no_host", "host_asleep")
            assert "unlock your phone" not in phone.text

    play_until(air, phones, random.Random(1), heir.runner.needed, nobody_calls)
    air.run(5000)
    nobody_calls()
    assert "Boris chooses who plays that seat" in voter.text
    heir.tap("panel", panel="absent").tap("reseat")
    air.run()
    assert [banner(phone) for phone in phones] == [None] * 3
