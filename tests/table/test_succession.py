"""A host that is gone for good."""

import random

import pytest

from holdout.table.link.succession import MOURNING
from holdout.table.link.vault import quorum, threshold
from tests.table.air import Air
from tests.table.test_linked_play import SHORT, play_out, play_until, shows_the_truth


def orphans(size=4):
    air = Air(size)
    host, *guests = phones = air.table(size=size, options=SHORT["lifeboat"])
    play_until(air, phones, random.Random(1), lambda: len(host.record.entries) > 15)
    air.run(2000)
    air.switch_off(host)
    air.run(MOURNING + 2000)
    return air, host, guests


def take_over(air, heir, voters):
    heir.tap("panel", panel="host_gone").tap("succession", act="stand")
    air.run(4000)
    for voter in voters:
        voter.act({"do": "panel", "panel": "host_gone"}).tap("succession", act="consent")
    air.run(8000)


@pytest.mark.parametrize("holders", range(2, 17))
def test_a_host_with_its_quorum_leaves_too_few_to_replace_it(holders):
    assert 2 <= threshold(holders) <= holders < 2 * threshold(holders)
    assert holders - quorum(holders) < threshold(holders)


def test_a_majority_carries_on_from_the_last_move():
    air, old, (heir, voter, other) = orphans()
    take_over(air, heir, [voter])
    assert heir.record.entries[:-1] == old.record.entries
    assert heir.record.snapshot() == old.record.snapshot()
    assert shows_the_truth(voter, heir.record)
    assert shows_the_truth(other, heir.record)
    heir.act({"do": "reseat", "seat": 0, "bot": "normal"})
    play_out(air, [heir, voter, other], random.Random(2))
    assert voter.sitting.verdict == "fair"


def test_less_than_a_majority_opens_nothing():
    air, _, (heir, voter, *others) = orphans(6)
    take_over(air, heir, [voter])
    assert heir.table is None
    assert "2 of 3" in heir.text
    others[1].act({"do": "panel", "panel": "host_gone"}).tap("succession", act="consent")
    air.run(8000)
    assert heir.table


def test_nobody_can_stand_while_the_host_is_in_touch_or_only_just_lost():
    air = Air()
    host, guest, *_ = air.table()
    assert "Not yet" in guest.act({"do": "succession", "act": "stand"}).text
    air.switch_off(host)
    air.run(5000)
    assert "Not yet" in guest.act({"do": "succession", "act": "stand"}).text


def test_guests_that_all_reloaded_meet_again_by_scanning():
    air, old, (heir, voter, other) = orphans()
    for guest in (heir, voter, other):
        air.reload(guest)
    air.run(MOURNING + 2000)
    heir.tap("panel", panel="host_gone").tap("succession", act="stand")
    air.pair(heir, voter)
    voter.tap("succession", act="consent")
    air.run(2000)
    assert heir.record.snapshot() == old.record.snapshot()
    assert voter.guest.connected


def test_an_old_host_cannot_fork_the_match_and_comes_back_as_a_guest():
    air, old, (heir, voter, _) = orphans()
    take_over(air, heir, [voter])
    old.asleep = False
    air.reload(old)
    before = len(old.record.entries)
    old.answer()
    old.act({"do": "reseat", "seat": 1, "bot": "normal"}).wait(5000)
    assert len(old.record.entries) == before
    air.pair(old, voter)
    assert "went on with a new host" in old.text
    assert voter.guest.connected
    air.pair(heir, old)
    assert old.sitting.mirror.seats == [0]
    assert shows_the_truth(old, heir.record)


def test_a_candidate_that_gives_up_frees_the_others_for_the_old_host():
    air, old, (heir, voter, *others) = orphans(6)
    take_over(air, heir, [voter])
    old.asleep = False
    air.pair(old, heir)
    air.until(lambda: all(guest.guest.connected for guest in (heir, voter, *others)))
    assert not old.table.presence.held


def test_keys_are_renewed_when_the_guests_change():
    air = Air()
    host, leaver, *stayers = air.table()
    old = leaver.guest.visit.copy
    host.act({"do": "reseat", "seat": 1, "bot": "normal"})
    air.run(500)
    assert leaver.guest.visit.copy is None
    for stayer in stayers:
        copy = stayer.guest.visit.copy
        assert (copy.epoch != old.epoch, len(copy.holders), bool(copy.items)) == (True, 2, True)
