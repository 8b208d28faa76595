"""Bots remember what was done to them, and can be dealt with."""

from collections import Counter

import pytest

from holdout import new_match
from holdout.lifeboat.bots.remarks import REMARKS
from holdout.lifeboat.cards import CHARACTERS
from holdout.runner.simulation import play_out
from holdout_web.i18n.wording import LANGUAGES, texts
from holdout_web.ui import talk_lines
from tests.contract.kit import deal
from tests.lifeboat.voyage import afloat

sensible = pytest.mark.parametrize("level", ["normal", "hard"])


def would(boat, name, level="normal"):
    return boat.match.bot_move(boat.seats[name], level)


def a_day_passes(boat):
    day = boat.view()["day"]
    while boat.view()["day"] == day or boat.asking != "turn":
        seat = boat.match.waiting_on()[0]
        moves = boat.match.legal(seat)
        boat.match.play(seat, next((m for m in moves if m["type"] == "rest"), moves[0]))
    return boat


@pytest.fixture(scope="module")
def stories():
    records = [deal("lifeboat", 6, seed) for seed in range(3)]
    for record in records:
        play_out(record, ["normal", "hard"] * 3)
    return [record.story(None) for record in records]


@sensible
def test_it_backs_whoever_was_generous_to_it(level):
    def answer(generous):
        boat = afloat(lauren="closed water water jewels")
        if generous:
            boat.play("lauren", "offer", "captain", closed=["water", "water", "jewels"])
            boat.play("captain", "accept")
        return would(boat.fight("lauren", "frenchy"), "captain", level)

    assert [answer(True), answer(False)] == [{"type": "join", "side": "attack"}, {"type": "pass"}]


@sensible
def test_it_does_not_pick_the_fight_that_it_has_just_lost(level):
    def picks_on_lauren(beaten):
        boat = afloat(turn="mate", mate="open jewels jewels", lauren="open jewels")
        if beaten:
            boat.fight("mate", "lauren", "jewels").play("captain", "join", side="defence")
        a_day_passes(boat.pass_while("fight"))
        while boat.waiting != ["mate"]:
            boat.play(boat.waiting[0], "rest")
        move = would(boat, "mate", level)
        return move["type"].startswith("demand") and move["target"] == "lauren"

    assert [picks_on_lauren(False), picks_on_lauren(True)] == [True, False]


def test_it_names_a_price_and_takes_no_word_from_one_who_broke_theirs():
    def reply(treacherous):
        boat = afloat(lauren="open cash painting_3")
        if treacherous:
            boat.play("lauren", "say", to=boat.seats["frenchy"], offer="spare")
        boat.fight("lauren", "frenchy").play("lauren", "say", to=boat.seats["captain"], ask="back")
        return would(boat, "captain")["reply"]

    assert [reply(False), reply(True)] == ["price", "refuse"]


def test_it_does_not_promise_its_one_card_to_two_helpers():
    boat = afloat(turn="mate", stephen="open jewels; closed preserver")
    boat.fight("mate", "stephen", "jewels")
    boat.play("stephen", "say", to=boat.seats["kid"], ask="back", offer="card:preserver")
    boat.play("kid", "answer", word=boat.view()["talk"][0]["id"], reply="agree")
    boat.play("stephen", "say", to=boat.seats["captain"], ask="back")
    word = boat.view()["talk"][1]["id"]
    boat.play("captain", "answer", word=word, reply="price", price="card:preserver")
    assert would(boat, "stephen")["reply"] == "refuse"


def test_bots_talk_and_none_asks_again_for_what_was_just_refused(stories):
    refusals = 0
    for story in stories:
        day, refused, words = 0, {}, {}
        for event in story:
            day = event["day"] if event["kind"] == "dawn" else day
            if event["kind"] == "table_said":
                words[event["word"]] = wish = (event["seat"], event["to"], event["ask"])
                assert day - refused.get(wish, -2) >= 2, event
            if event["kind"] == "table_answered" and event["reply"] == "refuse":
                refused[words[event["word"]]] = day
        refusals += len(refused)
    assert refusals > 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_castaway_has_a_voice_and_no_line_comes_twice_in_a_day(stories, language):
    t = texts(language)
    voices = [(n, each) for n in CHARACTERS for each in REMARKS if each != "pilfer" or n == "kid"]
    own = [t(f"lifeboat-voice-{name}-{occasion}") for name, occasion in voices]
    assert len(set(own)) == len(own)
    for story in stories:
        remarks = (event for event in story if event["kind"] == "table_remark")
        said = Counter((e["day"], talk_lines.remark(t, "lifeboat", e)) for e in remarks)
        assert {count for (_, line), count in said.items() if line} == {1}


def test_a_program_can_play_a_whole_game_by_asking_what_a_bot_would_do():
    match = new_match("lifeboat", list("ABCD"), "advice", {"short_game": True})
    for _ in range(600):
        if match.result():
            break
        seat = match.waiting_on()[0]
        match.play(seat, match.bot_move(seat))
    assert match.result()
