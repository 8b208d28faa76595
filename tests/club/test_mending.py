"""An organiser's slips: a misspelt name, a code that is out of date, a table with only totals."""

import pytest

from drivers.headless_phone import HeadlessPhone
from tests.club.phone import (
    EVENING,
    SEASON,
    absorb,
    at,
    by_the_box,
    code_of,
    copy_of,
    finish_round,
    games,
    hand_out,
    person,
    scan,
    seated,
    standings,
    tickets,
)
from tests.web.box import at_the_box, give_loyalties


def rename(phone, name):
    phone.tap("panel", panel="club_rename").fields["club-new-name"] = name
    return phone.tap("rename_person")


def open_table(phone, number=1):
    return phone.send("uncover").tap("panel", details={"round_": 1, "number": number})


def enter_totals(phone, totals):
    phone.tap("panel", panel="club_totals")
    phone.fields |= {f"total-{seat}": str(total) for seat, total in enumerate(totals)}
    return phone.tap("record_totals")


def test_a_name_is_mended_before_any_game_and_the_old_code_still_counts_for_that_person():
    phone = seated()
    old = tickets(phone)[0]
    typo = next(iter(old.crew.values()))
    rename(open_table(phone).tap("panel", panel="club_seat"), "Konstantin")
    assert next(iter(tickets(phone)[0].crew.values())) == "Konstantin"
    scan(phone.send("uncover"), code_of(old))
    assert (games(phone)["Konstantin"], typo in games(phone)) == (1, False)
    assert not phone.actions("merge_people")


@pytest.mark.parametrize("names", [["Anna"], ["ANN"], ["Anna", "Ann"], ["Anna", "Anya", "Anna"]])
def test_a_person_keeps_their_games_under_each_new_name_on_every_device(names):
    phone, now = finish_round(seated()), "Ann"
    other = copy_of(phone)
    for name in names:
        at(phone.wait(1000), SEASON).tap("panel", details={"person": person(phone, now)})
        now = rename(phone, name) and name
    finish_round(at(phone, EVENING).tap("seat_next_round"))
    for each in (phone.restart(), absorb(other, phone)):
        assert (len(games(each)), games(each)[now]) == (14, 2)


def test_nobody_is_renamed_into_someone_else():
    phone = at(finish_round(seated()), SEASON)
    rename(phone.tap("panel", details={"person": person(phone, "Ann")}), "boris")
    assert "Someone else is called boris" in phone.text
    assert len(games(phone)) == 14


def test_totals_alone_count_and_can_be_corrected():
    phone = seated()
    names = [*tickets(phone)[0].crew.values()]
    enter_totals(open_table(phone), [5, 9, "", 1, 2, 3, 4])
    assert (names[2] in phone.window.toast, standings(phone)) == (True, {})
    enter_totals(phone.send("back"), [5, 9, 9, 1, 2, 3, 4])
    assert [standings(phone)[name].wins for name in names] == [0, 1, 1, 0, 0, 0, 0]
    enter_totals(open_table(phone.wait(1000)), [15, 9, 9, 1, 2, 3, 4])
    restored = absorb(HeadlessPhone(), phone)
    assert standings(restored) == standings(phone)
    assert (standings(phone)[names[0]].points, games(phone)[names[0]]) == (15, 1)
    at(phone, SEASON).tap("panel", details={"person": person(phone, names[0])})
    assert "1 win" in phone.text


def test_someone_who_is_counted_at_two_tables_is_pointed_out():
    phone = seated()
    old = tickets(phone)[0]
    open_table(phone).tap("panel", panel="club_seat").tap("move_to_table", number=2)
    assert "counted at tables" not in phone.text
    scan(phone, code_of(old))
    assert f"{next(iter(old.crew.values()))} is counted at tables 1 and 2" in phone.text


def test_a_tables_result_can_only_be_corrected_from_its_correct_button():
    table = by_the_box(hand_out(seated(), HeadlessPhone()))
    table.tap("correct_result").tap("turn_fate", character="kid")
    assert table.tap("go", route="box/lifeboat/result").actions("record_sheet") == [
        {"do": "record_sheet"}
    ]


def test_every_page_says_the_same_of_the_expansions_whatever_was_scored_last():
    phone = seated()
    table = hand_out(phone, HeadlessPhone())
    phone.tap("panel", panel="club_menu").tap("print_seating")
    for shown in (table.text, phone.effects[-1]["html"]):
        assert "Cannibalism" in shown
        assert "Liquid courage" in shown
    before = at_the_box(phone=phone.send("leave")).tap("go", route="box/lifeboat/agreed").text
    assert "At tables of seven or eight Cannibalism" in before
    open_table(at(phone, EVENING)).tap("score_table")
    give_loyalties(phone).tap("go", route="box/lifeboat/result").tap("record_sheet")
    assert phone.send("hush").send("go", route="box/lifeboat/agreed").text == before


def test_a_backup_says_what_it_has_removed():
    phone = finish_round(seated())
    other = copy_of(phone)
    open_table(phone.wait(1000)).tap("remove_result").tap("confirm")
    absorb(other, phone).send("panel", panel="backup")
    assert "removed on the other device: 1" in other.text
