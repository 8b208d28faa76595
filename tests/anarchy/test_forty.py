"""A class of forty: the limit, the names screen, and a human master who serves them all."""

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout import new_match
from holdout.anarchy.options import MOST_PLAYERS
from holdout.engine.errors import Refusal
from holdout.engine.files.saves import read_save, write_save
from holdout.games import GAMES
from holdout_web.games.anarchy.context import BANNERS
from holdout_web.i18n.wording import LANGUAGES, texts
from holdout_web.ui import faces
from tests.anarchy.crowd_gallery import CLASS, MASTER, PASTED, classroom
from tests.anarchy.phone import PUBLIC, SHARED, choose, make, on_screen
from tests.anarchy.scene_gallery import watch
from tests.anarchy.street import BORIS, CHEN, DINA, Street, has

LED = {"human_master": True}


def led(*players, timed=False, **position):
    return Street({}, *players, options=LED | {"timed": timed}, **position)


def test_forty_play_and_a_master_is_not_one_of_them():
    assert len(new_match("anarchy", ["Olga", *CLASS], 1, LED).view(None)["people"]) == 41
    for names, options in ((["Olga", *CLASS], {}), (["Olga", "Oleg", *CLASS], LED)):
        with pytest.raises(Refusal) as refusal:
            new_match("anarchy", names, 1, options)
        assert refusal.value.details == {"count": 41, "least": 4, "most": 40}


def test_a_latecomer_may_be_the_fortieth_player_and_no_more():
    street = Street(names=["Olga", *CLASS[1:]], options=LED).do(None, "admit", name="Late")
    assert street.refusal(None, "admit", name="Later") == "no_way_in"


@pytest.mark.parametrize("language", LANGUAGES)
def test_there_are_faces_flags_and_bots_names_for_all(language):
    t, girls = texts(language), [f"Аня {number}" for number in range(MOST_PLAYERS + 1)]
    assert len(set(faces.cast(girls, [None] * len(girls)))) == len(girls)
    assert len({t(f"anarchy-alliance-{n}") for n in range(len(BANNERS))}) >= MOST_PLAYERS // 2
    assert len(set(t("bot-names").split(", "))) >= len(girls)


def paste(phone, text):
    return phone.tap("open_name_list").send("type_name_list", value=text)


def test_a_pasted_class_and_their_master_are_dealt():
    phone = paste(HeadlessPhone().set_up("anarchy", []), PASTED)
    assert "Names found: 40" in phone.text
    phone.tap("take_name_list").tap("add_master").tap("deal")
    assert phone.record.state.names == ["Game master", *CLASS]
    assert "Pass the phone" not in phone.text
    assert "How everyone stands" in phone.tap("claim", seat=MASTER).text


def test_a_list_adds_to_the_names_or_replaces_them_and_spares_the_master():
    phone = HeadlessPhone().set_up("anarchy", ["Ann", "Bob"]).tap("add_master")
    draft = phone.phone.setup.draft
    paste(phone, "Bob, Cy, Cy").tap("take_name_list", replace=False)
    assert draft.group.names[:6] == ["Game master", "Ann", "Bob", "Cy", "Cy", ""]
    paste(phone, PASTED).tap("take_name_list", replace=False)
    assert "there is room for 36" in phone.text
    assert len(draft.filled()) == 5
    phone.tap("take_name_list", replace=True)
    assert draft.group.names == ["Game master", *CLASS]
    assert "human_master" not in phone.tap("remove_player", row=0).phone.setup.draft.group.options


def test_a_list_that_is_too_long_says_so_and_stays():
    phone = paste(HeadlessPhone().set_up("anarchy", []), f"{PASTED}, Extra")
    assert "The list has 41 names, and there is room for 40." in phone.text
    assert not phone.actions("take_name_list")


def test_the_overview_picks_out_who_is_in_trouble():
    street = led(has(hungry=True), has("tins", wounds=1), has("fridge", need="magpie"))
    phone = on_screen(street.record)
    assert "6 d" in phone.text
    for trouble, seat in (("food", BORIS), ("health", CHEN), ("need", DINA)):
        choose(phone, keep_overview=trouble)
        shown = [int(attrs["data-seat"]) for _, attrs in phone.page.tags if "data-seat" in attrs]
        assert shown == [seat]


def test_a_master_acts_for_a_player_and_all_are_told():
    street = led(has(money=500), has("gold", need="magpie"), shelf=["tins"])
    street.do(CHEN, "sell", card="gold")
    assert street.refusal(MASTER, "buy", card="tins") == "not_yours_to_do"
    assert street.refusal(BORIS, "act_for", seat=CHEN) == "not_yours_to_do"
    phone = make(choose(on_screen(street.record), sheet="person", who=BORIS), "act_for")
    assert not [tap for tap in phone.actions("ui") if tap["ui"].get("keep_tab") == "news"]
    make(choose(choose(phone, keep_tab="shop"), card="tins"), "buy")
    assert (street.cards(BORIS), street[BORIS].money) == ("tins", 200)
    assert "The game master acts for Boris." in on_screen(street.record, PUBLIC).text
    assert "How everyone stands" in make(phone, "act_for", seat=None).text


def test_a_master_keeps_the_laptop_and_is_called_to_answer_for_someone_at_it():
    street = led(has("bat"), has("gold"), timed=True)
    phone = on_screen(street.record, SHARED).send("look", seat=MASTER)
    phone.runner.move(BORIS, {"type": "threaten", "to": CHEN, "where": "person"})
    assert "Chen must answer" in phone.send("tick").text
    assert phone.runner.running
    make(make(phone, "act_for", seat=CHEN), "give_in")
    assert street.told("gave_in")
    assert phone.active.seat == MASTER


def test_a_fight_waits_for_real_dice_which_the_master_taps_in():
    street = led(has("bat"), has(alliance=0), has(alliance=0), timed=True)
    street.do(MASTER, "real_dice", on=True).do(BORIS, "attack", to=CHEN, where="person")
    street.record.advance(200_000)
    street.record = read_save(write_save(street.record), GAMES)
    assert street.view(MASTER)["prompt"]["seats"] == [BORIS, CHEN, DINA]
    for dice in ([7], [1] * 7):
        assert street.refusal(MASTER, "dice", fight=1, dice=dice) == "not_the_dice"
    assert street.refusal(BORIS, "dice", fight=1, dice=[6, 6]) == "not_yours_to_do"
    phone, dice = on_screen(street.record), [6, 5, 1, 2, 3, 4]
    for count in range(1, 7):
        choose(phone, dice_1_3=dice[:count])
    make(phone, "dice")
    [fought] = street.told("fought")
    assert [die for each in fought["attack"] + fought["defence"] for die in each["dice"]] == dice
    assert fought["totals"] == [130, 79]


def test_a_raid_takes_real_dice_and_dusk_throws_for_a_master_who_is_busy():
    street = led(has(alliance=0), has(alliance=0), has()).do(MASTER, "real_dice", on=True)
    street.do(BORIS, "offer", deed="raid").do(CHEN, "accept", deal="1-raid-1")
    assert street.view(MASTER)["prompt"]["seats"] == [BORIS, CHEN, None]
    street.answer(MASTER, "dice", dice=[6, 6, 6, 6, 1, 1])
    assert street.told("raided")[0]["totals"] == [240, 80]
    street.do(DINA, "attack", to=BORIS, where="person").night()
    assert street.told("fought")
    assert not street.town.dice


def test_the_finale_of_forty_is_short_and_names_everyone():
    phone = watch(Street.of(classroom(timed=False, days=5)), Street.night)
    shown = [(kind, phone.text) for kind in phone.scenes()]
    finale = shown[[kind for kind, _ in shown].index("rescue") :]
    assert len(finale) <= 8
    assert all(any(name in text for _, text in finale) for name in CLASS)
