"""A person outlives a name, a seat, a phone and a match."""

import json
import random

import pytest

from drivers.air import NAMES, Air
from drivers.headless_phone import HeadlessPhone
from drivers.network import NetworkedPhone
from holdout import load_match
from holdout.engine.errors import Refusal
from holdout.engine.files.replay_links import read_link, write_link
from holdout.engine.files.saves import read_save
from holdout.engine.people import SEATED, by_name
from holdout.engine.record import Record
from holdout.engine.tenures import credits_of, tenures
from holdout.games import GAMES
from holdout_web.games import SCREENS
from holdout_web.ui import story
from tests.network.test_linked_play import SHORT, play_out
from tests.network.test_vacancies import wins
from tests.network.test_whispers import whisper, whispers
from tests.web.talk import opens_talk
from tests.web.test_identity import SAMPLES, bring, file_of, link_of, shelf

BOTH_GAMES = pytest.mark.parametrize("game", ["lifeboat", "anarchy"])
DAY = 86_400_000


def dealt(game, names=NAMES[:2], phone=None):
    bots = [GAMES[game].bots.default] * (4 - len(names))
    return (phone or HeadlessPhone()).deal(game, names, bots, SHORT[game])


def played(game, names=NAMES[:2], phone=None):
    return dealt(game, names, phone).finish(random.Random(1))


def play_some(phone, steps, rng):
    while len(phone.record.entries) < steps and not phone.active.over:
        phone.answer(rng) or phone.wait(1000)


def give_to(phone, seat, name):
    phone.fields["newcomer"] = name
    return phone.act({"do": "reseat", "seat": seat, "named": True})


def tally(phone):
    """How many games each name has played."""
    names, words = wins(phone), phone.page.words
    words = words[words.index("Played") :]
    return {name: int(words[words.index(name) + 2]) for name in names}


def evening(air, phones):
    host, *guests = phones
    host.set_up("lifeboat", [], ["easy"] * (4 - len(phones)), SHORT["lifeboat"])
    for guest in guests:
        air.admit(host, guest)
    host.tap("deal")
    air.run(3000)
    play_out(air, phones, random.Random(1))
    air.run(2000)
    for phone in phones[::-1]:
        phone.send("go", route="home").send("leave_table").send("confirm").fields.clear()
        air.run()


@BOTH_GAMES
def test_a_bot_that_makes_the_last_move_takes_neither_the_result_nor_the_row(game):
    phone = dealt(game)
    play_some(phone, 20, random.Random(1))
    for seat in (0, 1):
        phone.send("reseat", seat=seat, bot=GAMES[game].bots.default)
    phone.finish()
    file = file_of(phone)
    assert list(phone.tap("rematch").phone.setup.draft.voters().values()) == ["Ann", "Boris"]
    assert wins(phone) == wins(bring(HeadlessPhone(), file)) == ["Ann", "Boris"]


@BOTH_GAMES
def test_a_match_that_came_by_link_and_then_by_file_keeps_its_bots_and_its_date(game):
    phone = HeadlessPhone()
    phone.phone.device.facts["minutes_east"] = 660
    link = link_of(played(game, phone=phone))
    [title] = (words for words in shelf(phone).page.words if words.startswith("Delete: "))
    assert "15 Jan, 19:" in title
    other = HeadlessPhone().wait(9 * DAY).send("address", fragment=link)
    file = shelf(other).tap("export_match").downloaded()["text"].encode()
    third = bring(HeadlessPhone().wait(20 * DAY), file)
    assert wins(third) == ["Ann", "Boris"]
    assert title in other.page.words
    assert title in third.page.words
    assert title.removeprefix("Delete: ") in third.tap("panel", panel="results").text


@BOTH_GAMES
def test_the_bots_of_an_older_link_do_not_enter_the_history(game):
    record = played(game).record
    record.entries = [e for e in record.entries if e.step.get("note") != SEATED]
    other = HeadlessPhone().send("address", fragment=f"replay={write_link(record)}")
    file = shelf(other).tap("export_match").downloaded()["text"].encode()
    assert wins(bring(HeadlessPhone(), file)) == ["Ann", "Boris"]


@pytest.mark.parametrize("language", ["en", "ru"])
@BOTH_GAMES
def test_the_story_credits_a_newcomer_with_nothing_that_the_last_player_did(game, language):
    phone, rng = HeadlessPhone(language), random.Random(1)
    options = SHORT[game] | ({"days": 6} if game == "anarchy" else {})
    phone.deal(game, ["Boris"], [GAMES[game].bots.default] * 3, options)
    play_some(phone, 40, rng)
    t, screens = phone.window.t, SCREENS[game]
    before = story.whole(screens, phone.record, t)
    give_to(phone, 0, "Zoe").tap("look")
    told = phone.act({"do": "panel", "panel": "story"}).html.rpartition('<ol class="story">')[2]
    earlier = told.partition(t("story-table-renamed", name="Zoe", was="Boris"))[0]
    assert len(earlier) < len(told)
    assert not any(word in earlier for word in ("Zoe", ">You ", ">Вы "))
    phone.send("back").finish(rng)
    after = story.whole(screens, phone.record, t)
    assert after[: len(before)] == before
    assert t("seat-changes") in phone.text
    assert "Zoe" not in phone.tap("replay").send("seek_replay", value="39").text


def test_a_recap_and_the_finale_name_whoever_did_it():
    phone = HeadlessPhone().deal("anarchy", NAMES[:4], options=SHORT["anarchy"])
    rng = random.Random(3)
    while not any(event["kind"] == "fought" for event in phone.record.story(None)):
        phone.answer(rng)
    for seat, name in enumerate(["Wyn", "Xia", "Yan", "Zoe"]):
        give_to(phone, seat, name)
    play = phone.phone.play
    ctx, public = play.context(phone.active, public=True), phone.active.mirror.story(None)
    [fight] = (
        s for s in story.staged(SCREENS["anarchy"], ctx, public) if s.tells[0]["kind"] == "fought"
    )
    assert any(name in fight.caption for name in NAMES[:4])
    assert not any(name in repr(fight) for name in ("Wyn", "Xia", "Yan", "Zoe"))
    attacker = fight.tells[0]["seat"]
    assert f"On the record of this seat ({NAMES[attacker]} and " in phone.finish().text


def test_an_older_record_is_read_by_names_from_its_renames_and_notes():
    record = Record(GAMES["lifeboat"], dealt("lifeboat").record.setup)
    record.note("table_seat_to_bot", seat=0)
    record.rename(2, "Zoe")
    record.note("table_seat_from_bot", seat=2)
    people = [by_name("Ann"), by_name("Boris"), by_name("Zoe"), None]
    assert credits_of(record, bots=[0, 3]) == {"people": people, "ended": None}
    assert [(t.since, t.name, t.bot) for t in tenures(record, [0, 3]) if t.seat == 2] == [
        (0, "Ada", True),
        (2, "Zoe", True),
        (3, "Zoe", False),
    ]


@BOTH_GAMES
def test_the_sample_of_a_match_with_its_people_opens_as_a_save_and_as_a_link(game):
    [path] = SAMPLES.glob(f"save-*-{game}-people.json")
    saved = read_save(path.read_bytes(), GAMES)
    linked = read_link((SAMPLES / f"link-1-{game}-people.txt").read_text("utf-8"), GAMES)
    for record in (saved, linked):
        credited = credits_of(record)
        assert [p and p["name"] for p in credited["people"]] == ["Ann", "Zoe", None, "Dina"]
        assert credited["ended"]["minutes_east"] == 180


@pytest.mark.parametrize(
    "facts",
    [
        {},
        {"people": {"0": {"id": "../owner", "name": "Ann"}}},
        {"people": {"0": {"id": "0" * 16, "name": "\u202eAnn"}}},
        {"people": {"first": None}},
    ],
)
def test_a_save_with_senseless_people_is_refused(facts):
    save = json.loads(file_of(dealt("lifeboat")))
    save["entries"][1]["facts"] = facts
    with pytest.raises(Refusal):
        load_match(json.dumps(save))


def test_a_file_can_neither_rename_the_phones_owner_nor_make_another_phone_theirs():
    ann = HeadlessPhone().send("type_own_name", value="Ann")
    owner, save = ann.phone.library.people.owner, file_of(played("lifeboat", phone=ann))
    assert owner.encode() in save
    assert bring(HeadlessPhone(), save).restart().phone.library.people.owner != owner
    forged = json.loads(file_of(played("lifeboat", ["Mal"], HeadlessPhone().wait(DAY))))
    forged["entries"][1]["facts"]["people"]["0"]["id"] = owner
    assert wins(bring(ann, json.dumps(forged).encode())) == ["Ann", "Boris"]


@BOTH_GAMES
def test_one_result_is_removed_after_a_question_and_stays_removed(game):
    phone = played(game)
    file = file_of(phone)
    played(game, ["Ann", "Chen"], phone.send("leave").wait(DAY))
    shelf(phone).tap("panel", panel="results")
    phone.act(phone.actions("remove_result")[1])
    assert "15 Jan" in phone.window.panels[-1].details["text"]
    assert tally(phone)["Ann"] == 2
    phone.tap("panel", panel="results")
    phone.act(phone.actions("remove_result")[1]).tap("confirm")
    assert tally(phone) == {"Ann": 1, "Chen": 1}
    assert tally(phone.act(phone.actions("open_match")[1])) == {"Ann": 1, "Chen": 1}
    phone.act(phone.actions("delete_match")[1]).tap("confirm")
    assert tally(bring(phone.restart(), file)) == {"Ann": 1, "Chen": 1}


@pytest.mark.parametrize(("language", "you"), [("en", "You"), ("ru", "Вы")])
def test_an_unnamed_person_is_the_phones_owner_and_keeps_the_results_on_giving_a_name(
    language, you
):
    phone = HeadlessPhone(language).set_up("lifeboat", [], options=SHORT["lifeboat"])
    phone.fields.clear()
    phone.tap("add_bot").tap("add_bot").tap("add_bot").tap("deal").finish(random.Random(1))
    assert wins(phone) == [you]
    assert phone.window.t("player-number", number=1) not in phone.tap("panel", panel="results").text
    played("lifeboat", ["Ann"], phone.send("go", route="home"))
    assert tally(phone.send("choose_language", language="en")) == {"Ann": 2}


def test_old_history_joins_the_new_and_outlasts_a_change_of_name_and_of_phone():
    air = Air()
    host = air.add(NetworkedPhone(storage=stored("device-1.json")))
    [(first, second, *_)] = (won["names"] for won in host.phone.library.wins.values())
    host.send("type_own_name", value=first)
    evening(air, [host, guest := air.phone(second)])
    evening(air, [host, guest.send("type_own_name", value="Alex")])
    evening(air, [host, air.phone("Alex")])
    played("lifeboat", ["alex"], host)
    counts = tally(host.restart().send("choose_language", language="en"))
    assert (counts[first], counts["alex"], second in counts) == (4, 5, False)


def stored(sample):
    return json.loads((SAMPLES / sample).read_bytes())


def test_two_sashas_on_two_phones_are_two_people_with_the_games_that_each_played():
    air = Air()
    host, one, other = air.phone("Ann"), air.phone("Sasha"), air.phone("Sasha")
    for guests in ([one], [one], [other], [other, one]):
        evening(air, [host, *guests])
    assert tally(host) == {"Ann": 4, "Sasha": 3, "Sasha (2)": 2}


def test_lifeboats_talk_sheet_and_whispers_name_the_player_beside_the_character():
    air = Air()
    _, boris, chen, _ = air.table()
    faces = opens_talk(boris).html.partition("talk-faces")[2].partition("</div>")[0]
    assert all(name in faces for name in ("Ann", "Chen", "Dina"))
    whisper(boris, 2, "psst")
    air.run(1000)
    assert "(Boris) whispers" in whispers(chen)
    assert "(Chen), psst" in whispers(boris)
