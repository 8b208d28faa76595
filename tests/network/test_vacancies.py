"""Someone leaves or is removed in mid-match: what everyone is told, and who gets the seat."""

import random
import re

import pytest

from drivers.air import NAMES, Air, close_sheets
from holdout.engine.tenures import tenures
from holdout_web.features.linking.seat_changes import TIME_TO_CHOOSE
from tests.network.test_company import rows
from tests.network.test_linked_play import SHORT, play_out, play_until
from tests.network.test_permission import story
from tests.network.test_succession import let_a_bot_mind, orphans, take_over

BOTH_GAMES = pytest.mark.parametrize("game", ["lifeboat", "anarchy"])


def under_way(game, size=4):
    air = Air()
    host, *_ = phones = air.table(game, size, SHORT[game])
    play_until(air, phones, random.Random(1), lambda: len(host.record.entries) > 12)
    air.run(1000)
    return air, phones


def remove(air, host, guest):
    close_sheets(host)
    host.tap("panel", panel="menu").tap("panel", panel="phones")
    host.tap("dismiss", device=guest.guest.membership.device).tap("confirm")
    air.run()


def leave(air, _, guest):
    close_sheets(guest)
    guest.tap("panel", panel="menu").tap("leave_table").tap("confirm")
    air.run()


def seat_latecomer(air, host, name, seat):
    air.pair(host, late := air.phone(name))
    host.act(host.actions("ui")[seat]).tap("admit")
    if host.actions("go_on_unasked"):
        host.tap("go_on_unasked")
    air.run(2000)
    close_sheets(host)
    return late


def wins(phone):
    """The names in the table of wins."""
    close_sheets(phone)
    phone.act({"do": "go", "route": "home"}).tap("go", route="shelf")
    return sorted(re.findall(r'<th scope="row"><bdi>(.*?)</bdi></th>', phone.html))


def company(guest):
    close_sheets(guest)
    text = guest.tap("panel", panel="menu").tap("panel", panel="company").text
    close_sheets(guest)
    return text.partition("At the table")[2]


@BOTH_GAMES
@pytest.mark.parametrize("going", [remove, leave])
def test_a_latecomer_plays_scores_and_enters_every_history_under_her_own_name(game, going):
    air, (host, boris, chen, dina) = under_way(game)
    going(air, host, boris)
    zoe = seat_latecomer(air, host, "Zoe", 1)
    assert "This phone holds the cards of Zoe" in zoe.text
    assert "Zoe takes over from Boris" in story(chen)
    assert "Zoe" in company(dina)
    play_out(air, phones := [host, zoe, chen, dina], random.Random(2))
    air.run(2000)
    held = [(t.name, t.bot, bool(t.departure)) for t in tenures(host.record) if t.seat == 1]
    assert held == [("Boris", False, False), ("Boris", True, True), ("Zoe", False, False)]
    assert (zoe.active.audit_result, chen.active.audit_result) == ("true", "fair")
    results = [next(iter(phone.phone.library.wins.values())) for phone in phones]
    owners = [phone.phone.library.people.own for phone in phones]
    assert all((won["people"], won["date"]) == (owners, results[0]["date"]) for won in results)
    assert [wins(phone) for phone in phones] == [["Ann", "Chen", "Dina", "Zoe"]] * 4


@BOTH_GAMES
@pytest.mark.parametrize(
    ("going", "words"), [(remove, "was removed from the table"), (leave, "has left the table")]
)
def test_the_others_are_told_who_has_gone_and_how(game, going, words):
    air, (host, boris, chen, _) = under_way(game)
    going(air, host, boris)
    assert chen.window.toast == f"Boris {words}."
    assert f"{words}. A bot minds the seat." in story(chen)
    assert "another phone" not in story(chen)
    assert "A bot plays" in company(chen)


@BOTH_GAMES
@pytest.mark.parametrize("going", [remove, leave])
def test_the_host_is_offered_a_bot_a_newcomer_or_a_shared_phone_while_the_game_waits(game, going):
    air, (host, boris, *others) = under_way(game)
    going(air, host, boris)
    assert {"leave_to_bot", "invite", "reseat"} <= {action["do"] for action in host.actions()}
    assert not any("Pass the phone" in phone.text for phone in (host, *others))
    length = len(host.record.entries)
    air.run(TIME_TO_CHOOSE - 5000)
    assert not [e for e in host.record.entries[length:] if e.step.get("seat") == 1]
    host.fields["newcomer"] = "Zoe"
    host.tap("reseat", device=others[0].guest.membership.device)
    if going is remove:
        host.tap("go_on_unasked")
    air.run(1000)
    assert others[0].active.mirror.seats == [1, 2]
    assert host.record.state.names == ["Ann", "Zoe", "Chen", "Dina"]
    assert not host.actions("leave_to_bot")


@BOTH_GAMES
def test_a_host_with_no_seat_never_shows_the_hand_and_the_game_goes_on_unattended(game):
    air = Air()
    host, *guests = (air.phone(name) for name in NAMES[:5])
    host.set_up(game, [], options=SHORT[game])
    for guest in guests:
        air.admit(host, guest)
    host.tap("remove_player", row=0).tap("deal")
    air.run(3000)
    air.lock(guests[0])
    remove(air, host, guests[0])
    assert host.actions("leave_to_bot")
    assert not host.actions("reseat", device=host.runner.seating.host)
    assert len(host.actions("reseat")) == 3

    def shows_no_hand():
        assert host.active.over or list(host.active.mirror.shown["views"]) == ["public"]

    play_until(air, guests[1:], random.Random(1), lambda: host.active.over, shows_no_hand)


@BOTH_GAMES
@pytest.mark.parametrize(
    ("going", "name", "history"),
    [(remove, "Ada", ["Ann", "Chen", "Dina"]), (leave, "Boris", NAMES[:4])],
)
def test_closing_the_question_chooses_the_bot_and_whoever_has_gone_is_not_in_the_next_lobby(
    game, going, name, history
):
    air, (host, boris, chen, dina) = under_way(game)
    going(air, host, boris)
    close_sheets(host)
    assert host.record.state.names[1] == name
    play_out(air, [host, chen, dina], random.Random(2))
    air.run(2000)
    assert wins(chen) == history
    host.tap("rematch")
    air.run()
    assert "Boris" not in rows(host)
    assert list(host.phone.setup.draft.voters().values()) == ["Ann", "Chen", "Dina"]


def test_the_last_guest_to_go_is_not_remembered_for_the_next_game():
    air = Air()
    host, boris = air.phone("Ann"), air.phone("Boris")
    air.admit(host.set_up("lifeboat", ["Ann"], ["easy"] * 3), boris)
    host.tap("deal")
    air.run(3000)
    leave(air, host, boris)
    host.send("leave").tap("go", route="new/lifeboat")
    assert list(host.phone.setup.draft.voters().values()) == ["Ann"]


def test_one_who_leaves_after_the_end_keeps_the_result_and_is_not_in_the_rematch():
    air, phones = under_way("lifeboat")
    play_out(air, phones, random.Random(2))
    host, boris, *_ = phones
    leave(air, host, boris)
    air.run(1000)
    assert host.runner.credits()["people"][1]["name"] == "Boris"
    assert rows(host.tap("rematch")) == ["Ann", "Chen", "Dina"]


@BOTH_GAMES
def test_the_question_comes_back_after_a_reload_and_for_a_match_that_was_put_away(game):
    air, (host, boris, _chen, _) = under_way(game)
    host.send("leave").tap("confirm")
    air.run()
    boris.tap("leave_table").tap("confirm")
    air.run()
    host.tap("open_match")
    air.run()
    assert "Is no longer at the table" in host.text
    air.reload(host)
    assert (host.active.mirror.seats, bool(host.actions("leave_to_bot"))) == ([0], True)


def test_one_who_left_and_comes_back_has_her_own_seat_again():
    air, (host, boris, chen, _) = under_way("lifeboat")
    leave(air, host, boris)
    air.admit(host.tap("leave_to_bot"), boris, seats=[1])
    assert (host.runner.tenures()[1].departure, boris.active.mirror.seats) == (None, [1])
    assert "takes over" not in story(chen)


def test_someone_who_was_only_watching_is_offered_for_the_seat():
    air, (host, boris, *_) = under_way("anarchy")
    air.admit(host, zoe := air.phone("Zoe"))
    assert "Not playing: Zoe" in company(boris)
    leave(air, host, boris)
    host.tap("give_seats")
    air.run(1000)
    assert host.runner.tenures()[1].person == zoe.phone.library.people.own


def test_a_player_who_only_changes_phones_stays_the_same_person():
    air, (host, boris, *_) = under_way("lifeboat")
    air.switch_off(boris)
    air.run(20_000)
    air.pair(host, spare := air.phone("Mum"))
    host.act(host.actions("ui")[1])
    assert "Mum takes over from Boris" in host.text
    host.act(host.actions("ui")[-1]).tap("admit").tap("go_on_unasked")
    air.run(1000)
    assert spare.active.mirror.seats == [1]
    assert host.runner.tenures()[1].person == boris.phone.library.people.own
    assert "now plays on Mum’s phone" in story(spare)


def test_namesakes_phones_are_told_apart_when_one_is_to_go():
    air, (host, boris, chen, dina) = under_way("lifeboat")
    chen.send("type_own_name", value="Boris")
    air.run()
    remove(air, host, chen)
    assert dina.window.toast == "Boris 2 was removed from the table."
    assert boris.guest.connected


def test_a_guest_who_opens_the_finished_match_again_still_sees_whose_seat_changed_hands():
    air, (host, boris, chen, dina) = under_way("anarchy")
    remove(air, host, boris)
    close_sheets(host)
    play_out(air, [host, chen, dina], random.Random(2))
    air.run(2000)
    air.reload(chen)
    assert "Seats that changed hands" in chen.text


def test_after_a_change_of_host_the_story_names_her_and_the_people_are_the_same():
    air, old, (heir, voter, other) = orphans()
    take_over(air, heir, [voter])
    assert "Boris has taken over as the host." in story(other)
    let_a_bot_mind(heir, 0)
    play_out(air, [heir, voter, other], random.Random(2))
    owners = [phone.phone.library.people.own for phone in (old, heir, voter, other)]
    assert other.active.mirror.shown["credits"]["people"] == owners
