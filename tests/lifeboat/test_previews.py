"""A preview says what the rules then do."""

import pytest

from holdout.lifeboat import Lifeboat
from tests.lifeboat.voyage import afloat


def previews(boat):
    return Lifeboat().previews(boat.view(), None)


@pytest.mark.parametrize(
    ("weapons", "odds", "loser"),
    [("oar", (5, 5, False), "lauren"), ("blackjack", (6, 5, True), "stephen")],
)
def test_a_tie_is_shown_as_the_defenders(weapons, odds, loser):
    boat = afloat(lauren=f"open {weapons}")
    assert previews(boat).odds_of_demand("lauren", "stephen") == odds
    shown = previews(boat.fight("lauren", "stephen"))
    assert shown.odds("attack") == odds
    assert shown.odds("defence") == (odds[1], odds[0], not odds[2])
    assert shown.losers() == [loser] == list(boat.everyone_passes().wounds)


@pytest.mark.parametrize(
    ("name", "side", "move"),
    [
        ("kid", "attack", {"type": "join", "side": "attack"}),
        ("kid", "defence", {"type": "join", "side": "defence"}),
        ("lauren", "attack", {"type": "open", "card": "knife"}),
        ("lauren", "attack", {"type": "fire"}),
        ("mate", "defence", {"type": "drink"}),
    ],
)
def test_the_odds_after_a_move_are_those_that_it_brings(name, side, move):
    boat = afloat(lauren="closed knife flare_gun", mate="open liquid_courage")
    before = previews(boat.fight("lauren", "mate"))
    boat.match.play(boat.seats[name], move)
    after = previews(boat).odds(side)
    assert before.odds_after(name, move) == after
    assert before.gain(name, move) == after.mine - before.odds(side).mine


def test_a_fired_flare_counts_for_the_one_who_fired_it():
    boat = afloat(lauren="open flare_gun oar").fight("lauren", "mate")
    assert previews(boat).strength_in_fight("lauren") == 5
    assert previews(boat.play("lauren", "fire")).strength_in_fight("lauren") == 13


def test_the_unconscious_neither_refuse_nor_pick():
    shown = previews(afloat(lauren="4 wounds"))
    assert shown.odds_of_demand("stephen", "lauren") is None
    assert shown.first_to_pick() == "stephen"
    conditions = [shown.condition("lauren", wounds) for wounds in (3, 4, 5)]
    assert conditions == ["conscious", "unconscious", "dead"]
