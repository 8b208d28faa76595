"""Fights, and the liquid courage that is drunk for them."""

from holdout.games import GAMES
from tests.lifeboat.voyage import EIGHT, QUIET, afloat, evening


def strengths(boat):
    quarrel = boat.view()["quarrel"]
    return quarrel["attack"], quarrel["defence"]


def test_l30_the_conscious_join_either_side_for_good_and_keep_their_action():
    boat = afloat(kid="3 wounds").fight("lauren", "captain").play("stephen", "join", side="attack")
    assert boat.refuses("stephen", "join", side="defence") == "already_fighting L-30"
    assert boat.refuses("captain", "join", side="attack") == "already_fighting L-30"
    assert boat.refuses("kid", "join", side="attack") == "not_conscious L-07"
    assert (boat.everyone_passes().waiting, boat.order[0]) == (["stephen"], "captain")


def test_l31_open_weapons_always_count_and_closed_ones_may_be_opened():
    boat = afloat(lauren="open knife oar flare_gun; closed hook", mate="open blackjack")
    assert strengths(boat.fight("lauren", "mate")) == (8, 10)
    assert strengths(boat.play("lauren", "open", card="hook")) == (12, 10)
    assert strengths(boat.play("lauren", "fire")) == (20, 10)
    assert boat.everyone_passes()["lauren"]["open"] == ["hook", "knife", "oar"]


def test_l31_only_a_fighter_fires_and_for_their_own_side():
    boat = afloat(kid="closed flare_gun").fight("lauren", "mate")
    assert boat.refuses("kid", "fire") == "join_first L-31"
    assert boat.refuses("mate", "fire") == "no_such_card L-31"
    assert strengths(boat.play("kid", "join", side="defence").play("kid", "fire")) == (4, 19)


def test_l32_any_change_asks_everyone_again():
    boat = afloat(mate="closed knife flare_gun", frenchy="6 wounds").fight("lauren", "mate")
    everyone = ["lauren", "stephen", "captain", "mate", "kid"]
    changes = [("kid", "join", {"side": "attack"}), ("mate", "open", {"card": "knife"})]
    for name, kind, fields in [*changes, ("mate", "fire", {})]:
        assert boat.play("lauren", "pass").play("kid", "pass").waiting == everyone[1:4]
        assert boat.play(name, kind, **fields).waiting == everyone
    assert boat.everyone_passes().asking == "turn"


def test_l32_who_has_passed_stays_hidden_and_a_stale_pass_is_told_from_a_join():
    boat, question = afloat().fight("lauren", "mate"), GAMES["lifeboat"].question
    before, log = boat.view("kid"), boat.match.log(None)
    assert (boat.play("captain", "pass").view("kid"), boat.match.log(None)) == (before, log)
    assert boat.refuses("captain", "pass") == "not_asked L-30"
    after = boat.play("stephen", "join", side="attack").view("kid")
    assert question(before, {"type": "pass"}) != question(after, {"type": "pass"})
    assert question(before, {"type": "join"}) == question(after, {"type": "join"})
    later = boat.everyone_passes().fight("stephen", "mate").view("kid")
    assert question(before, {"type": "join"}) != question(later, {"type": "join"})


def test_l32_a_fighter_is_idle_only_with_nothing_to_add():
    boat = afloat(lauren="closed cash", mate="closed oar", kid="closed liquid_courage")
    boat.fight("lauren", "mate").play("kid", "join", side="attack")
    idle = [name for name in boat.order if boat.view(name)["prompt"]["idle"]]
    assert idle == ["lauren"]


def test_l33_the_defender_wins_a_tie_and_every_loser_is_wounded():
    boat = afloat().fight("lauren", "captain").play("kid", "join", side="attack").everyone_passes()
    assert (boat.wounds, boat.order[0]) == ({"lauren": 1, "kid": 1}, "lauren")


def test_l34_one_fight_marker_however_many_fights():
    boat = afloat(pile=[10]).fight("lauren", "kid").everyone_passes()
    boat.fight("stephen", "kid").everyone_passes()
    marked = [name for name in boat.order if boat[name]["markers"] == ["fought"]]
    assert marked == ["stephen", "kid", "lauren"]
    assert boat.pass_while("turn").wounds["kid"] == 3


def test_l35_the_winner_chooses_the_card_after_the_fight():
    boat = afloat(kid="open cash jewels; closed water").fight("lauren", "kid", "cash")
    cards = [move["card"] for move in boat.everyone_passes().match.legal(0)]
    assert cards == ["cash", "jewels", "closed"]
    assert boat.refuses("lauren", "take", card="water") == "they_have_no_such_card L-35"
    assert boat.play("lauren", "take", card="closed")["lauren"]["hand"] == ["water"]


def test_l35_a_loser_takes_nothing_and_a_single_card_needs_no_choice():
    boat = afloat(mate="open cash").fight("lauren", "mate", "cash").everyone_passes()
    assert boat["mate"]["open"] == ["cash"]
    boat = afloat(kid="open cash").fight("lauren", "kid", "cash").everyone_passes()
    assert (boat["lauren"]["open"], boat.view()["quarrel"]) == (["cash"], None)


def test_l35_l12_the_fired_flare_gun_was_the_only_card():
    for hand, card in (("closed flare_gun", "closed"), ("open flare_gun", "flare_gun")):
        boat = afloat(turn="mate", mate="open hook", kid=hand).fight("mate", "kid", card)
        boat.play("kid", "fire").everyone_passes()
        assert (boat["mate"]["open"], boat["mate"]["hand"]) == (["hook"], [])
        assert (boat.wounds, len(boat.told("nothing_left"))) == ({"kid": 1}, 1)


def test_l36_the_view_has_the_sides_and_the_markers_by_character():
    boat = (
        afloat(kid="rowed fought drunk").fight("lauren", "mate").play("kid", "join", side="attack")
    )
    quarrel = boat.view()["quarrel"]
    assert (quarrel["attackers"], quarrel["defenders"]) == (["lauren", "kid"], ["mate"])
    assert boat["kid"]["markers"] == ["rowed", "fought", "drunk"]


def test_l37_nobody_takes_a_side_before_the_demand_is_answered():
    boat = afloat().play("lauren", "demand_seat", "mate")
    assert (boat.waiting, boat.refuses("kid", "join", side="attack")) == (
        ["mate"],
        "not_asked L-23",
    )


def test_l65_courage_adds_three_strength_once_a_day_and_the_bottle_goes_round():
    boat = afloat(lauren="closed liquid_courage").play("lauren", "drink")
    assert boat.refuses("lauren", "drink") == "already_drunk L-65"
    assert boat.refuses("kid", "drink") == "no_such_card L-65"
    boat.play("lauren", "offer", "kid", open=["liquid_courage"]).play("kid", "accept")
    boat.play("kid", "drink").fight("lauren", "mate").play("kid", "join", side="attack")
    assert strengths(boat) == (13, 8)


def test_l65_it_brings_a_thirst_wears_off_and_adds_no_wounds_to_spare():
    boat = evening(QUIET, kid="2 wounds; drunk").to_morning()
    assert (boat["kid"]["condition"], boat["kid"]["strength"]) == ("unconscious", 3)


def test_l66_drinking_is_free_in_a_fight_but_only_in_the_action_phase():
    boat = afloat(mate="open liquid_courage").fight("lauren", "mate").play("lauren", "pass")
    assert strengths(boat) == (4, 8)
    assert (strengths(boat.play("mate", "drink")), len(boat.waiting)) == ((4, 11), 6)
    boat = afloat(phase="provisions", mate="open liquid_courage")
    assert boat.refuses("mate", "drink") == "drink_in_the_action_phase L-66"


def test_l66_l11_the_target_of_a_demand_cannot_open_a_bottle_by_drinking():
    boat = afloat(kid="closed liquid_courage").play("lauren", "demand_card", "kid", card="closed")
    assert boat.refuses("kid", "drink") == "too_late_to_open L-11"
    boat = afloat(kid="open liquid_courage; closed cash")
    assert boat.play("lauren", "demand_card", "kid", card="closed").can("kid", "drink")


def test_l66_by_option_drinking_is_the_action_but_wongs_share_is_free():
    bottles = dict.fromkeys(("lauren", "mate"), "open liquid_courage")
    boat = afloat(crew="lauren wong mate kid", courage_takes_action=True, **bottles)
    assert boat.refuses("mate", "drink") == "not_asked L-21"
    assert boat.play("lauren", "drink").play("wong", "share").waiting == ["wong"]
    assert boat.fight("wong", "mate").refuses("mate", "drink") == "drinking_takes_the_action L-66"


def test_l67_wong_drinks_with_either_side_once_deciding_then_and_there():
    bottles = dict.fromkeys(("lauren", "mate", "kid"), "open liquid_courage")
    boat = afloat(crew=EIGHT, **bottles).fight("lauren", "wong")
    boat.play("kid", "drink")
    assert boat.refuses("mate", "drink") == "wait_for_the_answer L-66"
    assert strengths(boat.play("wong", "decline")) == (4, 3)
    assert boat.refuses("wong", "share") == "not_now L-32"
    assert strengths(boat.play("lauren", "drink").play("wong", "share")) == (7, 6)
    assert (boat.play("mate", "drink").asking, boat["wong"]["markers"]) == ("fight", ["drunk"])


def test_l67_an_unconscious_wong_is_not_asked():
    boat = afloat(crew=EIGHT, wong="3 wounds", kid="open liquid_courage")
    assert boat.play("kid", "drink").asking == "turn"


def test_l68_the_thirst_comes_with_no_navigation_but_not_in_rain():
    assert evening(QUIET, sky="becalmed", mate="drunk").wounds == {"mate": 1}
    assert evening(QUIET, sky="rain", mate="drunk").wounds == {}


def test_l65_l13_allies_cannot_pass_the_bottle_in_a_fight_nor_drink_over_a_trade():
    boat = afloat(lauren="open liquid_courage").play("lauren", "offer", "kid", wants="oar")
    assert boat.refuses("lauren", "drink") == "wait_for_the_answer L-66"
    boat.play("kid", "decline").fight("lauren", "mate").play("kid", "join", side="attack")
    assert not boat.play("lauren", "drink").can("lauren", "offer")
    assert boat.refuses("kid", "drink") == "no_such_card L-65"


def test_l32_every_change_makes_a_pass_stale_but_no_free_move():
    boat, question = afloat().fight("lauren", "mate"), GAMES["lifeboat"].question
    views = [boat.view()]
    views += [boat.play(name, "join", side="attack").view() for name in ("kid", "captain")]
    assert len({tuple(question(view, {"type": "pass"})) for view in views}) == 3
    assert [question(views[0], {"type": kind}) for kind in ("open", "offer", "land_early")] == [
        None
    ] * 3
