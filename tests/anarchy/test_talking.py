"""A person among the town's bots, through the screen."""

import pytest

from tests.anarchy.phone import choose, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, Street, has
from tests.anarchy.talk_gallery import guards_day_off
from tests.web.talk import among_bots, says

PLENTY = "fridge fridge fridge"


def test_a_starving_player_begs_a_supper_in_two_taps():
    street = Street(has(hungry=True), *[has(PLENTY)] * 3, alarm=12)
    phone = among_bots(street.record, [ANN], level="friend")
    assert "You can say: “Feed me tonight!”" in phone.text
    says(phone.tap("panel", panel="plea"), ask="meal", to=BORIS).wait(2000)
    assert street.me(ANN)["fed"]
    assert "Feed me tonight!" not in phone.text


def test_one_who_can_pay_the_shop_is_not_told_to_beg():
    street = Street(has(hungry=True, money=100), shelf=["scraps"], alarm=12)
    assert not among_bots(street.record, [ANN]).actions("panel", panel="plea")


def test_a_shakedown_takes_two_taps_from_the_town():
    street = Street(has("rifle", shown=["rifle"]), has(f"gold {PLENTY}", money=200), alarm=12)
    street.do(CHEN, "done").do(DINA, "done")
    phone = choose(among_bots(street.record, [ANN], level="loner"), keep_tab="town")
    says(choose(phone, sheet="person", who=BORIS), ask="money:50", threat="attack").wait(2000)
    assert (street[BORIS].done, phone.wait(2000).record.state.players[ANN].money) == (True, 50)


def test_a_loan_is_no_gift_and_names_its_debt():
    street = Street(has(PLENTY), has(money=50)).do(
        ANN, "say", to=BORIS, ask="money:20", offer="money:50"
    )
    street.do(BORIS, "answer", word=street.view(ANN)["talk"][0]["id"], reply="agree")
    text = among_bots(street.do(BORIS, "offer", to=ANN, pay=20).record, [ANN], level="idle").text
    assert "Boris gives this on your word" in text
    assert "your promise falls due: “I will pay you $50.”" in text
    assert "Pay by the night of day 4." in text
    assert "gift" not in text


@pytest.mark.parametrize("timed", [False, True])
def test_a_meal_that_a_sleeping_bot_has_agreed_to_needs_no_tap(timed):
    street = Street(has(hungry=True, money=50), has(PLENTY), alarm=12, options={"timed": timed})
    street.do(BORIS, "done").do(CHEN, "done").do(DINA, "done")
    street.do(ANN, "say", to=BORIS, ask="meal", offer="money:50")
    phone = among_bots(street.record, [ANN], level="friend").wait(3000)
    assert street.told("table_answered", ANN)[0]["reply"] == "agree"
    assert (street.me(ANN)["fed"], 'data-tonight="doomed"' in phone.html) == (True, False)


@pytest.mark.parametrize("asleep", [False, True])
def test_a_person_who_agrees_to_feed_a_bot_serves_it_with_that_tap(asleep):
    street = Street(has(PLENTY), has(hungry=True), alarm=12)
    if asleep:
        street.do(ANN, "done")
    phone = among_bots(street.do(BORIS, "say", to=ANN, ask="meal").record, [ANN], level="loner")
    says(phone.wait(60_000), reply="agree").wait(3000)
    assert [event["verdict"] for event in street.told("table_judged", ANN)] == ["kept"]


def test_the_forecast_knows_of_a_meal_that_is_promised_and_not_yet_served():
    street = Street(has(hungry=True), has(PLENTY)).do(BORIS, "say", to=ANN, offer="meal")
    text = among_bots(street.record, [ANN], level="idle").text
    assert "You may die tonight Boris promised to feed you" in text


def test_yesterdays_talk_is_no_news_to_one_who_is_handed_the_phone():
    street = Street(*[has(PLENTY)] * 4).night()
    phone = among_bots(street.record, [ANN, BORIS], level="idle")
    phone.send("look", seat=ANN).send("look", seat=BORIS)
    phone.runner.move(CHEN, {"type": "say", "to": ANN, "offer": "money:20"})
    phone.runner.move(None, {"type": "end_day"})
    phone.runner.move(DINA, {"type": "say", "to": ANN, "offer": "money:50"})
    phone.send("tick").send("look", seat=ANN)
    heard = " ".join(message.text for message in phone.window.messages)
    assert ("$20" in heard, "$50" in heard) == (False, True)


def test_a_player_gathers_a_gang_from_the_strip_and_raids():
    street = guards_day_off()
    phone = among_bots(street.record, [ANN], level="maker")
    assert "Let’s raid the bank!" in phone.text
    questions = []
    for _ in range(30):
        strip = phone.html.partition('id="notes"')[2].partition('class="body"')[0]
        if street.told("raided"):
            break
        if "Take it up" in strip:
            phone.act(phone.actions("moves")[0])
        elif "plea" in strip:
            says(phone.tap("panel", panel="plea"), ask="raid")
        if phone.actions("confirm"):
            questions.append(phone.text)
            phone.tap("confirm")
        phone.wait(6000)
    assert "%" in questions[-1]
    assert ANN in street.told("raided")[0]["seats"]


def test_a_pacifist_is_warned_before_carrying_out_a_threat():
    street = Street(has("fridge", need="pacifist"), has(f"rifle {PLENTY}", money=90), alarm=12)
    phone = among_bots(street.do(ANN, "say", to=BORIS, ask="money:50", threat="attack").record, [0])
    [tap] = [tap for tap in phone.wait(1000).actions("moves") if "attack" in str(tap["moves"])]
    assert phone.window.t("anarchy-breach") in tap["confirm"]


def test_advice_at_dawn_is_a_move_though_a_bot_would_bide_its_time():
    street = Street(has(PLENTY), alarm=12, options={"timed": True})
    phone = among_bots(street.record, [ANN]).send("panel", panel="advice")
    assert "You get $55. An empty place at a table" in phone.text


def test_advice_is_about_the_town_as_its_tap_will_find_it():
    street = Street(has(PLENTY), *[has(PLENTY, money=200)] * 3, alarm=12)
    phone = among_bots(street.record, [ANN]).send("panel", panel="advice")
    before = len(street.record.entries)
    phone.tap("moves")
    assert street.record.entries[before].step["seat"] == ANN


def test_a_starving_player_is_advised_to_ask_for_a_meal():
    street = Street(has(hungry=True, money=30), alarm=12)
    street.do(BORIS, "done").do(CHEN, "done").do(DINA, "done")
    phone = among_bots(street.record, [ANN]).send("panel", panel="advice")
    assert "for a meal. You give $30. Without food you will die tonight." in phone.text


@pytest.mark.parametrize(
    ("move", "knock"),
    [
        ({"type": "offer", "pay": 5}, "An offer from Boris"),
        ({"type": "threaten", "where": "person"}, "A fight awaits your answer"),
    ],
)
def test_a_question_knocks_on_the_apps_own_sheets(move, knock):
    phone = on_screen(Street(has("gold"), has(money=5)).record).tap("panel", panel="menu")
    phone.runner.move(BORIS, move | {"to": ANN})
    assert knock in phone.send("tick").text
    assert "veil" not in phone.tap("uncover").html


def test_a_word_is_answered_above_an_open_sheet():
    phone = choose(on_screen(Street(has("gold")).record), card="gold")
    phone.runner.move(BORIS, {"type": "say", "to": ANN, "ask": "spare"})
    assert "Boris: “Ann, leave" in phone.send("tick").text
    says(phone, reply="agree")
    assert phone.record.view(ANN)["talk"][0]["stage"] == "agreed"
    assert phone.window.ui["sheet"] == "card"
