"""What a person entered outlasts Back and a reload, and one failure does not stop the game."""

import json

import pytest

from drivers.air import NAMES
from drivers.headless_phone import HeadlessPhone
from holdout.engine.bots.pool import BotPool
from holdout.lifeboat.cards import CHARACTERS, own_cards
from holdout.runner.bots import Bots
from tests.lifeboat.phone import choose, follow_beat, on_screen
from tests.lifeboat.voyage import afloat
from tests.web.test_identity import JEWELS, counts, finished, link_of, shelf

CREW = [name for name in CHARACTERS if own_cards().set_of[name] == "base"]
INTERRUPTIONS = pytest.mark.parametrize("interruption", ["back", "reload"])


def calculator(phone):
    return phone.tap("panel", panel="reference").tap("go", route="tool/lifeboat/calculator")


def filled_in(phone):
    for place, name in enumerate(CREW):
        if place:
            choose(phone, editing=name)
        phone.send("field", name=f"{name}_player", value=NAMES[place])
        choose(phone, **{f"{name}_friend": CREW[place - 1]})
        choose(phone, **{f"{name}_enemy": CREW[place - 2]})
    return choose(phone, **{f"{CREW[-1]}_jewels": 1})


@INTERRUPTIONS
def test_the_calculator(interruption):
    phone = filled_in(calculator(HeadlessPhone()))
    before = phone.text
    phone = phone.restart() if interruption == "reload" else calculator(phone.send("back"))
    assert phone.text == before


def test_the_calculator_counts_with_the_groups_cards_and_its_result_joins_the_history():
    def points(phone):
        return phone.actions("add_to_history")[0]["standings"][-1]["points"]

    phone = filled_in(calculator(HeadlessPhone()))
    usual = points(phone)
    phone.send("back").tap("go", route="new/lifeboat").tap("go", route="rules/lifeboat")
    phone.tap("panel", panel="pack").upload("load_pack", JEWELS).tap("take_pack").send("leave")
    assert points(calculator(phone)) == usual + 1
    assert counts(phone.tap("add_to_history").tap("add_to_history")) == (0, 1)
    phone.tap("clear_tool").tap("confirm")
    assert not phone.actions("add_to_history")
    assert NAMES[5] in phone.text
    assert {*NAMES[:6], "Points"} <= set(shelf(phone).page.words)


def test_the_calculator_warns_of_a_card_given_twice_and_says_whose_name_is_missing():
    phone = filled_in(calculator(HeadlessPhone()))
    assert "only one" not in phone.text
    assert "only one friend card" in choose(phone, **{f"{CREW[-1]}_friend": CREW[0]}).text
    phone.send("field", name="kid_player", value=" ")
    assert not phone.actions("add_to_history")
    assert "played the Kid" in phone.actions("say")[0]["text"]


def test_a_rule_can_be_looked_up_from_the_calculator():
    phone = filled_in(calculator(HeadlessPhone()))
    before = phone.text
    phone.tap("panel", panel="reference").send("field", name="keep_query_lifeboat", value="psycho")
    assert phone.tap("explain").send("back").send("back").text == before


@pytest.mark.parametrize(("language", "query"), [("ru", "Подсчёт очков"), ("en", "calculator")])
def test_search_finds_the_calculator_and_does_not_carry_over_to_the_other_game(language, query):
    phone = HeadlessPhone(language).tap("panel", panel="reference", details={"game": "lifeboat"})
    [field] = [json.loads(a["data-live"]) for _, a in phone.page.tags if "data-live" in a]
    assert phone.act(field | {"value": query}).actions("go", route="tool/lifeboat/calculator")
    phone.send("back").tap("panel", panel="reference", details={"game": "anarchy"})
    assert query not in phone.html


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
