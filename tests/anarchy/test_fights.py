from itertools import product

import pytest

from holdout.anarchy.cards import open_pack
from holdout.anarchy.previews import odds
from holdout.anarchy.previews.known_town import known_town
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, Street, has, rule

PACK = open_pack(None)
RICH = {"money": 700}
"""With their rags, eight cards at stake."""


def totals(street):
    return street.told("fought")[-1]["totals"]


@rule("A-30")
def test_dice_weapon_and_home():
    street = Street(has("bat knife"), has("knife garage"), dice=[3, 4, 2, 3])
    assert totals(street.do(ANN, "attack", to=BORIS, where="home")) == [90, 80]


@rule("A-30")
def test_a_tie_changes_nothing():
    street = Street(RICH, RICH, dice=[3, 4, 5, 2]).do(ANN, "attack", to=BORIS, where="person")
    assert (street[ANN].money, street[BORIS].money, street.town.fights) == (700, 700, [])


@rule("A-30")
def test_the_stake_is_locked_against_housemates_too_and_a_second_fight_waits():
    street = Street(has(), has("flat gold", money=999), has(host=BORIS), shelf=["scraps"])
    street.do(ANN, "threaten", to=BORIS, where="person")
    assert street.refusal(BORIS, "sell", card="gold") == "at_stake_in_a_fight"
    assert street.refusal(CHEN, "sell", card="gold") == "at_stake_in_a_fight"
    assert street.refusal(CHEN, "buy", card="scraps") == "at_stake_in_a_fight"
    street.do(DINA, "attack", to=BORIS, where="person")
    assert not street.told("fought")
    street.answer(BORIS, "give_in").answer(ANN, "take", cards=[])
    assert street.told("fought")


@rule("A-30")
def test_fights_over_different_stakes_are_open_together():
    street = Street().do(ANN, "threaten", to=BORIS, where="home")
    street.do(CHEN, "threaten", to=DINA, where="home")
    assert [fight.stage for fight in street.town.fights] == ["threat", "threat"]


@rule("A-30")
def test_one_attack_a_day_on_a_player_from_one_camp():
    street = Street(has(alliance=0), has(alliance=0), dice=[3, 3, 3, 3])
    street.do(ANN, "attack", to=CHEN, where="person").answer(BORIS, "side", side="none")
    assert street.refusal(ANN, "threaten", to=CHEN, where="home") == "attacked_enough_today"
    street.do(BORIS, "leave")
    assert street.refusal(BORIS, "attack", to=CHEN, where="home") == "attacked_enough_today"
    twice = Street(options={"attacks_per_pair": 2}, dice=[3] * 8)
    twice.do(ANN, "attack", to=CHEN, where="home").do(ANN, "attack", to=CHEN, where="home")
    assert twice.refusal(ANN, "attack", to=CHEN, where="home") == "attacked_enough_today"


@rule("A-31")
@pytest.mark.parametrize("weapon", PACK.of("weapon"), ids=lambda card: card.id)
def test_a_roll_below_its_durability_ruins_a_weapon_that_still_counts(weapon):
    for roll in (max(2, weapon.durability - 1), max(2, weapon.durability)):
        street = Street(has(weapon.id), dice=[roll // 2, roll - roll // 2, 1, 1])
        street.do(ANN, "attack", to=BORIS, where="person")
        assert totals(street)[0] == 10 * (roll + weapon.bonus)
        assert street.cards(ANN) == weapon.id + ":0" * (roll < weapon.durability)


@rule("A-31", "A-18")
def test_a_weapon_that_breaks_in_the_street_puts_no_spare_at_stake():
    street = Street(has("rifle"), has("bat knife"), dice=[6, 6, 1, 1])
    assert street.do(ANN, "attack", to=BORIS, where="person").cards(BORIS) == "knife"


@rule("A-32")
def test_allies_count_seven_tenths_and_neighbours_nine():
    both = has("knife", host=BORIS, alliance=1)
    street = Street(has(alliance=0), has("tent", alliance=1), both, has("bat", alliance=0))
    street.town.dice = [3, 4, 5, 5, 1, 2, 4, 4]
    street.do(ANN, "attack", to=BORIS, where="person").answer(DINA, "side", side="attack")
    assert totals(street) == [70 + 12 * 7, 30 + 9 * 9]


@rule("A-33")
@pytest.mark.parametrize(
    ("roll", "taken", "wounds"),
    [((2, 2), 2, 0), ((2, 3), 4, 1), ((4, 4), 4, 1), ((4, 5), 8, 2), ((6, 6), 8, 2)],
)
def test_the_margin_decides(roll, taken, wounds):
    street = Street(has(), RICH, dice=[*roll, 1, 1]).do(ANN, "attack", to=BORIS, where="person")
    if street.town.fights:
        street.answer(ANN, "take", cards=[])
    assert (street.told("plundered")[0]["count"], street[BORIS].wounds) == (taken, wounds)


@rule("A-33", "A-10")
def test_each_started_hundred_is_a_card_and_a_defender_takes_spoils_too():
    street = Street(has(money=201), dice=[1, 1, 3, 3]).do(ANN, "attack", to=BORIS, where="person")
    assert street.view(BORIS)["prompt"]["share"] == 2


@rule("A-33")
def test_shown_cards_are_picked_by_sight_and_hidden_ones_blind():
    victim = has("gold silver rusks", shown=["gold"])
    street = Street(has(), victim, dice=[2, 2, 1, 2]).do(ANN, "attack", to=BORIS, where="home")
    assert street.refusal(ANN, "take", fight=1, cards=["silver"]) == "not_in_sight"
    assert street.refusal(ANN, "take", fight=1, cards=["gold", "rags"]) == "more_than_your_share"
    assert street.answer(ANN, "take", cards=["gold"]).cards(ANN) == "gold"


@rule("A-33", "A-40")
def test_only_the_wounded_can_be_killed_and_the_killer_gets_everything():
    def rout(victim, **position):
        street = Street(has("knife"), victim, dice=[6, 6, 1, 1], **position)
        return street.do(ANN, "attack", to=BORIS, where="person")

    street = rout(has("gold tent medic", wounds=1)).answer(ANN, "take", cards=[], kill=True)
    assert (street[BORIS].cause, street.cards(ANN)) == ("killed", "gold knife tent")
    assert rout(has()).town.fights == []


@rule("A-33")
def test_on_the_first_two_days_a_rout_costs_a_light_wound_and_half():
    street = Street(has("rifle"), RICH | {"wounds": 1}, dice=[6, 6, 1, 1], day=2)
    prompt = street.do(ANN, "attack", to=BORIS, where="person").view(ANN)["prompt"]
    assert (prompt["share"], prompt["may_kill"], street[BORIS].wounds) == (4, False, 1)


@rule("A-34")
def test_among_allies_there_is_no_home_bonus_and_the_others_choose():
    ally = has(alliance=0)
    street = Street(ally, has("bunker", alliance=0), ally, ally, dice=[3] * 6)
    street.do(ANN, "attack", to=BORIS, where="home")
    street.answer(CHEN, "side", side="defend").answer(DINA, "side", side="none")
    assert totals(street) == [60, 60 + 42]


@rule("A-35")
def test_giving_in_costs_a_quarter_of_everything_but_knowledge():
    victim = has("gold gold gold gold gold gold medic chemist mechanic business", money=1)
    street = Street(has(), victim).do(ANN, "threaten", to=BORIS, where="person")
    assert street.answer(BORIS, "give_in").view(ANN)["prompt"]["share"] == 2
    poor = Street().do(ANN, "threaten", to=BORIS, where="person").answer(BORIS, "give_in")
    assert poor[BORIS].cards == {}


@rule("A-35")
def test_a_refused_threat_becomes_the_attack_that_it_named():
    street = Street(has(), has("garage"), dice=[3] * 4).do(ANN, "threaten", to=BORIS, where="home")
    assert totals(street.answer(BORIS, "defy")) == [60, 80]


@rule("A-36")
def test_forced_work_is_paid_five_dollars_and_asking_reveals_nothing():
    street = Street(has(money=20, wounds=1), has("medic first_aid_kit"))
    street.do(ANN, "threaten", to=CHEN, where="person", deed="heal").answer(CHEN, "give_in")
    assert (street[ANN].money, street[ANN].wounds) == (20, 1)
    street.do(ANN, "threaten", to=BORIS, where="person", deed="heal").answer(BORIS, "give_in")
    assert (street[ANN].money, street[ANN].wounds, street[BORIS].money) == (15, 0, 5)
    assert street.refusal(ANN, "threaten", to=DINA, where="home", deed="ally") == "malformed_move"


@rule("A-36")
def test_a_forced_worker_may_quit_only_the_next_day():
    street = Street(has(money=5), has("chemist"))
    street.do(ANN, "threaten", to=BORIS, where="person", deed="works", works="lab", card="dose")
    assert street.answer(BORIS, "give_in").refusal(BORIS, "quit") == "forced_until_dawn"
    assert street.night().do(BORIS, "quit").cards(ANN) == "dose dose dose"


def raid(dice, **position):
    raider = has("bat gold gold gold gold gold", alliance=0)
    street = Street(raider, raider, dice=dice, **position).do(ANN, "offer", deed="raid")
    assert not street.told("raided")
    return street.do(BORIS, "accept", deal="0-raid-0")


@rule("A-37")
def test_four_times_the_banks_total_wins_a_card_each_and_raises_the_alarm():
    street = raid([6, 6, 6, 6, 1, 1], vault=["bat", "garage", "biker_jacket", "fridge"])
    assert street.told("raided")[0]["totals"] == [280, 280]
    street.answer(ANN, "loot", card="fridge")
    assert street.refusal(BORIS, "loot", fight=1, card="fridge") == "sold_out"
    street.answer(BORIS, "loot", card="$100")
    assert (street.view(None)["guards"], street[BORIS].money) == (7, 100)
    assert street.refusal(ANN, "offer", deed="raid") == "one_raid_a_day"


@rule("A-37")
def test_a_failed_raid_costs_the_weapons_and_a_third_but_no_blood():
    street = raid([3, 3, 3, 3, 6, 6])
    for seat in (ANN, BORIS):
        assert (sum(street[seat].cards.values()), street[seat].wounds) == (4, 0)
        assert "bat" not in street[seat].cards
    assert street.refusal(CHEN, "offer", deed="raid") == "no_alliance"


@rule("A-38")
def test_wounds_weaken_and_a_grave_one_kills_at_the_close_of_the_next_day():
    street = Street(has("fridge", wounds=1), has("fridge", wounds=2), dice=[3, 3, 4, 4])
    assert totals(street.do(ANN, "attack", to=BORIS, where="person")) == [40, 40]
    assert street.refusal(BORIS, "attack", to=ANN, where="person") == "too_hurt_to_attack"
    assert street.night()[BORIS].alive
    assert (street.night()[BORIS].cause, street[ANN].alive) == ("wounds", True)


@rule("A-38")
def test_illness_kills_at_the_close_of_its_third_day():
    street = Street(has("fridge", hungry_days=2)).do(ANN, "orders", fasting=True).night(2)
    assert street[ANN].alive
    assert street.night()[ANN].cause == "illness"


@rule("A-39")
def test_a_kit_heals_one_step_a_day_and_is_not_used_up():
    street = Street(has("medic first_aid_kit"), has(wounds=2, money=40), has("medic"))
    assert street.refusal(CHEN, "work", deed="heal", to=BORIS) == "something_is_lacking"
    street.deal(ANN, BORIS, deed="heal", mine=True, ask=40)
    assert (street[BORIS].wounds, street[ANN].money) == (1, 40)
    assert street.refusal(ANN, "work", deed="heal", to=BORIS) == "treated_today"
    assert street.night().do(ANN, "work", deed="heal", to=BORIS)[BORIS].wounds == 0


@rule("A-39")
def test_a_cure_uses_up_medicine_and_without_it_no_fee_is_paid():
    street = Street(
        has("medic first_aid_kit"), has("medicine", ill_until=4), has(ill_until=4, money=9)
    )
    street.deal(BORIS, ANN, deed="cure").deal(CHEN, ANN, deed="cure", pay=9)
    assert (street[BORIS].ill_until, street.cards(BORIS)) == (None, "")
    assert (street[CHEN].ill_until, street[CHEN].money) == (4, 9)


@pytest.mark.parametrize(
    ("attack", "defence", "walls"),
    [
        ([(10, 0)], [(10, 0)], 0),
        ([(10, 3), (7, -2)], [(10, 1)], 4),
        ([(10, 9)], [(10, 0), (9, 2)], 1),
    ],
)
def test_odds_against_every_throw(attack, defence, walls):
    signed = attack + [(-weight, bonus) for weight, bonus in defence]
    rolls = [one + other for one, other in product(range(1, 7), repeat=2)]
    margins = [
        sum(weight * (roll + bonus) for (weight, bonus), roll in zip(signed, throw, strict=True))
        - 10 * walls
        for throw in product(rolls, repeat=len(signed))
    ]
    assert odds.odds_of(attack, defence, walls) == odds.Odds(
        throws=len(margins),
        wins=sum(margin > 0 for margin in margins),
        ties=margins.count(0),
        hurts=sum(margin >= 30 for margin in margins),
        is_hurt=sum(margin <= -30 for margin in margins),
    )


def test_the_odds_shown_are_those_of_the_real_fight_when_nothing_is_hidden():
    victim = has("biker_jacket flat bat padlock", shown=["bat", "padlock"], wounds=1)
    players, wins = (has("hatchet", trait="hothead"), victim), 0
    for ours, theirs in product(range(2, 13), repeat=2):
        dice = [ours // 2, ours - ours // 2, theirs // 2, theirs - theirs // 2]
        street = Street(*players, dice=dice).do(ANN, "attack", to=BORIS, where="home")
        if street.told("fought")[0]["winner"] == ANN:
            wins += (6 - abs(ours - 7)) * (6 - abs(theirs - 7))
    known = known_town(Street(*players).view(ANN), PACK)
    assert odds.fight_odds(known, (ANN, BORIS), "home", []).wins == wins


def test_odds_know_nothing_of_a_hidden_weapon():
    view = Street(has(), has("rifle")).view(ANN)
    assert odds.fight_odds(known_town(view, PACK), (ANN, BORIS), "person", []).wins == 575
