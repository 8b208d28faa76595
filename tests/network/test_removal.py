"""A removed phone stays out, keys are renewed, and a known table has to prove itself."""

import copy

import pytest

from drivers.air import NAMES, Air, close_sheets, show_code
from drivers.friends import banner, follow_screens
from drivers.loops import until
from holdout.network.membership.renewal import SETTLE_AFTER
from holdout_web.features.linking.room import table_link
from tests.network.test_room import connected, lobby, match, names_at, play_a_little
from tests.network.test_succession import orphans, take_over

REMOVED = "has removed this phone"


def remove(host, guest):
    close_sheets(host)
    host.act({"do": "dismiss", "device": guest.guest.membership.device}).tap("confirm")
    close_sheets(host)


def keys(host):
    return {member.key for member in host.host.table.members.values()}


def scanned():
    air = Air(1)
    host, *guests = air.table()
    return air, None, host, guests


def stand(phone):
    close_sheets(phone)
    if banner(phone) == "lost":
        phone.tap("reconnect")
    phone.tap("panel", panel="host_gone").tap("take_part_in_election", act="stand")


def test_removal_renews_the_link_and_the_keys_and_everyone_else_follows_even_a_sleeper():
    air, old, host, (pest, friend, sleeper) = match()
    before, epoch = keys(host), friend.guest.visit.copy.epoch
    air.switch_off(sleeper)
    remove(host, pest)
    air.run(60_000)
    taps = [friend.taps, sleeper.taps]
    air.reload(sleeper), air.reload(friend)
    air.run(5000)
    assert (connected(friend, sleeper), [friend.taps, sleeper.taps]) == (True, taps)
    assert not keys(host) & before
    assert sleeper.guest.visit.copy.epoch == friend.guest.visit.copy.epoch != epoch
    assert table_link(host.phone.linking) not in (old, None)
    assert REMOVED not in friend.text + sleeper.text


@pytest.mark.parametrize("wait", range(0, 400, 100))
def test_a_link_that_breaks_in_the_middle_of_a_renewal_locks_nobody_out(wait):
    air, _, host, (pest, friend, _) = match(blocked=True)
    remove(host, pest)
    air.run(wait)
    air.reload(friend, crash=True), air.reload(host, crash=True)
    air.run(SETTLE_AFTER + 15_000)
    own = friend.guest.membership
    assert (connected(friend), own.standby) == (True, [])
    assert host.host.table.members[own.device].key == own.key != own.first_key


@pytest.mark.parametrize("disguise", ["none", "name", "screen", "wiped"])
def test_by_the_old_link_a_removed_phone_cannot_even_knock(disguise):
    air, old, host, (pest, _) = lobby()
    remove(host, pest)
    air.run(1000)
    assert REMOVED in pest.text
    pest = air.phone() if disguise == "wiped" else pest
    pest.start(None, old.partition("#")[2])
    pest.fields["guest-name"] = "Boris" if disguise == "none" else "Zoe"
    pest.tap("enter_room", screen=disguise == "screen" or None)
    air.run(5000)
    assert (names_at(host), host.host.admission.knocks) == (["Ann", "Chen"], [])
    assert "knocking" not in [message["type"] for message in air.messages(pest)[-2:]]
    assert ("has been replaced" if disguise == "wiped" else REMOVED) in pest.text


def test_a_knock_that_it_left_at_the_door_beforehand_goes_with_it():
    air, old, host, (pest, *_) = match()
    second_tab = air.follow(air.phone(), old, "Zoe")
    air.until(lambda: host.host.admission.knocks)
    remove(host, pest)
    air.run(1000)
    assert (host.host.admission.knocks, "has been replaced" in second_tab.text) == ([], True)


@pytest.mark.parametrize("screen", [None, True])
def test_with_a_new_link_it_knocks_as_who_it_was_and_only_the_host_lets_it_in(screen):
    air, _, host, (pest, _) = lobby()
    remove(host, pest)
    air.run(1000)
    host.act({"do": "close_room"}).tap("confirm")
    pest.start(None, air.open_room(host).partition("#")[2]).fields["guest-name"] = "Zoe"
    pest.tap("enter_room", screen=screen)
    air.run(5000)
    assert names_at(host) == ["Ann", "Chen"]
    assert ("Boris wants to join" in host.text, "was removed" in host.text) == (True, True)
    host.tap("admit")
    air.until(lambda: connected(pest))
    air.reload(pest)
    air.until(lambda: connected(pest))


@pytest.mark.parametrize("table", [match, scanned])
@pytest.mark.parametrize("sleeper", [False, True])
def test_it_cannot_stand_as_host_or_be_agreed_to_and_is_told_by_the_other_guests(table, sleeper):
    air, _, host, (pest, chen, dina) = table()
    if sleeper:
        air.lock(dina, warning=False)
    air.lock(pest, warning=False)
    air.run(40_000)
    remove(host, pest)
    air.run(2000)
    air.switch_off(host)
    air.unlock(dina)
    air.reload(pest)
    air.run(30_000)
    stand(pest)
    if table is scanned:
        show_code(pest)
        air.meet(pest, chen.tap("panel", panel="host_gone").tap("reconnect"))
    air.run(3000)
    assert (pest.guest, pest.host, REMOVED in pest.text) == (None, None, True)
    assert not pest.phone.library.shelf
    assert "consent" not in {message["type"] for message in air.messages(pest)}
    for _ in until(lambda: chen.host or dina.host, 20):
        follow_screens(air, [chen, dina])
    assert "Boris" not in names_at(chen if chen.host else dina)


def test_a_phone_that_stands_in_another_guests_name_is_not_put_to_the_vote():
    air, _, (impostor, chen, dina) = orphans()
    air.switch_off(dina)
    own = impostor.guest.membership
    own.device = dina.guest.membership.device
    stand(impostor)
    air.pair(impostor, chen.tap("panel", panel="host_gone"))
    air.run(5000)
    assert (chen.guest.election.candidate, banner(chen)) == (None, "no_host")


def test_a_removed_lone_guest_that_took_over_does_not_replace_the_host():
    air = Air()
    host, pest = air.phone("Ann"), air.phone("Boris")
    air.admit(host.set_up("lifeboat", ["Ann"], ["easy"] * 2), pest)
    host.tap("deal")
    air.run(3000)
    air.set_offline(pest, True)
    air.run(40_000)
    air.admit(host, chen := air.phone("Chen"))
    remove(host, pest)
    take_over(air, pest, [])
    air.set_offline(pest, False)
    show_code(host), show_code(pest)
    air.run()
    air.meet(host, pest)
    air.run(2000)
    assert (bool(host.host), connected(chen)) == (True, True)
    assert (pest.host, REMOVED in pest.text, pest.phone.library.shelf) == (None, True, {})


def test_after_a_change_of_host_the_former_one_has_no_key_that_opens_anything():
    air, link, old, (heir, voter, other) = match()
    known, stored = keys(old), copy.deepcopy(old.storage)
    air.switch_off(old)
    air.run(30_000)
    take_over(air, heir, [voter])
    air.reload(old)
    air.run(SETTLE_AFTER + 15_000)
    assert connected(old, voter, other)
    assert not keys(heir) & known
    assert table_link(heir.phone.linking) not in (link, None)

    air.switch_off(heir)
    impostor = air.phone()
    impostor.storage = stored
    impostor.start().host.table.term = 2 * heir.host.table.term
    air.run(60_000)
    assert [phone.guest.membership.term for phone in (voter, other)] == [heir.host.table.term] * 2
    assert not impostor.host.admission.present()
    air.reload(heir)
    air.switch_off(impostor)
    air.until(lambda: connected(old, voter, other))
    play_a_little(air, heir, [old, voter, other])


def forged(air, table):
    """Anyone who has had a link knows its table's id."""
    forger = air.phone("Mallory").set_up("lifeboat", [])
    air.open_room(forger)
    forger.host.table.id, forger.host.table.term = table, 10**12
    return forger, table_link(forger.phone.linking)


@pytest.mark.parametrize("way", ["link", "code"])
@pytest.mark.parametrize("insists", [False, True])
def test_a_known_table_must_prove_itself_before_anything_is_overwritten(way, insists):
    air, _, host, (guest, *_) = match()
    forger, link = forged(air, host.host.table.id)
    if insists:
        forger.host.admission._rebuff = lambda *_, **__: None
    air.switch_off(host)
    air.run(10_000)
    before = copy.deepcopy(guest.guest.membership)
    if way == "link":
        air.follow(guest, link)
    else:
        air.pair(forger, guest.tap("panel", panel="host_gone"))
    air.run(5000)
    assert (guest.guest.membership, connected(guest)) == (before, False)
    assert "could not prove" in guest.text
    air.reload(host)
    if way == "link":
        guest.tap("back").tap("go_to_table")
    air.until(lambda: connected(guest))
    assert names_at(host) == NAMES[:4]


def test_a_guest_whom_its_host_has_lost_can_choose_to_join_as_a_newcomer():
    air, link, host, (guest, _) = lobby()
    air.switch_off(guest)
    del host.host.table.members[guest.guest.membership.device]
    air.reload(guest)
    air.follow(guest, link)
    air.until(lambda: "could not prove" in guest.text)
    guest.tap("enter_room").tap("confirm")
    air.until(lambda: connected(guest))
    assert names_at(host) == ["Ann", "Chen", "Boris"]


def test_a_closed_table_that_a_stored_match_brings_back_has_its_last_members_and_keys():
    air, _, host, (pest, friend, _) = scanned()
    host.tap("panel", panel="menu").tap("leave").tap("confirm")
    remove(host, pest)
    air.run(SETTLE_AFTER + 5000)
    host.act({"do": "leave_table"}).tap("confirm")
    air.run(1000)
    host.restart().tap("open_match")
    assert names_at(host) == ["Ann", "Chen", "Dina"]
    air.pair(host, friend)
    assert friend.active.seat == 2
