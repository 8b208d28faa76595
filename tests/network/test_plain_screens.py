"""What friends at a linked table can tell from their screens, and where a tap leaves them."""

import random
import re

import pytest

from drivers.air import Air, close_sheets
from drivers.friends import hush
from holdout_web.ui import faces
from tests.network.test_linked_play import play_until
from tests.network.test_succession import orphans, take_over
from tests.network.test_vacancies import company, leave, remove, under_way


def by_link(*names, dealt=True):
    air = Air()
    host, *guests = phones = [air.phone(name) for name in names]
    link = air.open_room(host.set_up("lifeboat", []))
    for guest in guests:
        air.follow(guest, link)
        air.run(2000)
    close_sheets(host)
    if dealt:
        host.tap("deal")
        air.run(4000)
    return air, link, phones


def sheet(phone):
    return " ".join(re.sub(r"<[^>]*>", " ", phone.html.partition('class="veil"')[2]).split())


def test_the_code_and_those_who_have_joined_come_before_the_words_about_them():
    _, _, (host, _) = by_link("Ann", "Boris", dealt=False)
    html = host.tap("invite").html
    assert html.index("data-code") < html.index("row joined") < html.index("Friends scan this")


def test_closing_invite_does_not_give_a_newcomers_seat_to_a_bot():
    air, _, (host, boris, *_) = by_link("Ann", "Boris", "Chen", "Dina")
    remove(air, host, boris)
    link = air.open_room(host)
    assert "Who gets the seat?" in sheet(host.tap("back"))
    air.follow(zoe := air.phone("Zoe"), link)
    air.run(2000)
    host.tap("panel", panel="knock").tap("admit")
    air.run(1000)
    host.tap("give_seats").tap("go_on_unasked")
    air.run(1000)
    assert (zoe.active.mirror.seats, host.record.state.names[1]) == ([1], "Zoe")


def test_the_host_is_back_at_the_game_once_the_newcomer_has_the_seat():
    air, _, (host, boris, *_) = by_link("Ann", "Boris", "Chen", "Dina")
    remove(air, host, boris)
    air.follow(air.phone("Zoe"), air.open_room(host))
    air.run(2000)
    assert "primary" not in host.html.partition('class="veil"')[2]
    host.act(host.actions("ui")[1]).tap("admit")
    assert "Open other players’ cards?" in sheet(host)
    assert "Boris Was removed from the table" in sheet(host)
    assert not host.tap("go_on_unasked").window.panels


def test_a_seat_for_nobody_asks_for_a_name():
    air, (host, boris, *_) = under_way("lifeboat")
    leave(air, host, boris)
    assert host.tap("reseat").window.toast == "First type the name of whoever will play."


def test_the_phone_of_a_dead_host_is_not_offered_for_sharing():
    air, old, (heir, voter, other) = orphans()
    take_over(air, heir, [voter])
    leave(air, heir, other)
    assert heir.actions("reseat", device=voter.guest.membership.device)
    assert not heir.actions("reseat", device=old.host.table.host)


def test_a_removed_phone_says_so_until_it_is_picked_up_and_the_old_link_offers_no_retry():
    air, link, (host, boris, *_) = by_link("Ann", "Boris", "Chen", "Dina")
    remove(air, host, boris)
    air.run(120_000)
    assert "has removed this phone" in boris.text
    assert not boris.tap("go", route="shelf").window.toast
    air.follow(boris, link)
    air.run(5000)
    assert "ask for an invitation" in boris.text
    assert not boris.actions("enter_room")


def test_an_old_host_is_told_who_took_over_for_as_long_as_it_takes_to_look():
    air, _, (host, boris, chen, _) = by_link("Ann", "Boris", "Chen", "Dina")
    air.switch_off(host)
    air.run(30_000)
    take_over(air, boris, [chen])
    air.reload(host)
    air.run(60_000)
    assert "Boris took over as the host" in host.act({"do": "skip_scene", "take": 0}).text
    air.switch_off(boris)
    air.run(30_000)
    assert host.actions("panel", panel="host_gone")


def test_a_game_that_was_left_is_not_offered_at_home_until_the_phone_is_back_in_it():
    air, (host, boris, *_) = under_way("lifeboat")
    leave(air, host, boris)
    assert not boris.actions("open_match")
    air.reload(boris)
    assert not boris.actions("open_match")
    air.admit(host.tap("leave_to_bot"), boris, seats=[1])
    air.run(3000)
    assert boris.send("leave").actions("open_match")


def test_a_guest_sees_who_runs_the_game_with_a_seat_or_without():
    air, (host, boris, *_) = under_way("lifeboat")
    assert re.search(r"Ann[^·]*· Runs the game", company(boris))
    air.admit(host, zoe := air.phone("Zoe"))
    assert "Ann Runs the game" in zoe.text


def test_a_latecomer_has_one_face_though_the_host_wears_the_one_she_chose():
    air = Air()
    host, *guests = (air.phone(name) for name in ("Ann", "Boris", "Chen", "Dina"))
    host.send("setting", name="face", value=3).set_up("lifeboat", [])
    for guest in guests:
        air.admit(host, guest)
    host.tap("deal")
    air.run(3000)
    air.admit(host, zoe := air.phone("Zoe").send("setting", name="face", value=3))
    assert str(faces.face(3)) not in zoe.html.partition("At the table")[0]


def test_a_host_with_no_name_is_asked_for_one_and_is_seen_by_the_guests():
    air, _, (host, boris) = by_link("", "Boris", dealt=False)
    assert "You: type your name" in host.text
    assert host.actions("panel", panel="you")
    assert "Not playing: The host" in boris.text
    host.fields["name-1"] = "Ann"
    host.tap("add_bot")
    air.run(1000)
    assert "Not playing" not in host.text + boris.text


def test_namesakes_phones_are_told_apart_on_the_names_screen():
    air, _, (host, _, twin) = by_link("Ann", "Boris", "Boris", dealt=False)
    assert "Boris 2’s phone" in host.text
    host.tap("remove_player", device=twin.guest.membership.device)
    air.run(1000)
    assert "Not playing: Boris 2" in host.text
    assert "Not playing: Boris 2" in twin.text


def test_the_way_back_is_explained_only_while_a_phone_is_away():
    air, link, (host, boris) = by_link("Ann", "Boris", dealt=False)
    air.phone().start(None, link.partition("#")[2]).tap("enter_room", screen=True)
    air.run(2000)
    assert "comes back" not in sheet(host.tap("panel", panel="phones"))
    assert sheet(host).count("Own phone") == 1
    air.lock(boris)
    air.run(1000)
    assert "comes back" in sheet(host)


@pytest.mark.parametrize("speaker", [1, 2, 3])
def test_the_talk_sheet_opens_on_whoever_has_just_whispered(speaker):
    air = Air()
    host, *_ = phones = air.table()
    play_until(air, phones, random.Random(1), lambda: len(host.record.entries) > 1)
    phones[speaker].fields["text"] = "Row with me"
    phones[speaker].act({"do": "whisper", "seat": speaker, "to": 0, "field": "text"})
    air.run(2000)
    assert hush(host).tap("panel", panel="talk").actions("whisper", to=speaker)
