"""The public interface, as `docs/api.md` describes it."""

import json
import subprocess
import sys

import pytest

import holdout
from holdout import IllegalMove, load_match, new_match
from holdout.engine.chance import Chance
from holdout.engine.errors import RulesFault
from holdout.games import GAMES

NAMES = ["Ann", "Boris", "Chen", "Dina"]


def played(match, moves):
    for _ in range(moves):
        seat = match.waiting_on()[0]
        match.play(seat, match.legal(seat)[0])
    return match


def test_the_public_surface_is_these_names():
    assert holdout.__all__ == ["IllegalMove", "Match", "load_match", "new_match"]
    methods = {name for name in vars(holdout.Match) if not name.startswith("_")}
    assert methods == {
        *("waiting_on", "legal", "play", "view", "log", "result"),
        *("advance", "next_deadline", "save", "bot_move", "talk"),
    }


def test_chance_is_the_same_everywhere():
    chance = Chance.from_seed("any text")
    assert [chance.die() for _ in range(8)] == [4, 5, 1, 2, 6, 2, 1, 6]
    assert chance.shuffled(range(6)) == [5, 4, 1, 2, 3, 0]


def test_a_seed_decides_the_deal_and_no_seed_is_a_fresh_one():
    assert new_match("lifeboat", NAMES, "a").save() == new_match("lifeboat", NAMES, "a").save()
    seeds = {json.loads(new_match("lifeboat", NAMES).save())["seed"] for _ in range(3)}
    assert [len(seed) for seed in seeds] == [64] * 3


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("chess", NAMES), "unknown game"),
        ((["lifeboat"], NAMES), "unknown game"),
        (("lifeboat", NAMES[:3]), "wrong player count"),
        (("anarchy", [f"P{n}" for n in range(41)]), "wrong player count"),
        (("lifeboat", "ABCD"), "players"),
        (("lifeboat", [*NAMES[:3], " "]), "name is empty"),
        (("lifeboat", [*NAMES[:3], "\u200b"]), "name is empty"),
        (("lifeboat", [*NAMES[:3], 7]), "name is empty"),
        (("lifeboat", [*NAMES[:3], " ANN"]), "name is taken"),
        (("lifeboat", [*NAMES[:3], "x" * 21]), "name too long"),
        (("lifeboat", [*NAMES[:3], "a" + "\u0301" * 500]), "name too long"),
        (("lifeboat", [*NAMES[:3], "a\nb"]), "control characters"),
        (("lifeboat", NAMES, "\ud800"), "seed"),
        (("lifeboat", NAMES, "s", {"sharks": True}), "unknown option"),
        (("lifeboat", NAMES, "s", {"weather": "yes"}), "bad option value"),
        (("lifeboat", NAMES, "s", {"characters": [["kid"]]}), "bad option value"),
        (("anarchy", NAMES, "s", {"days": 0}), "bad option value"),
        (("anarchy", NAMES, "s", {"days": True}), "bad option value"),
        (("anarchy", NAMES, "s", ["days"]), "options"),
    ],
)
def test_a_bad_start_is_a_value_error_that_names_the_cause(arguments, words):
    with pytest.raises(ValueError, match=words):
        new_match(*arguments)


def test_names_in_any_script_are_kept_as_typed():
    names = ["<b>Ёж</b>", "👨‍👩‍👧‍👦" * 12, "🇫🇷" * 20, "مريم"]
    assert load_match(new_match("lifeboat", names).save()).view(None)["names"] == names


@pytest.mark.parametrize("seat", [-1, 4, True, "0", 0.0])
def test_a_seat_that_does_not_exist_is_refused(seat):
    match = new_match("lifeboat", NAMES, "s")
    with pytest.raises(IllegalMove, match="no such seat"):
        match.play(seat, {"type": "pass"})
    for ask in (match.view, match.legal, match.log):
        with pytest.raises(ValueError, match="no such seat"):
            ask(seat)


def test_changing_a_move_after_playing_it_does_not_change_the_record():
    match = new_match("lifeboat", NAMES, "s")
    seat = match.waiting_on()[0]
    match.play(seat, move := match.legal(seat)[0])
    before = match.save()
    move.clear()
    match.log(seat)[0].clear()
    assert match.save() == before


def test_time_passes_through_every_deadline_in_order():
    whole, stepwise = (new_match("anarchy", NAMES, "s", {"days": 3}) for _ in range(2))
    for match in (whole, stepwise):
        while match.next_deadline() is None:
            played(match, 1)
    whole.advance(10**8)
    while (wait := stepwise.next_deadline()) is not None:
        stepwise.advance(wait)
    assert whole.result() == stepwise.result() is not None
    with pytest.raises(ValueError, match="milliseconds"):
        whole.advance(-1)


def test_an_error_in_the_rules_leaves_the_match_at_its_last_good_move(monkeypatch):
    match = played(new_match("lifeboat", NAMES, "s"), 6)
    before, play = match.save(), GAMES["lifeboat"].play

    def fail_once_half_way(state, seat, move):
        monkeypatch.undo()
        play(state, seat, move)
        raise KeyError("a bug")

    monkeypatch.setattr(GAMES["lifeboat"], "play", fail_once_half_way)
    with pytest.raises(RulesFault):
        played(match, 1)
    assert match.save() == before
    assert played(match, 3).save() == played(load_match(before), 3).save()


def test_the_app_starts_deals_and_resumes_without_pydantic():
    script = (
        "import sys, holdout_web.app.main as app; app.warm_up(); print('pydantic' in sys.modules)"
    )
    setup = f"import sys; sys.path[:0] = {sys.path!r}; "
    assert subprocess.check_output([sys.executable, "-c", setup + script], text=True) == "False\n"
