"""The preset that turns off our additions."""

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout.anarchy.options import OPTIONS, PRESETS
from holdout.runner.simulation import play_out
from holdout_web.games import SCREENS
from holdout_web.i18n.wording import LANGUAGES, texts
from tests.anarchy.phone import choose, on_screen
from tests.anarchy.street import ANN, BORIS, Street, has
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
    record = deal("anarchy", 12, 1, AS_WRITTEN | {"timed": False})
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
