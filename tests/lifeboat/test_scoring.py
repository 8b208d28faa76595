"""The end and the score. Unless a test says otherwise, a friend sits astern and an enemy ahead."""

from holdout.lifeboat.cards import own_cards
from holdout.lifeboat.rules.scoring import score
from tests.lifeboat.voyage import QUIET, afloat, evening


def landed(**given):
    return evening(QUIET, gulls=3, **given)


def test_l80_equal_scores_share_the_win():
    boat = landed(kid="friend captain", captain="friend kid; open cash", lauren="open cash")
    assert (boat.scores()["lauren"], boat.match.result()["winners"]) == (16, [0, 2])


def test_l80_the_game_also_ends_when_everyone_is_dead():
    people = {"lauren": "5 wounds; open cash", "stephen": "lost", "mate": "9 wounds"}
    boat = evening(18, crew="lauren stephen mate kid", kid="2 wounds", **people)
    assert boat.match.result()["ending"] == "all_dead"
    assert boat.scores() == {"lauren": 4, "stephen": 4, "mate": 5, "kid": 8}


def test_l81_survival_a_living_friend_and_a_dead_enemy():
    boat = landed(lauren="4 wounds; friend kid; enemy mate", mate="9 wounds", kid="3 wounds")
    assert boat.scores()["lauren"] == 8 + 9 + 8
    lines = [(line["kind"], line["points"]) for line in boat.match.result()["seats"][0]["lines"]]
    assert lines == [("survived", 8), ("friend_lived", 9), ("enemy_died", 8)]


def test_l81_ones_own_friend_scores_survival_twice():
    assert landed(kid="friend kid").scores()["kid"] == 18


def test_l81_a_friend_who_is_also_the_enemy_scores_either_way():
    fates = [landed(kid="friend mate; enemy mate", mate=mate) for mate in ("", "lost")]
    assert [boat.scores()["kid"] for boat in fates] == [9 + 4, 9 + 8]


def test_l81_the_lost_still_score_for_friend_and_enemy():
    assert landed(kid="lost; friend lauren; enemy mate", mate="lost").scores()["kid"] == 8 + 8


def test_l82_treasure_scores_open_or_closed_dead_or_alive():
    hoard = "open cash painting_2 jewels raised_parasol; closed cash painting_3 water"
    boat = landed(mate=f"9 wounds; friend mate; {hoard}")
    assert (boat.scores()["mate"], boat.match.result()["seats"][3]["fate"]) == (2 + 5 + 1, "dead")
    assert "parasol" in boat.match.result()["seats"][3]["cards"]


def test_l82_jewels_are_worth_one_four_or_eight():
    plain = landed().scores()["mate"]
    assert [landed(mate="closed" + " jewels" * n).scores()["mate"] - plain for n in (1, 2, 3)] == [
        1,
        4,
        8,
    ]


def test_l82_each_collector_doubles_only_their_own_treasure():
    plain, hoard = landed().scores(), "closed cash jewels jewels painting_3"
    gains = [landed(**{name: hoard}).scores()[name] - plain[name] for name in list(plain)[:4]]
    assert gains == [8 + 4, 8 + 3, 8 + 1, 8]


DEATHS = {"lauren": "5 wounds", "stephen": "lost", "mate": "9 wounds"}


def test_l83_a_psychopath_scores_every_death_but_their_own_and_their_friends():
    assert landed(kid="enemy kid; friend mate", **DEATHS).scores()["kid"] == 4 + 5
    assert landed(kid="lost; enemy kid; friend captain", **DEATHS).scores()["kid"] == 17 + 5


def test_l83_a_psychopath_who_is_their_own_friend_scores_survival_once():
    assert landed(kid="enemy kid; friend kid").scores()["kid"] == 9


def test_l83_by_option_only_bodies_in_the_boat_count():
    boat = landed(kid="enemy kid; friend mate", psychopath_counts_drowned=False, **DEATHS)
    assert boat.scores()["kid"] == 4


def test_l84_by_option_a_dead_psychopath_scores_no_deaths():
    def points(kid):
        return landed(kid=f"enemy kid; {kid}", psychopath_must_survive=True, **DEATHS).scores()[
            "kid"
        ]

    assert [points("friend captain"), points("4 wounds; friend captain")] == [17 + 5, 5]
    assert [points("lost; friend kid"), points("4 wounds; friend kid; open cash")] == [0, 1]


def test_l85_the_table_lands_early_at_the_end_of_the_day():
    boat = afloat(turn="kid", navigation=[4])
    assert boat.refuses("kid", "land_early") == "the_table_decides L-85"
    assert boat.match.legal(None) == [{"type": "land_early"}]
    assert boat.play(None, "land_early").match.result() is None
    assert boat.refuses(None, "land_early") == "already_landing L-85"
    assert boat.play("kid", "rest").match.result()["ending"] == "early"
    assert (boat.wounds, boat.scores()["kid"]) == ({"captain": 2}, 9 + 8)


def test_l82_the_calculator_gives_the_lost_no_treasure():
    kid = {"character": "kid", "friend": "kid", "enemy": "kid", "fate": "lost", "cards": ["cash"]}
    assert score([kid], own_cards(), landed().view()["options"])["seats"][0]["score"] == 0
