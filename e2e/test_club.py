"""A club's evening in the browser."""

import csv
import io
import json
import random
import re
import struct
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from drivers.camera import point_camera
from drivers.chromium import FLAGS, find_chromium
from drivers.linking import close_sheets, shown_code
from drivers.loops import until
from drivers.player import FINGER
from holdout_cli.main import main

NAMES = [
    "Ann", "Борис", "<b>Chen</b>", "Dina 🌊", "=Emil", "Fay", "Gus", "Hana", "Ivan", "Jo", "Kim",
    "Lev", "Mia", "Nur",
]  # fmt: skip
TELEVISION = {"width": 1920, "height": 1080}
SEATS = """cards => cards.map(card => [...card.querySelectorAll("li")].map(
    seat => [seat.querySelector(".lb-face").dataset.who, seat.querySelector("b").textContent]))"""


def at(phone, page=""):
    return phone.do("go", route="box/lifeboat").do("go", route=f"club/lifeboat{page}")


def enter(phone, field, text):
    phone.page.fill(f"[name={field}]", text)
    return phone.tap(phone.top().locator("[type=submit]"))


def paste(phone, text):
    return enter(phone.do("panel", panel="scan"), "club-code", text)


def tables(phone):
    return [dict(each) for each in phone.page.locator(".club-seats").evaluate_all(SEATS)]


def open_table(organiser, number):
    return organiser.tap(organiser.find("panel", panel="club_table").nth(number - 1))


def sent(phone):
    return phone.top().locator("[data-share]").get_attribute("data-share")


def fill_sheet(phone, rng):
    for _ in until(lambda: not phone.find("give_loyalty").count(), 20):
        cards = phone.page.locator(".sheet-question [data-do]:not([data-given])")
        phone.tap(cards.nth(rng.randrange(cards.count())))
    for seat in rng.sample(range(6), 2):
        phone.tap(phone.find("turn_fate").nth(seat))
    return record(phone)


def record(phone):
    return phone.do("go", route="box/lifeboat/result").tap(phone.find("record_sheet").last)


def by_the_box(phone, rng):
    return fill_sheet(phone.do("score_table").do("go", route="box/lifeboat/sheet"), rng)


def in_the_app(organiser):
    organiser.do("serve_table").do("play_table").tap(organiser.page.locator("[type=submit]"))
    organiser.page.evaluate(FINGER)
    organiser.page.evaluate("finger.playTo('[data-over]')")
    return organiser.settle().do("go", route="club/lifeboat")


def standings(phone):
    rows = phone.page.locator(".club-standings tbody tr").all()
    return [row.locator("th, td").all_inner_texts() for row in rows]


def downloaded(phone, action):
    with phone.page.expect_download() as download:
        phone.do(action)
    return Path(download.value.path())


def test_fourteen_play_three_rounds_on_two_phones_and_an_empty_one_restores_it(new_device, capsys):
    rng = random.Random(1)
    organiser, other = (new_device().open().go_offline().reload() for _ in range(2))
    organiser.set(second_thoughts=False, hints=False)
    enter(at(organiser), "club-name", ", ".join(NAMES[:13]))
    organiser.do("go", route="box/lifeboat/vote").do("panel", change={"short_game": True})
    organiser.do("count_hands").do("back").do("go", route="club/lifeboat").do("seat_next_round")
    assert [*map(len, tables(organiser))] == [7, 6]
    enter(organiser.do("ui", ui={"tab": "people"}), "club-name", NAMES[13])
    organiser.do("ui", ui={"tab": "tables"}).do("move_to_table", number=2)
    at(other, "/table")
    played = []
    for round_ in (1, 2, 3):
        seating = tables(organiser)
        paste(other, sent(open_table(organiser, 1)))
        close_sheets(organiser)
        assert tables(other) == seating[:1]
        expect(other.top()).to_contain_text("Short game")
        paste(organiser, result := sent(by_the_box(other, rng)))
        expect(paste(organiser, result).page.locator(".toast")).to_contain_text("counted already")
        if round_ == 2:
            before = organiser.page.locator(".club-seats i").all_inner_texts()
            record(other.do("correct_result").tap(other.find("turn_fate").last))
            paste(organiser, sent(other)).do("confirm")
            paste(organiser.reload(), result)
            points = other.page.locator(".club-seats i").all_inner_texts()
            assert organiser.page.locator(".club-seats i").all_inner_texts()[:7] == points
            assert points != before[:7]
        in_the_app(open_table(organiser, 2))
        assert [*map(sorted, (t.items() for t in tables(organiser)))] == [
            sorted(each.items()) for each in seating
        ]
        played += [seat for table in seating for seat in table.items()]
        if round_ < 3:
            organiser.do("seat_next_round")
    assert len({*played}) == 42
    assert Counter(name for _, name in played) == dict.fromkeys(NAMES, 3)

    backup = downloaded(organiser, "close_evening")
    close_sheets(organiser)
    final = standings(organiser)
    assert {name: games for _, name, _, games, _ in final} == dict.fromkeys(NAMES, "3")
    assert organiser.violations() == []

    empty = new_device().open().do("go", route="shelf")
    empty.page.set_input_files("[type=file]", backup)
    expect(empty.page.locator(".sheet")).to_be_visible()
    close_sheets(empty.settle())
    assert empty.find("open_match").count() == 3
    assert standings(at(empty.do("back"), "/season").reload()) == final
    sheet = downloaded(empty, "export_standings").read_text("utf-8-sig")
    rows = [row[:5] for row in csv.reader(io.StringIO(sheet))][1:]
    assert rows == [[cell.replace("=", "'=") for cell in row] for row in final]
    picture = downloaded(empty, "share_standings").read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert struct.unpack(">II", picture[16:24]) > (1080, 14 * 60)

    capsys.readouterr()
    assert main(["season", str(backup), "--json"]) == 0
    players = json.loads(capsys.readouterr().out)["players"]
    assert [(p["name"], f"{p['rating']:.1f}") for p in players] == [(r[1], r[2]) for r in final]


def test_a_tables_code_and_its_result_are_read_by_the_camera(new_device, playwright, tmp_path):
    point_camera(film := tmp_path / "camera.y4m", None)
    flags = [*FLAGS, f"--use-file-for-fake-video-capture={film}"]
    names = "Александра, Борис, Валентина, Георгий, Дарья, Евгений, Жанна, Пётр Константинов"
    with playwright.chromium.launch(executable_path=find_chromium(), args=flags) as browser:
        organiser, other = (new_device(browser, locale="ru-RU").open() for _ in range(2))
        seating = tables(enter(at(organiser), "club-name", names).do("seat_next_round"))
        point_camera(film, open_table(organiser, 1))
        at(other, "/table").do("panel", panel="scan").find("score_table").wait_for()
        assert tables(other) == seating
        link = shown_code(organiser)
        close_sheets(organiser)
        point_camera(film, by_the_box(other, random.Random(1)))
        organiser.do("panel", panel="scan").find("close_evening").wait_for()
        assert tables(new_device(browser).open(link[link.index("#") :])) == seating


def test_forty_fit_a_television_and_two_sheets_of_paper(new_device):
    laptop = new_device(viewport=TELEVISION).open()
    laptop.page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    names = [f"{name} {letter}" for name in NAMES[5:13] for letter in "ABCDE"]
    enter(at(laptop), "club-name", ", ".join(names))
    laptop.do("seat_next_round").do("panel", panel="club_menu")
    with laptop.page.expect_popup() as opening:
        laptop.do("project_club")
    television = opening.value
    television.set_viewport_size(TELEVISION)
    expect(television.locator(".club-seats li")).to_have_count(40)
    laptop.do("print_seating").page.wait_for_function("() => window.printed")
    assert laptop.page.locator("#printout .qr").count() == 5
    assert len(re.findall(rb"/MediaBox", laptop.page.pdf(format="A4"))) == 2
    laptop.do("back").do("seat_next_round").do("confirm")
    expect(television.locator("h1")).to_have_text("Round 2")
    assert television.locator(".body").evaluate("body => body.scrollHeight <= body.clientHeight")
    size = television.locator(".club-seats b").first.evaluate("b => getComputedStyle(b).fontSize")
    assert float(size.removesuffix("px")) >= 24
