"""The deal, the options and the shape of a day. A test's name starts with the rules it checks."""

from collections import Counter

import pytest

from holdout import new_match
from holdout.games import GAMES
from holdout.lifeboat.cards import own_cards
from tests.lifeboat.voyage import BASE, EIGHT, Voyage, afloat, evening


def dealt(players, seed="deal", **options):
    return Voyage(new_match("lifeboat", list("ABCDEFGHI"[:players]), seed, options))


def test_l01_four_to_eight_players():
    assert [len(dealt(count).order) for count in (4, 8)] == [4, 8]
    for count in (3, 9):
        with pytest.raises(ValueError, match="wrong player count"):
            dealt(count)


def test_l01_up_to_six_are_drawn_from_the_base_characters_even_with_expansion_cards():
    crews = [dealt(5, str(n), cannibalism=True, liquid_courage=True) for n in range(12)]
    assert {name for boat in crews for name in boat.order} == set(BASE.split())
    assert len({tuple(boat.order) for boat in crews}) > 1
    assert "liquid_courage" in crews[0].state.kinds
    assert dealt(6, cannibalism=True, liquid_courage=True).order == BASE.split()


def test_l01_seven_may_leave_out_a_base_character_or_one_expansion():
    assert any({"wong", "harter"} <= set(dealt(7, str(n)).order) for n in range(5))
    assert set(dealt(7, cannibalism=False).order) == {*BASE.split(), "wong"}
    with pytest.raises(ValueError, match="players need expansions"):
        dealt(8, cannibalism=False)


def test_l01_picked_characters_bring_their_expansion():
    picked = ["kid", "wong", "mate", "lauren"]
    boat = dealt(4, characters=picked)
    assert boat.order == ["lauren", "mate", "wong", "kid"]
    assert [boat.view()["options"][name] for name in ("liquid_courage", "cannibalism")] == [1, 0]
    with pytest.raises(ValueError, match="character needs expansion"):
        dealt(4, characters=picked, liquid_courage=False)
    with pytest.raises(ValueError, match="characters do not match players"):
        dealt(5, characters=picked)


def test_l01_an_absent_name_on_a_card_means_nothing():
    assert evening(4, crew="lauren stephen mate kid").to_morning().wounds == {}


def test_l01_the_decks_are_the_printed_ones():
    base, whole = dealt(6).view()["options"], dealt(8).view()["options"]
    cards = own_cards()
    singles = "parasol compass flare_gun knife hook preserver blackjack painting_2"
    counts = {
        "water": 16,
        "cash": 6,
        "jewels": 3,
        "painting_3": 2,
        "medkit": 3,
        "chum": 2,
        "oar": 2,
    }
    assert Counter(cards.provisions(base)) == counts | dict.fromkeys(singles.split(), 1)
    assert [len(cards.provisions(whole)), len(cards.navigation(whole))] == [47, 31]
    courses = [cards.courses[card] for card in cards.navigation(base)]
    assert Counter(course.gull for course in courses) == {1: 7, -1: 1, 0: 16}
    assert [sum(c.fight for c in courses), sum(c.oars for c in courses)] == [12, 11]


def test_l02_seats_from_the_bow():
    assert dealt(8).order == [
        "lauren",
        "stephen",
        "captain",
        "mate",
        "wong",
        "frenchy",
        "harter",
        "kid",
    ]


def test_l03_one_friend_one_enemy_and_one_closed_card_each():
    boat = dealt(5)
    people = [boat[name] for name in boat.order]
    assert sorted(one["friend"] for one in people) == sorted(boat.order)
    assert sorted(one["enemy"] for one in people) == sorted(boat.order)
    assert [(len(one["hand"]), one["open"], one["wounds"]) for one in people] == [(1, [], 0)] * 5
    assert boat.view()["gulls"] == 0


def test_l03_friend_and_enemy_may_be_the_same_or_oneself_and_are_never_shown():
    people = [dealt(4, str(seed)).state.people[0] for seed in range(40)]
    assert any(one.friend == one.enemy != one.character for one in people)
    assert any(one.enemy == one.character for one in people)
    assert any(one.friend != one.enemy for one in people)
    boat = dealt(4)
    assert "friend" not in str([boat.view(), boat.match.log(None)])


def test_l04_the_short_game_starts_with_a_wound_each_and_a_gull():
    boat = dealt(6, short_game=True)
    assert (boat.wounds, boat.view()["gulls"]) == (dict.fromkeys(BASE.split(), 1), 1)


def test_l05_l37_the_agreed_rules_are_fixed_at_the_deal_and_shown_to_all():
    def changed(preset):
        options = dealt(6, **GAMES["lifeboat"].presets[preset]).view()["options"]
        return {name for name, value in options.items() if value != official[name]}

    official = dealt(6).view()["options"]
    on = {name for name, value in official.items() if value}
    assert on == {"psychopath_counts_drowned", "trade_in_navigation"}
    assert changed("club") == {"psychopath_must_survive", "rough_seas_drown", "talk_limit"}
    faq = (
        "evil_sharks trade_in_navigation one_reveal_per_turn compass_two_cards courage_takes_action"
    )
    assert changed("faq") == set(faq.split())


def test_l06_a_day_is_weather_provisions_actions_navigation():
    boat = afloat(phase="dawn", weather=True, forecast=["rain"], navigation=[4])
    boat.pass_while("pick", "turn", "fall")
    kinds = list(dict.fromkeys(event["kind"] for event in boat.match.log(None)))
    assert kinds[1:8] == ["dawn", "weather", "provisions", "picked", "rested", "drifted", "course"]


def test_l07_as_many_wounds_as_size_is_unconscious_and_more_is_dead():
    boat = afloat(lauren="3 wounds", stephen="5 wounds", kid="4 wounds")
    conditions = [boat[name]["condition"] for name in ("lauren", "stephen", "kid")]
    assert conditions == ["conscious", "unconscious", "dead"]


def test_l07_wounds_never_lower_strength():
    boat = afloat(captain="6 wounds", turn="captain").fight("captain", "frenchy").everyone_passes()
    assert boat.wounds == {"captain": 6, "frenchy": 1}


def test_l07_the_unconscious_cannot_use_their_own_cards_but_get_thirsty():
    boat = evening(6, lauren="4 wounds; open water; closed medkit", kid="closed cash")
    boat.pass_while("fall")
    assert boat.match.legal(boat.seats["lauren"]) == []
    assert boat.refuses("lauren", "water", "lauren") == "not_conscious L-07"
    assert boat.to_morning()["lauren"]["condition"] == "dead"


def test_l07_a_body_leaves_the_boat_only_through_navigation():
    boat = afloat(crew=EIGHT, kid="4 wounds")
    aimed = {move["type"] for move in boat.match.legal(0) if move.get("target") == "kid"}
    assert aimed == {"demand_seat"}
    assert evening(18, kid="4 wounds")["kid"]["condition"] == "lost"
