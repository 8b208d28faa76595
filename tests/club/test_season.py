"""The standings, a person's page, spellings and exports."""

import csv
import io
from random import Random

import pytest

from drivers.headless_phone import HeadlessPhone
from drivers.seasons import made_up_game, season_rows
from holdout.club.codes import write_result
from holdout.club.season import Period, Season
from holdout.engine.errors import Refusal
from holdout.engine.people import by_name
from holdout.lifeboat.cards import CHARACTERS
from holdout.runner.journal import open_row, seal_row
from holdout_web.device.storage import Stored
from tests.club.phone import (
    DAY,
    FOURTEEN,
    NOW,
    SEASON,
    absorb,
    at,
    copy_of,
    games,
    person,
    scan,
    standings,
)


def game(points, date=NOW, **more):
    """A name that begins with "bot" is one."""
    return {
        "game": "lifeboat",
        "names": [*points],
        "people": [None if name.startswith("bot") else by_name(name) for name in points],
        "date": date,
        "bots": [],
        "winners": [n for n, each in enumerate(points.values()) if each == max(points.values())],
        "standings": [{"role": None, "points": each} for each in points.values()],
        **more,
    }


def table(*results, period=Period()):  # noqa: B008
    names = {by_name(name)["id"]: name for each in results for name in each["names"]}
    season = Season("lifeboat", {str(n): each for n, each in enumerate(results)}, str)
    return {names[known_id]: score for known_id, score in season.standings(period).items()}


def play(phone, names, seed=0, date=NOW):
    result = made_up_game(dict(zip(CHARACTERS, names, strict=False)), date, Random(seed), None)
    return scan(at(phone, SEASON), write_result(f"paper-{seed}", result))


def page_of(phone, name):
    return at(phone, SEASON).tap("panel", details={"person": person(phone, name)})


def test_a_rating_is_as_its_sentence_says():
    found = table(game({"A": 9, "B": 5, "C": 5, "D": 1, "E": 0}))
    assert [(s.place, s.rating) for s in found.values()] == [
        (1, 54.5),
        (2, 51.1),
        (2, 51.1),
        (4, 47.7),
        (5, 45.5),
    ]


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8])
def test_a_table_of_any_size_is_worth_the_same(size):
    ratings = [s.rating for s in table(game({f"P{n}": n for n in range(size)})).values()]
    assert (ratings[0], ratings[-1]) == (54.5, 45.5)
    assert sum(ratings) / size == pytest.approx(50, abs=0.05)


def test_neither_coming_often_nor_one_lucky_game_takes_the_lead():
    results = [game({"Often": n % 2, "X": 1 - n % 2}) for n in range(40)]
    results += [game({"Good": int(n > 0), "Y": int(n == 0)}) for n in range(6)]
    order = [*table(*results, game({"Lucky": 1, "Z": 0}))]
    assert order[:3] == ["Good", "Lucky", "Often"]


def test_beating_bots_is_a_win_and_moves_no_rating():
    found = table(game({"A": 9, "bot": 1}), game({"B": 0, "C": 1, "bot": 5}))
    assert [(name, s.wins, s.rating) for name, s in found.items()] == [
        ("C", 0, 54.5),
        ("B", 0, 45.5),
        ("A", 1, 50),
    ]


def test_dates_include_both_ends_by_the_calendar_where_the_game_was_played():
    results = [game({"A": 1, "B": 0}, day * DAY + DAY - 1, minutes_east=180) for day in range(9)]
    assert table(*results, period=Period(3, 5))["A"].played == 3
    assert table(*results, period=Period(None, 1))["A"].played == 1
    assert not table(*results, period=Period(5, 3))
    assert not table(*results, period=Period(club_only=True))


def test_chosen_dates_are_kept_and_the_history_counts_the_same_games():
    phone = at(HeadlessPhone(storage=season_rows(FOURTEEN, 24, NOW)), SEASON)
    phone.tap("panel", panel="club_period").send("type_first", value="2027-01-02")
    phone.send("type_last", value="2027-01-08").restart()
    assert "2 Jan 2027 to 8 Jan 2027" in phone.text
    rows = [*csv.reader(io.StringIO(phone.tap("export_standings").downloaded()["text"]))][1:]
    assert {row[3] for row in rows} == {"3"}
    words = phone.send("go", route="shelf").page.words
    assert words[words.index("Ann") + 1 :][:2] == [str(standings(phone)["Ann"].wins), "12"]


def test_a_persons_page_says_whom_they_save_and_sink_and_with_which_character():
    phone, crew = HeadlessPhone(), dict(zip(CHARACTERS, FOURTEEN[:4], strict=False))
    for number, fate in enumerate(("alive", "alive", "lost")):
        result = made_up_game(crew, NOW + number, Random(number), None)
        ann, boris, chen, _ = result["standings"]
        ann |= {"friend": "stephen", "enemy": "captain"}
        boris["fate"], chen["fate"] = fate, "dead"
        scan(at(phone, SEASON), write_result(f"paper-{number}", result))
    saves, sinks = page_of(phone, "Ann").text.partition("Saves")[2].split("Sinks")
    assert "Boris: 2 of 3" in saves
    assert "Chen: 3 of 3" in sinks
    words = phone.page.words
    assert words[words.index(" Lady Lauren") + 1] == "3"
    assert phone.html.count("--share:") == 3


def two_spellings():
    return play(play(HeadlessPhone(), FOURTEEN[:4]), ["Аня", *FOURTEEN[1:4]], 1, NOW + 1)


def merged(phone):
    page_of(phone, "Ann").tap("panel", panel="club_merge")
    assert len(phone.actions("merge_people")) == 1
    return phone.tap("merge_people")


def test_two_spellings_are_merged_under_the_chosen_one_and_parted_with_their_own_games():
    phone = play(merged(two_spellings()).restart(), ["аня", *FOURTEEN[1:4]], 2, NOW + 2)
    assert games(phone) == dict.fromkeys(games(phone), 3)
    assert "Ann" in games(phone)
    for choice in (0, 1):
        parted = page_of(copy_of(phone), "Ann")
        counts = games(parted.act(parted.actions("part_person")[choice]).restart())
        assert (counts["Ann"], counts["аня"]) == (1, 2)


def test_a_merge_and_a_parting_reach_another_phone_and_an_old_copy_undoes_neither():
    one = two_spellings()
    stale, other = copy_of(one), copy_of(one)
    assert games(absorb(other, absorb(merged(one), stale)))["Ann"] == 2
    page_of(other.wait(1000), "Ann").tap("part_person")
    assert games(absorb(other, one))["Ann"] == games(absorb(one, other))["Ann"] == 1


def test_one_name_on_two_phones_is_one_person_after_a_merge_of_their_results():
    phones = [HeadlessPhone().send("type_own_name", value="Ann") for _ in range(2)]
    for seed, phone in enumerate(phones):
        play(phone, FOURTEEN[:4], seed)
    assert games(absorb(*phones).restart()) == dict.fromkeys(games(phones[1]), 2)


@pytest.mark.parametrize(
    "flaw",
    [{"winners": [9]}, {"people": []}, {"date": "x"}, {"game": "chess"}, {"options": {"x": 1}}],
)
def test_another_devices_senseless_result_is_refused_and_nothing_is_taken(flaw):
    other, phone = two_spellings(), HeadlessPhone()
    key = "device/wins/paper-1"
    other.storage[key] = seal_row(open_row(other.storage[key]) | flaw)
    with pytest.raises(Refusal):
        phone.phone.library.absorb(Stored({k[7:]: row for k, row in other.storage.items()}))
    assert not games(phone)


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("ru", ";")])
def test_names_stay_text_in_the_spreadsheet(language, separator):
    names = ["=1+1", "007", "1/2", "May 5", "TRUE", 'Ann "A", Jr', "x;@y", "Sasha 2"]
    phone = play(HeadlessPhone(language), names).tap("export_standings").tap("share_standings")
    rows = [*csv.reader(io.StringIO(phone.downloaded()["text"]), delimiter=separator)][1:]
    guarded = ["'=1+1", "'007", "'1/2", "'May 5", "'TRUE", 'Ann "A", Jr', "x;'@y", "Sasha 2"]
    assert sorted(row[1] for row in rows) == sorted(guarded)
    [picture] = (effect for effect in phone.effects if effect["do"] == "picture")
    assert [row[1] for row in picture["rows"][1:]] == [*standings(phone)]


def test_results_come_a_page_at_a_time():
    phone = at(HeadlessPhone(storage=season_rows(FOURTEEN, 24, NOW)), SEASON)
    seen = phone.tap("panel", panel="results").actions("remove_result")
    for skip in (10, 20):
        seen += phone.tap("panel", details={"game": "lifeboat", "skip": skip}).actions(
            "remove_result"
        )
    assert len({each["match"] for each in seen}) == len(seen) == 24
