"""What table talk keeps to in every game that has it, over random play with random talk."""

import json
import random
from collections import Counter

import pytest
from pydantic import TypeAdapter

from holdout.engine.bot import Decision
from holdout.engine.files.saves import read_save, write_save
from holdout.engine.talk import speaking
from holdout.engine.talk.words import TALK_EVENTS, TalkEvent, answerer, duty_of, is_talk
from holdout.games import GAMES
from holdout.runner.simulation import play_out
from holdout_web.games import SCREENS
from holdout_web.i18n.wording import LANGUAGES, texts
from holdout_web.ui import story
from tests.contract.kit import clone, deal, random_step, seats_of, take
from tests.contract.test_contract import attempt, received, scrambled

every_game = pytest.mark.parametrize("game", GAMES)


def random_talk(record, rng):
    """An answer, a move towards a word, or a new word."""
    words, seat = record.state.talk.words, rng.choice(seats_of(record))
    if words and rng.random() < 0.7:
        word = rng.choice(words).shown()
        if (seat := answerer(word)) is not None:
            moves = speaking.answers(record.subjects, record.view(seat), word)[:3]
        else:
            seat, duty = rng.choice([word["by"], word["to"]]), duty_of(word)
            view = record.view(seat)
            moves = [*filter(None, [record.subjects.towards(view, seat, duty, view["moves"])])]
    elif record.state.talk.today.get(f"say {seat}", 0) < speaking.WORDS_A_DAY:
        moves = speaking.listed(record.subjects, record.view(seat), seat)
        moves = [
            m | {"aside": True} if m["type"] == "say" and rng.random() < 0.3 else m for m in moves
        ]
    else:
        moves = []
    return {"seat": seat, "move": rng.choice(moves)} if moves else None


def talkative_play(record, rng, limit=500):
    for _ in range(limit):
        if record.result():
            return
        step = (rng.random() < 0.5 and random_talk(record, rng)) or random_step(record, rng)
        yield step
        take(record, step)


def played(game, seed):
    record = deal(game, 5, seed, {"timed": False} if game == "anarchy" else {})
    for _ in talkative_play(record, random.Random(seed)):
        pass
    return record


@every_game
def test_the_match_goes_the_same_with_its_talk_left_out(game):
    record = played(game, 1)
    quiet = type(record)(record.game, record.setup)
    for entry in record.entries[1:]:
        if not is_talk(entry.step.get("move")):
            quiet.take(entry.step)
    ruled = [event for event in record.story(0) if event["kind"] not in TALK_EVENTS]
    assert len(ruled) < len(record.story(0))
    assert ruled == quiet.story(0)
    assert record.snapshot() | {"talk": 0} == quiet.snapshot() | {"talk": 0}


@every_game
def test_talk_is_saved_replayed_typed_and_worded(game):
    record = played(game, 2)
    assert sum(1 for _ in read_save(write_save(record), GAMES).replay()) == len(record.entries)
    told = [e.revealed() for entry in record.entries for e in entry.events if e.kind in TALK_EVENTS]
    assert {event["kind"] for event in told} == set(TALK_EVENTS) - {"table_chat"}
    TypeAdapter(list[TalkEvent]).validate_json(json.dumps(told), strict=True, extra="forbid")
    for language in LANGUAGES:
        assert story.whole(SCREENS[game], record, texts(language))


@every_game
def test_what_a_seat_cannot_know_of_cards_or_of_talk_changes_nothing_that_it_receives(game):
    record, rng, ran = deal(game, 5, 3), random.Random(3), Counter()
    for step in talkative_play(record, rng, 200):
        seat = rng.choice([rng.choice(seats_of(record)), step.get("seat") or 0])
        twin = scrambled(record, seat, rng)
        ledger = twin.state.talk
        ledger.words = [word for word in ledger.words if word.is_known_to(seat)]
        ledger.today = {
            key: count
            for key, count in ledger.today.items()
            if key == f"say {seat}" or "aloud" in key or str(seat) in key.split("-")[1:3]
        }
        ran["hidden"] += len(ledger.words) < len(record.state.talk.words)
        assert received(twin, seat) == received(record, seat)
        one, mover = clone(record), step.get("seat")
        if "move" not in step or (mover != seat and is_talk(step["move"])):
            continue
        take(one, step)
        refusal = attempt(twin, mover, step["move"])
        assert mover != seat or refusal is None
        if not refusal and is_talk(step["move"]):
            ran["compared"] += 1
            assert (received(twin, seat), twin.story(seat)) == (
                received(one, seat),
                one.story(seat),
            )
    assert ran["hidden"]
    assert ran["compared"]


@every_game
def test_bots_speak_and_are_answered_before_the_decision_and_keep_their_word(game, monkeypatch):
    rules, rng = GAMES[game], random.Random(4)
    kind = type(rules.bots.make(rules.bots.default, 0, "", None))

    def speak(bot, view, now):
        mine = [word for word in speaking.words_in(view) if word["by"] == view["seat"]]
        asks = [m for m in speaking.listed(bot.subjects, view, view["seat"]) if "ask" in m]
        return Decision(rng.choice(asks)) if asks and not mine and rng.random() < 0.5 else None

    monkeypatch.setattr(kind, "speak", speak)
    seen = Counter()
    for seed in range(2):
        record = deal(game, 5, seed, {"days": 4, "timed": bool(seed)} if game == "anarchy" else {})
        play_out(record, [rules.bots.default] * 5)
        moves = [entry.step["move"] for entry in record.entries if "move" in entry.step]
        assert all(
            moves[n + 1]["type"] == "answer"
            for n, m in enumerate(moves)
            if "ask" in m and is_talk(m)
        )
        events = (event.facts for entry in record.entries for event in entry.events)
        seen.update(facts.get("reply") or facts.get("verdict") for facts in events)
    assert seen["agree"]
    assert seen["refuse"]
    assert seen["kept"] > seen["broken"]
