"""The one strip: which notice has it, and that none is lost."""

import pytest

from holdout_web.device.window import TOAST_TIME
from tests.anarchy.phone import PUBLIC, SHARED, choose, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, Street, has
from tests.anarchy.talk_gallery import robbed_behind_a_sheet
from tests.lifeboat import phone as boat_phone
from tests.lifeboat.voyage import afloat
from tests.web.talk import among_bots, says

LONG_ENOUGH = TOAST_TIME + 1_000


def move(phone, seat, kind, **fields):
    phone.runner.move(seat, {"type": kind, **fields})
    return phone.send("tick")


def test_the_most_urgent_shows_and_a_tap_on_it_lists_the_others():
    phone = on_screen(Street(options={"timed": True}).record).send("pause", paused=True)
    assert "No way." in phone.send("say", text="No way.").text
    assert "1 more" in phone.text
    assert "The game is paused" not in phone.text
    assert "No way." in phone.tap("panel", panel="notices").text
    phone.tap("pause", paused=False)
    assert not phone.window.panels
    assert not phone.active.mirror.shown["paused"]


def test_a_message_that_had_to_wait_gets_its_whole_time_whatever_is_tapped():
    phone = move(on_screen(Street().record), BORIS, "say", to=ANN, ask="spare")
    move(phone, CHEN, "say", to=ANN, offer="spare").wait(3 * LONG_ENOUGH)
    assert "toast" not in phone.html
    says(choose(phone, keep_tab="town"), reply="refuse").wait(TOAST_TIME)
    assert "toast" in phone.html
    assert "Chen" in phone.window.toast
    assert "toast" not in phone.wait(LONG_ENOUGH).html


def test_of_two_messages_at_once_neither_is_lost():
    phone = on_screen(Street().record)
    phone.window.say("One.")
    assert "One." not in phone.send("say", text="Two.").text
    assert "One." in phone.tap("hush").text
    assert phone.tap("hush").window.toast is None


def test_a_move_does_not_count_as_reading_a_hint_that_never_showed():
    boat = afloat().play("kid", "say", to=0, ask="spare")
    phone = boat_phone.on_screen(boat, only="lauren", hints=True, people=1)
    assert phone.phone.play.hint
    assert not phone.actions("mark_hint_read")
    phone.answer()
    assert phone.record.view(0)["waiting"] != [0]
    assert not phone.settings.hints_seen


def test_an_unanswered_threat_gives_way_to_a_newer_thing_to_do():
    phone = on_screen(Street(has(money=90)).record)
    move(phone, BORIS, "say", to=ANN, ask="money:50", threat="attack")
    assert "Keep it" not in phone.text
    move(phone, ANN, "say", to=CHEN, offer="money:20")
    assert "Keep it" in phone.text
    assert not phone.actions("say_word")
    assert phone.tap("panel", panel="notices").actions("say_word")


def test_the_dock_names_a_bot_that_waits_for_an_answer_in_a_fight():
    boat = afloat(turn="kid").fight("kid", "mate").play("kid", "say", to=0, ask="back")
    phone = among_bots(boat.match._record, [0])
    assert "The Kid is waiting for your answer" in phone.text
    assert "Waiting for the others" not in phone.text
    assert "waiting for your answer" not in says(phone, reply="refuse").text


def test_a_sheet_says_that_its_reader_was_robbed_and_wounded_and_that_the_day_changed():
    phone = robbed_behind_a_sheet(timed=True)
    assert "Meanwhile, you were gravely wounded, you were robbed and day 4 has begun." in phone.text
    assert "вас ограбили и настал 4-й день" in robbed_behind_a_sheet("ru").text
    assert "Meanwhile" not in phone.tap("uncover").tap("panel", panel="menu").text


def test_a_sheet_says_nothing_of_what_befalls_others():
    street = Street({}, has("gold"), dice=[6, 6, 1, 1])
    phone = on_screen(street.record).tap("panel", panel="menu")
    assert "Meanwhile" not in move(phone, CHEN, "attack", to=BORIS, where="person").text


def test_a_sheet_in_the_boat_tells_of_a_theft_and_of_ones_turn():
    boat = afloat(turn="kid", lauren="closed water")
    phone = boat_phone.on_screen(boat, only="lauren").tap("panel", panel="menu")
    move(phone, boat.seats["kid"], "steal", target="lauren", card="closed")
    assert "Meanwhile, you were robbed" in phone.text
    boat = afloat()
    phone = boat_phone.on_screen(boat, only="stephen").tap("panel", panel="menu")
    assert "Meanwhile, it has come to your move." in move(phone, 0, "rest").text


@pytest.mark.parametrize("panel", ["menu", "advice", "talk", "story", "confirm"])
def test_no_sheet_hides_an_offer(panel):
    phone = on_screen(Street({}, has(money=5), options={"timed": True}).record)
    details = {"text": "?", "yes": None} if panel == "confirm" else {}
    move(phone.send("panel", panel=panel, details=details), BORIS, "offer", to=ANN, pay=5)
    above = phone.html.partition('id="cover"')[2]
    assert "An offer from Boris" in above
    assert ("countdown" in above) == phone.active.mirror.shown["running"]
    assert 'data-question="offer"' in phone.tap("uncover").html


@pytest.mark.parametrize("at", [ANN, SHARED, PUBLIC])
def test_dice_do_not_come_back_after_their_scene(at):
    phone = on_screen(Street(dice=[4, 4, 3, 3]).record, at)
    move(phone, ANN, "threaten", to=BORIS, where="person").watches = True
    assert "fight" in list(
        move(phone, BORIS, "defy", fight=phone.record.state.fights[0].id).scenes()
    )
    assert "data-report" not in phone.html
