"""An evening through its screens."""

import base64
import json
import re
from html import unescape
from random import Random

from drivers.headless_phone import HeadlessPhone
from drivers.seasons import made_up_game
from holdout.club.codes import write_result
from holdout.club.results import table_key
from holdout_web.features.library.history import labels
from tests.web.box import filled_in

EVENING, SEASON, TABLE = "club/lifeboat", "club/lifeboat/season", "club/lifeboat/table"
FOURTEEN = [
    "Ann", "Boris", "Chen", "Dina", "Emil", "Fay", "Gus", "Hana", "Ivan", "Jo", "Kim", "Lev", "Mia",
    "Nur",
]  # fmt: skip
NOW, DAY = 1_800_000_000_000, 86_400_000


def at(phone, route):
    return phone.send("go", route="home").tap("go", route="box/lifeboat").tap("go", route=route)


def add(phone, text):
    phone.fields["club-name"] = text
    return phone.tap("add_people")


def seated(names=FOURTEEN, phone=None):
    return add(at(phone or HeadlessPhone(), EVENING), ", ".join(names)).tap("seat_next_round")


def tickets(phone):
    club = phone.phone.club
    return club.tickets(len(club.evening["rounds"]))


def shown_code(phone):
    return unescape(re.findall(r'data-code="([^"]+)"', phone.html)[-1])


def scan(phone, text):
    if not phone.actions("panel", panel="scan"):
        phone.tap("panel", panel="club_menu")
    return phone.tap("panel", panel="scan").send("code_read", text=text)


def hand_out(organiser, phone, number=1):
    tag = tickets(organiser)[number - 1].tag
    organiser.tap("panel", details={"round_": tag["round"], "number": number})
    code = shown_code(organiser)
    organiser.send("back")
    return scan(at(phone, TABLE), code)


def by_the_box(phone):
    filled_in(phone.tap("score_table").tap("go", route="box/lifeboat/sheet"))
    return record(phone)


def record(phone):
    return phone.tap("go", route="box/lifeboat/result").tap("record_sheet", as_another=None)


def code_of(ticket, seed=0, date=NOW, **renamed):
    crew = {role: renamed.get(name, name) for role, name in ticket.crew.items()}
    return write_result(table_key(ticket.tag), made_up_game(crew, date, Random(seed), ticket.tag))


def finish_round(phone):
    for seed, ticket in enumerate(tickets(phone)):
        scan(phone, code_of(ticket, seed + 10 * ticket.round, NOW + phone.now))
    return phone


def standings(phone):
    """By name."""
    names = labels(phone.phone.library)
    return {names[person]: score for person, score in phone.phone.club.season.standings().items()}


def games(phone):
    return {name: score.played for name, score in standings(phone).items()}


def person(phone, name):
    return next(p for p, label in labels(phone.phone.library).items() if label == name)


def backup_of(phone):
    copy = copy_of(phone).send("go", route="shelf").tap("back_up").wait(1000)
    return base64.b64decode(copy.downloaded()["base64"])


def absorb(phone, other):
    """It opens the other's backup, and comes back to where it was."""
    route = phone.window.route
    phone.send("go", route="shelf").upload("import_match", backup_of(other)).wait(100)
    return phone.send("go", route=route)


def copy_of(phone):
    return HeadlessPhone(phone.language, json.loads(json.dumps(phone.storage))).wait(phone.now)
