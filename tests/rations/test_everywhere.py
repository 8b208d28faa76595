"""A third game needs nothing but its own files. `tests/contract/` runs it too."""

import json
import random

import pytest

from drivers.air import NAMES, Air
from drivers.headless_phone import HeadlessPhone
from holdout_cli.main import main
from tests.network.test_linked_play import play_out

pytestmark = pytest.mark.usefixtures("rations")


def tap_through(phone):
    """Only by what is on the screen."""
    for _ in range(100):
        if phone.actions("rematch"):
            return phone
        taps = phone.actions("moves") or phone.actions("look")
        phone.act(taps[0]) if taps else phone.wait(1000)
    raise AssertionError("the game does not end")


@pytest.mark.parametrize(("language", "won"), [("en", "Best fed"), ("ru", "Сытнее всех")])
@pytest.mark.parametrize(("people", "bots"), [(2, 0), (1, 1), (3, 2)])
def test_it_is_played_on_one_phone(language, won, people, bots):
    phone = HeadlessPhone(language).deal("rations", NAMES[:people], ["random"] * bots)
    assert won in tap_through(phone).text
    assert sum(seat["rations"] for seat in phone.record.result()["seats"]) == 3


def test_it_is_resumed_exported_and_replayed():
    phone = HeadlessPhone().deal("rations", NAMES[:2]).tap("look").tap("moves")
    before = phone.record.snapshot()
    assert phone.restart().record.snapshot() == before
    save = phone.tap("panel", panel="menu").tap("export_match").downloaded()["text"]
    other = tap_through(
        HeadlessPhone().tap("go", route="shelf").upload("import_match", save.encode())
    )
    assert "Ann lays" in other.tap("replay").tap("step_replay", direction=1).text


def test_the_app_offers_nothing_that_it_lacks():
    phone = HeadlessPhone()
    assert not phone.actions("learn", game="rations")
    phone.tap("go", route="new/rations").tap("go", route="rules/rations")
    assert not phone.actions("panel", panel="pack")


@pytest.mark.parametrize("players", [2, 5])
def test_it_is_played_on_linked_phones_and_the_guests_find_it_fair(players):
    air = Air()
    _, *guests = phones = air.table("rations", players)
    play_out(air, phones, random.Random(1))
    assert {guest.active.audit_result for guest in guests} == {"fair"}
    assert all("Best fed" in phone.text for phone in phones)


def test_it_runs_in_the_simulator(capsys):
    line = "simulate rations --players 3 --games 20 --cores 1 --json"
    assert main(line.split()) == 0
    [trial] = json.loads(capsys.readouterr().out)["trials"]
    assert (trial["played"], trial["moves"], list(trial["by"])) == (60, 9, ["bot"])
