"""Words in the boat: when each is kept or broken, and who learns of it."""

import pytest

from holdout import IllegalMove
from tests.lifeboat.voyage import QUIET, afloat


def say(boat, who, to, **terms):
    return boat.play(who, "say", to=boat.seats[to], **terms)


def answer(boat, who, reply, **fields):
    return boat.play(who, "answer", word=boat.view(who)["talk"][-1]["id"], reply=reply, **fields)


def verdicts(boat, viewer=None):
    return [(event["term"], event["verdict"]) for event in boat.told("table_judged", viewer)]


def refusal(boat, who, kind, **fields):
    before = boat.match.save()
    with pytest.raises(IllegalMove) as refused:
        boat.play(who, kind, **fields)
    assert boat.match.save() == before
    return refused.value.code


def to_the_next_day(boat):
    day = boat.view()["day"]
    while boat.view()["day"] == day:
        seat = boat.match.waiting_on()[0]
        boat.match.play(seat, boat.match.legal(seat)[0])


def backed(**cards):
    boat = afloat(**cards).fight("lauren", "kid")
    say(boat, "lauren", "mate", ask="back", offer="card:water")
    answer(boat, "mate", "agree")
    return boat.play("mate", "join", side="attack").pass_while("fight")


def test_help_is_paid_for_once_it_has_been_given():
    boat = backed(lauren="open water")
    assert [word["stage"] for word in boat.view()["talk"]] == ["owed"]
    boat.play("lauren", "offer", "mate", open=["water"]).play("mate", "accept")
    assert verdicts(boat) == [("back", "kept"), ("card:water", "kept")]
    assert "talk" not in boat.view()


def test_a_debt_is_broken_when_the_next_day_ends():
    boat = backed(lauren="open water", navigation=[QUIET])
    to_the_next_day(boat)
    assert verdicts(boat) == [("back", "kept")]
    to_the_next_day(boat)
    assert verdicts(boat)[1:] == [("card:water", "broken")]


def test_only_the_debtor_hears_whether_a_closed_card_could_have_paid():
    heard = []
    for card in ("water", "cash"):
        boat = afloat(lauren=f"closed {card}", provisions_left=0)
        say(boat, "lauren", "mate", offer="card:water")
        to_the_next_day(boat)
        to_the_next_day(boat)
        heard.append([verdicts(boat, who)[0][1] for who in ("lauren", "mate", "kid")])
    assert heard == [["broken", "unmet", "unmet"], ["unmet"] * 3]


def test_a_debt_to_one_who_has_fainted_lapses():
    boat = afloat(lauren="open water", kid="2 wounds", provisions_left=0)
    say(boat, "lauren", "kid", offer="card:water").play("lauren", "rest")
    boat.fight("stephen", "kid").pass_while("fight")
    to_the_next_day(boat)
    to_the_next_day(boat)
    assert (verdicts(boat), boat.view().get("talk")) == ([], None)


@pytest.mark.parametrize("promise", ["back", "spare"])
def test_whoever_is_attacked_owes_the_attacker_neither_help_nor_peace(promise):
    boat = say(afloat(), "kid", "lauren", offer=promise).fight("lauren", "kid").pass_while("fight")
    assert (verdicts(boat), boat.view().get("talk")) == ([], None)


def test_a_fight_that_is_settled_before_a_helper_can_join_makes_no_traitor():
    boat = afloat().fight("lauren", "kid").play("mate", "pass")
    answer(say(boat, "lauren", "mate", ask="back"), "mate", "agree").pass_while("fight")
    assert (verdicts(boat), boat.view().get("talk")) == ([], None)


def test_robbing_a_sleeper_of_their_seat_breaks_the_peace():
    boat = say(afloat(kid="2 wounds"), "stephen", "kid", offer="spare")
    boat.fight("lauren", "kid").pass_while("fight").play("stephen", "demand_seat", "kid")
    assert verdicts(boat) == [("spare", "broken")]


@pytest.mark.parametrize("agreed", [False, True])
def test_a_threat_is_over_once_the_attack_has_come(agreed):
    boat = say(afloat(kid="open knife"), "lauren", "kid", ask="card:knife", threat="attack")
    if agreed:
        answer(boat, "kid", "agree")
    boat.play("lauren", "demand_seat", "kid")
    assert "talk" not in boat.view()
    assert verdicts(boat) == [("attack", "carried_out")] * (not agreed)


def test_onlookers_cannot_tell_whether_a_closed_card_paid_the_debt():
    paid, cheated = (backed(lauren="closed water cash") for _ in range(2))
    for boat, card in ((paid, "water"), (cheated, "cash")):
        boat.play("lauren", "offer", "mate", closed=[card], says="water").play("mate", "accept")
    assert paid.view("kid") == cheated.view("kid")
    for boat in (paid, cheated, paid, cheated):
        to_the_next_day(boat)
    assert verdicts(paid, "kid") == verdicts(cheated, "kid") == [("back", "kept")]
    assert verdicts(paid, "mate")[1] == ("card:water", "kept")
    assert verdicts(cheated, "mate")[1] == ("card:water", "unmet")
    assert verdicts(cheated, "lauren")[1] == ("card:water", "broken")


def owing_twice(**cards):
    return say(backed(**cards), "lauren", "mate", offer="card:water")


@pytest.mark.parametrize(
    ("given", "second"),
    [
        ({"open": ["water"]}, "broken"),
        ({"closed": ["water"]}, "broken"),
        ({"open": ["water", "water"]}, "kept"),
        ({"closed": ["water", "water"]}, "kept"),
        ({"open": ["water"], "closed": ["water"]}, "kept"),
    ],
)
def test_two_promised_waters_take_two_cards(given, second):
    boat = owing_twice(lauren="open water water; closed water water")
    boat.play("lauren", "offer", "mate", **given).play("mate", "accept")
    to_the_next_day(boat)
    to_the_next_day(boat)
    assert verdicts(boat, "mate")[1:] == [("card:water", "kept"), ("card:water", second)]


def test_onlookers_cannot_tell_whether_a_closed_card_paid_the_second_debt():
    paid, cheated = (owing_twice(lauren="open water; closed water cash") for _ in range(2))
    for boat, card in ((paid, "water"), (cheated, "cash")):
        boat.play("lauren", "offer", "mate", open=["water"], closed=[card]).play("mate", "accept")
    assert paid.view("kid") == cheated.view("kid")
    assert verdicts(paid, "kid") == verdicts(cheated, "kid")


def test_a_secret_debt_does_not_take_the_card_that_onlookers_saw_paid():
    boat = afloat(lauren="open water").fight("lauren", "kid")
    say(boat, "lauren", "mate", offer="card:water", aside=True)
    answer(say(boat, "lauren", "mate", ask="back", offer="card:water"), "mate", "agree")
    boat.play("mate", "join", side="attack").pass_while("fight")
    boat.play("lauren", "offer", "mate", open=["water"]).play("mate", "accept")
    assert verdicts(boat, "kid") == [("back", "kept"), ("card:water", "kept")]
    assert [word["aside"] for word in boat.view("mate")["talk"]] == [True]


def test_the_card_that_pays_a_debt_also_meets_a_reminder_of_it():
    boat = backed(lauren="open water")
    answer(say(boat, "mate", "lauren", ask="card:water", threat="attack"), "lauren", "agree")
    boat.play("lauren", "offer", "mate", open=["water"]).play("mate", "accept")
    assert verdicts(boat)[1:] == [("card:water", "kept")] * 2


def test_one_who_agrees_and_stays_out_breaks_their_word_and_is_owed_nothing():
    boat = afloat().fight("lauren", "kid")
    answer(say(boat, "lauren", "mate", ask="back"), "mate", "price", price="card:cash")
    answer(boat, "lauren", "agree").pass_while("fight")
    assert verdicts(boat) == [("back", "broken")]
    assert "talk" not in boat.view()


def test_a_refused_threat_falls_due():
    boat = afloat(kid="open knife")
    answer(say(boat, "lauren", "kid", ask="card:knife", threat="attack"), "kid", "refuse")
    boat.play("lauren", "demand_card", "kid", card="knife")
    assert verdicts(boat) == [("attack", "carried_out")]


def test_the_table_is_silent_from_a_demand_until_its_answer():
    boat = afloat().play("lauren", "demand_seat", "kid")
    assert boat.match.talk(0) == []
    assert refusal(boat, "mate", "chat", text="Fight!") == "table_is_silent"
    assert refusal(boat, "kid", "say", to=0, ask="spare") == "table_is_silent"
    boat.play("kid", "fight").play("mate", "chat", text="Go on!")


def test_a_whisper_and_a_word_aside_reach_two_people():
    boat = afloat()
    before = boat.view("kid"), boat.match.log(boat.seats["kid"])
    say(boat.play("lauren", "chat", to=3, text=" psst\n"), "lauren", "mate", ask="back", aside=True)
    assert (boat.view("kid"), boat.match.log(boat.seats["kid"])) == before
    assert boat.told("table_chat", "mate")[0]["text"] == "psst"


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("chat", {"text": "x" * 121}, "malformed_move"),
        ("chat", {"text": " "}, "nothing_to_say"),
        ("chat", {"text": "a\u202eb"}, "nothing_to_say"),
        ("chat", {"text": "hi", "to": 9}, "no_such_seat"),
        ("say", {"to": 0, "ask": "back"}, "no_such_seat"),
        ("say", {"to": 1}, "nothing_to_say"),
        ("say", {"to": 1, "ask": "card:moon"}, "no_such_subject"),
        ("say", {"to": 1, "ask": "attack"}, "no_such_subject"),
        ("say", {"to": 2, "ask": "back", "offer": "spare"}, "already_said"),
        ("say", {"to": 5, "ask": "back"}, "cannot_talk_now"),
        ("answer", {"word": "none", "reply": "agree"}, "nothing_to_answer"),
    ],
)
def test_bad_talk_is_refused(kind, fields, code):
    boat = say(afloat(kid="3 wounds"), "lauren", "captain", ask="back")
    assert refusal(boat, "lauren", kind, **fields) == code


def test_there_is_only_so_much_talk_in_a_day():
    boat = afloat()
    for _ in range(60):
        boat.play("kid", "chat", text="la")
    assert refusal(boat, "kid", "chat", text="la") == "enough_talk_for_today"
    to_the_next_day(boat)
    boat.play("kid", "chat", text="la")
