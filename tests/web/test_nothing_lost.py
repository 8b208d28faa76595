"""What a person entered outlasts Back and a reload, and one failure does not stop the game."""

import json

import pytest

from drivers.air import NAMES
from drivers.headless_phone import HeadlessPhone
from holdout.engine.bots.pool import BotPool
from holdout.runner.bots import Bots
from tests.lifeboat.phone import choose, follow_beat, on_screen
from tests.lifeboat.voyage import afloat
from tests.web.test_identity import counts, finished, link_of

INTERRUPTIONS = pytest.mark.parametrize("interruption", ["back", "reload"])


@INTERRUPTIONS
def test_typed_names(interruption):
    phone = (
        HeadlessPhone().set_up("lifeboat", NAMES[:3]).act({"do": "keep_typed", "value": NAMES[2]})
    )
    phone = phone.restart() if interruption == "reload" else phone.send("back")
    assert 'value="Chen"' in phone.tap("go", route="new/lifeboat").html


def test_a_player_is_removed_and_a_row_of_one_space_is_no_player():
    phone = (
        HeadlessPhone().set_up("lifeboat", [*NAMES[:5], " "], ["easy"]).tap("remove_player", row=1)
    )
    phone.fields.clear()
    assert phone.tap("deal").record.state.names[:4] == ["Ann", *NAMES[2:5]]
    assert phone.runner.seating.bots() == {4: "easy"}


@INTERRUPTIONS
def test_a_shared_replay(interruption):
    phone = HeadlessPhone().start(fragment=link_of(finished()))
    before = phone.send("seek_replay", value="30").send("change_viewer", value="2").text
    if interruption == "reload":
        phone.restart()
    else:
        phone.send("back").tap("go", route="shelf").tap("open_match")
    assert (phone.text, counts(phone)) == (before, (1, 0))


@INTERRUPTIONS
def test_a_lesson(interruption):
    phone = HeadlessPhone().tap("learn", game="lifeboat")
    while (course := phone.phone.tutorials.course).number < 1 or len(
        course.runner.record.entries
    ) < 2:
        follow_beat(phone, course.beat)
    before = phone.text
    phone = phone.restart() if interruption == "reload" else phone.send("back").tap("learn")
    assert phone.text == before
    assert phone.tap("panel", panel="menu").tap("learn").phone.tutorials.course.number == 0


def test_the_clubs_timer_runs_on_through_a_look_at_ones_cards():
    phone = choose(on_screen(afloat(talk_limit=True)), sheet="demand").tap("start_timer")
    phone.wait(30_000).send("claim", seat=2, ui={}).wait(10_000)
    assert "1:20" in phone.send("put_down").text


def test_a_reload_gives_back_less_than_a_second():
    phone = (
        HeadlessPhone().deal("anarchy", NAMES[:4]).send("make_table_move", move={"type": "start"})
    )
    now = phone.wait(6_500).runner.now
    assert now >= 6_000
    assert 0 <= now - phone.restart().runner.now < 1000


@pytest.mark.parametrize(("game", "level"), [("lifeboat", "normal"), ("anarchy", "sensible")])
def test_a_bot_that_raises_takes_the_default_move_and_a_report_is_offered(game, level, monkeypatch):
    calls = []

    def broken(self, seat, level, now):
        calls.append(now)
        raise KeyError("a bug")

    monkeypatch.setattr(BotPool, "think", broken)
    options = {"short_game": True} if game == "lifeboat" else {"days": 2, "day_minutes": 1}
    phone = HeadlessPhone().deal(game, NAMES[:1], [level] * 3, options)
    while not calls:
        phone.answer() or phone.wait(500)
    phone.wait(50)
    assert len(calls) <= 3
    report = phone.tap("export_match").downloaded()
    assert "a bug" in json.loads(report["text"])["fault"]["error"]
    assert "A bot hit an error" not in phone.tap("go_on_after_fault").finish().text


def test_any_error_that_repeats_is_tried_once_a_second(monkeypatch):
    phone = HeadlessPhone().deal("lifeboat", NAMES[:1], ["normal"] * 3)
    while phone.answer():
        pass
    phone.expects_errors = True
    monkeypatch.setattr(Bots, "_think", lambda *given: 1 / 0)
    reports = [effect for effect in phone.wait(5000).effects if effect["do"] == "report"]
    assert 1 <= len(reports) <= 5
