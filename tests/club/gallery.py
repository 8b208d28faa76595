"""The club's screens, with long names."""

from drivers.headless_phone import HeadlessPhone
from drivers.seasons import season_rows
from tests.club.phone import (
    DAY,
    EVENING,
    NOW,
    SEASON,
    TABLE,
    add,
    at,
    by_the_box,
    code_of,
    finish_round,
    hand_out,
    scan,
    seated,
    tickets,
)

NAMES = {
    "en": "Ann, Boris, Chen, Dina, Emil, Fay, Gus, Hana, Ivan, Jo, Kim, Lev, "
    "Maximilian, Mary Lou O’Connor",
    "ru": "Аня, Борис, Вера, Гоша, Даша, Егор, Женя, Зоя, Илья, Катя, Лев, Маша, "
    "Александра, Пётр Константинов",
}


def _panel(phone, **details):
    html = phone.tap("panel", **details).html
    phone.send("back")
    return html


def club(language):
    names = NAMES[language].split(", ")
    yield "club, first evening", at(HeadlessPhone(language), EVENING).html
    yield "club, empty season", at(HeadlessPhone(language), SEASON).html
    phone = at(HeadlessPhone(language, season_rows(names, 60, NOW - 7 * DAY)), EVENING)
    yield "club, who has come", phone.html
    yield "club, all ticked", phone.tap("tick_as_last_time").html
    yield "club, tables", phone.tap("seat_next_round").html
    yield "club, a table's code", phone.tap("panel", panel="club_table").html
    yield "club, a seat", _panel(phone, panel="club_seat")
    yield "club, a name", _panel(phone.tap("panel", panel="club_seat"), panel="club_rename")
    yield "club, totals", _panel(phone.send("back"), panel="club_totals")
    yield "club, menu", _panel(phone.send("back"), panel="club_menu")
    yield "club, scanner", _panel(phone, panel="scan")
    table = at(HeadlessPhone(language), TABLE)
    yield "club, no table yet", table.html
    yield "club, our table", hand_out(phone, table).html
    yield "club, which is you", table.tap("play_table", linked=True).html
    yield "club, dealing", table.send("back").tap("play_table").html
    yield "club, our result", by_the_box(at(table, TABLE)).html
    first = tickets(phone)[0]
    yield (
        "club, a result",
        scan(phone, code_of(first, **{min(first.crew.values()): "Anya"})).html,
    )
    add(phone.tap("ui", ui={"tab": "people"}), "Zed")
    [leaver] = (
        each
        for each in phone.phone.club.evening["people"]
        if each["name"] == min(tickets(phone)[1].crew.values())
    )
    phone.tap("tick_person", person=leaver["id"])
    yield "club, late and leaving", phone.tap("ui", ui={"tab": "tables"}).html
    yield "club, another result", scan(phone, code_of(first, 5, NOW + 1)).html
    scan(phone.send("back"), code_of(tickets(phone)[1])).tap("seat_next_round")
    yield "club, television", phone.tap("go", route=f"{EVENING}/tv").html
    yield "club, finished table", _panel(finish_round(phone.send("back")), panel="club_table")
    yield "club, tonight", phone.tap("ui", ui={"tab": "standings"}).html
    yield "club, closed", phone.tap("close_evening").wait(100).send("back").html
    yield "club, season", at(phone, SEASON).html
    yield "club, dates", _panel(phone, panel="club_period")
    yield "club, person", phone.tap("panel", panel="club_person").html
    yield "club, merge", _panel(phone, panel="club_merge")
    yield (
        "club, one result",
        phone.send("back").tap("panel", panel="results").tap("panel", panel="result").html,
    )
    crowd = [f"{names[n % 13]} {'ABCDE'[n // 13]}." for n in range(60)]
    phone = seated(crowd[:40], HeadlessPhone(language, season_rows(crowd, 60, NOW - 7 * DAY)))
    yield "club, television for forty", finish_round(phone).tap("go", route=f"{EVENING}/tv").html
    yield "club, season's television", at(phone, SEASON).tap("go", route=f"{SEASON}/tv").html
