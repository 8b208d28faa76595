"""A person among the town's bots, through the screen."""

import pytest

from tests.anarchy.phone import choose, on_screen
from tests.anarchy.street import ANN, BORIS, Street, has
from tests.anarchy.talk_gallery import guards_day_off
from tests.web.talk import among_bots, says

PLENTY = "fridge fridge fridge"


def test_a_starving_player_begs_a_supper_in_two_taps():
    street = Street(has(hungry=True), *[has(PLENTY)] * 3, alarm=12)
    phone = among_bots(street.record, [ANN], level="friend")
    assert "Feed me tonight!" in phone.text
    says(phone.tap("panel", panel="plea"), ask="meal", to=BORIS).wait(2000)
    assert street.me(ANN)["fed"]
    assert "Feed me tonight!" not in phone.text


def test_one_who_can_pay_the_shop_is_not_told_to_beg():
    street = Street(has(hungry=True, money=100), shelf=["scraps"], alarm=12)
    assert not among_bots(street.record, [ANN]).actions("panel", panel="plea")


def test_a_shakedown_takes_two_taps_from_the_town():
    street = Street(has("rifle", shown=["rifle"]), has(f"gold {PLENTY}", money=200), alarm=12)
    phone = choose(among_bots(street.record, [ANN]), keep_tab="town")
    says(choose(phone, sheet="person", who=BORIS), ask="money:50", threat="attack").wait(2000)
    assert "Boris offers a gift" in phone.text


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


def test_a_starving_player_is_advised_to_ask_for_a_meal():
    street = Street(has(hungry=True, money=30), alarm=12)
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
    phone.table.move(BORIS, move | {"to": ANN})
    assert knock in phone.send("tick").text
    assert "veil" not in phone.tap("uncover").html


def test_a_word_is_answered_above_an_open_sheet():
    phone = choose(on_screen(Street(has("gold")).record), card="gold")
    phone.table.move(BORIS, {"type": "say", "to": ANN, "ask": "spare"})
    assert "Boris: “Ann, leave" in phone.send("tick").text
    says(phone, reply="agree")
    assert phone.record.view(ANN)["talk"][0]["stage"] == "agreed"
    assert phone.window.ui["sheet"] == "card"
