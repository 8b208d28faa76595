"""Phones with different apps settle the rules before the deal, and both say who must update."""

import random
from pathlib import Path

import pytest

from drivers.air import Air, close_sheets
from drivers.friends import banner
from drivers.other_versions import OtherVersion
from holdout.games import GAMES
from tests.network.test_linked_play import SHORT, claim, play_out
from tests.network.test_room import connected, lobby
from tests.network.test_succession import take_over

SAMPLES = Path(__file__).parents[1] / "samples"
UPDATE_THIS = "Update Holdout on this phone"


@pytest.mark.parametrize("game", GAMES)
def test_missing_rules_are_settled_before_the_deal_so_the_copy_opens_and_the_check_runs(game):
    air = Air()
    host, chen = air.phone("Ann"), air.phone("Chen")
    older = air.introduce(OtherVersion(rules=-1), "Boris")
    host.set_up(game, ["Ann"], [GAMES[game].bots.default], SHORT[game])
    air.admit(host, older), air.admit(host, chen)
    assert ("Who must update: Boris" in host.text, UPDATE_THIS in older.text) == (True, True)
    assert not host.tap("deal").host.dealer.dealing
    host.tap("confirm")
    air.run(3000)
    assert host.record.setup.rules == GAMES[game].rules_version - 1
    assert [banner(phone) for phone in air.phones] == [None] * 3
    air.lock(host, warning=False)
    air.run(40_000)
    take_over(air, older, [chen])
    air.unlock(host)
    air.until(lambda: host.guest and host.active)
    play_out(air, [older, chen, host], random.Random(1))
    assert chen.active.audit_result == "fair"


def test_a_host_with_the_older_app_is_told_too_and_so_is_its_guest():
    air = Air()
    host, guest = air.introduce(OtherVersion(rules=-1), "Ann"), air.phone("Boris")
    air.admit(host.set_up("lifeboat", ["Ann"], ["easy"] * 2), guest)
    assert (UPDATE_THIS in host.text, "Who must update: Ann" in guest.text) == (True, True)


def test_a_latecomer_that_lacks_the_rules_is_sent_nothing_of_the_match_until_it_is_updated():
    air = Air()
    host = air.phone("Ann").deal("lifeboat", ["Ann", "Boris"], ["easy"] * 2)
    older = air.introduce(OtherVersion(rules=-1), "Boris")
    air.admit(host, older, seats=[1])
    air.run(5000)
    assert ("Who must update: Boris" in host.text, UPDATE_THIS in older.text) == (True, True)
    assert not {"match", "news", "copy"} & {message["type"] for message in air.messages(older)}
    older.rules_by = 0
    air.reload(older)
    air.pair(host, older)
    close_sheets(host)
    air.run()
    assert older.active.mirror.seats == [1]


@pytest.mark.parametrize(("by", "guest_reads", "host_reads"), [
    (-1, "Update this one", "Boris has an older Holdout"),
    (1, "Update that one", "Boris has a newer Holdout"),
])  # fmt: skip
@pytest.mark.parametrize("known", [False, True])
def test_at_the_door_and_on_coming_back_both_are_told(by, guest_reads, host_reads, known):
    air, link, host, _ = lobby(1)
    guest = air.introduce(OtherVersion(protocol=0 if known else by), "Boris")
    air.follow(guest, link)
    if known:
        air.until(lambda: connected(guest))
        guest.protocol_by = by
        air.reload(guest)
    air.run(3000)
    assert (guest_reads in guest.text, host_reads in host.text) == (True, True)


@pytest.mark.parametrize("by", [-1, 1])
def test_after_a_scan_both_are_told(by):
    air = Air()
    host, guest = air.phone("Ann"), air.introduce(OtherVersion(protocol=by), "Boris")
    air.pair(host.set_up("lifeboat", []), guest)
    older, newer = (guest, host) if by < 0 else (host, guest)
    assert ("Update this one" in older.text, "Update that one" in newer.text) == (True, True)


@pytest.mark.parametrize("name", ["save-1-lifeboat", "save-1-anarchy-supper", "save-2-anarchy"])
def test_the_final_check_runs_for_a_match_that_an_earlier_release_began(name):
    air = Air()
    host, guest = air.phone("Ann"), air.phone("Zoe")
    host.tap("go", route="shelf").upload("import", (SAMPLES / f"{name}.json").read_bytes())
    assert host.record.setup.rules < host.record.game.rules_version
    assert not host.active.over
    air.admit(host, guest, seats=[1])
    for seat in {*host.runner.seating.people()} - {1}:
        host.runner.seats.reseat(seat, host.runner.seating.host, host.record.game.bots.default)
    host.runner.pause(False)

    def choose_if_the_bots_wait():
        if guest.active.mirror.shown["holding_up"]:
            guest.act(claim(guest))

    play_out(air, [host, guest], random.Random(1), choose_if_the_bots_wait)
    assert guest.active.audit_result == "true"
