"""The preset that turns off our additions."""

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout.anarchy.options import OPTIONS, PRESETS
from holdout.runner.simulation import play_out
from holdout_web.games import SCREENS
from holdout_web.i18n.wording import LANGUAGES, texts
from tests.anarchy.phone import choose, make, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, Street, has
from tests.contract.kit import deal

AS_WRITTEN = PRESETS["as_written"]
ALLY = has(alliance=0)


def test_a_third_hungry_day_brings_no_illness():
    street = Street(has(hungry_days=2), options=AS_WRITTEN)
    assert street.me(ANN)["worries"] == ["hunger"]
    assert "every third" not in choose(on_screen(street.record), sheet="table").text
    assert street.night()[ANN].ill_until is None


def test_the_first_days_have_no_mercy():
    street = Street(day=1, dice=[6, 6, 1, 1], options=AS_WRITTEN)
    assert street.do(ANN, "attack", to=BORIS, where="person")[BORIS].grave


def test_an_unpaid_home_is_kept():
    street = Street(has("flat tins", unpaid=3), options=AS_WRITTEN)
    assert street.me(ANN)["worries"] == ["upkeep"]
    assert (street.night()[ANN].home, street[ANN].unpaid) == ("flat", 4)
    assert "of 3" not in choose(on_screen(street.record), keep_tab="news").text


def test_the_bank_can_be_raided_again_and_is_no_stronger():
    street = Street(ALLY, ALLY, dice=[6, 6, 6, 6, 1, 1] * 2, options=AS_WRITTEN)
    for _ in range(2):
        street.do(ANN, "offer", deed="raid").do(BORIS, "accept", deal="0-raid-0")
        street.answer(ANN, "loot", card="$100").answer(BORIS, "loot", card="$100")
    assert (street[ANN].money, street.town.bank.alarm) == (200, 0)


def test_tickets_and_attacks_have_no_limit():
    street = Street(has(money=300), vault=["bat"] * 3, dice=[3] * 48, options=AS_WRITTEN)
    for _ in range(12):
        street.do(ANN, "attack", to=BORIS, where="person")
    assert (
        street.do(ANN, "lottery").do(ANN, "lottery").do(ANN, "lottery").cards(ANN).count("bat") == 3
    )


def test_alliances_have_no_limit_and_nobody_comes_back():
    street = Street(*[ALLY] * 6, has(), has(dead=True), options=AS_WRITTEN)
    assert street.deal(ANN, 6, *range(1, 6), deed="ally")[6].alliance == 0
    assert street.refusal(7, "come_back") == "no_way_in"


def test_the_bank_sells_every_food_at_its_ceiling_on_every_day():
    record = deal("anarchy", 4, 1, AS_WRITTEN | {"timed": False, "days": 60})
    town = record.state
    foods = {card.id: card.price for card in town.pack.of("food")}
    while town.phase != "over":
        town.players[ANN].money, town.players[ANN].ill_until = 1000, None
        town.players[ANN].wounds, town.players[ANN].need = 0, "no_need"
        assert foods.items() <= {face: cost for face, _, cost in record.view(ANN)["shop"]}.items()
        for _ in range(5):
            record.play(ANN, {"type": "buy", "card": "rusks"})
        assert town.players[ANN].money == 0
        record.play(None, {"type": "end_day"})
    assert town.day == 60


@pytest.mark.parametrize(("lean", "cards"), [(True, 1), (False, 2)])
def test_the_lean_days_are_an_option(lean, cards):
    street = Street(day=7, vault=["tins"] * 9, options={"lean_shop": lean})
    assert street.night().town.bank.shelf == {"tins": cards}


def test_nobody_finds_rags_and_the_dead_have_no_vote():
    street = Street(has("tins", naked=True), has(dead=True), options=AS_WRITTEN).night()
    assert street[ANN].clothes is None
    assert street.refusal(BORIS, "vote", card="quiet_day") == "not_on_the_ballot"


STILL = {"deed": "works", "works": "still", "card": "bottle"}
SHARED_OUT = [has("chemist tins"), has("mechanic tins"), has("tools glassware tins"), has("tins")]


def test_three_start_a_production_that_no_two_could_and_a_fourth_joins():
    street = Street(*SHARED_OUT, options=AS_WRITTEN)
    phone = choose(on_screen(street.record), keep_tab="town")
    for tap in ({"who": BORIS}, {"deed": "works"}, {"works": "still"}, {"partners": [CHEN]}):
        choose(phone, **tap)
    make(phone, "offer")
    street.do(BORIS, "accept", deal="0-works-1")
    assert not street.town.works
    make(on_screen(street.record, CHEN), "accept")
    street.night()
    assert [street.cards(seat).count("bottle") for seat in range(4)] == [1, 1, 1, 0]
    street.deal(DINA, CHEN, ANN, BORIS, **STILL)
    assert [sorted(works.crew) for works in street.town.works] == [[ANN, BORIS, CHEN, DINA]]
    assert street[DINA].wear == 1


def test_a_large_crew_goes_on_until_it_loses_a_specialist():
    street = Street(*SHARED_OUT, options=AS_WRITTEN)
    street.deal(ANN, BORIS, CHEN, DINA, partners=[CHEN, DINA], **STILL).do(DINA, "quit")
    assert street.town.works[0].crew == street.town.works[0].takers == [ANN, BORIS, CHEN]
    assert not street.do(ANN, "quit").town.works


def test_by_default_a_crew_is_of_two():
    refusal = Street(*SHARED_OUT).refusal(ANN, "offer", to=BORIS, partners=[CHEN], **STILL)
    assert refusal == "crew_is_full"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "option", [o for o in OPTIONS if o.name in AS_WRITTEN], ids=lambda o: o.name
)
def test_the_reference_follows_each_option(language, option):
    def text(options):
        entries = SCREENS["anarchy"].entries(texts(language), options, None)
        return next(entry.text for entry in entries if entry.id == option.rule)

    assert text({option.name: AS_WRITTEN[option.name]}) != text({})


def test_every_bot_plays_it_to_the_end():
    record = deal("anarchy", 12, 1, AS_WRITTEN | {"timed": False, "days": 6})
    play_out(record, list(record.game.bots.levels))
    assert record.result()["winners"]


def test_the_preset_and_a_day_of_one_minute_can_be_chosen():
    phone = (
        HeadlessPhone()
        .set_up("anarchy", ["Ann"], ["sensible"] * 3)
        .tap("go", route="rules/anarchy")
    )
    phone.tap("propose", preset="as_written").tap("panel", details={"option": "day_minutes"})
    phone.tap("propose", change={"day_minutes": 1})
    assert phone.phone.setup.draft.group.options == AS_WRITTEN | {"day_minutes": 1}
