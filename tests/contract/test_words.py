"""Over random play with random talk, in every game: a verdict blames only what someone chose.

`tests/<game>/deeds.py` says from the legal moves alone what keeps a word and what goes against it.
"""

import importlib
import json
import random
from collections import Counter, defaultdict

import pytest

from holdout import IllegalMove
from holdout.engine.files.replay_links import read_link, write_link
from holdout.engine.files.saves import read_save, write_save
from holdout.engine.talk import speaking
from holdout.engine.talk.subjects import TIME_TO_KEEP, Means
from holdout.engine.talk.words import WORD_EVENTS, Duty, answerer, binds, duty_of, is_talk
from holdout.games import GAMES
from tests.contract.kit import clone, deal, take
from tests.contract.test_contract import attempt, scrambled
from tests.contract.test_talk import every_game, played, talkative_play


def deeds_of(game):
    return importlib.import_module(f"tests.{game}.deeds")


def matches(game, count):
    for seed in range(count):
        short = {"days": 4, "timed": seed % 3 == 2} if game == "anarchy" and seed % 4 else None
        record = deal(game, 4 + seed % 3, f"words {seed}", short)
        yield record, talkative_play(record, random.Random(seed), 500)


def verdicts_of(entry):
    return [event.revealed() for event in entry.events if event.kind == "table_judged"]


def watch(record, deeds, step, conduct):
    """Note what the step does about each word that binds, before it is taken."""
    for word in (each.shown() for each in record.state.talk.words):
        duty = duty_of(word)
        if not binds(word) or is_talk(step.get("move")):
            continue
        seen = conduct[word["id"], duty.doer]
        if step.get("seat") == duty.doer:
            seen["against"] += deeds.goes_against(record, duty, step["move"])
            seen["passed up"] += deeds.can_keep(record, duty)
        elif "advance" in step:
            seen["time"] += step["advance"]
            seen["able"] += deeds.can_keep(record, duty) or step["advance"] > record.next_deadline()


@every_game
def test_a_word_is_broken_only_by_choice_and_kept_only_with_nothing_done_against_it(game):
    deeds, found = deeds_of(game), Counter()
    for record, steps in matches(game, 30 if game == "lifeboat" else 16):
        conduct, read = defaultdict(Counter), 1
        for step in steps:
            for verdict in (v for entry in record.entries[read:] for v in verdicts_of(entry)):
                seen = conduct[verdict["word"], verdict["seat"]]
                idled = seen["passed up"] or (seen["able"] and seen["time"] >= TIME_TO_KEEP)
                if verdict["verdict"] == "broken":
                    assert seen["against"] or idled, verdict
                    found["by a move" if seen["against"] else "by neglect"] += 1
                elif verdict["verdict"] == "kept":
                    assert not seen["against"], verdict
                    found["kept"] += 1
            read = len(record.entries)
            watch(record, deeds, step, conduct)
    assert min(found[each] for each in ("by a move", "by neglect", "kept")) >= 5, found


@every_game
def test_what_cannot_be_done_is_not_offered_is_refused_and_waits_for_no_answer(game):
    deeds, refused = deeds_of(game), 0
    for record, steps in matches(game, 4):
        rng = random.Random(0)
        for _ in steps:
            for word in (each.shown() for each in record.state.talk.words):
                if answerer(word) is not None:
                    assert not deeds.is_hopeless(record, duty_of(word)), word
            speakers = record.subjects.speakers(view := record.view(None))
            if len(speakers) < 2 or record.subjects.silence(view) or rng.random() < 0.7:
                continue
            seat, to = rng.sample(speakers, 2)
            listed = speaking.listed(record.subjects, record.view(seat), seat)
            for move in (move for move in listed if move["type"] == "say" and "ask" in move):
                assert not deeds.is_hopeless(record, Duty(move["to"], seat, move["ask"])), move
            for term in deeds.TERMS:
                if deeds.is_hopeless(record, Duty(seat, to, term)):
                    assert not [m for m in listed if (m.get("to"), m.get("offer")) == (to, term)]
                    with pytest.raises(IllegalMove):
                        record.play(seat, {"type": "say", "to": to, "offer": term})
                    with pytest.raises(IllegalMove):
                        record.play(to, {"type": "say", "to": seat, "ask": term})
                    refused += 1
    assert refused > 20


def coming_verdicts(record, seat):
    """What the seat would hear of each word that was given to it, if its time ran out now."""
    heard = {Means.NONE: None, Means.PLAIN: "broken"}
    owed = (word for word in record.state.talk.words if duty_of(word.shown()).other == seat)
    return {word.id: heard.get(word.means, "unmet") for word in owed}


@every_game
def test_a_verdict_tells_nobody_what_the_doer_holds(game):
    unmet = 0
    for record, steps in matches(game, 5):
        rng = random.Random(1)
        for step in steps:
            words = [word.shown() for word in record.state.talk.words if binds(word.shown())]
            if not words or is_talk(step.get("move")) or "move" not in step:
                continue
            seat = duty_of(rng.choice(words)).other
            one, twin = clone(record), scrambled(record, seat, rng)
            take(one, step)
            if attempt(twin, step["seat"], step["move"]):
                continue
            stories = [each.story(seat, len(each.entries) - 1) for each in (one, twin)]
            facts = [[e for e in story if e["kind"] not in WORD_EVENTS] for story in stories]
            if facts[0] == facts[1]:
                assert stories[0] == stories[1]
                assert coming_verdicts(one, seat) == coming_verdicts(twin, seat)
                unmet += "unmet" in coming_verdicts(one, seat).values()
    assert unmet


def outdated(record):
    """Its save, as a release that called every word broken would have written it."""
    save = json.loads(write_save(record))
    for event in (event for entry in save["entries"] for event in entry.get("events", ())):
        if event["kind"] == "table_judged":
            event["facts"]["verdict"] = "broken"
            event.pop("secret", None)
            del event["facts"]["day"]
    return save


@every_game
def test_at_the_end_an_older_saves_verdicts_give_way_to_todays(game):
    record = played(game, 5)
    assert any(verdicts_of(entry) for entry in record.entries)
    old = read_save(json.dumps(outdated(record)), GAMES)
    assert old.entries != record.entries
    assert old.revealed_story() == record.revealed_story()


@every_game
def test_a_stored_word_that_today_has_no_place_for_stops_no_replay(game):
    record = played(game, 6)
    save = json.loads(write_save(record))
    stale = {"seat": 0, "move": {"type": "answer", "word": "1-1-0-aloud-9", "reply": "agree"}}
    heard = {"kind": "table_answered", "facts": {"seat": 0, "to": 1, "reply": "agree"}}
    save["entries"].insert(5, stale | {"events": [heard]})
    save["snapshot"].pop("talk", None)
    old = read_save(json.dumps(save), GAMES)
    assert sum(1 for _ in old.replay()) == len(old.entries)
    assert read_link(write_link(old), GAMES).snapshot() == record.snapshot()
