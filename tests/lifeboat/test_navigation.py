"""Steering, gulls, thirst and weather."""

from tests.lifeboat.voyage import BASE, EIGHT, QUIET, afloat, evening


def played(boat):
    return [event["card"]["id"] for event in boat.told("course")]


def on_offer(boat, name):
    return [card["id"] for card in boat.view(name)["prompt"]["cards"]]


def test_l40_the_conscious_one_nearest_the_stern_looks_and_must_choose():
    boat = afloat(phase="navigation", pile=[12, 4], kid="3 wounds")
    assert (boat.waiting, on_offer(boat, "frenchy")) == (["frenchy"], [4, 12])
    assert "cards" not in boat.view("mate")["prompt"]
    assert boat.refuses("frenchy", "pass") == "not_now L-40"
    assert boat.refuses("frenchy", "steer", card=5) == "not_on_offer L-40"
    assert (played(boat.play("frenchy", "steer", card=4)), boat.view()["gulls"]) == ([4], 0)


def test_l40_the_pile_does_not_tell_who_kept_what():
    one, other = (afloat(phase="navigation", pile=pile) for pile in ([1, 2, 3], [3, 1, 2]))
    assert (one.view("kid"), one.match.log(5)) == (other.view("kid"), other.match.log(5))


def test_l40_with_no_pile_or_nobody_conscious_the_top_card_is_played():
    assert played(afloat(phase="navigation", navigation=[4])) == [4]
    out = {"lauren": "4 wounds", "stephen": "5 wounds", "mate": "8 wounds", "kid": "3 wounds"}
    boat = afloat(crew=" ".join(out), phase="navigation", pile=[4, 5], navigation=[2], **out)
    assert played(boat)[0] == 2


def test_l41_the_helmsmans_open_compass_adds_the_top_card_every_day():
    boat = afloat(phase="navigation", pile=[4], navigation=[2], kid="open compass")
    assert on_offer(boat, "kid") == [2, 4]
    assert not boat.can("kid", "use_compass")
    assert boat.play("kid", "steer", card=2)["kid"]["open"] == ["compass"]
    assert played(evening(4, navigation=[2], mate="open compass")) == [4]


def test_l41_on_an_empty_pile_the_compass_gives_one_card_or_by_option_two():
    given = {"phase": "navigation", "navigation": [4, 2, 3], "kid": "open compass"}
    assert played(afloat(**given)) == [4]
    assert on_offer(afloat(compass_two_cards=True, **given), "kid") == [2, 4]
    assert on_offer(afloat(compass_two_cards=True, pile=[9], **given), "kid") == [4, 9]


def test_l41_a_closed_compass_may_be_opened_until_the_card_is_chosen():
    given = {"phase": "navigation", "navigation": [2, 3], "kid": "closed compass"}
    for pile, cards in (([], [2, 3]), ([4], [2, 4]), ([4, 5], [2, 4, 5])):
        boat = afloat(pile=pile, compass_two_cards=True, **given).play("kid", "use_compass")
        assert (on_offer(boat, "kid"), boat["kid"]["open"]) == (cards, ["compass"])
        assert not boat.can("kid", "use_compass")
    assert played(afloat(**given)) == [2]
    assert played(afloat(pile=[4], **given).play("kid", "pass")) == [4]


def test_l42_gull_then_overboard_then_thirst():
    kinds = [event["kind"] for event in evening(1).match.log(None)]
    assert kinds.index("gull") < kinds.index("fell") < kinds.index("thirsty")


def test_l42_a_crossed_gull_removes_one_if_there_is_one():
    assert [evening(13, gulls=gulls).view()["gulls"] for gulls in (0, 1, 2)] == [0, 0, 1]


def test_l43_the_fourth_gull_ends_the_game_before_the_rest_of_the_card():
    boat = evening(23, gulls=3, kid="3 wounds")
    assert (boat.wounds, boat.match.result()["seats"][5]["fate"]) == ({"kid": 3}, "alive")


def test_l43_and_before_the_flares_next_card():
    boat = afloat(gulls=3, lauren="open flare_gun", navigation=[1, 13, 2]).play("lauren", "signal")
    assert (boat.view()["gulls"], boat.match.result()["ending"]) == (4, "land")


def test_l44_the_cards_go_under_the_unshuffled_deck_and_markers_clear():
    boat = afloat(phase="navigation", pile=[QUIET, 4], mate="rowed fought")
    deck = list(boat.state.navigation)
    boat.play("kid", "steer", card=QUIET)
    assert (boat.state.navigation, boat.view()["pile"]) == ([*deck, QUIET, 4], 0)
    assert (boat["mate"]["markers"], boat.view()["day"]) == ([], 2)


def test_l60_five_thirsts_in_a_day():
    boat = evening(3, sky="heat", stephen="rowed fought drunk")
    assert boat.wounds["stephen"] == 5
    assert boat.wounds["kid"] == 1


def test_l60_a_marker_brings_thirst_only_if_the_card_shows_it():
    marked = {"lauren": "rowed", "stephen": "fought", "kid": "9 wounds; rowed fought"}
    assert evening(5, **marked).wounds == {"lauren": 1, "captain": 1, "mate": 2, "kid": 9}
    assert evening(1, **marked).wounds == {"stephen": 1, "captain": 1, "mate": 1, "kid": 9}


def test_l60_all_but_spares_the_named_and_drinkers_fall_on_their_card():
    assert set(evening(19).wounds) == set(BASE.split()) - {"lauren"}
    assert evening(31, mate="drunk").wounds == {"captain": 1, "mate": 2, "frenchy": 1, "kid": 1}


def test_l61_one_water_open_or_closed_cancels_one_thirst():
    boat = evening(10, lauren="open water; closed water water; fought").pass_while("fall")
    boat.play("lauren", "water", "lauren").play("lauren", "water", "lauren")
    assert boat.refuses("lauren", "water", "lauren") == "not_thirsty L-61"
    assert ("lauren" in boat.to_morning().wounds, boat["lauren"]["hand"]) == (False, ["water"])


def test_l61_water_may_be_given_to_the_unconscious_and_nobody_has_to_drink():
    boat = evening(10, lauren="4 wounds", mate="open water water", kid="closed cash")
    boat.pass_while("fall")
    assert (boat.waiting, boat.view()["prompt"]["doomed"]) == (["mate", "kid"], ["lauren"])
    assert boat.refuses("kid", "water", "lauren") == "no_such_card L-61"
    assert [boat.view(name)["prompt"]["idle"] for name in ("mate", "kid")] == [False, True]
    boat.play("mate", "water", "lauren").everyone_passes()
    assert (boat.wounds, boat["mate"]["open"]) == (
        {"lauren": 4, "captain": 1, "mate": 1},
        ["water"],
    )


def test_l62_those_who_die_of_thirst_stay_with_their_cards():
    lauren = evening(6, lauren="4 wounds; open cash; closed jewels").to_morning()["lauren"]
    assert (lauren["condition"], lauren["open"], lauren["hand"]) == ("dead", ["cash"], ["jewels"])


def test_l63_wong_shares_every_drink_even_her_own_gift_to_the_unconscious():
    people = {"wong": "closed water; rowed", "kid": "3 wounds", "mate": "open water"}
    boat = evening(13, crew=EIGHT, **people).pass_while("fall")
    boat.play("wong", "water", "kid").play("wong", "share")
    boat.play("mate", "water", "mate").play("wong", "share").to_morning()
    assert [boat.wounds.get(name) for name in ("wong", "kid", "mate")] == [None, 3, None]


def test_l63_wong_drinks_last_and_then_nobody_can():
    boat = evening(13, crew=EIGHT, wong="open water", mate="open water water").pass_while("fall")
    assert boat.refuses("wong", "water", "wong") == "wong_drinks_last L-63"
    boat.everyone_passes()
    assert boat.refuses("mate", "water", "mate") == "wong_drinks_last L-63"
    boat.play("wong", "water", "wong")
    assert (boat.asking, boat.wounds["mate"], boat.wounds.get("wong")) == ("pick", 1, None)


def test_l63_wong_may_decline_and_shares_only_when_conscious_and_thirsty():
    boat = evening(13, crew=EIGHT, mate="open water").pass_while("fall")
    assert boat.play("mate", "water", "mate").play("wong", "decline").wounds["wong"] == 1
    for card, wong in ((13, "3 wounds"), (1, "")):
        boat = evening(card, crew=EIGHT, mate="open water", wong=wong).pass_while("fall")
        assert boat.play("mate", "water", "mate").asking == "pick"


def test_l70_one_weather_card_a_day_and_a_new_deck_when_it_runs_out():
    boat = afloat(phase="dawn", weather=True, forecast=["rain", "fog"], navigation=[2])
    assert boat.view()["weather"] == "rain"
    boat.state.past_weather, boat.state.forecast = boat.state.forecast, []
    while boat.view()["day"] == 1:
        boat.match.play(seat := boat.match.waiting_on()[0], boat.match.legal(seat)[0])
    assert (len(boat.state.forecast), boat.state.past_weather) == (9, [])


def test_l70_clear_skies_shuffle_the_discards_back():
    boat = evening(QUIET, sky="rain", forecast=["clear_skies"])
    assert (boat.view()["weather"], "rain" in boat.state.forecast) == ("clear_skies", True)
    assert evening(QUIET, sky="rain", forecast=["fog"]).state.past_weather == ["rain"]


def test_l70_becalmed_has_no_rowing_and_no_card():
    boat = afloat(sky="becalmed", turn="kid")
    assert boat.refuses("kid", "row") == "no_rowing_today L-70"
    assert (played(boat.play("kid", "rest")), boat.view()["day"]) == ([], 2)


def test_l70_rain_ends_all_thirst_and_sunday_doubles_provisions():
    assert evening(19, sky="rain", mate="fought").wounds == {"kid": 1}
    boat = afloat(sky="sunday", phase="provisions").pass_while("pick")
    assert [boat[name]["closed"] for name in boat.order] == [2] * 6


def test_l70_under_a_scorching_sun_a_thirst_takes_two_waters():
    for waters, wounds in ((0, 2), (1, 2), (2, 1), (4, 0)):
        boat = evening(10, sky="scorching_sun", lauren="fought; open " + "water " * 4)
        for _ in range(waters):
            boat.play("lauren", "water", "lauren")
        assert boat.to_morning().wounds.get("lauren", 0) == wounds


def test_l70_a_water_that_slakes_nothing_goes_back_to_where_it_came_from():
    people = {"lauren": "fought; open water water", "kid": "closed water", "mate": "open water"}
    boat = evening(10, sky="scorching_sun", **people).pass_while("fall")
    boat.play("lauren", "water", "lauren").play("lauren", "water", "lauren")
    boat.play("kid", "water", "lauren").play("mate", "water", "mate").to_morning()
    assert (boat["lauren"]["open"], boat["kid"]["hand"]) == ([], ["water"])
    assert (boat["mate"]["open"], boat.state.discards) == (["water"], ["water"] * 2)
    assert (boat.wounds["lauren"], boat.wounds["mate"]) == (1, 1)


def test_l70_two_people_may_give_a_water_each_even_after_passing():
    boat = evening(6, sky="scorching_sun", kid="open water", captain="open water")
    boat.play("captain", "pass").play("kid", "water", "lauren")
    assert boat.waiting == ["captain"]
    boat.play("captain", "water", "lauren")
    assert (boat.wounds, boat.told("poured_back")) == ({"mate": 1}, [])


def test_l70_l63_wong_shares_only_a_whole_drink_and_gets_her_own_half_back_in_time():
    given = {"crew": EIGHT, "sky": "scorching_sun", "wong": "open water water"}
    boat = evening(13, mate="open water water", **given).pass_while("fall")
    assert boat.play("mate", "water", "mate").asking == "thirst"
    assert (
        "wong" not in boat.play("mate", "water", "mate").play("wong", "share").to_morning().wounds
    )
    boat = evening(13, **given).play("wong", "water", "kid").everyone_passes()
    boat.play("wong", "water", "wong").play("wong", "water", "wong")
    assert (boat.wounds["kid"], boat.wounds.get("wong")) == (1, None)


def test_l70_fog_hides_gulls_crossed_gulls_and_the_flares():
    assert [evening(card, sky="fog", gulls=1).view()["gulls"] for card in (QUIET, 13)] == [1, 1]
    boat = afloat(sky="fog", lauren="open flare_gun", navigation=[1, 8, 12])
    assert boat.play("lauren", "signal").view()["gulls"] == 0


def test_l70_a_gale_plays_the_top_card_first_and_each_thirst_counts_once():
    people = {"lauren": "drunk fought", "mate": "open raised_parasol; fought"}
    boat = evening(10, sky="gale", navigation=[17], **people)
    assert played(boat) == [17, 10]
    assert boat.wounds == {"lauren": 3, "stephen": 1, "captain": 1, "mate": 1}
    assert played(afloat(phase="navigation", sky="gale", navigation=[2, 4])) == [2, 4]


def test_l70_a_gales_card_is_played_in_full_before_the_helm_looks():
    boat = afloat(phase="navigation", sky="gale", navigation=[18], pile=[2, 4], kid="2 wounds")
    assert (played(boat), boat["kid"]["condition"]) == ([18], "lost")
    assert (boat.waiting, boat.told("saw_pile", "kid")) == (["frenchy"], [])
    assert played(boat.play("frenchy", "steer", card=4)) == [18, 4]
    assert boat.state.navigation[-3:] == [18, 4, 2]


def test_l70_a_gale_that_brings_land_leaves_nothing_to_choose():
    boat = afloat(phase="navigation", sky="gale", navigation=[QUIET], pile=[2, 4], gulls=3)
    assert (played(boat), boat.match.result()["ending"]) == ([QUIET], "land")


def test_l70_l41_after_a_gales_card_the_compass_adds_the_next():
    boat = afloat(phase="navigation", sky="gale", navigation=[2, 3], pile=[4], kid="open compass")
    assert on_offer(boat, "kid") == [3, 4]


def test_l70_l27_a_parasol_passed_on_in_a_gale_still_counts_once():
    people = {"stephen": "open raised_parasol", "lauren": "closed cash"}
    boat = evening(6, sky="gale", navigation=[3], **people).pass_while("fall")
    assert boat.asking == "thirst"
    boat = evening(6, sky="gale", navigation=[3], **people).everyone_passes()
    boat.play("stephen", "offer", "lauren", open=["raised_parasol"]).play("lauren", "accept")
    assert boat.to_morning().wounds == {"lauren": 1, "captain": 1, "mate": 1}


def test_l62_thirst_that_only_knocks_out_is_not_called_deadly():
    prompt = evening(6, lauren="3 wounds; open water").view()["prompt"]
    assert (prompt["wounds"], prompt["doomed"]) == ({"lauren": 1}, [])


def test_l70_a_gale_remembers_every_thirst_of_its_first_card():
    assert evening(3, sky="gale", navigation=[11], stephen="rowed fought").wounds["stephen"] == 3


def test_l40_l70_a_deck_that_is_nearly_all_in_the_pile_still_gives_a_card():
    out = {"lauren": "4 wounds", "stephen": "5 wounds", "mate": "8 wounds", "kid": "3 wounds"}
    given = {"crew": " ".join(out), "phase": "navigation", "sky": "gale", **out}
    for deck, cards in (([], [31]), ([2], [2]), ([2, 4], [2, 4])):
        pile = [card for card in range(1, 32) if card not in deck]
        assert played(afloat(pile=pile, navigation=deck, **given))[: len(cards)] == cards
