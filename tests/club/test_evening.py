"""An evening, from the ticks to the last result."""

import base64
import random
from dataclasses import replace
from itertools import chain

import pytest

from drivers.air import Air
from drivers.headless_phone import HeadlessPhone
from drivers.seasons import made_up_game
from holdout.club.codes import read_codes, write_result, write_ticket
from tests.club.phone import (
    DAY,
    EVENING,
    FOURTEEN,
    NOW,
    TABLE,
    absorb,
    add,
    at,
    by_the_box,
    code_of,
    copy_of,
    finish_round,
    games,
    hand_out,
    record,
    scan,
    seated,
    shown_code,
    standings,
    tickets,
)
from tests.network.test_linked_play import play_out
from tests.web.box import filled_in, word_a_rule


def names_at(phone):
    return [sorted(each.crew.values()) for each in tickets(phone)]


def crew_of(record):
    return {one.character: record.state.names[one.seat] for one in record.state.people}


def under_club_rules():
    phone = HeadlessPhone().send("go", route="box/lifeboat/vote")
    word_a_rule(phone, "The loser makes the tea.").tap("count_hands")
    [short] = (
        a for a in phone.actions("panel") if a["details"].get("change") == {"short_game": True}
    )
    return phone.act(short).tap("count_hands")


def untick(phone, name):
    evening = phone.phone.club.evening
    [who] = (each["id"] for each in evening["people"] if each["name"] == name)
    return phone.tap("ui", ui={"tab": "people"}).tap("tick_person", person=who, here=False)


def test_next_week_the_same_fourteen_are_seated_in_two_taps():
    phone = finish_round(seated())
    first = phone.phone.club.tonight
    at(phone.wait(7 * DAY).restart(), EVENING).tap("tick_as_last_time").tap("seat_next_round")
    assert phone.phone.club.tonight != first
    assert sorted(chain(*names_at(phone))) == FOURTEEN
    assert set(games(finish_round(phone)).values()) == {2}


def test_three_cannot_be_seated_and_a_name_is_neither_doubled_nor_cut():
    phone = add(add(at(HeadlessPhone(), EVENING), "Ann, Boris, 007 Chen"), " ANN ")
    assert len(phone.actions("tick_person")) == 3
    assert not phone.actions("seat_next_round")
    assert "at most 20 characters" in add(phone, "W" * 21).window.toast
    assert "Two players are called" in add(phone, "Sasha, Dina, sasha").window.toast
    assert len(phone.actions("tick_person")) == 3


def test_a_late_arrival_joins_a_table_or_the_next_round_and_a_leaver_is_left_out():
    phone = seated(FOURTEEN[:13])
    add(phone.tap("ui", ui={"tab": "people"}), "Nur").tap("ui", ui={"tab": "tables"})
    assert "Nur has no seat" in phone.text
    before = tickets(phone)[1].crew
    phone.tap("move_to_table", number=2)
    assert before.items() < tickets(phone)[1].crew.items()
    assert "Nur" in names_at(phone)[1]
    untick(phone, "Ann").tap("ui", ui={"tab": "tables"})
    assert "Ann leaves after this game" in phone.text
    add(finish_round(phone).tap("ui", ui={"tab": "people"}), "Olga").tap("seat_next_round")
    assert sorted(chain(*names_at(phone.restart()))) == [*FOURTEEN[1:], "Olga"]
    untick(phone, "Boris").tap("ui", ui={"tab": "tables"}).tap("move_to_table", number=None)
    assert sorted(map(len, names_at(phone))) == [6, 7]


def test_a_round_is_taken_back_only_while_it_has_no_result_and_the_next_asks_for_a_missing_one():
    phone = finish_round(seated()).tap("seat_next_round")
    phone.tap("panel", panel="club_menu").tap("drop_round").tap("confirm")
    assert len(phone.phone.club.evening["rounds"]) == 1
    assert not phone.tap("panel", panel="club_menu").actions("drop_round")
    one, other = tickets(phone.send("back").tap("seat_next_round"))
    scan(phone, code_of(one)).tap("seat_next_round")
    assert "no result yet from table 2" in phone.text
    scan(phone.tap("confirm"), code_of(other))
    assert set(games(phone).values()) == {2}


def test_the_organiser_may_choose_more_tables_and_the_choice_lasts():
    phone = add(at(HeadlessPhone(), EVENING), ", ".join(f"P{chr(97 + n)}" for n in range(24)))
    finish_round(phone.tap("ui", ui={"tables": 4}).tap("seat_next_round")).tap("seat_next_round")
    assert [len(each) for each in names_at(phone)] == [6, 6, 6, 6]


def test_a_table_plays_by_the_box_and_its_result_counts_once_however_it_comes():
    organiser = seated(phone=under_club_rules())
    table = hand_out(organiser, HeadlessPhone()).restart()
    assert "The loser makes the tea." in table.text
    code = shown_code(by_the_box(table))
    [result] = read_codes(code)
    assert result["options"]["short_game"]
    assert dict(zip((s["role"] for s in result["standings"]), result["names"], strict=True)) == (
        tickets(organiser)[0].crew
    )
    scan(organiser, code)
    assert "counted already" in scan(organiser.restart(), f"Here: {code.lower()} Bye").window.toast
    assert games(absorb(organiser, table)) == dict.fromkeys(games(table), 1)
    assert standings(organiser) == standings(table)


def test_a_correction_from_the_table_is_asked_about_and_an_older_code_does_not_undo_it():
    organiser = seated()
    table = by_the_box(hand_out(organiser, HeadlessPhone()))
    old, before = shown_code(table), standings(table)
    record(table.wait(1000).tap("correct_result").tap("turn_fate", character="kid"))
    scan(scan(organiser.wait(5000), old), shown_code(table))
    assert "→" in organiser.window.panels[-1].details["text"]
    assert standings(organiser) == before != standings(table)
    assert "The correction stays" in scan(organiser.tap("confirm"), old).window.toast
    assert standings(organiser) == standings(table)


def test_the_organiser_corrects_removes_and_restores_a_result_that_came_as_a_code():
    organiser = seated()
    table = by_the_box(hand_out(organiser, HeadlessPhone()).wait(DAY // 24))  # Its clock is ahead.
    scan(organiser, code := shown_code(table)).tap("panel", panel="club_table")
    record(organiser.tap("correct_result").tap("turn_fate", character="kid"))
    corrected = standings(organiser)
    assert organiser.window.route == EVENING
    assert corrected != standings(table)
    assert standings(absorb(scan(organiser, code), table)) == corrected
    organiser.tap("panel", panel="club_table").tap("remove_result").tap("confirm").send("back")
    assert not standings(absorb(organiser, table))
    assert "was removed here" in scan(organiser, code).text
    assert standings(organiser.tap("confirm")) == corrected


def test_two_phones_that_score_one_table_give_it_one_result():
    organiser = seated()
    ticket = tickets(organiser)[0]
    [other] = read_codes(code_of(ticket, 2))
    scan(scan(organiser, code_of(ticket)), write_result("", other | {"identity": "ab" * 8}))
    assert set(games(organiser.tap("confirm")).values()) == {1}
    assert organiser.phone.club.result_at(ticket.tag)[1]["standings"] == other["standings"]


def test_a_result_from_a_phone_that_never_had_the_code_finds_its_table():
    organiser = seated()
    [result] = read_codes(code_of(tickets(organiser)[1]))
    del result["table"]
    scan(organiser, write_result("", result | {"identity": "paper-1"}))
    assert [each.number for each in organiser.phone.club.unfinished()] == [1]


def test_the_organiser_scores_a_table_in_place():
    phone = seated().tap("panel", panel="club_table").tap("score_table")
    record(filled_in(phone))
    assert phone.window.route == EVENING
    assert [each.number for each in phone.phone.club.unfinished()] == [2]


def test_a_table_plays_on_one_phone_as_dealt_and_the_phone_keeps_its_own_rules():
    organiser = seated(phone=under_club_rules())
    table = HeadlessPhone().deal("lifeboat", FOURTEEN[:4], options={"weather": True})
    table.fields.clear()
    hand_out(organiser, table, 2).tap("play_table").restart().tap("go", route="new/lifeboat")
    played = table.tap("deal").record
    assert crew_of(played) == tickets(organiser)[1].crew
    assert (played.setup.options["short_game"], played.setup.options["weather"]) == (True, False)
    assert "The loser makes the tea." in table.send("panel", panel="rules_in_force").text
    assert table.settings.groups["lifeboat"].options == {"weather": True}
    table.send("back").finish(random.Random(1)).tap("panel", panel="result")
    scan(organiser, shown_code(table))
    assert [each.number for each in organiser.phone.club.unfinished()] == [1]
    save = table.send("export_match").downloaded()["text"].encode()
    organiser.send("go", route="shelf").upload("import_match", save)
    assert standings(organiser) == standings(table)
    assert table.send("back").tap("rematch").tap("deal").record.setup.position is None


def test_a_stand_in_takes_the_missing_players_character():
    organiser = seated()
    crew = tickets(organiser)[0].crew
    table = hand_out(organiser, HeadlessPhone()).tap("play_table")
    table.fields["name-2"] = "Zed"
    assert crew_of(table.tap("deal").record) == crew | {[*crew][2]: "Zed"}


def test_a_table_plays_on_linked_phones_and_the_organiser_among_them_counts_it_once():
    air = Air()
    organiser = seated(FOURTEEN[:4], air.phone("Ann"))
    organiser.settings.groups["lifeboat"] = organiser.phone.box.draft().group
    organiser.settings.groups["lifeboat"].options = {"short_game": True}
    host = hand_out(organiser, air.phone()).tap("play_table", linked=True)
    host.tap("play_table", me="Chen")
    guests = [organiser.send("go", route="home"), air.phone("Dina")]
    for guest in guests:
        air.admit(host, guest)
    host.tap("deal")
    air.run(3000)
    assert crew_of(host.record) == tickets(organiser)[0].crew
    play_out(air, [host, *guests], random.Random(1))
    air.run(5000)
    assert not organiser.phone.club.unfinished()
    codes = [shown_code(each.tap("panel", panel="result")) for each in (host, guests[1])]
    for code in codes:
        assert "counted already" in scan(at(organiser, EVENING), code).window.toast
    assert games(organiser) == dict.fromkeys(games(host), 1)
    assert sorted(games(organiser)) == FOURTEEN[:4]


def test_a_tables_code_opens_as_a_link_and_under_join():
    organiser = seated().tap("panel", panel="club_table")
    link, names = shown_code(organiser), tickets(organiser)[0].crew.values()
    for phone in (
        HeadlessPhone().start(fragment=link.partition("#")[2]),
        HeadlessPhone().tap("join").send("code_read", text=link),
    ):
        assert phone.window.route == TABLE
        assert all(name in phone.text for name in names)


def test_long_rules_go_by_the_text_and_the_code_says_that_there_are_more():
    organiser, rng = seated(), random.Random(1)
    rules = ["".join(rng.choices("абвгдежзиклмнопрст", k=200)) for _ in range(12)]
    organiser.settings.groups["lifeboat"] = replace(
        organiser.phone.box.draft().group, own_rules=rules
    )
    organiser.tap("panel", panel="club_table")
    [text] = (attrs["data-copy"] for _, attrs in organiser.page.tags if "data-copy" in attrs)
    assert read_codes(text)[0].own_rules == rules
    assert "Ask the organiser" in read_codes(shown_code(organiser))[0].own_rules[0]


def test_another_spelling_at_a_table_is_merged_in_a_tap_and_stays_merged():
    phone = seated()
    ticket = tickets(phone)[0]
    name = next(iter(ticket.crew.values()))
    scan(phone, code_of(ticket, **{name: "Аня"}))
    assert f"Is Аня the same person as {name}?" in phone.text
    scan(phone.tap("merge_people"), code_of(tickets(phone)[1])).tap("seat_next_round")
    for ticket in tickets(phone):
        scan(phone, code_of(ticket, date=NOW + 1, **{name: "аня"}))
    assert games(phone) == dict.fromkeys(games(phone), 2)
    assert sorted(games(phone)) == FOURTEEN


def test_the_later_change_to_an_evening_wins_on_either_phone():
    one = finish_round(seated())
    other = copy_of(one)
    finish_round(one.wait(1000).tap("seat_next_round"))
    assert len(absorb(one, other).phone.club.evening["rounds"]) == 2
    assert names_at(absorb(other, one).restart()) == names_at(one)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_television_and_the_paper_have_every_name_as_text(language):
    names = ["<i id=x>Ёж", *FOURTEEN[1:]]
    phone = finish_round(seated(names, HeadlessPhone(language))).tap("seat_next_round")
    phone.tap("panel", panel="club_menu").tap("print_seating").tap("print_standings")
    phone.tap("project_club").send("back").tap("go", route=f"{EVENING}/tv")
    pages = [phone.html, *(e["html"] for e in phone.effects if e["do"] in ("print", "project"))]
    assert len(pages) == 4
    for html in pages:
        assert all(f"<bdi>{name}</bdi>" in html for name in ("&lt;i id=x&gt;Ёж", *names[1:]))
    assert all(write_ticket(ticket) in pages[1] for ticket in tickets(phone))
    assert phone.send("back").window.route == EVENING


def test_a_host_keeps_the_phones_of_its_next_table_and_the_others_sit_out():
    air = Air()
    organiser = seated(FOURTEEN[:4])
    host = hand_out(organiser, air.phone("Ann")).tap("play_table", linked=True)
    for name in ("Boris", "Chen"):
        air.admit(host, air.phone(name))
    ticket = tickets(organiser)[0]
    without_chen = {role: name.replace("Chen", "Emil") for role, name in ticket.crew.items()}
    for crew in (without_chen, ticket.crew):
        host.fields.clear()
        at(host, TABLE).send("panel", panel="scan")
        host.send("code_read", text=write_ticket(replace(ticket, crew=crew))).tap("play_table")
        air.run()
        draft = host.phone.setup.draft
        assert sorted(draft.voters().values()) == sorted(crew.values())
        assert len(draft.places) == 2 + ("Chen" in crew.values())


def test_closing_hands_over_a_file_that_restores_the_evening_and_it_can_go_on():
    phone = finish_round(seated()).tap("close_evening").wait(100)
    file = base64.b64decode(phone.downloaded()["base64"])
    empty = HeadlessPhone().send("go", route="shelf").upload("import_match", file).wait(100)
    assert standings(at(empty, EVENING)) == standings(phone)
    empty.tap("panel", panel="club_menu").tap("reopen_evening").tap("seat_next_round")
    assert not {s for t in tickets(empty) for s in t.crew.items()} & {
        s for t in tickets(phone) for s in t.crew.items()
    }
    phone.send("back").tap("panel", panel="club_menu").tap("begin_evening")
    assert len(phone.tap("tick_as_last_time").actions("tick_person", here=False)) == 14


def test_two_people_of_one_name_keep_their_own_results():
    phone, sasha = HeadlessPhone(), {"id": "a" * 16, "name": "Sasha"}
    crew = dict(zip(["lauren", "mate", "frenchy", "kid"], ["Sasha", "S", "Ann", "Jo"], strict=True))
    old = made_up_game(crew, NOW - DAY, random.Random(1), None)
    old["people"][1] = sasha
    phone.phone.library.put_win("old", old)
    for action in at(phone, EVENING).actions("tick_person"):
        phone.act(action)
    finish_round(phone.tap("seat_next_round"))
    assert games(phone) == dict.fromkeys(["Sasha", "Sasha (2)", "Ann", "Jo"], 2)
