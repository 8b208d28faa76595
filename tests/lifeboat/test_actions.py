"""Provisions, and the actions that need no fight."""

from holdout.games import GAMES
from tests.lifeboat.voyage import QUIET, afloat, evening

SIX = ["water", "cash", "jewels", "oar", "knife", "hook"]


def test_l15_the_bow_draws_for_the_conscious_keeps_one_and_passes_on():
    boat = afloat(phase="provisions", provisions=SIX, lauren="4 wounds")
    assert boat.view("stephen")["prompt"]["cards"] == sorted(SIX[:5])
    assert boat.refuses("stephen", "pick", card="hook") == "not_on_offer L-15"
    assert boat.refuses("kid", "pick", card="oar") == "not_asked L-15"
    boat.play("stephen", "pick", card="knife")
    assert boat.view("captain")["prompt"]["cards"] == sorted(SIX[:4])
    assert "cards" not in boat.view("mate")["prompt"]
    boat.pass_while("pick")
    assert [boat[name]["closed"] for name in boat.order] == [0, 1, 1, 1, 1, 1]
    assert boat["stephen"]["hand"] == ["knife"]


def test_l15_a_short_deck_leaves_the_stern_without_and_an_empty_one_is_skipped():
    boat = afloat(phase="provisions", provisions_left=2, navigation=[QUIET]).pass_while("pick")
    assert [boat[name]["closed"] for name in boat.order] == [1, 1, 0, 0, 0, 0]
    for name in boat.order:
        boat.play(name, "rest")
    assert (boat.view()["day"], boat.asking) == (2, "turn")


def test_l20_one_action_each_in_the_order_at_the_start_whoever_changes_seats():
    boat = afloat(turn="mate", navigation=[4, 2]).fight("mate", "kid").everyone_passes()
    assert boat.refuses("mate", "row") == "not_asked L-21"
    boat.play("frenchy", "row").play("frenchy", "keep", cards=[2, 4]).play("kid", "rest")
    assert (boat.asking, boat.waiting) == ("steer", ["mate"])


def test_l20_the_revived_act_only_if_their_turn_is_still_to_come():
    def turns(patient):
        boat = afloat(captain="closed medkit", lauren="4 wounds", kid="3 wounds")
        boat.play("stephen", "rest").play("captain", "heal", patient).pass_while("turn")
        return [event["who"] for event in boat.told("rested")]

    assert turns("kid") == ["stephen", "mate", "frenchy", "kid"]
    assert turns("lauren") == ["stephen", "mate", "frenchy"]


def test_l21_the_actions_and_one_special_card_a_turn():
    boat = afloat(
        lauren="1 wound; open parasol flare_gun medkit cannibalism", kid="9 wounds; open oar"
    )
    kinds = {move["type"] for move in boat.match.legal(0)} - {"discard", "offer"}
    actions = "rest row offer_seat demand_seat demand_card heal raise_parasol signal feast"
    assert kinds == set(actions.split())
    assert boat.play("lauren", "raise_parasol").refuses("lauren", "signal") == "not_asked L-21"
    assert boat.refuses("stephen", "signal") == "no_such_card L-21"


def test_l22_rowing_keeps_some_and_puts_the_rest_under_the_deck():
    boat = afloat(navigation=[3, 7, 9]).play("lauren", "row")
    assert [card["id"] for card in boat.view("lauren")["prompt"]["cards"]] == [3, 7]
    assert boat.refuses("lauren", "keep", cards=[9]) == "not_on_offer L-22"
    boat.play("lauren", "keep", cards=[7])
    assert (boat.state.pile, boat.state.navigation[0], boat.state.navigation[-1]) == ([7], 9, 3)
    assert (boat.view()["pile"], boat["lauren"]["markers"]) == (1, ["rowed"])
    assert "cards" not in boat.told("kept")[0]


def test_l22_each_open_oar_adds_a_card_and_keeping_none_still_tires():
    for hand, count in (("closed oar", 2), ("open oar oar", 4)):
        boat = afloat(lauren=hand).play("lauren", "row")
        assert boat.view()["prompt"]["count"] == count
        assert boat.play("lauren", "keep", cards=[])["lauren"]["markers"] == ["rowed"]


def test_l22_a_short_deck_gives_what_it_has():
    boat = afloat(pile=list(range(1, 31))).play("lauren", "row").play("lauren", "keep", cards=[31])
    assert boat.play("stephen", "row").waiting == ["captain"]
    assert boat["stephen"]["markers"] == ["rowed"]


def test_l23_any_seat_may_be_demanded_and_yielding_brings_no_marker():
    boat = afloat().play("lauren", "demand_seat", "kid").play("kid", "yield")
    assert boat.order == ["kid", "stephen", "captain", "mate", "frenchy", "lauren"]
    assert (boat["kid"]["markers"], boat["lauren"]["markers"]) == ([], [])
    assert (boat.wounds, boat.waiting) == ({}, ["stephen"])


def test_l23_a_swap_by_consent_takes_the_askers_action_and_not_the_others():
    boat = afloat().play("lauren", "offer_seat", "stephen")
    assert (boat.asking, boat.waiting, boat.view()["quarrel"]) == ("swap", ["stephen"], None)
    assert boat.refuses("stephen", "fight") == "not_now L-23"
    assert boat.play("stephen", "accept").order[:2] == ["stephen", "lauren"]
    assert (boat.asking, boat.waiting, boat["lauren"]["markers"]) == ("turn", ["stephen"], [])


def test_l23_a_no_to_a_swap_starts_no_fight_and_leaves_the_action():
    boat = afloat().play("lauren", "offer_seat", "kid").play("kid", "decline")
    assert (boat.asking, boat.waiting, boat.order[0]) == ("turn", ["lauren"], "lauren")
    assert boat.refuses("lauren", "offer_seat", "kid") == "already_said_no L-23"
    assert boat.can("lauren", "offer_seat", "mate")
    assert boat.play("lauren", "demand_seat", "kid").asking == "demand"


def test_l23_l13_a_swap_may_be_paid_for_and_needs_someone_who_can_agree():
    boat = afloat(lauren="open cash", mate="8 wounds", frenchy="lost")
    assert boat.refuses("lauren", "offer_seat", "mate") == "cannot_agree L-24"
    for target in ("lauren", "frenchy"):
        assert boat.refuses("lauren", "offer_seat", target) == "choose_someone_else L-23"
    boat.play("lauren", "offer_seat", "kid").play("lauren", "offer", "kid", open=["cash"])
    boat.play("kid", "accept").play("kid", "accept")
    assert (boat["kid"]["open"], boat.view()["helmsman"]) == (["cash"], "lauren")


def test_l21_a_turn_has_a_reason_for_any_action_that_it_might_refuse():
    boat = afloat(lauren="open liquid_courage parasol flare_gun", courage_takes_action=True).state
    me, turn = boat.people[0], boat.stack[-1]
    for kind in ("drink", "rest", "raise_parasol", "signal"):
        assert turn.refusal(boat, me, {"type": kind}).code == "not_now"
    boat.phase = "navigation"
    assert turn.refusal(boat, me, {"type": "drink"}).code == "drink_in_the_action_phase"


def test_l23_a_named_open_card_or_a_random_closed_one():
    boat = afloat(kid="open oar knife").play("lauren", "demand_card", "kid", card="knife")
    assert boat.play("kid", "yield")["lauren"]["open"] == ["knife"]
    drawn = set()
    for seed in "abcdefgh":
        boat = afloat(seed=seed, kid="closed cash water")
        boat.play("lauren", "demand_card", "kid", card="closed").play("kid", "yield")
        drawn |= set(boat["lauren"]["hand"])
        assert boat.told("took")[0]["card"] == "closed"
    assert drawn == {"cash", "water"}


def test_l23_no_fight_without_a_demand_for_something_that_is_there():
    boat = afloat(kid="closed cash", frenchy="lost")
    assert boat.refuses("lauren", "fight") == "not_now L-21"
    assert boat.refuses("lauren", "demand_card", "kid", card="cash").startswith("they_have_no")
    assert boat.refuses("lauren", "demand_card", "mate", card="closed").startswith("they_have_no")
    for target in ("lauren", "frenchy"):
        assert boat.refuses("lauren", "demand_seat", target) == "choose_someone_else L-23"


def test_l24_the_unconscious_and_the_dead_cannot_refuse_but_it_takes_the_action():
    boat = afloat(kid="3 wounds; open preserver cash", frenchy="7 wounds; closed jewels")
    boat.play("lauren", "demand_card", "kid", card="preserver")
    boat.play("stephen", "demand_card", "frenchy", card="closed")
    boat.play("captain", "demand_seat", "kid")
    assert (boat["lauren"]["open"], boat["stephen"]["hand"]) == (["preserver"], ["jewels"])
    assert (boat.order[-1], boat["kid"]["open"], boat.waiting) == ("captain", ["cash"], ["mate"])


def test_l25_the_kid_steals_a_closed_card_with_no_fight_as_his_whole_action():
    boat = afloat(
        order=["kid", "lauren", "stephen", "captain", "mate", "frenchy"],
        mate="closed cash; open oar",
    )
    assert boat.refuses("kid", "steal", "mate", card="oar") == "kid_steals_closed L-25"
    assert boat.can("kid", "demand_card", "mate", card="oar")
    boat.play("kid", "steal", "mate", card="closed")
    assert (boat["kid"]["hand"], boat["kid"]["markers"], boat.waiting) == (["cash"], [], ["lauren"])
    assert boat.refuses("lauren", "steal", "kid", card="closed") == "only_the_kid_steals L-25"


def test_l25_by_option_the_kid_steals_a_chosen_open_card():
    boat = afloat(turn="kid", kid_steals_open=True, mate="open oar knife; closed cash water")
    boat.play("kid", "steal", "mate", card="knife")
    assert boat.told("stole")[0]["card"] == "knife"


def test_l25_l12_the_victim_may_throw_away_all_but_the_last_closed_card():
    boat = afloat(turn="kid", mate="closed cash jewels").play("kid", "steal", "mate", card="closed")
    assert not boat.can("mate", "fight")
    assert not boat.can("mate", "offer")
    boat.play("mate", "discard", card="jewels", closed=True)
    assert boat.refuses("mate", "discard", card="cash", closed=True) == "card_is_claimed L-12"
    assert boat.play("mate", "yield").told("stole", "kid")[0]["card"] == "cash"


def test_l25_an_unconscious_victim_is_not_asked():
    boat = afloat(turn="kid", mate="8 wounds; closed cash cash")
    assert boat.play("kid", "steal", "mate", card="closed").told("stole")


def test_l26_the_medical_kit_heals_one_wound_of_the_living_open_or_closed():
    boat = afloat(lauren="2 wounds; closed medkit", stephen="open medkit", kid="4 wounds")
    assert boat.refuses("lauren", "heal", "kid") == "past_healing L-26"
    assert boat.refuses("lauren", "heal", "mate") == "no_wound_to_heal L-26"
    boat.play("lauren", "heal", "lauren").play("stephen", "heal", "lauren")
    assert (boat.wounds, boat["lauren"]["hand"], boat["stephen"]["open"]) == ({"kid": 4}, [], [])
    assert boat["lauren"]["open"] == []


def test_l26_dr_harter_keeps_the_kit_open_but_spends_his_action():
    boat = afloat(crew="harter mate captain kid", harter="closed medkit", kid="3 wounds")
    boat.play("harter", "heal", "kid")
    assert (boat["harter"]["open"], boat.wounds, boat.waiting) == (["medkit"], {"kid": 2}, ["mate"])
    assert [event["who"] for event in boat.told("revived")] == ["kid"]


def test_l27_only_a_raised_parasol_cancels_a_thirst_and_only_one():
    assert evening(6, lauren="open parasol").to_morning().wounds["lauren"] == 1
    assert "lauren" not in evening(6, lauren="open raised_parasol").to_morning().wounds
    assert evening(10, lauren="open raised_parasol; fought").to_morning().wounds["lauren"] == 1
    assert evening(6, lauren="4 wounds; open raised_parasol").to_morning().wounds["lauren"] == 4


def test_l27_it_stays_raised_in_new_hands_and_is_no_help_once_washed_away():
    boat = afloat(lauren="closed parasol").play("lauren", "raise_parasol")
    boat.play("stephen", "demand_card", "lauren", card="raised_parasol").play("lauren", "yield")
    assert boat["stephen"]["open"] == ["raised_parasol"]
    assert evening(4, captain="open raised_parasol").to_morning().wounds == {"captain": 2}


def test_l28_the_flare_plays_only_the_gulls_of_three_cards():
    boat = afloat(lauren="closed flare_gun", navigation=[1, 13, 23, 8], gulls=1)
    boat.play("lauren", "signal")
    assert (boat.view()["gulls"], boat.wounds, boat["lauren"]["closed"]) == (2, {}, 0)
    assert (boat.state.navigation[0], boat.state.navigation[-3:]) == (8, [1, 13, 23])
    assert (boat["lauren"]["open"], boat["lauren"]["markers"]) == ([], [])


def test_l29_cannibalism_needs_a_dead_body_in_the_boat():
    boat = afloat(lauren="closed cannibalism", kid="3 wounds", mate="9 wounds; lost")
    assert boat.refuses("lauren", "feast") == "no_body_aboard L-29"


def test_l29_unopposed_it_heals_the_conscious_and_leaves_the_body_its_cards():
    people = {"kid": "4 wounds; open cash", "stephen": "5 wounds", "mate": "2 wounds"}
    boat = afloat(lauren="1 wound; closed cannibalism", **people).play("lauren", "feast")
    assert boat.waiting == ["captain", "mate", "frenchy"]
    assert boat.everyone_passes().wounds == {"kid": 4, "stephen": 5, "mate": 1}
    assert (boat["kid"]["open"], boat.order[-1], boat["lauren"]["closed"]) == (["cash"], "kid", 0)


def test_l29_the_cook_attacks_so_a_tie_spoils_the_meal():
    boat = afloat(lauren="open cannibalism oar", kid="4 wounds", mate="1 wound")
    boat.play("lauren", "feast").play("stephen", "object").everyone_passes()
    assert (boat.wounds, boat["lauren"]["open"]) == ({"lauren": 1, "mate": 1, "kid": 4}, ["oar"])
    assert boat.told("feast_prevented")


def test_l29_the_fights_wounds_come_before_the_meal():
    people = {"kid": "4 wounds", "lauren": "3 wounds", "stephen": "1 wound"}
    boat = afloat(turn="mate", mate="1 wound; open cannibalism knife", **people)
    boat.play("mate", "feast").play("lauren", "object").play("stephen", "join", side="defence")
    assert boat.everyone_passes().wounds == {"kid": 4, "lauren": 4, "stephen": 1}


def test_l22_only_the_rower_sees_the_cards_and_may_name_them_in_any_order():
    boat = afloat(navigation=[3, 7]).play("lauren", "row")
    assert "cards" not in boat.view("kid")["prompt"]
    assert sorted(boat.play("lauren", "keep", cards=[7, 3]).state.pile) == [3, 7]


def test_l22_a_shared_screen_offers_a_remembered_oar_only_to_the_one_whose_turn_it_is():
    def opens(boat, name):
        moves = GAMES["lifeboat"].apparent(boat.state, boat.seats[name])
        return [move["card"] for move in moves if move["type"] == "open"]

    boat = afloat(lauren="closed cash", kid="closed oar", stephen="closed cash", mate="open hook")
    assert (opens(boat, "lauren"), opens(boat, "kid")) == (["oar"], [])
    boat.fight("lauren", "stephen")
    assert (opens(boat, "stephen"), opens(boat, "kid")) == (["oar", "blackjack", "knife"], [])


def test_l24_passing_out_costs_no_card():
    boat = (
        afloat(kid="2 wounds; open oar; closed cash").fight("lauren", "kid").play("lauren", "pass")
    )
    kid = boat.play("mate", "join", side="attack").everyone_passes()["kid"]
    assert (kid["condition"], kid["open"], kid["hand"]) == ("unconscious", ["oar"], ["cash"])


def test_l29_l82_the_eaten_still_score_their_treasure():
    people = {"frenchy": "open cannibalism", "kid": "4 wounds; friend kid; open painting_3"}
    boat = afloat(turn="frenchy", gulls=3, navigation=[QUIET], **people)
    assert boat.play("frenchy", "feast").everyone_passes().scores()["kid"] == 3
