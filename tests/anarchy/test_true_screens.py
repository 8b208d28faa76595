"""What a screen says is what then happens."""

import re
from typing import get_args

import pytest

from holdout.anarchy.moves.dispatch import MOVES
from holdout.anarchy.types.moves import DeedName
from holdout.games import GAMES
from holdout_web.i18n.wording import LANGUAGES
from tests.anarchy.phone import PUBLIC, SHARED, choose, make, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, Street, has
from tests.anarchy.test_screens import RAW_ID

TIMED = {"timed": True}
ALLY = has(alliance=0)


def text_of(street, at=ANN):
    return on_screen(street.record, at).text


def test_whoever_threatens_is_not_told_that_they_are_threatened() -> None:
    street = Street().do(ANN, "threaten", to=BORIS, where="person")
    assert "Boris is weighing up your threat" in text_of(street)
    assert "Boris, answer: Ann is threatening you!" in text_of(street, SHARED)


def test_the_dice_tell_the_winner_you_win() -> None:
    street = Street(dice=[4, 4, 3, 3]).do(ANN, "attack", to=BORIS, where="person")
    assert "You win" in choose(on_screen(street.record), keep_tab="news").text
    assert "Ann wins" in choose(on_screen(street.record, BORIS), keep_tab="news").text


def test_a_starving_owner_is_told_that_she_eats_and_her_neighbour_why_he_does_not():
    street = Street(has("flat scraps", hungry=True, money=99), has(host=ANN))
    assert "You will live through tonight" in text_of(street)
    assert "will not go round" in text_of(street, BORIS)
    assert "Eat before" not in text_of(street, BORIS)


def test_where_a_neighbour_would_eat_her_card_the_remedy_is_to_eat_now():
    street = Street(has("flat scraps", hungry=True, money=99), has(host=ANN), rules=1)
    phone = on_screen(street.record)
    assert ("You will die tonight" in phone.text, "Find food" in phone.text) == (True, False)
    assert "You will live through tonight" in make(phone, "eat").text


def test_an_invitation_is_shown_only_if_it_might_feed_and_promises_nothing():
    street = Street(has("flat", hungry=True), has(host=ANN), {}, has(naked=True))
    street.do(BORIS, "orders", guests=[ANN]).do(DINA, "orders", guests=[ANN])
    assert not re.search("invited you|may die", text_of(street))
    text = text_of(street.do(CHEN, "orders", guests=[ANN]))
    assert re.search("You may die tonight.*Chen invited you to supper, but may have no", text)


def test_someone_with_no_food_is_not_offered_to_invite():
    phone = choose(choose(on_screen(Street().record), keep_tab="town"), sheet="person", who=BORIS)
    assert ("Buy a meal" in phone.text, "Invite to my table" in phone.text) == (True, False)


def test_the_last_day_speaks_of_the_need_and_not_of_tomorrow():
    phone = on_screen(Street(has(need="magpie"), day=13, options=TIMED).record)
    assert "tomorrow" not in phone.text
    assert re.search("You will live, but not win.*your need will be unmet", phone.text)
    assert "not win" in phone.actions("moves")[-1]["confirm"]


def test_the_last_evenings_upkeep_is_counted_against_a_need_for_money():
    assert "not win" in text_of(Street(has("mansion", need="miser", money=100), day=13))
    assert "not win" not in text_of(Street(has(need="miser", money=100), day=13))


def test_an_act_that_breaks_a_need_asks_first():
    street = Street(has(need="pacifist"))
    phone = on_screen(street.record).send("ui", ui={"sheet": "fight", "who": BORIS})
    phone.act(phone.actions("moves")[-1])
    assert ("you could no longer win" in phone.text, street.told("attacked")) == (True, [])


def test_agreeing_to_what_breaks_a_need_asks_first():
    street = Street(has("gold", need="magpie"), has(money=200))
    street.do(BORIS, "offer", to=ANN, want=["gold"], pay=200)
    assert "after this it will not be" in on_screen(street.record).actions("moves")[1]["confirm"]


def test_killing_ones_ward_asks_first():
    street = Street(has(need="guardian", ward=BORIS), has(wounds=1), dice=[6, 6, 1, 1])
    phone = on_screen(street.do(ANN, "attack", to=BORIS, where="person").record)
    [kill] = [tap for tap in phone.actions("moves") if tap["moves"][0][1].get("kill")]
    assert "you could no longer win" in kill["confirm"]


@pytest.mark.parametrize("need", ["no_need", "hermit", "magpie"])
def test_a_refugee_is_not_told_that_she_can_win(need):
    street = Street(has(dead=True, need=need), *[has("tins")] * 3, day=12)
    phone = on_screen(street.do(ANN, "come_back").night().record)
    assert "your need" not in phone.text
    text = choose(phone, sheet="role").text
    assert ("you cannot win" in text, re.search("To win|Met, for now", text)) == (True, None)


def any_food(cards, pay=100, want=("food:1",)):
    return Street(has(cards), has(money=pay)).do(BORIS, "offer", to=ANN, want=[*want], pay=pay)


def test_an_offer_for_any_food_names_the_card_that_will_go():
    street = any_food("fridge")
    worth = street.town.pack.worth("fridge")
    assert re.search(rf"You give\s+worth \${worth} Hypermarket fridge", text_of(street))


def test_the_giver_chooses_the_food():
    street = any_food("scraps tins")
    phone = choose(choose(on_screen(street.record), sheet="food"), food=["tins"])
    make(phone, "accept")
    assert (street.cards(ANN), street.cards(BORIS)) == ("scraps", "tins")


def test_the_food_that_is_named_is_one_that_the_ceiling_allows():
    street = any_food("scraps rusks", pay=150)
    make(on_screen(street.record), "accept")
    assert street.cards(BORIS) == "rusks"


def test_each_of_two_wishes_gets_a_card_of_its_own():
    street = any_food("scraps tins fridge", want=["food:1", "food:3"])
    phone = choose(choose(on_screen(street.record), sheet="food"), food=["fridge", "scraps"])
    make(choose(phone, sheet=None), "accept")
    assert street.cards(BORIS) == "fridge scraps"


@pytest.mark.parametrize("cards", [["scraps"], ["gold"], ["fridge"], ["nonsense"], ["tins"] * 2])
def test_a_choice_that_does_not_meet_the_wish_is_refused(cards):
    street = any_food("scraps tins gold", want=["food:2"])
    code = street.refusal(ANN, "accept", deal="1-trade-0", cards=cards)
    assert code == ("bad_amount" if cards[1:] else "card_not_held")


def test_the_chosen_food_is_what_goes_once_the_others_have_agreed():
    street = Street(has("scraps tins"), ALLY, ALLY)
    street.do(BORIS, "offer", to=ANN, deed="ally", want=["food:1"])
    street.do(ANN, "accept", deal="1-ally-0", cards=["tins"]).do(CHEN, "accept", deal="1-ally-0")
    assert street.cards(BORIS) == "tins"


def test_robbing_an_ally_shows_that_the_others_may_defend_her_and_no_walls():
    street = Street(ALLY, has("bunker", alliance=0), ALLY, ALLY)
    ui = {"sheet": "fight", "who": BORIS, "where": "home"}
    phone = on_screen(street.record).send("ui", ui=ui)
    assert "Chen and Dina are close to you both" in phone.text
    assert re.search(r"If they all defend \d% .* If nobody steps in 44%", phone.text)
    assert not re.search("The walls defend|all join in", phone.text)


@pytest.mark.parametrize("at", [ANN, SHARED])
def test_a_threats_odds_say_what_they_leave_out(at):
    street = Street({}, has("rifle")).do(BORIS, "threaten", to=ANN, where="person")
    assert "The odds leave out hidden weapons" in text_of(street, at)


def test_a_question_counts_down_to_dusk_if_that_comes_first():
    street = Street(options=TIMED)
    street.record.advance(578_000)
    phone = on_screen(street.do(BORIS, "threaten", to=ANN, where="person").record)
    assert set(re.findall(r"\d:\d\d", f"{phone.text} {text_of(street, CHEN)}")) == {"0:22"}
    street.record.advance(22_000)
    assert street.told("gave_in")


def test_a_stopped_clock_says_so_and_shows_what_is_left():
    threatened = Street(options=TIMED).do(BORIS, "threaten", to=ANN, where="person")
    ruled = Street(options=TIMED | {"human_master": True}).do(0, "pause", paused=True)
    ruled.record.advance(60_000)
    paused = on_screen(Street(options=TIMED).record).send("pause", paused=True)
    for phone in (on_screen(threatened.record, SHARED), on_screen(ruled.record, BORIS), paused):
        assert re.search(r"10:00\s+stopped", phone.text)
        assert "data-deadline" not in phone.html
    assert "stopped" not in text_of(threatened)


def test_on_a_stocktaking_day_nothing_leads_to_the_shop():
    street = Street(has("gold flat", hungry=True), event="stocktaking", shelf=["tins"])
    phone = on_screen(street.record)
    assert not re.search("Find food|Sell something", phone.text)
    assert "Whom to ask?" in choose(phone, sheet="canteen").text
    assert "Sell to the bank" not in choose(choose(phone, sheet=None), card="gold").text
    text = choose(choose(phone, sheet=None), keep_tab="shop").text
    assert ("The shop is closed today." in text, "Set of tins" in text) == (True, False)


@pytest.mark.parametrize("fee", [0, 10])
def test_the_dock_shows_the_cure_and_not_the_failure_before_it(fee):
    street = Street(has(ill_until=5, money=10), has("medic"), has("medic first_aid_kit medicine"))
    street.deal(ANN, BORIS, deed="cure").deal(CHEN, ANN, deed="cure", mine=True, ask=fee)
    assert re.search('"an-answer"[^>]*>Chen cures you', on_screen(street.record).html)


def test_a_refusal_leaves_the_dock_once_anything_else_happens_to_its_maker():
    street = Street().do(ANN, "offer", to=BORIS, ask=5).do(BORIS, "decline", deal="0-trade-1")
    assert "an-answer" not in on_screen(street.do(CHEN, "orders", guests=[ANN]).record).html


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("deed", get_args(DeedName))
def test_the_masters_desk_says_what_each_offer_is(language, deed):
    boris = has("flat chemist bat:0", alliance=0, wounds=1, ill_until=5, wear=2, money=7)
    works = [{"kind": "lab", "product": "dose", "crew": [BORIS]}] * (deed == "fix_works")
    street = Street({}, boris, has("flat"), ALLY, ALLY, works=works, options={"human_master": True})
    terms = {"works": "lab", "card": "dose" if deed == "works" else "bat:0"}
    to = DINA if deed == "expel" else CHEN
    street.do(BORIS, "offer", to=to, deed=deed, pay=7 * (deed == "trade"), **terms)
    text = on_screen(street.record, 0, language).text
    assert not re.search(f"nothing|ничего|{RAW_ID.pattern}", text)
    assert re.search(
        r"(Open offers|Открытые предложения) [^.]*Boris.*(answer: \w|\w ещё дума)", text
    )


@pytest.mark.parametrize("options", [{}, TIMED])
def test_nobody_is_called_to_a_phone_that_shows_anothers_hand(options):
    street = Street(options=options).do(CHEN, "threaten", to=BORIS, where="person")
    phone = on_screen(street.record, SHARED).send("look", seat=ANN)
    assert ("Boris, answer" in phone.text, "an-alarm" in phone.html) == (False, False)
    assert len(phone.actions("put_down")) == 2
    assert phone.act(phone.actions("put_down")[-1]).active.seat is None


def test_no_move_that_parts_with_cards_or_money_goes_without_a_pin():
    street = Street()
    free = {
        kind
        for kind in MOVES
        if not street.record.game.costs_cards(street.view(None), {"type": kind})
    }
    assert free == {"done", "seen", "defy", "side"}


@pytest.mark.parametrize(
    ("change", "shown"), [({"bonus": 7}, "+7"), ({"name_en": "Cudgel"}, "Cudgel")]
)
def test_a_ware_is_drawn_from_the_pack_in_play_and_not_from_the_last_one(change, shown):
    pack = GAMES["anarchy"].own_pack()
    weapons = [row | change if row["id"] == "bat" else row for row in pack["weapons"]]
    assert shown not in text_of(Street(shelf=["bat"]), PUBLIC)
    assert shown in text_of(Street(shelf=["bat"], pack=pack | {"weapons": weapons}), PUBLIC)
