"""Tables' sizes, who meets whom, and the characters."""

from collections import Counter
from itertools import combinations

import pytest

from holdout import new_match
from holdout.club.evening import with_one_more
from holdout.club.seating import characters_for, largest_table, seat_round, ways_to_seat
from holdout.engine.errors import Refusal
from holdout.engine.files.saves import read_save
from holdout.games import GAMES

BASE = ["lauren", "stephen", "captain", "mate", "frenchy", "kid"]


def evening(companies, options=None):
    past, options = [], options or {}
    for number, people in enumerate(companies):
        sizes = ways_to_seat(len(people), largest_table(options))[0]
        tables = seat_round(people, sizes, past, options, str(number))
        assert sorted(n for crew in tables for n in crew.values()) == sorted(people)
        assert all({*crew} <= {*characters_for(len(crew), options)} for crew in tables)
        past += tables
    return past


def pairs_met(tables):
    return {pair for crew in tables for pair in combinations(sorted(crew.values()), 2)}


def most_often(tables):
    return max(Counter(seat for crew in tables for seat in crew.items()).values())


def test_tables_are_of_six_to_eight_wherever_the_number_allows_and_five_is_the_last_resort():
    odd = {n: ways_to_seat(n)[0] for n in range(4, 81) if min(ways_to_seat(n)[0]) < 6}
    assert odd == {4: (4,), 5: (5,), 9: (5, 4), 10: (6, 4), 11: (7, 4), 17: (7, 6, 4)}
    assert all(sum(sizes) == n for n in range(4, 81) for sizes in ways_to_seat(n))
    assert ways_to_seat(3) == ways_to_seat(0) == []


def test_a_club_without_expansions_gets_tables_of_six_at_most():
    tables = evening([range(14)], {"cannibalism": False, "liquid_courage": False})
    assert sorted(map(len, tables)) == [4, 4, 6]


@pytest.mark.parametrize("people", range(4, 41))
def test_nobody_gets_a_character_twice_in_five_rounds(people):
    assert most_often(evening([range(people)] * 5)) == 1


def test_six_people_play_all_six_characters_before_any_comes_again():
    assert most_often(evening([range(6)] * 6)) == 1
    assert most_often(evening([range(6)] * 7)) == 2


@pytest.mark.parametrize(("people", "rounds"), [(16, 3), (18, 4), (12, 4)])
def test_everyone_meets_everyone_where_that_can_be_done(people, rounds):
    assert len(pairs_met(evening([range(people)] * rounds))) == people * (people - 1) // 2


def test_fourteen_meet_as_many_as_two_tables_of_seven_allow():
    assert len(pairs_met(evening([range(14)] * 3))) == 87


def test_people_come_and_go_between_rounds():
    tables = evening([range(13), range(15), range(2, 15), range(4, 15)])
    assert [len(crew) for crew in tables] == [7, 6, 8, 7, 7, 6, 7, 4]
    assert most_often(tables) == 1


def test_a_late_arrival_takes_a_free_character_and_swaps_only_to_avoid_a_repeat():
    crew = dict(zip(BASE[:5], range(5), strict=True))
    assert with_one_more(crew, 9, [], {}) == crew | {"kid": 9}
    swapped = with_one_more(crew, 9, [{"kid": 9}], {})
    assert swapped["kid"] != 9
    assert len(swapped.items() & crew.items()) == 4
    with pytest.raises(Refusal, match="full"):
        with_one_more(crew | {"kid": 5}, 9, [], {"cannibalism": False, "liquid_courage": False})


def test_a_cast_fixes_the_characters_and_leaves_friends_and_enemies_to_the_seed():
    cast, deals = BASE[::-1], set()
    for seed in "abcd":
        match = new_match("lifeboat", list("ABCDEF"), seed, position={"cast": cast})
        people = read_save(match.save(), GAMES).state.people
        assert [one.character for one in people] == cast
        assert all(one.closed for one in people)
        deals.add(tuple(one.friend for one in people))
    assert len(deals) > 1


@pytest.mark.parametrize("cast", [BASE[:5], [*BASE[:5], "lauren"], [*BASE[:5], "x"], "kid", [[]]])
def test_a_cast_that_does_not_fit_is_refused(cast):
    with pytest.raises(Refusal, match=r"position\.cast"):
        new_match("lifeboat", list("ABCDEF"), "seed", position={"cast": cast})
