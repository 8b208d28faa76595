"""Phones lock, lose their network and reload. The game waits only for those that it needs."""

import random

import pytest

from drivers.air import Air, close_sheets
from drivers.friends import banner
from tests.network.test_linked_play import SHORT, asked_guest, play_out, play_until, shows_the_truth

BREAK = 15 * 60_000


def all_linked(guests):
    return all(guest.guest.connected for guest in guests)


def test_nothing_happens_when_three_idle_guests_lock_their_phones():
    air = Air()
    host, *guests = phones = air.table(size=6)
    mover = asked_guest(air, phones)
    idle = [guest for guest in guests if guest is not mover][:3]
    for guest in idle:
        air.lock(guest)
    air.run(60_000)
    assert {banner(phone) for phone in phones if phone not in idle} == {None}
    before = len(host.record.entries)
    mover.tap("moves")
    air.run()
    assert len(host.record.entries) > before


@pytest.mark.parametrize("warning", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_after_a_break_everyone_is_back_with_no_scan_whoever_wakes_first(seed, warning):
    air = Air(seed)
    host, *guests = phones = air.table()
    for phone in phones:
        phone.calls_again = False
    for _ in range(2):  # The spares are made again.
        for phone in phones:
            air.lock(phone, warning=warning)
        air.run(BREAK)
        for phone in air.rng.sample(phones, len(phones)):
            air.run(air.rng.choice([0, 40_000]))
            air.unlock(phone)
        air.until(lambda: all_linked(guests), 3000)
        air.run(2000)
        assert all(shows_the_truth(guest, host.record) for guest in guests)


def test_glancing_at_a_phone_during_the_break_does_not_use_up_its_way_back():
    air = Air()
    host, guest, *_ = phones = air.table()
    for phone in phones:
        air.lock(phone)
    for phone in (guest, host) * 3:
        air.run(60_000)
        air.unlock(phone)
        air.run(5000)
        air.lock(phone)
    air.unlock(host), air.unlock(guest)
    air.until(lambda: guest.guest.connected, 3000)


def test_a_link_that_was_silent_for_an_hour_is_used_again_if_it_recovers():
    air = Air()
    air.network.recovering = 1
    host, guest, *_ = phones = air.table()
    link = guest.guest.uplink.link
    for phone in phones:
        air.lock(phone)
    air.run(4 * BREAK)
    air.unlock(host)
    air.run(40_000)
    air.unlock(guest)
    air.run(3000)
    assert guest.guest.connected
    assert guest.guest.uplink.link is link


def test_a_network_that_was_away_for_minutes_needs_no_scan():
    air = Air()
    host, *guests = air.table()
    air.set_offline(host, True)
    air.run(120_000)
    air.set_offline(host, False)
    air.until(lambda: all_linked(guests), 8000)


def needed_sleeper(size=4):
    air = Air()
    host, *_ = phones = air.table(size=size)
    sleeper = asked_guest(air, phones)
    air.lock(sleeper)
    air.run()
    return air, host, sleeper, next(phone for phone in phones[1:] if phone is not sleeper)


def test_a_sleeper_who_is_needed_is_called_by_name_on_every_screen():
    air, host, sleeper, other = needed_sleeper()
    for phone in (host, other):
        assert f"{sleeper.settings.name}, unlock your phone" in phone.text
    host.tap("panel", panel="absent")
    air.unlock(sleeper)
    air.run()
    assert banner(host) is banner(other) is None
    assert not host.window.panels


def test_the_host_can_give_the_default_answer_and_the_table_is_told():
    air, host, sleeper, other = needed_sleeper()
    default = host.record.legal(sleeper.active.seat)[0]
    host.tap("panel", panel="absent").tap("answer_for")
    air.run()
    assert host.record.entries[-1].step == {"seat": sleeper.active.seat, "move": default}
    other.tap("panel", panel="menu").tap("panel", panel="story")
    assert "the host gave the default answer" in other.text


def test_a_bot_minds_a_seat_until_its_owner_takes_it_back():
    air, host, sleeper, _ = needed_sleeper()
    seat = sleeper.active.seat
    host.tap("panel", panel="absent").tap("reseat")
    air.until(lambda: any(entry.step.get("seat") == seat for entry in host.record.entries[-3:]))
    air.run(60_000)
    air.unlock(sleeper)
    air.until(lambda: sleeper.actions("reclaim"), 5000)
    sleeper.tap("reclaim")
    air.run()
    sleeper.tap("look", seat=seat)
    air.run()
    assert (sleeper.active.seat, host.runner.seating.bots()) == (seat, {})


def test_who_is_called_says_nothing_of_who_has_passed():
    def called(passes):
        air = Air()
        host, *_ = phones = air.table(size=6)
        for phone in phones:
            phone.send("setting", name="auto_pass", value=False)
        while len(waiting := host.record.waiting_on()) < 4:
            phones[waiting[0]].answer()
            air.run()
        first, second = (phones[seat] for seat in waiting[-2:])
        if passes:
            first.answer()
        air.lock(first), air.lock(second)
        air.run()
        for seat in waiting[:-2]:
            assert not host.active.mirror.shown["needed"]
            phones[seat].answer()
            air.run()
        return host.active.mirror.shown["needed"], waiting[-2:]

    for passes in (True, False):
        needed, sleepers = called(passes)
        assert needed == sleepers


def test_a_locked_phone_that_still_runs_does_not_pass_and_so_show_an_empty_hand():
    air = Air()
    host, *_ = phones = air.table()

    def idle():
        return [s for s in host.record.waiting_on() if host.record.view(s)["prompt"].get("idle")]

    while not set(idle()) - {0}:
        phones[host.record.waiting_on()[0]].answer()
        air.run()
    phone = phones[seat := idle()[-1]].send("looked_away", hidden=True)
    air.run(10_000)
    assert seat in host.record.waiting_on()
    asked = len(host.record.entries)
    phone.send("looked_back")
    air.run(5500)
    assert seat in [entry.step.get("seat") for entry in host.record.entries[asked:]]


def test_a_reloaded_guest_is_back_in_its_seat_after_one_meeting_with_any_phone():
    air = Air()
    host, guest, friend, _ = phones = air.table(options=SHORT["lifeboat"])
    play_until(air, phones, random.Random(1), lambda: len(host.record.entries) > 12)
    air.run(6000)
    air.reload(guest)
    air.run()
    assert "Meet any phone of the table" in guest.text
    assert guest.active.mirror.view(1) == host.record.view(1)
    assert banner(host) in ("lost", "needed")
    air.pair(friend, guest)
    assert shows_the_truth(guest, host.record)
    assert banner(host) is None
    play_out(air, phones, random.Random(2))
    assert guest.active.audit_result == "fair"


def test_when_the_host_reloads_one_meeting_brings_everyone_back():
    air = Air()
    host, *guests = air.table(size=7)
    air.reload(host)
    air.run(1000)
    air.meet(host.tap("reconnect"), guests[3].tap("reconnect"))
    air.until(lambda: all_linked(guests), 5000)
    close_sheets(host)
    air.run()
    assert all(shows_the_truth(guest, host.record) for guest in guests)
