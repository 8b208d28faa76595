"""A whisper belongs to its two people for good."""

import json
import random
from pathlib import Path

import pytest

from drivers.air import Air, close_sheets
from drivers.headless_phone import HeadlessPhone
from holdout import load_match, new_match
from holdout.engine.files.replay_links import read_link, write_link
from holdout.engine.files.saves import write_save
from holdout.games import GAMES
from holdout.runner.talk_limit import BURST
from tests.network.test_linked_play import SHORT, play_out
from tests.network.test_permission import answer
from tests.web.talk import opens_talk, picks

TEXT = "<b>psst, ёж"
"""The comma tells it from a run of base64."""
OLD_SAVES = sorted((Path(__file__).parents[1] / "samples").glob("save-2-*-talk.json"))


def whisper(phone, to, text=TEXT):
    close_sheets(phone)
    picks(opens_talk(phone), talk_to=to)
    [send] = phone.actions("whisper", to=to)
    phone.fields[send["field"]] = text
    return phone.act(send)


def whispers(phone):
    close_sheets(phone)
    if not phone.tap("panel", panel="menu").actions("panel", panel="whispers"):
        return ""
    return phone.tap("panel", panel="whispers").text


def has_any_of_it(air, phone):
    """On its screen, in its storage, in what it was sent, or in what it had the browser do."""
    return "psst," in repr((phone.html, phone.storage, air.messages(phone), phone.effects))


@pytest.mark.parametrize("game", ["lifeboat", "anarchy"])
@pytest.mark.parametrize(("speaker", "hearer"), [(1, 2), (0, 3), (2, 0)])
def test_only_two_phones_ever_have_it_and_they_keep_it_after_the_game(game, speaker, hearer):
    air = Air()
    phones = air.table(game, options=SHORT[game])
    entries = len(phones[0].record.entries)
    whisper(phones[speaker], hearer)
    air.run(500)
    assert TEXT in phones[hearer].text
    assert "<b>psst" not in phones[hearer].html
    assert not any("move" in entry.step for entry in phones[0].record.entries[entries:])
    play_out(air, phones, random.Random(1))
    for seat, phone in enumerate(phones):
        assert "psst" not in write_save(phone.active.record)
        assert has_any_of_it(air, phone) == (seat in (speaker, hearer))
        assert (TEXT in whispers(phone.restart())) == (seat in (speaker, hearer))


def test_it_reaches_a_sleeper_once_and_until_then_the_speaker_is_told_that_it_has_not():
    air = Air()
    _, boris, chen, _ = air.table()
    air.lock(chen)
    air.run(45_000)
    whisper(boris, 2)
    air.run(6000)
    assert "not delivered" in whispers(boris)
    air.unlock(chen)
    air.run(20_000)
    assert whispers(chen).count(TEXT) in (1, 2)  # It may be in a notice too.
    assert len(chen.phone.library.whispers.of(chen.active.identity)) == 1
    assert "not delivered" not in whispers(boris)


def test_whoever_takes_the_seat_later_is_not_shown_it():
    air = Air()
    host, boris, chen, dina = air.table()
    whisper(boris, 0)
    whisper(boris, 2)
    air.run(500)
    host.fields["newcomer"] = "Zoe"
    host.act({"do": "reseat", "seat": 0, "named": True}).tap("look", seat=0)
    assert TEXT not in whispers(host)
    host.act({"do": "reseat", "seat": 2, "device": dina.guest.membership.device})
    answer(air, chen)
    air.run(10_000)
    assert not has_any_of_it(air, dina)


def test_on_a_shared_phone_it_waits_for_its_hearer():
    air = Air()
    host, guest = air.phone("Ann"), air.phone("Boris")
    air.admit(host.set_up("lifeboat", ["Ann", "Boris", "Chen", "Dina"]), guest)
    host.tap("deal")
    air.run(3000)
    whisper(guest, 2)
    air.run(2000)
    assert "psst" not in host.html
    assert "psst" not in host.send("look", seat=3).html + whispers(host)
    assert TEXT in host.send("look", seat=2).text
    assert "psst" not in host.send("put_down").html


def test_the_longest_whisper_seals_to_the_size_of_the_shortest_and_the_rate_is_limited():
    air = Air()
    host, boris, chen, _ = air.table()
    for text in ["a", "😀" * 120, *"bcde"][:BURST]:
        whisper(boris, 2, text)
        air.run()
    sizes = [len(m["sealed"]) for m in air.messages(host) if m.get("sealed")]
    assert (len(sizes), len(set(sizes))) == (BURST, 1)
    assert "😀" * 120 in whispers(chen)
    assert boris.window.t("refusal-talking-too-fast") in whisper(boris, 2).text


def test_the_table_takes_no_whisper_in_the_clear():
    air = Air()
    host, boris, *_ = air.table()
    boris.guest.subscriber.play([(1, {"type": "chat", "to": 2, "text": "psst"}, None)], 1)
    boris.send("tick")
    air.run()
    assert "psst" not in repr(host.record.entries)


def test_deleting_the_match_deletes_its_whispers():
    air = Air()
    host, boris, *_ = air.table()
    whisper(boris, 0)
    air.run(500)
    host.act({"do": "go", "route": "home"}).tap("go", route="shelf")
    assert "psst" in repr(host.storage)
    assert "psst" not in repr(host.tap("delete_match").tap("confirm").storage)


@pytest.mark.parametrize("game", ["lifeboat", "anarchy"])
def test_no_control_of_the_talk_sheet_sends_to_all_what_was_meant_for_one(game):
    air = Air()
    host, guest = air.phone("Ann"), air.phone("Boris")
    air.admit(host.set_up(game, ["Ann", "Boris"], [GAMES[game].bots.default] * 2), guest)
    host.tap("deal")
    air.run(3000)
    for to, aside in ((to, aside) for to in (0, 2, 3) for aside in (True, None)):
        opens_talk(guest).send("ui", ui={"talk_to": to, "talk_aside": aside})
        forms = [json.loads(attrs["data-do"]) for tag, attrs in guest.page.tags if tag == "form"]
        assert [(form["do"], form["to"]) for form in forms] == [("whisper", 0)] * len(forms)
        if guest.actions("ui", ui={"talk_aside": False}):
            assert not guest.actions("send_text")
            assert all(each["move"].get("aside") for each in guest.actions("say_word"))
        close_sheets(guest)


@pytest.mark.parametrize("path", OLD_SAVES, ids=lambda path: path.name)
def test_an_old_save_keeps_its_whispers_for_their_two_seats_and_shares_none(path):
    moves = [entry for entry in json.loads(path.read_bytes())["entries"] if "move" in entry]
    [seat, *_] = (e["seat"] for e in moves if e["move"]["type"] == "chat" and "to" in e["move"])
    match = load_match(path.read_bytes())
    [said, *_] = (e["text"] for e in match.log(seat) if e["kind"] == "table_chat" and e["to"])
    phone = HeadlessPhone().tap("go", route="shelf").upload("import_match", path.read_bytes())
    assert said in repr(phone.record.entries)
    file = phone.send("export_match").downloaded()["text"]
    link = read_link(write_link(phone.record), GAMES)
    assert f'"text":"{said}"' not in file + match.save() + write_save(link)
    assert said not in repr(phone.record.revealed_story())
    assert list(load_match(file)._record.replay())


def test_in_python_a_whisper_is_in_two_logs_and_leaves_no_trace_in_a_save():
    match = new_match("lifeboat", list("ABCD"), "s")
    before = match.save()
    match.play(1, {"type": "chat", "to": 2, "text": "psst"})
    assert [seat for seat in (None, 0, 1, 2, 3) if "psst" in repr(match.log(seat))] == [1, 2]
    assert match.save() == before
