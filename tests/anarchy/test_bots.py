"""What bots say, and the trick that two of them play."""

import pytest

from holdout.anarchy.bots.remarks import REMARKS, remark
from holdout.engine.crew import play_out
from holdout_web.i18n.wording import LANGUAGES, texts
from tests.anarchy.phone import PUBLIC, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, Street, has


def answered_by_a_bot(street, at):
    phone = on_screen(street.record, at)
    phone.table.reseat(BORIS, "here", "sensible")
    phone.settings.speech = True
    start = len(street.record.entries)
    while not any(entry.step.get("seat") == BORIS for entry in street.record.entries[start:]):
        phone.send("tick").wait(100)
    return phone, street.record.story(None, start)


@pytest.mark.parametrize(("at", "heard"), [(ANN, True), (CHEN, False), (PUBLIC, False)])
def test_a_bot_refuses_an_offer_to_its_maker_alone(at, heard):
    street = Street({}, has(money=50)).do(ANN, "offer", to=BORIS, ask=50)
    phone, public = answered_by_a_bot(street, at)
    assert (len(street.told("declined", ANN)), public) == (1, [])
    assert ("born yesterday" in phone.text) == heard
    assert "born yesterday" not in str(phone.effects)


def test_a_bot_answers_a_threat_before_the_dice_are_thrown():
    street = Street({}, has("rifle gold")).do(ANN, "threaten", to=BORIS, where="person")
    _, public = answered_by_a_bot(street, PUBLIC)
    assert [event["kind"] for event in public[:3]] == ["table_remark", "defied", "fought"]


@pytest.mark.parametrize(
    ("side", "foes", "line"),
    [
        ("attack", set(), "nothing_personal"),
        ("attack", {BORIS}, "grudge"),
        ("defend", {BORIS}, "my_people"),
        ("none", {BORIS}, None),
    ],
)
def test_a_remark_on_taking_sides_needs_only_the_public_view(side, foes, line):
    street = Street(*[has(alliance=0)] * 3).do(ANN, "attack", to=BORIS, where="person")
    move = {"type": "side", "side": side, "fight": street.town.fights[0].id}
    assert remark(street.view(None), move, foes) == line


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_remark_has_its_words(language):
    assert all(texts(language).has(f"anarchy-remark-{line}") for line in REMARKS)


def test_parked_goods_come_back():
    fed = "fridge fridge fridge"
    street = Street(has(f"gold {fed}"), has(fed), has(fed), has(fed))
    play_out(street.record, ["parker", "keeper", "idle", "idle"])
    trades = [(e["give"], e["want"]) for e in street.told("traded", ANN) if e["to"] == BORIS]
    assert trades[0] == (["gold"], [])
    assert ([], ["gold"]) in trades
