"""What bots say, and the trick that two of them play."""

import pytest

from holdout.anarchy.bots.remarks import ALOUD, ASIDE
from holdout.anarchy.bots.temper import TEMPERS
from holdout.games import GAMES
from holdout.runner.simulation import play_out
from holdout_web.i18n.wording import LANGUAGES, texts
from tests.anarchy.phone import PUBLIC, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, Street, has


def answered_by_a_bot(street, at):
    phone = on_screen(street.record, at)
    phone.runner.seats.reseat(BORIS, "here", "sensible")
    phone.settings.speech = True
    start = len(street.record.entries)
    while not any(entry.step.get("seat") == BORIS for entry in street.record.entries[start:]):
        phone.send("tick").wait(100)
    return phone, street.record.story(None, start)


@pytest.mark.parametrize(("at", "heard"), [(ANN, True), (CHEN, False), (PUBLIC, False)])
def test_a_bot_refuses_an_offer_to_its_maker_alone(at, heard):
    street = Street({}, has(money=50), alarm=12).do(ANN, "offer", to=BORIS, ask=50)
    phone, public = answered_by_a_bot(street, at)
    assert (len(street.told("declined", ANN)), public) == (1, [])
    lines = [texts("en")(f"anarchy-voice-sensible-no_fool{each}") for each in ("", ".v2")]
    assert any(line in phone.text for line in lines) == heard
    assert not any(line in str(phone.effects) for line in lines)


def test_a_bot_answers_a_threat_before_the_dice_are_thrown():
    street = Street({}, has("rifle gold")).do(ANN, "threaten", to=BORIS, where="person")
    _, public = answered_by_a_bot(street, PUBLIC)
    assert [event["kind"] for event in public[:3]] == ["table_remark", "defied", "fought"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_occasion_has_a_line_in_each_voice(language):
    t, cast = texts(language), GAMES["anarchy"].bots.cast
    for occasion in (*ALOUD, *ASIDE):
        speakers = [voice for voice in cast if occasion != "own_works" or TEMPERS[voice].makes]
        assert t.has(f"anarchy-remark-{occasion}")
        assert all(t.has(f"anarchy-voice-{voice}-{occasion}") for voice in speakers)


def test_parked_goods_come_back():
    fed = "fridge fridge fridge"
    street = Street(has(f"gold {fed}"), has(fed), has(fed), has(fed))
    play_out(street.record, ["parker", "keeper", "idle", "idle"])
    trades = [(e["give"], e["want"]) for e in street.told("traded", ANN) if e["to"] == BORIS]
    assert trades[0] == (["gold"], [])
    assert ([], ["gold"]) in trades
