"""Passing one phone round."""

import random
import re

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout.games import GAMES
from holdout_web.games import SCREENS
from tests.contract.kit import kit_for

NAMES = ["Ann", "Boris", "Chen", "Dina"]
SHORT = {"lifeboat": {"short_game": True}, "anarchy": {"timed": False, "days": 2}}


def dealt(**more):
    return HeadlessPhone().deal("lifeboat", NAMES, **more)


def is_private(phone):
    return "data-private" in phone.html


def pick(phone):
    """The first player takes the phone and keeps a provision."""
    phone.tap("look")
    phone.answer()
    return phone


@pytest.mark.parametrize("game", GAMES)
def test_the_shared_screen_is_the_same_whatever_is_hidden(game):
    phone, rng = HeadlessPhone().deal(game, NAMES, options=SHORT[game]), random.Random(1)
    table = phone.runner

    def look_again():
        """The state was changed behind the table's back."""
        table._rewinds += 1
        table._changes += 1

    while not phone.active.over:
        table.forbid_taking_back()
        shown = phone.send("put_down").send("hush").html
        truth, length = table.record.snapshot(), len(table.record.entries)
        kit_for(game).scramble(table.record.state, None, rng)
        look_again()
        assert phone.send("hush").html == shown
        table.record.rewind(truth, length)
        look_again()
        phone.send("hush").answer(rng)


def test_secrets_show_after_the_hand_over_and_hide_when_the_page_loses_focus():
    phone = dealt()
    assert not is_private(phone)
    assert is_private(phone.tap("look"))
    assert not is_private(phone.send("looked_away", hidden=False))


def test_anyone_can_look_at_their_cards_at_any_time():
    phone = dealt().tap("panel", panel="whose")
    assert not is_private(phone)
    assert phone.tap("claim", seat=3).active.seat == 3


def test_a_deep_secret_shows_on_a_press_and_goes_by_itself():
    phone = dealt().tap("look")
    closed = phone.html
    assert phone.tap("peek").html != closed
    assert phone.wait(9000).html == closed


def test_a_mis_tap_can_be_taken_back_until_the_next_player_has_looked():
    phone = dealt()
    before = phone.record.snapshot()
    assert pick(phone).tap("take_back").restart().record.snapshot() == before
    assert not pick(phone).tap("look").actions("take_back")


def test_a_draw_cannot_be_taken_back():
    phone = dealt()
    while not (rowers := [s for s in range(4) if {"type": "row"} in phone.record.legal(s)]):
        phone.answer()
    phone.act({"do": "look", "seat": rowers[0]})
    phone.act(next(a for a in phone.actions("moves") if a["moves"][0][1] == {"type": "row"}))
    assert not phone.actions("take_back")
    assert "too late" in phone.send("take_back").text


def test_with_pins_only_the_owner_gets_in_and_a_reset_is_public():
    phone = HeadlessPhone().set_up("lifeboat", NAMES).tap("go", route="rules/lifeboat")
    phone.tap("change_custom", name="pins").tap("back").tap("deal")

    def enter(pin):
        for key in pin:
            phone.tap("press_pin_key", key=key)
        return is_private(phone)

    seat = phone.actions("look")[0]["seat"]
    phone.tap("look")
    assert enter("1234")
    phone.restart().tap("look")
    assert not enter("1235")
    assert enter("1234")
    assert not is_private(phone.tap("put_down").tap("panel", panel="whose").tap("claim", seat=seat))
    assert enter("1234")
    phone.send("put_down").send("panel", panel="seat", details={"seat": seat}).tap("forget_pin")
    assert "the PIN was reset" in phone.send("panel", panel="story").text


def test_a_seat_goes_to_a_bot_to_a_newcomer_and_back():
    phone = dealt()
    seat = phone.record.waiting_on()[0]
    phone.tap("panel", panel="menu").tap("panel", panel="seats")
    phone.tap("panel", details={"seat": seat}).tap("reseat", bot="normal").wait(1000)
    assert phone.record.waiting_on() != [seat]
    phone.fields["newcomer"] = NAMES[seat - 1]
    assert (
        "Two players" in phone.tap("panel", details={"seat": seat}).tap("reseat", named=True).text
    )
    phone.fields["newcomer"] = "Zoe"
    phone.tap("reseat", named=True).restart()
    assert (phone.record.state.names[seat], phone.active.mirror.seats) == (
        "Zoe",
        [0, 1, 2, 3],
    )


def test_a_table_that_is_out_of_time_lands_early():
    phone = dealt().tap("panel", panel="menu").tap("make_table_move").tap("confirm").finish()
    assert phone.record.view(None)["day"] == 1


def test_back_closes_then_hides_then_leaves_and_never_loses_the_game():
    phone = pick(dealt()).tap("look").tap("panel", panel="menu")
    before = phone.record.snapshot()
    assert is_private(phone.send("back"))
    assert not is_private(phone.send("back"))
    assert phone.send("back").window.route == "home"
    assert phone.tap("open_match").record.snapshot() == before


@pytest.mark.parametrize("game", GAMES)
def test_sounds_and_voices_follow_the_public_story_alone(game, monkeypatch):
    phone = (
        HeadlessPhone()
        .send("setting", name="speech", value=True)
        .deal(game, NAMES, options=SHORT[game])
    )
    cued, cue = [], SCREENS[game].staging.cue
    monkeypatch.setattr(
        SCREENS[game].staging, "cue", lambda event: (cued.append(event), cue(event))[1]
    )
    phone.finish(random.Random(3))
    public = phone.record.story(None)
    assert cued
    assert all(event in public for event in cued)
    assert any(event not in public for event in phone.record.story(0))
    assert {"speak", "announce", "sound"} <= {effect["do"] for effect in phone.effects}


def test_one_announcement_says_what_happened_and_who_is_next():
    phone = dealt().send("setting", name="hints", value=False)
    while phone.record.view(None)["prompt"]["kind"] != "turn":
        phone.tap("moves") if phone.actions("moves") else phone.tap("look")
    [row] = (claim for claim in phone.actions("claim") if claim.get("move"))
    phone.act(row).wait(3000).effects.clear()
    [said] = [e["text"] for e in phone.tap("moves").effects if e["do"] == "announce"]
    assert re.fullmatch(r"The cards are hidden\. .* rows, and keeps .*\. .*’s turn\.", said)


def test_a_hint_is_shown_once_and_can_be_turned_off():
    phone = dealt()
    hint = phone.window.t(phone.phone.play.hint.text)
    assert hint in phone.text
    assert hint not in phone.tap("mark_hint_read").restart().text
    assert (
        not phone.send("setting", name="hints", value=False).tap("look").actions("mark_hint_read")
    )


def times_announced(phone):
    hint = phone.window.t(phone.phone.play.hint.text)
    return sum(hint in effect["text"] for effect in phone.effects if effect["do"] == "announce")


def test_a_hint_is_announced_once_but_never_from_a_shared_phone_in_hand():
    phone = dealt()
    assert times_announced(phone.send("panel", panel="menu").send("back")) == 1
    said = [effect["text"] for effect in phone.effects if effect["do"] == "announce"]
    assert said[-1].endswith(phone.active.awaited)
    assert times_announced(phone.tap("look")) == 0
    assert times_announced(HeadlessPhone().deal("lifeboat", ["Ann"], ["normal"] * 5)) == 1


def test_a_lessons_instruction_stays_above_an_open_sheet():
    phone = HeadlessPhone().send("learn", game="lifeboat")
    assert 'class="guide"' not in phone.html
    guide = re.search('class="guide".*?</aside>', phone.send("panel", panel="menu").html)
    assert phone.window.t(phone.phone.tutorials.course.beat.text) in guide[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_is_replayed_shared_counted_and_rematched(game):
    phone = HeadlessPhone().deal(game, NAMES, options=SHORT[game]).finish(random.Random(4))
    result, replay = phone.record.result(), phone.tap("replay").phone.replays.replay
    for viewer in ("all", "public", "2"):
        phone.send("change_viewer", value=viewer).send("seek_replay", value="45")
        there = replay.position.snapshot()
        phone.send("seek_replay", value="3").tap("step_replay", direction=1)
        phone.send("seek_replay", value="99999").tap("step_replay", direction=-1)
        assert (
            phone.send("seek_replay", value="45").phone.replays.replay.position.snapshot() == there
        )
    phone.send("back").tap("share_replay")
    [link] = [attrs["data-share"] for _, attrs in phone.page.tags if "data-share" in attrs]
    friend = HeadlessPhone("ru").start(fragment=link.split("#")[1])
    assert friend.phone.replays.replay.record.result() == result
    assert "оборваны" in friend.start(fragment=link.split("#")[1][:-30]).text
    phone.send("back").tap("rematch").tap("deal").send("leave").tap("go", route="shelf")
    assert (len(phone.phone.library.shelf), len(phone.phone.library.wins)) == (2, 1)
    assert "Wins:" in phone.text


@pytest.mark.parametrize("game", GAMES)
def test_the_winners_stand_alone_for_a_moment_but_not_when_the_match_is_reopened(game):
    phone = HeadlessPhone().deal(game, NAMES, options=SHORT[game])
    while not phone.active.over:
        phone.answer()
    verdict = phone.text
    assert [action["do"] for action in phone.actions() if action["do"] != "ui"] == ["panel"]
    assert phone.wait(1000).actions("rematch")
    assert len(phone.text) > 2 * len(verdict)
    assert phone.restart().actions("rematch")
