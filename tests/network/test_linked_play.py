"""Linked phones, with no browser: the real app on each, and a seeded network between them."""

import json
import random
from dataclasses import replace

import pytest

from drivers.air import NAMES, Air, show_code

SHORT = {"lifeboat": {"short_game": True}, "anarchy": {"timed": False, "days": 2}}


def play_until(air, phones, rng, done, between=lambda: None):
    for _ in range(20_000):
        if done():
            return
        for phone in rng.sample(phones, len(phones)):
            guest = phone.guest
            if not phone.asleep and (
                guest is None or (guest.connected and not guest.subscriber.unanswered)
            ):
                phone.answer(rng)
        between()
        air.run(250)
    pytest.fail("the game never got there")


def play_out(air, phones, rng, between=lambda: None):
    host, *guests = phones
    play_until(air, phones, rng, lambda: host.active.over, between)
    air.until(lambda: all(guest.active.audit_result for guest in guests), 180_000)


def moves_of(record, seat):
    return [e.step["move"] for e in record.entries if "move" in e.step and e.step["seat"] == seat]


def shows_the_truth(phone, record):
    mirror = phone.active.mirror
    [seat] = mirror.seats
    return (mirror.view(seat), mirror.stories[str(seat)]) == (record.view(seat), record.story(seat))


def claim(phone, move=None):
    active = phone.active
    view = active.mirror.view(active.seat)
    move = move or view["moves"][0]
    tapped = [[active.seat, move, active.game.question(view, move)]]
    return {"do": "moves", "moves": tapped, "viewer": active.seat}


def asked_guest(air, phones):
    """Play on until a guest alone is asked."""
    host, *guests = phones

    def alone():
        waiting = host.record.waiting_on()
        return len(waiting) == 1 and waiting[0] > 0

    while not alone():
        phones[host.record.waiting_on()[0]].answer()
        air.run()
    return guests[host.record.waiting_on()[0] - 1]


@pytest.mark.parametrize(("game", "seed"), [("lifeboat", 1), ("lifeboat", 2), ("anarchy", 3)])
def test_on_a_bad_network_no_move_is_lost_or_doubled_and_all_agree(game, seed, monkeypatch):
    air, rng = Air(seed), random.Random(seed)
    host, *guests = phones = air.table(game, 4, SHORT[game])
    air.network.delay = 400
    table, taken = host.runner, []
    play = table.play
    monkeypatch.setattr(
        table, "play", lambda device, *rest: (taken.append(device), play(device, *rest))
    )

    def sometimes_cut_a_guest_off_from_the_host():
        if rng.random() < 0.01 and all(guest.guest.connected for guest in guests):
            air.cut(rng.choice(guests), host)

    play_out(air, phones, rng, sometimes_cut_a_guest_off_from_the_host)
    for guest in guests:
        endpoint = guest.guest
        air.until(lambda endpoint=endpoint: not endpoint.subscriber.unanswered)
        assert taken.count(endpoint.membership.device) == endpoint.subscriber._moves > 0
        assert shows_the_truth(guest, host.record)
        assert guest.active.audit_result == "fair"


def test_a_guest_is_sent_its_own_views_and_neither_the_seed_nor_another_hand():
    air, rng = Air(4), random.Random(4)
    host, guest, *_ = phones = air.table(options=SHORT["lifeboat"])
    play_until(air, phones, rng, lambda: len(host.record.entries) > 60)
    received = air.messages(guest)
    assert host.record.setup.seed not in json.dumps(received)
    assert host.record.state.chance.key not in json.dumps(received)
    news = [message for message in received if message["type"] == "news"]
    assert {key for each in news for key in each["stories"]} == {"public", "1"}
    assert list(guest.active.mirror.shown["views"]) == ["1"]
    assert shows_the_truth(guest, host.record)


def test_a_guest_cannot_move_for_another_seat_or_for_the_table():
    air = Air()
    host, guest, *_ = air.table()
    before = len(host.record.entries)
    seat = next(seat for seat in (*host.record.waiting_on(), 0) if seat != 1)
    for who, words in ((seat, "another phone"), (None, "Only the host")):
        move = (host.record.legal(who) or [{"type": "pass"}])[0]
        guest.act({"do": "moves", "moves": [[who, move, None]], "viewer": 1})
        air.run()
        assert words in guest.window.toast
    assert len(host.record.entries) == before


def test_a_move_from_a_stale_screen_is_not_applied_to_a_later_question():
    air = Air()
    host, *_ = phones = air.table()
    guest = asked_guest(air, phones)
    stale, seat = claim(guest), guest.active.seat
    guest.act(stale)
    air.run()
    while seat not in host.record.waiting_on():
        phones[host.record.waiting_on()[0]].answer()
        air.run()
    before = moves_of(host.record, seat)
    guest.act(stale)
    air.run()
    assert moves_of(host.record, seat) == before
    assert "Something changed" in guest.window.toast


def test_moves_made_at_the_same_moment_all_count():
    air = Air()
    host, *_ = phones = air.table()
    while len(host.record.waiting_on()) < 3:
        phones[host.record.waiting_on()[0]].answer()
        air.run()
    seats, before = host.record.waiting_on(), len(host.record.entries)
    for seat, action in [(seat, claim(phones[seat])) for seat in seats]:
        phones[seat].act(action)
    air.run()
    assert sorted(entry.step["seat"] for entry in host.record.entries[before:]) == sorted(seats)


def test_on_a_quiet_link_a_move_shows_that_it_is_on_its_way_and_a_second_tap_buys_nothing():
    air = Air()
    host, guest, *_ = phones = air.table("anarchy", options={"timed": False})
    play_until(air, phones, random.Random(1), lambda: host.record.view(None)["phase"] == "day")
    air.run(20_000)
    buy = claim(guest, next(move for move in host.record.legal(1) if move["type"] == "buy"))
    before = moves_of(host.record, 1)
    air.set_offline(host, True)
    assert "Sending your move" in guest.act(buy).text
    air.run(2000)
    assert "still on its way" in guest.act(buy).window.toast
    air.set_offline(host, False)
    air.run()
    assert moves_of(host.record, 1) == [*before, buy["moves"][0][1]]
    assert "Sending your move" not in guest.text


def test_a_threatened_player_is_not_told_that_the_question_is_settled():
    air = Air()
    host, guest, *_ = phones = air.table("anarchy")
    play_until(air, phones, random.Random(1), lambda: host.record.view(None)["phase"] == "day")
    air.run(30_000)
    air.network.delay = 1500
    host.act(claim(host, {"type": "threaten", "to": 1, "where": "home"}))
    for seat in (2, 3, 2, 3):  # More news, while the guest's "seen" is on its way.
        host.runner.note("table_pin_reset", seat=seat)
        host.send("tick")
        air.run(300)
    air.run(5000)
    assert host.record.view(1)["prompt"]["kind"] == "threat"
    assert [move["type"] for move in moves_of(host.record, 1)].count("seen") == 1
    assert guest.window.toast is None


def test_an_answer_waits_a_moment_in_which_it_can_be_cancelled():
    air = Air()
    host, *_ = phones = air.table()
    guest = asked_guest(air, phones).send("setting", name="second_thoughts", value=True)
    before = len(host.record.entries)
    guest.act(claim(guest))
    air.run(500)
    guest.tap("take_back")
    air.run(3000)
    assert len(host.record.entries) == before
    guest.act(claim(guest))
    air.run(1500)
    assert len(host.record.entries) == before + 1


@pytest.mark.parametrize("flaw", [{"game": "chess"}, {"pack": {"characters": "none"}}])
def test_a_guest_takes_no_match_whose_game_or_cards_are_wrong(flaw):
    air = Air()
    host, guest, *_ = air.table()
    endpoint, visit = host.host, guest.guest.visit
    link = endpoint.admission.guests[guest.guest.membership.device]
    begins = {"type": "match", "match": "new", "game": "lifeboat", "pack": None, "round": None}
    endpoint.transport.send(link, begins | {"identity": "new"} | flaw)
    host.send("tick")
    air.run(50)
    assert guest.guest.visit is visit
    assert link.number not in host.phone.linking.transport.links


def test_a_groups_own_cards_travel_to_the_guests():
    air = Air()
    host, guest = air.phone("Ann"), air.phone("Boris")
    host.set_up("lifeboat", NAMES[:4]).tap("go", route="rules/lifeboat").tap("panel", panel="pack")
    host.upload("load_pack", b"list,count,points\njewels,1,2\njewels,2,5\njewels,3,9")
    air.admit(host.tap("take_pack").send("back").send("back"), guest)
    host.tap("deal")
    air.until(lambda: guest.active)
    assert guest.active.pack["jewels"][2] == {"count": 3, "points": 9}


def test_sixteen_phones_play_one_match_and_a_device_past_the_limit_is_turned_away(monkeypatch):
    monkeypatch.setattr("holdout.network.membership.admission.PHONE_LIMIT", 17)
    air, names = Air(), [f"P{n}" for n in range(16)]
    host, *guests = (air.phone(name) for name in [*names, ""])
    host.set_up("anarchy", [])
    for guest in guests:
        air.admit(host, guest)
    host.tap("deal")
    air.until(lambda: all(guest.active for guest in guests))
    assert all(shows_the_truth(guest, host.record) for guest in guests[:-1])
    air.pair(host, late := air.phone("Late"))
    assert "as many phones as it can take" in late.text


def test_a_match_moves_from_one_phone_to_many_and_back():
    air = Air()
    host, guest = air.phone("Ann"), air.phone("Boris")
    host.deal("lifeboat", NAMES[:4])
    host.answer()
    air.admit(host.send("put_down"), guest, seats=[1])
    host.tap("panel", panel="menu").tap("panel", panel="seats").tap("panel", details={"seat": 2})
    host.tap("reseat", device=guest.guest.membership.device)
    air.run()
    assert (host.active.mirror.seats, guest.active.mirror.seats) == ([0, 3], [1, 2])
    assert "now plays on another phone" in guest.act({"do": "panel", "panel": "story"}).text
    play_until(air, [host, guest], random.Random(1), lambda: len(host.record.entries) > 20)
    host.send("put_down").tap("panel", panel="menu").tap("panel", panel="phones")
    host.tap("leave_table").tap("confirm")
    air.run()
    guest.tap("answer_request", granted=True)
    air.run()
    assert (host.active.mirror.seats, guest.window.route) == ([0, 1, 2, 3], "home")
    assert host.restart().finish().phone.linking.endpoint is None


def test_the_deal_goes_on_without_a_guest_that_does_not_answer():
    air = Air()
    host, guest, sleeper = (air.phone(name) for name in NAMES[:3])
    host.set_up("lifeboat", NAMES[:4])
    air.admit(host, guest)
    air.admit(host, sleeper)
    air.lock(sleeper, warning=False)
    host.tap("deal")
    air.until(lambda: guest.active, 10_000)
    assert len(host.host.dealer.deal.secrets) == 2


@pytest.mark.parametrize("cheat", ["seed", "view"])
def test_a_cheating_host_is_found_out_at_the_end(cheat, monkeypatch):
    air = Air()
    if cheat == "seed":
        monkeypatch.setattr(
            "holdout.network.sync.dealer.replace", lambda setup, seed: replace(setup, seed="mine")
        )
    host, guest, *_ = phones = air.table(options=SHORT["lifeboat"])
    if cheat == "view":
        table = host.runner
        with monkeypatch.context() as lie:
            lie.setattr(table, "view", lambda seat: table.record.view(seat) | {"day": 9})
            table.look(table.seating.host, None)  # Any change makes the table send news.
            air.run(1500)
        table.look(table.seating.host, None)  # Any change makes the table send news.
        air.run(1500)
    play_out(air, phones, random.Random(6))
    assert guest.active.audit_result == {"seed": "rigged", "view": "untrue"}[cheat]


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("192.168.1.9", "keep its clients apart"),
        ("10.2.0.4", "different networks"),
        ("172.20.10.3", "the iPhone that gives it"),
    ],
)
def test_a_link_that_cannot_be_made_names_the_likely_cause(address, words):
    air = Air()
    host, guest = air.phone("Ann"), air.phone("Boris")
    guest.address, air.network.blocked = address, True
    air.pair(host.set_up("lifeboat", NAMES[:4]), guest)
    air.run(17_000)
    assert words in host.text
    assert host.actions("leave_table")
    air.network.blocked = False
    show_code(host)
    air.admit(host, guest)


@pytest.mark.parametrize(
    "frame",
    [
        None,
        "",
        "nonsense",
        "x" * 20_000,
        "j[",
        "z!!!",
        "j" + "[" * 500,
        'j{"type":"invite"}',
        'j[{"type":"move"}]',
        'j[{"type":"news","patch":[1],"stories":{},"now":0}]',
        'j[{"type":"look","seat":true}]',
        'j[{"type":"spare","code":"none"}]',
        'j[{"type":"introduction","person":{"name":"\\u0007","face":null,"screen":false}}]',
    ],
    ids=lambda frame: repr(frame)[:30],
)
def test_a_malformed_frame_closes_that_link_and_changes_nothing(frame):
    air = Air()
    host, guest, *others = air.table()
    before = host.record.snapshot()
    link = host.host.admission.guests[guest.guest.membership.device]
    host.send("link_report", link=link.number, what="frame", frame=frame)
    assert link.number not in host.phone.linking.transport.links
    assert host.record.snapshot() == before
    air.until(lambda: len(host.host.admission.present()) == 1 + len(others))
