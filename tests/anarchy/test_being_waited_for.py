"""With no clock, among bots: the screen says what is happening, and who the town waits for."""

import pytest

from holdout.engine.bot import Decision
from holdout.engine.record import Record, arrange
from holdout.games import GAMES
from holdout_web.features.play import advice_page
from tests.anarchy.phone import choose, make, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, NAMES, Street, has
from tests.anarchy.talk_gallery import under_attack
from tests.web.talk import among_bots, says

PLENTY = "fridge fridge fridge"


def advice(phone):
    return phone.send("panel", panel="advice")


def test_one_under_attack_is_told_by_whom_and_how_to_go_on():
    phone = under_attack()
    assert "Boris attacks you! You can say: “Back me in the fight!”" in phone.text
    assert ">Go on without asking<" in phone.html
    assert "Dina has an offer for after the fight." in phone.text
    assert 'data-question="offer"' not in phone.html
    assert "You can say" not in phone.tap("panel", panel="plea").text


def test_the_fight_goes_on_when_the_only_helper_has_refused():
    phone = under_attack()
    says(phone.tap("panel", panel="plea"), ask="back", to=CHEN).wait(20_000)
    story = phone.record.story(ANN)
    assert [e["reply"] for e in story if e["kind"] == "table_answered"] == ["refuse"]
    assert any(event["kind"] == "fought" for event in story)


def test_advice_under_attack_leads_on():
    phone = under_attack()
    for _ in range(10):
        if "Do that" not in advice(phone).text:
            break
        phone.act(phone.actions("moves")[0]).wait(5000)
    assert "Ask for help if you want it" in phone.text
    assert "I would wait" not in phone.text
    phone.tap("say_nothing").wait(20_000)
    assert any(event["kind"] == "fought" for event in phone.record.story(ANN))


def test_advice_to_the_dead_who_have_voted_is_to_let_the_day_pass():
    street = Street(has(dead=True), *[has(PLENTY)] * 3, options={"refugees": True})
    phone = make(among_bots(street.record, [ANN]), "vote").wait(5000)
    assert "The game is waiting for you" in advice(phone).text
    make(phone, "done").wait(60_000)
    assert street.town.day == 4


def test_an_offer_that_could_not_be_taken_is_not_told_as_refused():
    street = Street(has(PLENTY), has(PLENTY)).do(BORIS, "offer", to=ANN, deed="meal", mine=True)
    street.do(ANN, "eat", card="fridge", seats=[ANN])
    phone = among_bots(street.record, [ANN], level="idle").wait(5000)
    text = phone.send("panel", panel="story").text
    assert "Boris makes an offer that you cannot take up." in text
    assert "Boris down" not in text
    assert sum(1 for _ in street.record.replay()) == len(street.record.entries)


def test_a_refusal_cannot_be_passed_off_as_no_choice():
    street = Street(has(), has(money=5)).do(BORIS, "offer", to=ANN, pay=5)
    street.do(ANN, "decline", deal=street.town.deals[0].id, unable=True)
    assert "unable" not in street.told("declined", ANN)[0]


def test_what_is_at_stake_is_not_told_as_missing():
    ann = has("medic first_aid_kit medicine fridge", money=170, ill_until=5)
    street = Street(ann, has(alliance=0), has(alliance=0)).do(BORIS, "attack", to=ANN, where="home")
    assert street.refusal(ANN, "work", deed="cure", to=ANN) == "at_stake_in_a_fight"
    phone = choose(on_screen(street.record), keep_tab="shop")
    assert "Your $170 is at stake in a fight" in phone.text
    phone.send("ui", ui={"sheet": "deal", "who": DINA, "deed": "trade"})
    assert "an-amount" in phone.html
    assert "You have $0" not in phone.text


@pytest.mark.parametrize("timed", [False, True])
def test_the_first_day_says_that_the_bots_wait(timed):
    game = GAMES["anarchy"]
    record = Record(game, arrange(game, NAMES[:4], {"timed": timed}, "first day"))
    phone = among_bots(record, [ANN]).wait(5000)
    assert ("the bots wait for your first move" in phone.text) != timed


@pytest.mark.parametrize("kind", ["answer", "say"])
def test_advice_to_name_a_price_or_to_speak_has_its_words(monkeypatch, kind):
    street = Street(has(PLENTY), has(money=50)).do(BORIS, "say", to=ANN, ask="meal")
    word = street.view(ANN)["talk"][0]["id"]
    move = {
        "answer": {"type": "answer", "word": word, "reply": "price", "price": "money:20"},
        "say": {"type": "say", "to": BORIS, "ask": "money:20"},
    }[kind]
    monkeypatch.setattr(advice_page, "advise", lambda *_: Decision(move))
    assert (
        "Answer: “Boris, give me $20" in advice(among_bots(street.record, [ANN], level="idle")).text
    )
