"""Opening, throwing away and trading cards."""

from holdout.lifeboat.rules.setup import census
from tests.lifeboat.voyage import afloat, evening


def test_l10_closed_cards_are_any_number_secret_and_counted():
    boat = afloat(mate="closed " + "water " * 12 + "hook; open knife")
    seen = boat.seats_now()["mate"]
    assert (seen["closed"], seen["open"]) == (13, ["knife"])
    assert "water" not in str(boat.view("kid"))


def test_l11_opening_is_free_at_any_time_and_uses_nothing():
    boat = afloat(lauren="1 wound; closed medkit", kid="closed water cash")
    boat.play("kid", "open", card="water").play("kid", "open", card="cash")
    boat.play("lauren", "open", card="medkit")
    assert (boat["kid"]["open"], boat["lauren"]["open"]) == (["cash", "water"], ["medkit"])
    assert (boat.waiting, boat.wounds) == (["lauren"], {"lauren": 1})
    assert boat.can("lauren", "row")


def test_l11_an_open_card_is_never_closed_again_nor_a_closed_one_shown():
    boat = afloat(kid="open water; closed cash")
    kinds = {move["type"] for move in boat.match.legal(boat.seats["kid"])}
    assert kinds == {"open", "discard", "offer"}
    assert boat.refuses("kid", "open", card="water") == "no_such_card L-11"
    assert boat.refuses("kid", "offer", "mate", closed=["water"]) == "no_such_card L-13"


def test_l11_the_target_of_a_demand_opens_cards_only_in_the_fight():
    boat = afloat(turn="mate", kid="closed cash water jewels", lauren="closed knife")
    boat.play("mate", "demand_card", "kid", card="closed")
    assert boat.refuses("kid", "open", card="cash") == "too_late_to_open L-11"
    assert boat.can("lauren", "open")
    boat.play("kid", "fight").play("kid", "open", card="cash").everyone_passes()
    assert boat.refuses("kid", "open", card="water") == "too_late_to_open L-11"


def test_l11_l12_a_demand_for_a_seat_ties_nobodys_hands():
    boat = afloat(kid="closed cash").play("lauren", "demand_seat", "kid")
    assert boat.can("kid", "open")
    assert boat.can("kid", "discard")


def test_l11_the_kids_victim_opens_nothing():
    boat = afloat(turn="kid", mate="closed cash water").play("kid", "steal", "mate", card="closed")
    assert boat.refuses("mate", "open", card="cash") == "too_late_to_open L-11"


def test_l11_one_reveal_a_day_spares_fights_and_cards_that_are_used():
    hand = "closed cash knife oar parasol water"
    boat = afloat(one_reveal_per_turn=True, stephen=hand).fight("lauren", "stephen")
    boat.play("stephen", "open", card="knife").everyone_passes()
    boat.play("stephen", "raise_parasol").play("stephen", "open", card="cash")
    assert boat.refuses("stephen", "open", card="water") == "one_reveal_a_day L-11"
    assert boat.fight("captain", "stephen").can("stephen", "open", card="oar")


def test_l12_any_card_may_be_thrown_away_and_a_closed_one_goes_unseen():
    boat = afloat(kid="open oar; closed cash")
    boat.play("kid", "discard", card="oar", closed=False)
    boat.play("kid", "discard", card="cash", closed=True)
    assert (boat["kid"]["open"], boat["kid"]["hand"]) == ([], [])
    assert [event["card"] for event in boat.told("discarded")] == ["oar", "closed"]
    assert boat.told("discarded", "kid")[1]["card"] == "cash"


def test_l12_the_demanded_open_card_stays_but_others_may_go():
    boat = afloat(kid="open cash cash oar; closed water").fight("lauren", "kid", "cash")
    boat.play("kid", "discard", card="cash", closed=False)
    assert boat.refuses("kid", "discard", card="cash", closed=False) == "card_is_claimed L-12"
    assert boat.can("kid", "discard", card="oar")
    assert boat.can("kid", "discard", card="water")


def test_l12_the_only_closed_card_stays_protected_when_opened_in_the_fight():
    boat = afloat(kid="closed cash water jewels").fight("lauren", "kid", "closed")
    boat.play("kid", "open", card="jewels").play("kid", "discard", card="jewels", closed=False)
    boat.play("kid", "discard", card="water", closed=True)
    assert boat.refuses("kid", "discard", card="cash", closed=True) == "card_is_claimed L-12"
    boat.play("kid", "open", card="cash")
    assert boat.refuses("kid", "discard", card="cash", closed=False) == "card_is_claimed L-12"


def test_l12_the_loser_throws_nothing_away_until_the_card_is_taken():
    boat = afloat(kid="open cash jewels").fight("lauren", "kid", "cash").everyone_passes()
    assert boat.refuses("kid", "discard", card="jewels", closed=False) == "card_is_claimed L-12"
    assert boat.play("lauren", "take", card="cash").can("kid", "discard", card="jewels")


def test_l13_a_gift_in_anyones_turn_costs_no_action_and_keeps_its_face():
    boat = afloat(kid="open oar; closed cash")
    boat.play("kid", "offer", "mate", open=["oar"], closed=["cash"]).play("mate", "accept")
    assert (boat["mate"]["open"], boat["mate"]["hand"]) == (["oar"], ["cash"])
    assert (boat["kid"]["open"], boat["kid"]["hand"], boat.waiting) == ([], [], ["lauren"])


def test_l13_a_trade_happens_whole_and_closed_cards_may_be_lied_about():
    boat = afloat(kid="closed chum", mate="closed cash")
    boat.play("kid", "offer", "mate", closed=["chum"], says="water", wants="cash")
    assert "chum" not in str([boat.view("mate"), boat.match.log(boat.seats["mate"])])
    assert boat.refuses("mate", "accept") == "not_now L-13"
    boat.play("mate", "reply", closed=["cash"])
    assert (boat["kid"]["hand"], boat.waiting) == (["chum"], ["kid"])
    boat.play("kid", "accept")
    assert (boat["kid"]["hand"], boat["mate"]["hand"]) == (["cash"], ["chum"])


def test_l13_either_side_may_back_out_before_the_exchange():
    for who, move in (("kid", "decline"), ("mate", "withdraw")):
        boat = afloat(kid="open oar", mate="open chum").play("kid", "offer", "mate", open=["oar"])
        boat.play("mate", "reply", open=["chum"])
        assert boat.refuses("lauren", "withdraw") == "not_now L-13"
        assert (boat.play(who, move)["kid"]["open"], boat.asking) == (["oar"], "turn")


def test_l13_a_card_put_down_cannot_also_be_thrown_away():
    boat = afloat(kid="open oar", mate="closed cash").play("kid", "offer", "mate", open=["oar"])
    assert boat.play("mate", "open", card="cash").asking == "trade"
    assert boat.play("kid", "discard", card="oar", closed=False).asking == "turn"


def test_l13_l22_an_oar_goes_round_the_boat_and_need_not_come_back():
    boat = afloat(kid="open oar")
    for rower, lender in (("lauren", "kid"), ("stephen", "lauren")):
        boat.play(rower, "offer", lender, wants="oar").play(lender, "reply", open=["oar"])
        assert boat.play(rower, "row").view()["prompt"]["count"] == 3
        boat.play(rower, "keep", cards=[])
    assert boat["stephen"]["open"] == ["oar"]


def test_l13_no_trading_in_provisions_or_from_a_demand_until_it_is_settled():
    gift = {"target": "mate", "open": ["oar"]}
    boat = afloat(phase="provisions", kid="open oar")
    assert boat.refuses("kid", "offer", **gift) == "no_trading_in_provisions L-13"
    boat.pass_while("pick").play("lauren", "demand_seat", "stephen")
    assert boat.refuses("kid", "offer", **gift) == "no_trading_in_a_quarrel L-13"
    assert boat.play("stephen", "fight").refuses("kid", "offer", **gift).endswith("quarrel L-13")
    assert boat.everyone_passes().can("kid", "offer", **gift)


def test_l13_trading_in_navigation_is_an_option_and_never_reaches_the_water():
    hands = {"kid": "closed cash", "captain": "closed water"}
    boat = evening(4, **hands)
    assert boat.can("kid", "offer", "mate")
    assert boat.refuses("kid", "offer", "captain", closed=["cash"]) == "cannot_trade_with_them L-13"
    assert boat.refuses("captain", "offer", "kid", wants="cash") == "no_trading_in_the_water L-13"
    boat = evening(4, trade_in_navigation=False, **hands)
    assert boat.refuses("kid", "offer", "mate", closed=["cash"]) == "no_trading_in_navigation L-13"


def test_l13_offers_come_one_at_a_time_and_have_a_cap():
    boat = afloat()
    assert boat.refuses("kid", "offer", "mate") == "empty_offer L-13"
    assert boat.refuses("kid", "offer", "kid", wants="oar") == "cannot_trade_with_them L-13"
    for _ in range(20):
        boat.play("kid", "offer", "mate", wants="water")
        assert boat.refuses("lauren", "offer", "kid", wants="oar") == "wait_for_the_answer L-13"
        boat.play("mate", "decline")
    assert boat.refuses("kid", "offer", "mate", wants="water") == "too_many_offers L-13"


def test_l14_the_unconscious_can_be_given_the_preserver_and_nothing_else():
    boat = afloat(kid="3 wounds", frenchy="7 wounds", mate="closed preserver cash")
    assert boat.refuses("mate", "offer", "kid", closed=["cash"]) == "cannot_trade_with_them L-13"
    for target in ("lauren", "frenchy"):
        assert boat.refuses("mate", "put_preserver", target).endswith("unconscious L-14")
    boat.play("mate", "put_preserver", "kid")
    assert (boat["kid"]["open"], boat.waiting) == (["preserver"], ["lauren"])


def test_l14_l13_not_during_a_fight_but_even_after_the_days_last_one():
    boat = afloat(turn="kid", kid="2 wounds", lauren="4 wounds", mate="closed preserver")
    assert not boat.fight("kid", "captain").can("mate", "put_preserver")
    assert (boat.everyone_passes().asking, boat.waiting) == ("last_call", ["mate"])
    assert boat.play("mate", "put_preserver", "kid").told("put_preserver")


def test_l12_l13_every_free_move_is_listed_and_no_card_is_mislaid():
    boat = afloat(crew="lauren stephen mate kid", kid="open oar; closed cash")
    boat.play("kid", "offer", "mate", wants="water")
    assert boat.match.legal(3) == [
        {"type": "withdraw"},
        {"type": "open", "card": "cash"},
        {"type": "discard", "card": "oar", "closed": False},
        {"type": "discard", "card": "cash", "closed": True},
    ]
    before = census(boat.state)
    assert census(boat.play("kid", "discard", card="cash", closed=True).state) == before


def test_l13_only_the_one_who_got_the_offer_replies_and_only_once():
    boat = afloat(kid="open oar", mate="open cash cash", captain="open knife")
    assert boat.refuses("mate", "reply", open=["cash"]) == "not_now L-13"
    boat.play("kid", "offer", "mate", open=["oar"])
    assert boat.refuses("captain", "reply", open=["knife"]) == "not_now L-13"
    assert boat.refuses("mate", "reply") == "empty_offer L-13"
    assert boat.refuses("mate", "reply", open=["cash"] * 3) == "no_such_card L-13"
    assert boat.can("mate", "reply", open=["cash"])
    boat.play("mate", "reply", open=["cash", "cash"])
    assert boat.refuses("kid", "reply", open=["oar"]) == "not_now L-13"
    assert boat.play("kid", "decline").told("declined")[0]["target"] == "mate"


def test_l13_a_claim_is_public_and_the_card_is_its_owners_secret():
    boat = afloat(kid="closed chum", mate="open raised_parasol")
    for words in ({"says": "rum"}, {"wants": "rum"}):
        assert boat.refuses("kid", "offer", "mate", closed=["chum"], **words) == "no_such_card L-13"
    boat.play("kid", "offer", "mate", closed=["chum"], says="water", wants="raised_parasol")
    prompts = [boat.view(name)["prompt"] for name in ("kid", "mate", "lauren")]
    assert [prompt.get("cards") for prompt in prompts] == [["chum"], None, None]
    assert prompts[1]["offer"] == {"who": "kid", "open": [], "closed": 1, "says": "water"}


def test_l14_the_last_call_comes_only_after_a_knockout_in_the_last_turn():
    people = {"lauren": "4 wounds", "mate": "closed preserver", "stephen": "closed cash"}
    boat = afloat(turn="kid", **people).fight("kid", "captain").everyone_passes()
    assert boat.view()["phase"] != "actions"
    boat = afloat(turn="frenchy", frenchy="5 wounds", **people).fight("frenchy", "captain")
    assert boat.everyone_passes().asking == "turn"
    boat = afloat(turn="kid", kid="2 wounds", **people).fight("kid", "captain").everyone_passes()
    assert [boat.view(name)["prompt"]["idle"] for name in ("mate", "stephen")] == [False, True]
