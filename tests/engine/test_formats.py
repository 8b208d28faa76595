"""What a release stored opens in every later one: `tests/samples/` has each format."""

import base64
import json
import zlib
from pathlib import Path

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout import load_match, new_match
from holdout.engine.errors import Refusal
from holdout.engine.files.json_text import inflate
from holdout.engine.files.packs import read_pack_file
from holdout.engine.files.replay_links import read_link, write_link
from holdout.engine.files.saves import SAVE_LIMIT, read_save, write_entry
from holdout.engine.talk.words import is_whisper
from holdout.games import GAMES

SAMPLES = Path(__file__).parents[1] / "samples"
SAVE = json.loads((SAMPLES / "save-1-lifeboat.json").read_bytes())


def samples(pattern):
    found = sorted(SAMPLES.glob(pattern))
    assert found
    return pytest.mark.parametrize("path", found, ids=lambda path: path.name)


@samples("save-*.json")
def test_a_stored_save_opens_whole_and_plays_to_the_end(path):
    stored, match = json.loads(path.read_bytes()), load_match(path.read_bytes())
    assert match.view(None)["names"] == stored["snapshot"]["names"]
    held = [write_entry(entry) for entry in match._record.entries]
    assert held == stored["entries"]
    shared = [entry for entry in held if not is_whisper(entry.get("move"))]
    assert json.loads(match.save())["entries"] == shared
    while match.result() is None:
        if waiting := match.waiting_on():
            match.play(waiting[0], match.legal(waiting[0])[0])
        else:
            match.advance(match.next_deadline())


@samples("device-*.json")
def test_a_stored_device_keeps_its_settings_packs_wins_and_matches(path):
    phone = HeadlessPhone(storage=json.loads(path.read_bytes()))
    settings = phone.settings
    assert (phone.window.language, settings.theme, settings.sound) == ("ru", "dark", False)
    assert settings.groups["lifeboat"].names[:2] == ["Аня", "Boris"]
    assert phone.phone.setup.packs["lifeboat"]["characters"][0]["size"] == 5
    assert (len(phone.phone.library.wins), len(phone.phone.library.shelf)) == (1, 2)
    for match in list(phone.phone.library.shelf):
        assert phone.send("open_match", match=match).window.toast is None
        phone.finish().send("leave")


def test_storage_2_keeps_pins_points_a_replay_a_lesson_the_calculator_and_the_clock():
    phone = HeadlessPhone(storage=json.loads((SAMPLES / "storage-2.json").read_bytes()))
    library = phone.phone.library
    assert [len(won["standings"]) for won in library.wins.values()] == [4]
    assert phone.tap("learn", game="lifeboat").phone.tutorials.course.beat_number == 1
    assert "Аня" in phone.send("leave").send("go", route="box/lifeboat").text
    [watched] = (match for match, summary in library.shelf.items() if summary.get("watched"))
    assert phone.send("leave").send("open_match", match=watched).phone.replays.replay.at == 9
    [timed] = (match for match, summary in library.shelf.items() if summary["game"] == "anarchy")
    assert phone.send("leave").send("open_match", match=timed).runner.now >= 6000
    phone.send("look", seat=0)
    for key in "2580":
        phone.tap("press_pin_key", key=key)
    assert phone.active.seat == 0
    assert phone.runner.pin_question(0) == "enter"


@samples("pack-*")
def test_a_stored_pack_deals(path):
    game = path.stem.split("-")[2]
    assert new_match(game, list("ABCD"), pack=path.read_bytes()).waiting_on()
    assert read_pack_file(GAMES[game], path.read_bytes()).keys() == GAMES[game].own_pack().keys()


@samples("link-*.txt")
def test_a_shared_link_replays_while_its_rules_are_current(path):
    assert read_link(path.read_text().strip(), GAMES).result()["winners"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_wrote_again_still_opens(encoding):
    text = json.dumps(SAVE, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert load_match(text.encode(encoding)).save() == load_match(json.dumps(SAVE)).save()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not_json"),
        (None, "not_json"),
        (json.dumps(SAVE)[:-9], "not_json"),
        ('{"format": NaN}', "not_json"),
        ('"\\ud800"', "not_json"),
        ("[]", "not_a_save"),
        ("[" * 100_000, "nested_too_deep"),
        (" " * (SAVE_LIMIT + 1), "too_large"),
        (json.dumps(SAVE | {"version": 2}), "save_from_newer_version"),
        (json.dumps(SAVE | {"rules": 999}), "save_from_newer_version"),
        (json.dumps(SAVE | {"game": "chess"}), "unknown_game"),
        (json.dumps(SAVE | {"entries": []}), "bad_field"),
        (json.dumps(SAVE | {"snapshot": {}}), "bad_field"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_save_is_refused_by_name(text, code):
    with pytest.raises(Refusal) as refusal:
        load_match(text)
    assert refusal.value.code == code


def test_an_event_with_an_empty_kind_survives_a_round_trip():
    entries = [{"events": [{"kind": ""}]}]
    assert (
        json.loads(load_match(json.dumps(SAVE | {"entries": entries})).save())["entries"] == entries
    )


def test_a_save_under_older_rules_opens_from_its_snapshot_but_is_not_verified():
    record = read_save(json.dumps(SAVE | {"rules": 0}), GAMES)
    assert record.waiting_on() == load_match(json.dumps(SAVE)).waiting_on()
    with pytest.raises(Refusal, match="other rules"):
        next(record.replay())


def test_data_that_inflates_hugely_is_refused():
    bomb = zlib.compress(bytes(50_000_000))
    with pytest.raises(Refusal, match="too large"):
        inflate(bomb, 1000)
    with pytest.raises(Refusal, match="too large"):
        read_link(base64.urlsafe_b64encode(bomb).decode(), GAMES)


def test_millions_of_empty_lists_are_refused_before_they_are_parsed(monkeypatch):
    monkeypatch.delattr(json, "loads")
    with pytest.raises(Refusal, match="too many values"):
        load_match(f"[{'[],' * 3_000_000}[]]")


@pytest.mark.parametrize("name", ["\ufe0f", "Ann\ufe0f", "\u0301", "A\u034fnn", "Ann\U000e0100"])
def test_a_name_that_cannot_be_seen_or_told_apart_is_refused_but_an_old_save_with_it_opens(name):
    with pytest.raises(Refusal, match="name is"):
        new_match("lifeboat", ["Ann", name, "C", "D"])
    save = new_match("lifeboat", ["Ann", "Stand-in", "C", "D"]).save().replace("Stand-in", name)
    record = read_save(save, GAMES)
    assert read_link(write_link(record), GAMES).state.names[1] == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", ["Ё", "Zoë", "مريم", "李", "👩‍🚀", "Ñ¿×÷", "Ї.Ђ±", "```"])
def test_a_save_as_bytes_keeps_any_name(name, encoding):
    save = new_match("lifeboat", [name, "B", "C", "D"], "s").save()
    assert load_match(save.encode(encoding)).save() == save
