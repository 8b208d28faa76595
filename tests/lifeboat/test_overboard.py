"""Falling in. Card 2 throws the Captain, 18 the Kid, 9 Frenchy and 22 everyone."""

from tests.lifeboat.voyage import afloat, evening


def condition(boat, name):
    return boat.pass_while("fall")[name]["condition"]


def test_l50_a_fall_costs_a_wound_and_the_open_cards_and_water_is_no_help():
    boat = evening(2, captain="open knife cash; closed water")
    assert boat.refuses("captain", "water", "captain") == "not_now L-52"
    captain = boat.to_morning()["captain"]
    assert (captain["wounds"], captain["open"], captain["hand"]) == (1, [], ["water"])


def test_l50_the_preserver_stays_and_spares_the_wound():
    captain = evening(2, captain="open preserver oar").to_morning()["captain"]
    assert (captain["wounds"], captain["open"]) == (0, ["preserver"])


def test_l50_frenchy_loses_his_cards_but_is_unhurt_while_conscious():
    frenchy = evening(9, frenchy="5 wounds; open oar").to_morning()["frenchy"]
    assert (frenchy["wounds"], frenchy["open"]) == (5, [])
    assert condition(evening(9, frenchy="6 wounds"), "frenchy") == "lost"


def test_l51_the_kid_knocked_out_by_his_fall_drowns_with_his_water():
    boat = evening(21, kid="2 wounds; closed water")
    assert boat.view()["prompt"]["doomed"] == ["kid"]
    assert (condition(boat, "kid"), boat["kid"]["hand"]) == ("lost", [])
    assert condition(evening(18, kid="2 wounds; open preserver"), "kid") == "conscious"


def test_l51_the_unconscious_drown_at_once_unless_already_in_the_preserver():
    assert evening(18, kid="3 wounds; closed preserver")["kid"]["condition"] == "lost"
    boat = evening(18, kid="3 wounds; open preserver cash; closed jewels")
    assert (condition(boat, "kid"), boat["kid"]["open"]) == ("unconscious", ["preserver"])
    assert boat["kid"]["hand"] == ["jewels"]


def test_l51_a_dead_body_that_falls_in_is_lost_with_every_card():
    kid = evening(18, kid="4 wounds; open preserver; closed jewels")["kid"]
    assert (kid["condition"], kid["open"], kid["hand"]) == ("lost", [], [])


def test_l52_a_swimmer_opens_a_closed_preserver_which_never_wears_out():
    boat = evening(2, captain="closed preserver", sky="gale", navigation=[3])
    boat.play("captain", "throw_preserver", "captain").to_morning()
    assert (len(boat.told("fell")), boat["captain"]["wounds"]) == (2, 0)


def test_l52_a_thrown_preserver_is_kept_and_only_the_conscious_can_catch_it():
    boat = evening(2, mate="closed preserver")
    assert boat.refuses("mate", "throw_preserver", "kid") == "only_to_a_conscious_swimmer L-52"
    boat.play("mate", "throw_preserver", "captain").to_morning()
    assert (boat["captain"]["open"], boat["captain"]["wounds"]) == (["preserver"], 0)
    assert condition(evening(18, kid="3 wounds", mate="open preserver"), "kid") == "lost"


def test_l52_a_swimmer_passes_it_on_but_it_never_comes_back():
    boat = evening(22, sky="rain", mate="6 wounds; open preserver")
    boat.play("mate", "throw_preserver", "kid")
    assert boat.refuses("kid", "throw_preserver", "mate") == "has_had_the_preserver L-52"
    assert (boat.to_morning()["mate"]["wounds"], boat["kid"]["wounds"]) == (7, 0)


def test_l52_only_a_swimmer_who_would_stay_conscious_passes_it():
    for mate in ("7 wounds; open preserver", "6 wounds; open preserver chum"):
        boat = evening(22, mate=mate, kid="closed cash")
        assert boat.refuses("mate", "throw_preserver", "kid") == "would_drown_without_it L-52"
    assert evening(22, frenchy="5 wounds; open preserver").can("frenchy", "throw_preserver")
    assert evening(2, mate="7 wounds; open preserver").can("mate", "throw_preserver")
    assert evening(18, kid="2 wounds; closed preserver").can("kid", "throw_preserver", "kid")


def test_l53_chum_open_or_closed_bites_through_the_preserver_and_frenchy_too():
    for hand in ("open chum", "closed chum"):
        boat = evening(9, frenchy="open preserver", lauren=hand).play("lauren", "chum")
        assert (boat["frenchy"]["wounds"], boat["lauren"]["open"]) == (1, [])


def test_l53_a_swimmers_open_chum_is_used_whether_they_like_it_or_not():
    assert evening(2, captain="open chum").wounds["captain"] == 2
    assert evening(2, captain="closed chum").to_morning().wounds["captain"] == 1
    assert evening(22, sky="rain", kid="4 wounds; open chum").wounds["mate"] == 2


def test_l53_sharks_bite_once_in_a_fall():
    boat = evening(2, captain="open chum", mate="closed chum cash").play("mate", "chum")
    assert boat.to_morning().wounds["captain"] == 2
    boat = evening(2, mate="closed chum chum").play("mate", "chum")
    assert boat.refuses("mate", "chum") == "sharks_bite_once L-53"


def test_l54_chum_before_the_preserver_kills():
    boat = evening(18, kid="2 wounds", mate="open chum", lauren="open preserver")
    assert boat.play("mate", "chum")["kid"]["condition"] == "lost"


def test_l54_chum_after_the_preserver_leaves_them_floating():
    boat = evening(18, kid="2 wounds", mate="open chum", lauren="open preserver")
    boat.play("mate", "pass").play("lauren", "throw_preserver", "kid")
    assert "mate" in boat.waiting
    assert condition(boat.play("mate", "chum"), "kid") == "unconscious"


def test_l54_a_bite_kills_one_who_floats_unconscious():
    boat = evening(18, kid="3 wounds; open preserver", mate="open chum").play("mate", "chum")
    assert (boat["kid"]["condition"], boat["kid"]["open"]) == ("lost", [])


def test_l55_the_lost_call_the_sharks_for_one_bite_however_many_call():
    people = {"kid": "lost", "mate": "lost", "lauren": "5 wounds", "stephen": "closed cash"}
    boat = evening(2, evil_sharks=True, **people)
    assert boat.waiting == ["stephen", "mate", "kid"]
    boat.play("mate", "pass").play("kid", "call_sharks")
    assert not boat.can("mate", "call_sharks")
    assert boat.to_morning().wounds["captain"] == 2
    assert evening(2, **people).waiting == ["stephen"]


def test_l55_the_eaten_call_sharks_only_once_in_the_sea_and_not_in_their_own_fall():
    people = {"frenchy": "open cannibalism", "kid": "4 wounds"}
    boat = afloat(turn="frenchy", evil_sharks=True, sky="gale", navigation=[22, 2], **people)
    boat.play("frenchy", "feast").everyone_passes()
    assert (len(boat.told("fell")), boat.waiting) == (2, ["kid"])


def test_l56_one_who_floats_unconscious_needs_someone_conscious_in_the_boat():
    crew = {"lauren": "5 wounds", "stephen": "5 wounds", "kid": "3 wounds; open preserver"}
    given = {"crew": "lauren stephen mate kid", "sky": "rain", **crew}
    boat = evening(2, mate="8 wounds", navigation=[18], **given)
    assert boat.told("lost")[0] == {"kind": "lost", "rule": "L-56", "who": "kid", "how": "adrift"}
    assert condition(evening(22, mate="6 wounds", **given), "kid") == "unconscious"
    assert condition(evening(22, mate="7 wounds", **given), "kid") == "lost"


def test_l71_two_falls_are_three_wounds_with_one_chum_and_four_with_two():
    for chums, wounds in ((0, 2), (1, 3), (2, 4)):
        boat = evening(1, sky="rough_seas", captain="fought", kid="open chum chum")
        for _ in range(chums):
            boat.play("kid", "chum")
        assert boat.to_morning().wounds["captain"] == wounds
        assert [event["weather"] for event in boat.told("fell")] == [False, True]


def test_l71_the_weather_throws_only_its_own_marker_and_only_on_its_cards():
    marked = {"lauren": "rowed", "kid": "fought"}

    def fallen(card, sky):
        falls = evening(card, sky=sky, **marked).told("fell")
        return [name for fall in falls if fall["weather"] for name in fall["people"]]

    assert (fallen(3, "storm"), fallen(3, "rough_seas")) == (["lauren"], ["kid"])
    assert (fallen(1, "storm"), fallen(5, "rough_seas")) == ([], [])
    for sky in ("storm", "rough_seas"):
        wounds = evening(3, sky=sky, **marked).wounds
        assert (wounds["lauren"], wounds["kid"]) == (1, 1)


def test_l72_by_option_the_preserver_does_not_save_the_unconscious_in_heavy_seas():
    def fate(sky, drown, kid="3 wounds; open preserver"):
        return evening(18, sky=sky, rough_seas_drown=drown, kid=kid)["kid"]["condition"]

    assert [fate("storm", True), fate("rough_seas", True)] == ["lost", "lost"]
    assert [fate("storm", False), fate("fog", True)] == ["unconscious", "unconscious"]
    assert fate("storm", True, "2 wounds; open preserver") == "conscious"


def test_l52_l53_nobody_is_asked_once_the_preserver_and_the_chum_are_known_to_be_out_of_reach():
    people = {"kid": "3 wounds; open preserver chum", "mate": "closed chum cash"}
    assert evening(2, **people).waiting == ["mate"]
    boat = afloat(turn="frenchy", pile=[2], **people).play(
        "mate", "discard", card="chum", closed=True
    )
    assert boat.play("frenchy", "rest").pass_while("helm").asking == "fall"
    boat = afloat(turn="frenchy", pile=[2], **people).play("mate", "open", card="chum")
    boat.play("mate", "discard", card="chum", closed=False).play("frenchy", "rest")
    assert boat.pass_while("helm").asking == "thirst"


def test_l51_a_card_shows_whom_it_would_drown():
    people = {"lauren": "5 wounds", "stephen": "4 wounds; open preserver", "frenchy": "5 wounds"}
    people |= {"captain": "5 wounds; fought", "mate": "6 wounds", "kid": "2 wounds"}
    boat = afloat(phase="navigation", pile=[22, 2], sky="rough_seas", **people)
    cards = boat.view("kid")["prompt"]["cards"]
    assert [card["drowns"] for card in cards] == [[], ["captain", "kid"]]


def test_l54_l56_the_question_says_what_passing_would_cost():
    people = {"lauren": "3 wounds", "stephen": "open preserver chum", "kid": "closed cash"}
    prompt = evening(22, crew="lauren stephen frenchy kid", **people).view()["prompt"]
    assert prompt["wounds"] == {"lauren": 2, "stephen": 1, "frenchy": 1, "kid": 2}
    assert prompt["doomed"] == ["lauren"]
    floats = {
        "crew": "lauren stephen mate kid",
        "kid": "3 wounds; open preserver",
        "stephen": "lost",
    }
    for card, mate, doomed in ((22, 6, []), (22, 7, ["mate", "kid"]), (18, 7, [])):
        boat = evening(card, lauren="lost", mate=f"{mate} wounds; closed cash", **floats)
        assert boat.view()["prompt"]["doomed"] == doomed


def test_l51_the_cards_of_all_who_are_lost_leave_the_game():
    boat = evening(22, kid="3 wounds; closed cash", lauren="4 wounds; closed jewels")
    assert sorted(boat.state.sunk) == ["cash", "jewels"]
