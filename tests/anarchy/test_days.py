from collections import Counter

import pytest

from holdout import new_match
from holdout.anarchy.cards import USEFUL
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, NAMES, Street, has, rule
from tests.contract.kit import deal

FED = has("fridge fridge fridge")
MINUTE = 60_000


@rule("A-01")
def test_the_clock_starts_when_all_have_read_and_runs_thirteen_days_of_ten_minutes():
    match = new_match("anarchy", NAMES[:4], "clock")
    for seat in range(4):
        assert match.next_deadline() is None
        match.play(seat, {"type": "done"})
    assert match.next_deadline() == 10 * MINUTE
    street = Street(FED, options={"timed": True}, day=1)
    street.record.advance(130 * MINUTE - 1)
    assert street.record.result() is None
    street.record.advance(1)
    assert street.record.result()["winners"] == [ANN]


@rule("A-01")
def test_the_table_starts_without_a_slow_reader():
    match = new_match("anarchy", NAMES[:4], "clock", {"day_minutes": 2})
    match.play(None, {"type": "start"})
    assert (match.waiting_on(), match.next_deadline()) == ([], 2 * MINUTE)


@rule("A-01")
def test_with_no_clock_done_is_final_but_questions_are_still_answered():
    street = Street(has(money=10)).do(BORIS, "done").do(CHEN, "done").do(DINA, "done")
    assert street.refusal(BORIS, "attack", to=ANN, where="home") == "done_for_today"
    street.do(ANN, "offer", to=BORIS, pay=10).do(ANN, "done")
    assert (street.town.day, street.record.waiting_on()) == (3, [BORIS])
    street.do(BORIS, "accept", deal="0-trade-1")
    assert (street.town.day, street[BORIS].money) == (4, 10)


@rule("A-01")
def test_on_a_clock_a_day_ends_early_only_while_everyone_is_ready():
    street = Street(options={"timed": True}).do(ANN, "done").do(ANN, "carry_on")
    street.do(BORIS, "done").do(CHEN, "done").do(DINA, "done")
    assert street.town.day == 3
    assert street.do(ANN, "done").town.day == 4


@rule("A-02")
@pytest.mark.parametrize("players", [4, 8, 11, 16])
def test_the_deal(players):
    town = deal("anarchy", players, 1, {}).state
    values = [card.price for card in town.pack.of("money")]
    for player in town.players:
        sorts = Counter(town.pack[f].sort for f, n in player.cards.items() for _ in range(n))
        assert (sorts["food"], sorts["clothes"], sorts["home"]) == (3, 1, 1)
        assert sum(sorts[sort] for sort in USEFUL) == 3
        notes = 3 - sorts["valuable"]
        assert min(values) * notes <= player.money <= max(values) * notes
    assert town.bank.vault


@rule("A-03")
def test_home_and_clothes_lie_face_up_and_the_rest_only_when_shown():
    street = Street(has("flat suit gold knife rusks", money=77))
    street.do(ANN, "show", card="gold", to=BORIS).do(ANN, "show", card="knife", to=None)
    seen = street.view(CHEN)["people"][ANN]
    assert (seen["home"], seen["clothes"], seen["shown"]) == ("flat", "suit", {"knife": 1})
    assert street.view(BORIS)["people"][ANN]["shown"] == {"gold": 1, "knife": 1}
    assert not street.told("shown_to", CHEN)


@rule("A-03")
def test_a_shown_card_stays_in_sight_as_it_is_eaten_and_leaves_with_the_card():
    street = Street(has("rusks", shown=["rusks"])).night()
    assert street.view(None)["people"][ANN]["shown"] == {"rusks:1": 1}
    assert street.night().view(None)["people"][ANN]["shown"] == {}


@rule("A-04")
def test_needs_and_traits_are_secret_until_the_end_and_a_survivor_may_lose():
    street = Street(has("fridge", need="miser", trait="boxer"), FED, day=13)
    assert "miser" not in str(street.view(BORIS))
    assert "boxer" not in str(street.view(None))
    result = street.night().record.result()
    assert ANN not in result["winners"]
    assert result["seats"][ANN].items() >= {"alive": True, "need": "miser"}.items()


@rule("A-05")
def test_every_day_but_the_first_opens_with_an_event():
    record = deal("anarchy", 4, 1, {"timed": False})
    assert record.view(None)["event"] is None
    record.play(None, {"type": "end_day"})
    assert record.state.pack[record.view(None)["event"]].sort == "event"


@rule("A-06")
def test_the_order_of_the_evening():
    worker = has("chemist flat rusks", money=50, need="addict")
    works = [{"kind": "lab", "product": "dose", "crew": [ANN]}]
    street = Street(worker, has(money=50), has(hungry=True), works=works, day=4)
    street.do(DINA, "threaten", to=BORIS, where="person").night()
    order = ["plundered", "produced", "upkeep_paid", "ate", "indulged", "died", "dawn"]
    assert [e["kind"] for e in street.record.story(ANN) if e["kind"] in order] == order


@rule("A-06")
@pytest.mark.parametrize(
    ("player", "perils", "worries"),
    [
        (has("rusks", hungry=True), [], []),
        (has(hungry=True), ["starve"], []),
        (has(), [], ["hunger"]),
        (has(hungry_days=2), [], ["hunger_sickens"]),
        (has("rusks", ill_until=3), ["fever"], []),
        (has("rusks", wounds=2), [], ["grave"]),
        (has("rusks flat", unpaid=2, need="drinker"), [], ["craving", "eviction"]),
    ],
)
def test_the_warning_is_what_the_evening_brings(player, perils, worries):
    street = Street(player)
    assert (street.me(ANN)["perils"], street.me(ANN)["worries"]) == (perils, worries)
    assert street.night()[ANN].alive == (not perils)


@rule("A-06")
def test_the_warning_counts_a_neighbour_who_eats_the_last_crumb():
    street = Street(has("flat scraps", hungry=True, money=9), has(host=ANN, hungry=True))
    doomed = [seat for seat in (ANN, BORIS) if street.me(seat)["perils"]]
    street.night()
    assert len(doomed) == 1
    assert doomed == [seat for seat in (ANN, BORIS) if not street[seat].alive]


@rule("A-40")
def test_the_dead_leave_their_cards_to_neighbours_or_else_to_the_bank():
    owner = has("flat gold medic", money=45, ill_until=3)
    street = Street(owner, has(host=ANN), has("silver", money=7, ill_until=3)).night()
    assert (street.cards(BORIS), street[BORIS].money) == (
        "flat gold",
        45 - street.town.pack["flat"].upkeep,
    )
    assert street[BORIS].home == "flat"
    assert {"silver", "medic"} <= {*street.town.bank.vault, *street.town.bank.shelf}


@rule("A-40")
def test_the_dead_choose_the_next_event():
    street = Street(has(dead=True), events=["fog", "convoy", "flu"])
    assert "convoy" not in str(street.view(BORIS))
    assert street.do(ANN, "vote", card="convoy").night().town.event == "convoy"


@rule("A-40")
def test_the_dead_may_come_back_but_cannot_win_and_a_latecomer_can():
    street = Street(has(dead=True), day=12).do(ANN, "come_back").do(None, "admit", name="Emil")
    street.night()
    assert street[ANN].cards == street[4].cards == {"rags": 1, "ration": 1}
    result = street.night().record.result()
    assert (result["winners"], result["seats"][ANN]["alive"]) == ([4], True)


@rule("A-40")
def test_dying_again_brings_no_second_ration():
    street = Street(has(dead=True), has("fridge")).do(ANN, "come_back").night()
    street.deal(ANN, BORIS, give=["ration"]).night(2).do(ANN, "come_back").night()
    assert (street[ANN].alive, street.cards(ANN)) == (True, "")


@rule("A-40")
def test_without_refugees_the_gates_are_shut():
    street = Street(has(dead=True), options={"refugees": False})
    assert street.refusal(ANN, "come_back") == "no_way_in"
    assert street.refusal(None, "admit", name="Emil") == "no_way_in"
    assert Street().refusal(None, "admit", name=" ann ") == "name_is_taken"


@rule("A-40")
def test_a_question_runs_from_when_it_is_seen_up_to_a_cap():
    street = Street(has(), has(money=400), options={"timed": True})
    street.do(ANN, "threaten", to=BORIS, where="person")
    assert (street.record.next_deadline(), street.view(None)["waiting"]) == (75_000, [BORIS])
    street.record.advance(10_000)
    street.record.play(BORIS, street.view(BORIS)["prompt"]["on_sight"])
    assert street.record.next_deadline() == 30_000
    street.record.advance(30_000)
    assert street.told("gave_in")


MASTERED = {"human_master": True, "timed": True}


@rule("A-62")
def test_the_master_sees_everything_and_every_ruling_is_public():
    street = Street({}, has("gold", money=30, need="miser"), options=MASTERED, shelf=["bat"])
    assert street.view(0)["secrets"][BORIS]["need"] == "miser"
    street.do(0, "transfer", seat=BORIS, to=CHEN, card="gold", amount=10)
    street.do(0, "set_health", seat=DINA, wounds=1, ill=False)
    street.do(0, "set_price", card="bat", amount=41).do(0, "decree", card="fog")
    assert (street.cards(CHEN), street[CHEN].money, street[DINA].wounds) == ("gold", 10, 1)
    assert street.view(CHEN)["shop"] == [["bat", 1, 41]]
    assert len([e for e in street.record.story(None) if e["rule"] == "A-62"]) == 4
    assert street.night().town.event == "fog"
    assert street.refusal(BORIS, "decree", card="fog") == "not_yours_to_do"


@rule("A-62", "A-60")
def test_the_master_cannot_be_attacked_or_sell_at_a_loss_and_can_stop_the_clock():
    street = Street(options=MASTERED)
    assert street.refusal(BORIS, "attack", to=0, where="person") == "nobody_there"
    assert street.refusal(0, "set_price", card="gold", amount=1) == "below_the_starting_price"
    street.do(BORIS, "threaten", to=CHEN, where="person").do(0, "pause", paused=True)
    street.record.advance(60 * MINUTE)
    assert (street.town.day, street.do(0, "pause", paused=False).record.next_deadline()) == (
        3,
        75_000,
    )


def test_free_moves_are_capped():
    street = Street()
    for _ in range(300):
        street.do(ANN, "orders")
    assert street.refusal(ANN, "orders") == "enough_for_one_day"
    assert street.record.legal(ANN) == [{"type": "done"}]
