"""A preview says what the rules then do."""

import random
from collections import Counter

import pytest

from holdout.lifeboat import Lifeboat
from holdout.lifeboat.cards import own_pack
from tests.contract.kit import clone, deal, random_play
from tests.lifeboat.voyage import QUIET, afloat, evening


def previews(boat, name=None, pack=None):
    return Lifeboat().previews(boat.view(name), pack)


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
    assert shown.place_after_swap("mate", "stephen") == "bow"
    conditions = [shown.condition("lauren", wounds) for wounds in (3, 4, 5)]
    assert conditions == ["conscious", "unconscious", "dead"]


def test_the_helm_goes_with_any_seat_astern_of_everyone_conscious():
    shown = previews(afloat(kid="3 wounds"))
    places = [shown.place_after_swap("captain", other) for other in ("mate", "frenchy", "kid")]
    assert places == ["other", "helm", "helm"]


def test_the_bow_promises_no_first_pick_once_the_provisions_are_gone():
    assert previews(afloat(provisions_left=0)).place_after_swap("mate", "lauren") == "other"


def test_what_is_a_weapon_follows_the_pack():
    pack = own_pack()
    for row in pack["provisions"]:
        row["strength"] = {"oar": 0, "compass": 2}.get(row["id"], row["strength"])
    shown = previews(afloat(), pack=pack)
    assert [shown.is_wielded(card) for card in ("oar", "compass", "knife")] == [False, True, True]


def test_an_opened_flare_gun_adds_nothing_until_it_is_fired():
    shown = previews(afloat(lauren="closed flare_gun").fight("lauren", "mate"))
    assert shown.gain("lauren", {"type": "open", "card": "flare_gun"}) == 0


@pytest.mark.parametrize("friend", ["lauren", "stephen", "kid"])
@pytest.mark.parametrize("enemy", ["lauren", "stephen", "kid"])
@pytest.mark.parametrize("dead", ["lauren", "stephen", "kid"])
def test_a_life_or_a_death_scores_what_was_shown(friend, enemy, dead):
    people = {"lauren": f"friend {friend}; enemy {enemy}"}
    shown = previews(afloat(**people), "lauren")
    people[dead] = f"{people.get(dead, '')}; 9 wounds"
    lines = evening(QUIET, gulls=3, **people).match.result()["seats"][0]["lines"]
    points = Counter()
    for line in lines:
        points[line.get("who")] += line["points"]
    assert points[dead] == shown.enemy_points(dead)
    assert friend == dead or points[friend] == shown.friend_points(friend)


def after(record, seat, move):
    twin = clone(record)
    twin.play(seat, move)
    return twin


def settled(record):
    """The fight's event and its wounded, when everyone takes their first move from now on."""
    record, start = clone(record), len(record.entries)
    while record.view(None)["prompt"]["kind"] in ("fight", "share"):
        record.play(seat := record.waiting_on()[0], record.legal(seat)[0])
        events = record.story(None, start)
        if fought := next((event for event in events if event["kind"] == "fought"), None):
            return fought, [event["who"] for event in events if event.get("cause") == "fight"]
    raise AssertionError("no fight")


def odds(fought, name):
    if name in fought["attackers"]:
        return fought["attack"], fought["defence"], fought["won"]
    return fought["defence"], fought["attack"], not fought["won"]


def test_over_random_play_every_fight_ends_as_its_preview_said():
    seen = Counter()
    for seed in range(12):
        record, rng = deal("lifeboat", 4 + seed % 5, seed), random.Random(seed)
        for step in random_play(record, rng):
            seat, view = step["seat"], record.view(step["seat"])
            shown, name = Lifeboat().previews(record.view(None), None), view["me"]["character"]
            if view["prompt"]["kind"] == "fight" and rng.random() < 0.3:
                fought, wounded = settled(record)
                assert shown.odds("attack") == odds(fought, fought["attackers"][0])
                assert shown.losers() == wounded
                assert sum(map(shown.strength_in_fight, fought["defenders"])) == fought["defence"]
                fighting = name in fought["attackers"] + fought["defenders"]
                for move in view["moves"]:
                    if move["type"] in (("open", "fire", "drink") if fighting else ("join",)):
                        fought, _ = settled(after(record, seat, move))
                        assert shown.odds_after(name, move) == odds(fought, name)
                        seen[move["type"]] += 1
            elif (move := step["move"])["type"] == "demand_seat":
                twin, expected = after(record, seat, move), None
                if twin.view(None)["quarrel"]:
                    twin.play(twin.waiting_on()[0], {"type": "fight"})
                    expected = odds(settled(twin)[0], name)
                assert shown.odds_of_demand(name, move["target"]) == expected
                seen["demand"] += 1
    assert seen.keys() == {"join", "open", "fire", "drink", "demand"}
