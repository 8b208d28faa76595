"""A vote on the rules goes by person, and nobody loses it unawares."""

import random

import pytest

from drivers.air import NAMES, Air, close_sheets
from drivers.headless_phone import HeadlessPhone
from tests.network.test_company import gathered
from tests.network.test_linked_play import SHORT, play_out

CHANGES = {"lifeboat": {"weather": True}, "anarchy": {"refugees": False}}
BOTH_GAMES = pytest.mark.parametrize("game", CHANGES)


def voting(game="lifeboat", names=NAMES[:5]):
    air, host, guests = gathered(names, game=game)
    guests[0].tap("panel", panel="table_rules").tap("propose", change=CHANGES[game])
    air.run()
    return air, host, guests


def is_in_force(host, game):
    return CHANGES[game].items() <= host.phone.setup.draft.group.options.items()


@BOTH_GAMES
def test_two_rows_with_one_name_have_a_hand_each(game):
    phone = HeadlessPhone().set_up(game, ["Sasha", "Sasha", "Sasha", "Dina"])
    phone.tap("go", route=f"rules/{game}").tap("propose", change=CHANGES[game])
    for hand in range(3):
        phone.act(phone.actions("raise_hand")[hand])
    assert phone.tap("count_votes").window.toast == "Carried, 3 to 1."


def test_a_vote_is_kept_by_one_who_changes_her_name_and_lost_by_one_who_leaves():
    air, _host, (boris, chen, dina, emil) = voting()
    chen.tap("vote", aye=True).send("type_own_name", value="Dina")
    air.run()
    assert "In favour: 2. Needed: 3." in emil.text
    for phone in (dina, emil):
        phone.tap("leave_table").tap("confirm")
    air.run()
    assert boris.window.toast == "Carried, 2 to 0."


@BOTH_GAMES
def test_another_proposal_of_the_hosts_brings_up_the_open_vote(game):
    air, host, (_, chen, dina, _) = voting(game)
    host.tap("go", route=f"rules/{game}")
    assert "Boris proposes" in host.text
    host.act(next(a for a in host.actions("propose") if a["change"] != CHANGES[game]))
    assert "Another proposal is being voted on" in host.text
    assert host.actions("count_votes")
    air.run()
    chen.tap("vote", aye=True), dina.tap("vote", aye=True)
    air.run()
    assert is_in_force(host, game)


@BOTH_GAMES
def test_a_vote_outlasts_the_hosts_reload_with_its_hands(game):
    air, host, (_, chen, dina, _) = voting(game)
    chen.tap("vote", aye=True)
    air.run()
    air.reload(host)
    air.run(1000)
    air.meet(host.tap("reconnect"), dina.tap("reconnect"))
    air.run(3000)
    close_sheets(dina)
    assert "In favour: 2. Needed: 3." in dina.text
    dina.tap("vote", aye=True)
    air.run()
    assert is_in_force(host, game)


def test_a_host_who_has_gone_home_is_led_back_to_the_vote():
    air, host, (_, chen, *_) = voting()
    host.tap("back").tap("return_to_vote")
    air.run()
    assert host.actions("count_votes")
    assert "In favour: 1. Needed: 3." in chen.text


@pytest.mark.parametrize("way", ["withdraw", "another game"])
def test_everyone_is_told_of_a_proposal_that_is_withdrawn(way):
    air, host, (boris, *_) = voting()
    if way == "withdraw":
        host.tap("panel", panel="vote").tap("withdraw_vote")
    else:
        host.tap("back").tap("go", route="new/anarchy")
    air.run()
    assert boris.window.toast == "The proposal was withdrawn. Nothing changes."


def test_the_deal_asks_before_it_ends_an_open_vote():
    air, host, (boris, *_) = voting()
    assert "still open" in host.tap("deal").text
    assert not host.active
    host.tap("confirm")
    air.run(1000)
    assert not host.record.setup.options["weather"]
    assert "The proposal was withdrawn. Nothing changes." in [m.text for m in boris.window.messages]


@BOTH_GAMES
def test_a_vote_is_seen_and_answered_from_the_results_and_the_options(game):
    air = Air()
    host, boris, chen, _ = phones = air.table(game, options=SHORT[game])
    play_out(air, phones, random.Random(1))
    air.run(2000)
    host.tap("rematch")
    air.run()
    chen.tap("to_lobby").tap("panel", panel="table_rules")
    host.tap("go", route=f"rules/{game}").tap("propose", change=CHANGES[game])
    air.run()
    assert "Ann proposes a change of rules" in boris.text
    boris.tap("panel", panel="guests_vote").tap("vote", aye=True)
    chen.tap("vote", aye=True)
    air.run()
    assert (boris.window.toast, boris.window.panels) == ("Carried, 3 to 0.", [])
    assert (boris.window.route, chen.window.top_panel) == ("play", "table_rules")
