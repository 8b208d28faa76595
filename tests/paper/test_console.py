"""The master's console, through its screens."""

import json
import random
import re
from pathlib import Path

import pytest

from drivers.headless_phone import HeadlessPhone, ParsedPage
from holdout.anarchy.paper.box import open_box
from holdout.anarchy.paper.codes import code_of, read_code
from holdout_web.i18n.wording import LANGUAGES
from tests.paper.phone import (
    join,
    last_effect,
    note_death,
    note_kindness,
    on_day,
    open_panel,
    pick,
    preparing,
    throw,
)
from tests.web.test_texts import RAW_ID


def projected(phone):
    return " ".join(ParsedPage(last_effect(phone, "project")["html"]).words)


def bells(phone):
    return sum(effect.get("name") == "bell" for effect in phone.effects)


def plain_seats(phone, count):
    """Players whose traits have no bearing on a fight."""
    players = phone.phone.paper.logbook.box.town.players
    plain = ("no_trait", "healer", "iron_gut", "lucky", "gossip", "handy", "frail")
    return [player.seat for player in players if player.trait in plain][:count]


def test_the_booklets_example_comes_out_as_printed():
    phone = on_day(4)
    ann, boris, ally = plain_seats(phone, 3)
    throw(throw(pick(phone, "fight", ann, boris), "attack", 8, "bat"), "defence", 7, "knife")
    join(phone.tap("set_place", home="garage"), "attack", ally, 9).tap("settle_entry")
    assert "wins by 6.3" in phone.text
    assert all(words in phone.text for words in ("16.3", "is wounded", "takes half", "6–7 3"))


def test_a_fight_takes_nine_taps_and_can_be_corrected():
    phone = on_day(4)
    taps, (ann, boris) = phone.taps, plain_seats(phone, 2)
    throw(throw(pick(phone, "fight", ann, boris), "attack", 12, "rifle"), "defence", 3, "sabre")
    phone.tap("set_place", home="garage").tap("settle_entry")
    assert phone.taps - taps == 9
    assert "Broken: Museum sabre" in phone.text
    assert phone.phone.paper.logbook.town.players[boris].wounds == 2
    throw(phone.tap("correct_entry"), "defence", 12).tap("settle_entry")
    assert "A tie" in phone.text
    assert phone.phone.paper.logbook.town.players[boris].wounds == 0


def test_the_bell_rings_once_and_on_time_across_a_reload():
    phone = on_day(1).wait(4 * 60_000).restart()
    assert "6:00" in phone.text
    assert bells(phone.wait(6 * 60_000 - 1)) == 0
    assert bells(phone.wait(1)) == 1
    assert "Evening" in projected(phone)
    assert bells(phone.wait(60_000).restart()) == 1


def test_a_pause_outlives_a_reload():
    phone = on_day(1).wait(60_000).tap("run_clock", running=False).wait(3_600_000).restart()
    assert "9:00" in phone.text
    assert "Paused" in projected(phone)


def test_every_slip_can_be_taken_back():
    phone, pages = on_day(2).wait(60_000).tap("run_clock", running=False), []
    for step in (
        lambda: note_kindness(phone, "fed", 0, 1),
        lambda: pick(phone, "threat", 2, 3).tap("answer_threat", gives_in=True).send("back"),
        lambda: phone.tap("ring_bell"),
        lambda: note_death(phone, 4, "hunger").send("hush"),
        lambda: phone.tap("begin_day"),
        lambda: phone.tap("end_early").tap("confirm"),
    ):
        pages.append(phone.text)
        step()
    for page in reversed(pages):
        last = len(phone.restart().phone.paper.running.slips) - 1
        assert phone.tap("take_slip_back", number=last).restart().text == page


def test_an_earlier_slip_is_taken_back_alone():
    phone = note_death(note_death(on_day(1), 4, "hunger"), 5, "illness")
    phone.tap("take_slip_back", number=1).tap("confirm")
    assert [death["seat"] for death in phone.phone.paper.logbook.deaths] == [5]
    assert "Alive: 27 of 28" in projected(phone)


def test_the_projector_shows_yesterdays_news_and_no_secret():
    phone = note_death(on_day(2).tap("ring_bell"), 0, "hunger").tap("begin_day")
    deck = phone.phone.paper.deck
    tomorrow = deck.name(deck.box.event_on(4))
    assert "The town mourns Аня" in projected(phone)
    assert tomorrow in phone.text
    secrets = [tomorrow, *(deck.name(card.id) for card in deck.pack.of("need", "trait"))]
    for shown in (projected(phone), phone.tap("ui", ui={"projecting": True}).text):
        assert [secret for secret in secrets if secret in shown] == []


def test_the_first_morning_has_its_own_news_to_read_out():
    text = preparing().tap("open_console").tap("begin_day").text
    assert text.index("Government flees!") < text.index("Tomorrow")


def test_the_last_evening_says_how_to_find_the_winners():
    assert "Help has arrived" not in on_day(12).tap("ring_bell").text
    assert "Help has arrived" in on_day(13).tap("ring_bell").text


@pytest.mark.parametrize("day", [2, 4])
def test_a_verdict_says_when_the_gentle_start_has_softened_it(day):
    phone = on_day(day)
    throw(throw(pick(phone, "fight", *plain_seats(phone, 2)), "attack", 12, "rifle"), "defence", 2)
    assert ("at most half is taken" in phone.tap("settle_entry").text) == (day == 2)


def test_a_death_is_answered_with_where_the_cards_go():
    phone = note_death(on_day(1), 0, "hunger")
    assert "Аня: the cards and money go to the neighbours" in phone.text


def test_a_won_raid_raises_the_banks_defence():
    phone = throw(pick(on_day(1), "raid", 0), "attack", 12, "rifle")
    guard = phone.phone.paper.logbook.guard
    for seat in (1, 2, 3):
        join(phone, "attack", seat, 12, "rifle")
    assert "The bank is cracked" in phone.tap("set_bank", dice=2).tap("settle_entry").text
    assert f"defence +{guard + 2}" in projected(phone)


def test_an_assistants_phone_opens_the_same_game_from_the_booklet():
    master = on_day(6)
    booklet = last_effect(master.send("back").tap("print_kit", part=None), "print")["html"]
    link = re.search(r'data-code="https://example.org/holdout/#(.*?)"', booklet)[1]
    typed = open_panel(HeadlessPhone("en").tap("go", route="paper/anarchy"), "paper_code")
    typed.fields["paper-code"] = code_of(master.phone.paper.plan())
    for phone in (HeadlessPhone("en").start(fragment=link), typed.tap("assist")):
        for _ in range(5):
            phone.tap("turn_to_day", by=1)
        ours, theirs = phone.restart().phone.paper, master.phone.paper
        assert theirs.deck.morning(6)[0] in phone.text
        assert [p.trait for p in ours.logbook.town.players] == [
            p.trait for p in theirs.logbook.town.players
        ]


def test_a_game_in_progress_is_replaced_only_if_the_master_agrees():
    phone = on_day(2).send("back")
    assert "Day 2 of 13" in phone.tap("open_console").text
    assert "will be lost" in phone.send("back").tap("deal_again").tap("open_console").text
    assert "Day 2 of 13" in phone.send("back").tap("go", route="console/anarchy").text


def test_the_debrief_is_given_what_the_console_saw():
    phone = note_kindness(on_day(2, players=5), "fed", 0, 1)
    pick(phone, "threat", 2, 0).tap("answer_threat", gives_in=True).send("back")
    open_panel(phone, "paper_person", seat=4)
    phone.tap("note_slip", slip={"kind": "away", "seat": 4, "wounds": 0})
    open_panel(note_death(phone, 3, "hunger"), "paper_count")
    assert "both figures are needed" in phone.tap("note_count").text
    phone.fields |= {f"{name}-{seat}": str(seat) for name in ("worth", "food") for seat in range(3)}
    chronicle = phone.tap("note_count").phone.paper.chronicle()
    assert [(d["kind"], d["seat"], d["to"]) for d in chronicle["doings"]] == [
        ("fed", 0, 1), ("threatened", 2, 0), ("robbed", 2, 0),
    ]  # fmt: skip
    assert chronicle["deaths"] == [{"day": 2, "seat": 3, "cause": "hunger", "by": None}]
    assert chronicle["seats"] == [0, 1, 2, 3]
    assert chronicle["censuses"][1]["worths"] == [0, 1, 2, None, None]
    assert "traded" not in chronicle["watched"]
    phone.tap("end_early").tap("confirm").tap("ui", ui={"debrief_named": True})
    first = projected(phone)
    assert projected(phone.tap("ui", ui={"debrief_at": 1})) != first
    assert "Гриша" in last_effect(phone.tap("print_debrief"), "print")["html"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_tapping_at_random_breaks_nothing_and_a_reload_loses_nothing(language):
    rng, phone = random.Random(language), preparing(language, 6).tap("open_console")
    for _ in range(500):
        assert not RAW_ID.search(phone.text), RAW_ID.search(phone.text)
        if phone.window.page != "console":
            phone.send("go", route="console/anarchy")
        name = rng.choice(sorted({action["do"] for action in phone.actions()}))
        phone.act(rng.choice(phone.actions(name))).wait(rng.choice([0, 0, 90_000]))
    before = phone.phone.paper.chronicle()
    assert phone.restart().phone.paper.chronicle() == before


def test_a_stored_game_and_its_printed_code_go_on_opening_the_same_deal():
    sample = json.loads((Path(__file__).parents[1] / "samples/paper-3.json").read_text("utf-8"))
    phone = HeadlessPhone("en", sample["storage"], resume="console/anarchy")
    assert "Day 4 of 13" in phone.text
    assert "Alive: 7 of 8" in projected(phone)
    assert len(phone.phone.paper.logbook.doings) == 6
    for box in (phone.phone.paper.logbook.box, open_box(read_code(sample["code"], None))):
        assert [box.event_on(day) for day in range(2, 14)] == sample["events"]
        for player, dealt in zip(box.town.players, sample["hands"], strict=True):
            hand = box.hand(player.seat)
            assert [*hand.goods, *hand.valuables, player.need, player.trait] == dealt
