"""What bots say, and the trick that two of them play."""

import pytest

from holdout.anarchy.bots import new_bot
from holdout.anarchy.bots.remarks import REFUSALS, REMARKS, remark
from holdout.engine.crew import play_out
from holdout_web.wording import LANGUAGES, texts
from tests.anarchy.street import ANN, BORIS, CHEN, Street, has


def decision(street, bot):
    return bot.choose(street.view(bot.seat), 0)


def test_a_refusal_is_spoken_once_a_day_and_says_nothing_of_the_offer():
    lines = set()
    for sender, terms in ((ANN, {"ask": 5}), (CHEN, {"want": ["gold"]}), (ANN, {"ask": 999})):
        street = Street({}, has("gold", money=50)).do(sender, "offer", to=BORIS, **terms)
        bot = new_bot("sensible", BORIS, "seed", street.town.pack)
        bot.foes.add(CHEN)
        lines.add(decision(street, bot).remark)
        assert decision(street, bot).remark is None
    assert len(lines) == 1
    assert lines < set(REFUSALS)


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
    assert remark(street.view(None), CHEN, move, foes) == line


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
