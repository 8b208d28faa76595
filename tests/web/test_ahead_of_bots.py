"""A tap that is ahead of many bots is answered at once, and is made when they have finished."""

from itertools import pairwise

from drivers.air import Air
from drivers.headless_phone import HeadlessPhone
from holdout.runner.match_runner import CATCH_UP_SLICE
from holdout.runner.scheduler import Scheduler
from tests.contract.kit import deal
from tests.web.talk import among_bots

ORDERS, SLEEP = {"type": "orders"}, {"type": "done"}
SHOW = {"type": "show", "card": "rusks", "to": None}


def tap(phone, move):
    seat = phone.active.seat
    question = phone.active.game.question(phone.active.mirror.view(seat), move)
    phone.act(
        {"do": "moves", "moves": [[seat, move, question]], "viewer": seat, "considered": True}
    )


def moves_of(record, seat):
    steps = (entry.step for entry in record.entries)
    return [step["move"] for step in steps if "move" in step and step["seat"] == seat]


def in_town():
    """Ann has shown a card, and the bots have a whole morning to make up."""
    phone = among_bots(deal("anarchy", 16, 1, {"timed": False}), [0])
    tap(phone, SHOW)
    phone.patient = False
    return phone


def test_no_event_does_more_than_its_slices_and_the_screen_says_why_the_move_waits():
    phone = in_town()
    counts = [len(phone.record.entries)]
    tap(phone, ORDERS)
    assert "The bots are finishing their moves" in phone.text
    while phone.runner.catching_up:
        counts.append(len(phone.record.entries))
        assert moves_of(phone.record, 0) == [SHOW]
        phone.send("tick")
    assert len(counts) > 4
    # A step can be a remark and a move, and the tap's own event has two slices.
    assert max(b - a for a, b in pairwise(counts)) <= 4 * CATCH_UP_SLICE // 16
    assert moves_of(phone.record, 0) == [SHOW, ORDERS]
    assert "The bots are finishing" not in phone.text


def test_other_taps_are_answered_meanwhile_and_a_second_move_is_not_taken():
    phone = in_town()
    tap(phone, ORDERS)
    tap(phone, SLEEP)
    assert "still on its way" in phone.text
    phone.tap("panel", panel="menu")
    assert phone.window.top_panel == "menu"
    assert phone.runner.catching_up
    phone.wait(1000)
    assert moves_of(phone.record, 0) == [SHOW, ORDERS]


def test_a_guest_hears_of_its_move_only_once_it_has_been_made(monkeypatch):
    air = Air()
    host, guest, *_ = air.table("anarchy", 4, {"timed": False})
    host.patient, slices = False, iter([False] * 500)
    monkeypatch.setattr(Scheduler, "catch_up", lambda *_: next(slices, True))
    tap(guest, ORDERS)
    air.until(lambda: host.runner.catching_up)
    air.run()
    assert guest.active.sending
    assert moves_of(host.record, guest.active.seat) == []
    air.until(lambda: not guest.active.sending)
    assert moves_of(host.record, guest.active.seat) == [ORDERS]


def test_what_the_bots_did_is_stored_by_the_time_it_shows():
    phone = HeadlessPhone().deal("anarchy", ["Ann"], ["sensible"] * 15, {"timed": False})
    for _ in range(3):
        tap(phone, ORDERS)
        shown = list(phone.record.entries)
        assert phone.restart().record.entries[: len(shown)] == shown
