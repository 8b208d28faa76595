"""What a preview promises, the rules then do."""

import random
from collections import Counter

import pytest

from holdout.anarchy.cards import NO_NEED, NO_TRAIT
from holdout.anarchy.previews import odds
from holdout.anarchy.rules.day import needs
from holdout.anarchy.rules.resources.holdings import expose
from tests.anarchy.contract_kit import extra_moves
from tests.anarchy.positions import random_street
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, Street, has
from tests.contract.kit import clone
from tests.contract.test_contract import attempt

FORECAST = ("eats", "supper", "craves", "perils", "worries")
PERILS = {"hunger": "starve", "wounds": "bleed", "illness": "fever"}
OF_THE_NIGHT = {"hunger", "hunger_sickens", "craving", "eviction", "upkeep", "need"}


def streets(count, name):
    for seed in range(count):
        rng = random.Random(f"{name} {seed}")
        yield random_street(rng), rng


def night_of(record, seat):
    """Everyone takes the default, which is to do nothing more. Returns the seat's own night."""
    host, start = record.state.players[seat].host, len(record.entries)
    record.play(None, {"type": "end_day"})
    story = [event.revealed() for entry in record.entries[start:] for event in entry.events]
    kinds = [event["kind"] for event in story]
    story = story[: kinds.index("dawn")] if "dawn" in kinds else story
    own = {event["kind"]: event for event in story if event.get("seat") == seat}
    at_home = {event["kind"] for event in story if event.get("seat") == host}
    meals = [event["card"] for event in story if event["kind"] == "ate" and seat in event["seats"]]
    befell = {
        "hunger": "went_hungry" in own and "fell_ill" not in own,
        "hunger_sickens": "fell_ill" in own,
        "craving": "craved" in own,
        "eviction": "home_taken" in at_home,
        "upkeep": "upkeep_missed" in at_home,
    }
    if (result := record.result()) and result["days"] == record.setup.options["days"]:
        befell = {"need": "died" not in own and seat not in result["winners"]}
    death = [PERILS[own["died"]["cause"]]] if "died" in own else []
    return meals, death, {worry for worry, holds in befell.items() if holds}


def without_surprises(record, seat):
    """The same town, but for what the seat cannot know; and their own luck, which nobody can.

    Nobody else has a need, a trait or a production. Outside the household nobody is starving,
    fasting or fed, and nobody has guests.
    """
    twin = clone(record)
    town, viewer = twin.state, twin.state.players[seat]
    town.works = [works for works in town.works if seat in works.crew]
    viewer.trait = NO_TRAIT if viewer.trait == "healer" else viewer.trait
    for other in (player for player in town.players if player is not viewer):
        other.need, other.trait = NO_NEED, NO_TRAIT
        if other.host != viewer.host:
            other.hungry = other.fasting = other.fed = False
            other.guests = []
    return twin


def test_the_forecast_is_the_night_itself_when_nothing_hidden_bears_on_it():
    seen = Counter()
    for street, rng in streets(400, "forecast"):
        seat = rng.choice(street.town.living()).seat
        me, twin = street.me(seat), without_surprises(street.record, seat)
        assert [twin.view(seat)["me"][key] for key in FORECAST] == [me[key] for key in FORECAST]
        meals = [me["supper"] and me["supper"].partition(":")[0]] if me["eats"] else []
        foretold = (meals, me["perils"][:1], set(me["worries"]) & OF_THE_NIGHT)
        assert night_of(twin, seat) == foretold
        seen.update([*me["perils"], *me["worries"]])
    assert seen.keys() >= {*OF_THE_NIGHT, "starve", "fever"}


def test_nothing_hidden_kills_or_starves_someone_who_was_told_otherwise():
    reprieves = 0
    for street, _ in streets(150, "promise"):
        for seat in (player.seat for player in street.town.living()):
            me, may_be_spared = street.me(seat), street.previews(seat).may_be_spared()
            meals, death, _ = night_of(clone(street.record), seat)
            assert meals or not me["eats"]
            assert me["perils"] or not death
            assert death or may_be_spared
            reprieves += bool(me["perils"] and not death)
    assert reprieves


def test_the_remedy_for_hunger_feeds():
    tried = 0
    for street, _ in streets(150, "remedy"):
        for seat in (player.seat for player in street.town.living()):
            me = street.me(seat)
            if not (me["fed"] or me["eats"]) and (move := street.previews(seat).way_to_eat()):
                twin, tried = clone(street.record), tried + 1
                twin.play(seat, move)
                assert twin.state.players[seat].fed or night_of(twin, seat)[0]
    assert tried > 20


def test_a_move_is_refused_just_as_its_preview_says():
    codes = Counter()
    for street, rng in streets(80, "refusal"):
        record, seats = street.record, [player.seat for player in street.town.living()]
        for _ in range(4):
            seat, other = rng.sample(seats, 2)
            previews = street.previews(seat)
            others = [m for m in record.legal(other) if "fight" not in m and m["type"] != "done"]
            moves = extra_moves(street.view(seat), rng) + rng.sample(others, min(6, len(others)))
            for move in moves:
                real = attempt(clone(record), seat, move)
                assert previews.refusal(move) == real, move
                codes[real and real["code"]] += 1
            attempt(record, seat, rng.choice(moves))
    assert len(codes) > 25


def test_the_odds_are_those_of_the_fight_that_follows_when_all_cards_are_shown():
    """A trait cannot be shown, so only the attacker keeps theirs."""
    seen = Counter()
    for street, rng in streets(150, "odds"):
        attacks = [move for move in street.record.legal(ANN) if move["type"] == "attack"]
        for player in street.town.players[1:]:
            player.trait = NO_TRAIT
            for face, count in player.cards.items():
                expose(player, face, count=count)
        for move in rng.sample(attacks, min(2, len(attacks))):
            preview = street.previews().attack(move["to"], move["where"])
            sidings = {
                "alone": {},
                "with_help": {fighter.seat: "attack" for fighter in preview.attackers},
                "opposed": {fighter.seat: "defend" for fighter in preview.undecided},
            }
            for case, sides in sidings.items():
                if chances := getattr(preview, case):
                    assert chances.win == chance_in(fight(street.record, move, sides)), case
                    seen[case] += 1
    assert min(seen[case] for case in ("alone", "with_help", "opposed")) > 10


def fight(record, attack, sides):
    """Whoever is not in `sides` takes the default, and stays out."""
    twin = clone(record)
    twin.play(ANN, attack)
    while not (fought := [event for event in twin.story(None) if event["kind"] == "fought"]):
        seat = twin.state.fights[0].asks[0].seat
        twin.play(seat, {"type": "side", "fight": 1, "side": sides.get(seat, "none")})
    return fought[0]


def chance_in(fought):
    sides = ([(t["weight"], t["bonus"]) for t in fought[side]] for side in ("attack", "defence"))
    throws = odds.odds_of(*sides, fought["walls"])
    return throws.percent(throws.wins)


def test_a_warning_comes_with_just_those_acts_that_break_a_need():
    """What the dice or a blind draw then do to a need is beyond any warning."""
    warned = 0
    for street, _ in streets(120, "breach"):
        previews, player = street.previews(), street[ANN]
        for move in street.record.legal(ANN) if needs.goals(street.town, player) else ():
            twin = clone(street.record)
            twin.play(ANN, move)
            after = twin.state.players[ANN]
            by_chance = twin.state.chance.draws and player.need != "pacifist"
            if not (by_chance or twin.state.deals or move["type"] == "done"):
                broken = needs.is_met(street.town, player) and not needs.is_met(twin.state, after)
                assert bool(previews.breach(move)) == broken, move
                warned += broken
    assert warned > 20


@pytest.mark.parametrize(
    ("ann", "move", "breach"),
    [
        (has(need="pacifist"), {"type": "threaten", "to": BORIS, "where": "home"}, "for_good"),
        (has(need="pacifist", alliance=0), {"type": "offer", "deed": "raid"}, "for_good"),
        (has(need="hermit"), {"type": "offer", "to": BORIS, "deed": "ally"}, "for_now"),
        (has(need="miser", money=120), {"type": "lottery"}, "for_now"),
        (has(need="miser", money=120), {"type": "offer", "to": BORIS, "pay": 20}, None),
        (has("gold", need="magpie"), {"type": "offer", "to": BORIS, "give": ["gold"]}, "for_now"),
        (
            has("gold", need="magpie"),
            {"type": "offer", "to": BORIS, "give": ["gold"], "want": ["silver"]},
            None,
        ),
        (has("bottle", need="drinker"), {"type": "sell", "card": "bottle"}, "craving"),
    ],
)
def test_what_breaks_a_need(ann, move, breach):
    street = Street(ann, {}, {"alliance": 0} if "alliance" in ann else {}, vault=["bat"])
    assert street.previews().breach(move) == breach


def test_the_forecast_counts_what_ones_own_production_makes_tonight():
    works = [{"kind": "lab", "product": "dose", "crew": [ANN]}]
    assert Street(has("chemist tins", need="addict"), works=works, day=4).me(ANN)["worries"] == []


def test_an_illness_that_outlasts_the_game_is_no_worry():
    assert Street(has("tins", ill_until=14), day=12).me(ANN)["worries"] == []


def test_a_card_with_few_days_left_feeds_fewer_when_each_eater_marks_it():
    street = Street(has("fridge:2"), options={"mark_per_eater": True})
    assert street.previews().places_at("fridge:2") == 2


def test_work_among_allies_is_unpaid():
    street = Street(has(alliance=0, wounds=1, money=50), has(alliance=0))
    assert [street.previews().is_unpaid("heal", seat) for seat in (BORIS, CHEN)] == [True, False]
    assert street.refusal(ANN, "offer", to=BORIS, deed="heal", pay=5) == "free_among_allies"


def test_only_work_that_the_viewer_knows_is_offered():
    street = Street(has("medic"), has("bat:0", shown=["bat:0"], wounds=1))
    assert street.previews().services_for(BORIS) == [("heal", None)]
    assert street.previews(BORIS).services_needed() == [("heal", None), ("fix_weapon", "bat:0")]


def test_a_request_for_work_becomes_a_threat_that_the_rules_take():
    street = Street(has(wounds=1, money=5), has("medic first_aid_kit"))
    request = {"type": "offer", "to": BORIS, "deed": "heal"}
    assert street.previews().as_threat(request | {"mine": True}) is None
    street.record.play(ANN, street.previews().as_threat(request))
    street.answer(BORIS, "give_in")
    assert (street[ANN].wounds, street[BORIS].money) == (0, street.previews().forced_fee)


def test_a_hidden_weapon_counts_as_none():
    attack = Street(has(), has("rifle")).previews().attack(BORIS, "person")
    assert attack.defenders == [(BORIS, 0, True)]
    assert attack.alone.win == attack.alone.lose == 44


def test_an_ally_with_no_clothes_is_no_help_against_a_stranger_but_can_be_met():
    previews = Street(has(alliance=0), has(alliance=0, naked=True), {}, has(naked=True)).previews()
    assert previews.attack(CHEN, "person").with_help is None
    assert [previews.where_to_find(seat) for seat in (BORIS, DINA)] == ["person", "home"]


def test_a_neighbours_comforts_count_for_the_neighbour():
    street = Street(has("flat"), has("padlock", host=ANN)).do(
        CHEN, "threaten", to=ANN, where="home"
    )
    bare = Street(has("flat"), has(host=ANN)).do(CHEN, "threaten", to=ANN, where="home")
    [guarded], [unguarded] = (s.view(BORIS)["fights"] for s in (street, bare))
    assert (
        street.previews(BORIS).defiance(guarded)[0].win
        > bare.previews(BORIS).defiance(unguarded)[0].win
    )


def test_a_production_is_listed_though_another_makes_the_same_thing():
    pack = Street().record.game.own_pack()
    next(row for row in pack["productions"] if row["id"] == "forge")["yields"] = ["dose 4"]
    works = [{"kind": "lab", "product": "dose", "crew": [ANN]}]
    street = Street(has("chemist mechanic tools"), works=works, pack=pack)
    plans = [move for move in street.record.legal(ANN) if move["type"] == "produce"]
    assert plans == [{"type": "produce", "works": "forge", "card": "dose"}]
