"""A table's code and a result's, and `holdout season`, which reads them."""

import base64
import json
import textwrap
import zlib
from pathlib import Path

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout.club import codes
from holdout.club.codes import read_codes, write_result, write_ticket
from holdout.engine.errors import Refusal
from holdout_cli.main import main
from tests.club.phone import SEASON, at, backup_of, games, standings

SAMPLES = Path(__file__).parents[1] / "samples"
CHAT = (SAMPLES / "club-codes-1.txt").read_text("utf-8")
TICKET, FIRST, SECOND = read_codes(CHAT)
CODE = write_result("", FIRST)


def packed(fields):
    return codes.RESULT_MARK + base64.b32encode(zlib.compress(json.dumps(fields).encode())).decode()


def test_the_sample_means_what_it_meant():
    assert (TICKET.round, TICKET.number, TICKET.own_rules) == (1, 1, ["Проигравший ставит чайник."])
    assert {name for name, on in TICKET.options.items() if on} == {"short_game"}
    assert FIRST["table"] == TICKET.tag
    assert FIRST["names"] == [*TICKET.crew.values()]
    assert [one["role"] for one in FIRST["standings"]] == [*TICKET.crew]
    assert FIRST["standings"][-1] == {
        "role": "kid",
        "points": 18,
        "friend": "harter",
        "enemy": "frenchy",
        "fate": "alive",
        "cards": ["jewels"],
    }
    assert read_codes(write_ticket(TICKET) + CODE) == [TICKET, FIRST]


@pytest.mark.parametrize(
    "text",
    [
        f"Table 1: {CODE} thanks all",
        f"«{CODE.lower()}».",
        textwrap.fill(CODE, 40).replace("\n", "\r\n> "),
        f"```\n{CODE}\n```",
    ],
)
def test_a_code_survives_a_messenger(text):
    assert read_codes(text) == [FIRST]


def test_no_slip_in_a_code_gives_another_result():
    start = len(codes.RESULT_MARK)
    for place in range(start, len(CODE) - 2):
        for text in (CODE[:place], CODE[:place] + "AB"[CODE[place] == "A"] + CODE[place + 1 :]):
            try:
                found = read_codes(text)
            except Refusal as refusal:
                found = refusal.code
            assert found in ("club_code_is_damaged", [FIRST])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hello", "There is no table’s code or result here"),
        (CODE + CODE[:90], "Code 2 of 2 is cut short"),
        (packed([2]), "newer version"),
        (packed([1, "x" * 10**6]), "The code is cut short or changed"),
        (CODE + " " * codes.TEXT_LIMIT, "too large"),
    ],
    ids=range(5),
)
def test_a_bad_code_is_refused_by_its_cause_and_nothing_is_taken(text, words):
    phone = at(HeadlessPhone(), SEASON).tap("panel", panel="scan")
    phone.fields["club-code"] = text
    assert words in phone.tap("take_club_code").window.toast
    assert not games(phone)


@pytest.fixture
def season(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def command(*arguments, status=0):
        assert main(["season", *map(str, arguments)]) == status
        return capsys.readouterr()

    return command


def played(printed):
    return {each["name"]: each["played"] for each in json.loads(printed.out)["players"]}


def test_the_command_counts_each_game_once_and_takes_the_correction_in_any_order(season, tmp_path):
    corrected = FIRST | {"changed": FIRST["changed"] + 1, "names": ["Zed", *FIRST["names"][1:]]}
    (later := tmp_path / "later.txt").write_text(write_result("", corrected), "utf-16")
    save = SAMPLES / "save-2-lifeboat-people.json"
    files = [SAMPLES / "club-codes-1.txt", later, save, save, SAMPLES / "club-codes-1.txt"]
    names = ["Ann", "Zoe", "Dina", *corrected["names"], *SECOND["names"]]
    for order in (files, files[::-1]):
        assert played(season(*order, "--json")) == dict.fromkeys(names, 1)
    assert not played(season(*files, "--json", "--to", "2001-01-01"))
    assert "Рейтинг" in season(*files, "--language", "ru").out


def test_the_command_says_what_it_leaves_out_and_names_a_file_that_it_cannot_read(season, tmp_path):
    saves = [SAMPLES / f"save-{each}-people.json" for each in ("2-lifeboat", "3-anarchy")]
    assert "--game anarchy" in season(*saves).err
    assert json.loads(season(saves[1], "--json").out)["game"] == "anarchy"
    unfinished = HeadlessPhone().deal("lifeboat", list("ABCD")).send("export_match").downloaded()
    (file := tmp_path / "some.json").write_text(unfinished["text"], "utf-8")
    assert "some.json has no finished game" in season(file).err
    for text in ("{}", "[]", "", "{", CODE[:50]):
        file.write_text(text)
        assert "some.json: " in season(saves[0], file, status=1).err


def test_the_command_counts_the_simulators_games(season, tmp_path, capsys):
    main(["simulate", "lifeboat", "--players", "4", "--games", "3", "--saves", str(tmp_path)])
    capsys.readouterr()
    assert [*played(season(*tmp_path.iterdir(), "--json")).values()] == [3, 3, 3, 3]


def test_the_command_reads_a_backup_as_the_app_does_with_its_merges_and_removals(season, tmp_path):
    phone = HeadlessPhone(storage=json.loads((SAMPLES / "club-3.json").read_bytes()))
    assert (len(games(phone)), sum(games(phone).values())) == (14, 21)
    phone.send("remove_result", match=SECOND["identity"]).tap("confirm")
    (backup := tmp_path / "club.backup").write_bytes(backup_of(phone))
    files = [SAMPLES / "club-codes-1.txt", SAMPLES / "save-2-lifeboat-cast.json", backup]
    players = json.loads(season(*files, "--json").out)["players"]
    assert sum(each["played"] for each in players) == 14
    assert {each["name"]: (each["wins"], each["rating"]) for each in players} == {
        name: (score.wins, score.rating) for name, score in standings(phone).items()
    }
