"""Faces and alliances' names: in the rules, on the screens, and in saves."""

import json

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout.anarchy.moves.dispatch import ACTS_A_DAY
from holdout.anarchy.rules.day.emblems import PORTRAITS
from holdout.engine.errors import Refusal
from holdout.engine.files.saves import read_save, write_save
from holdout.games import GAMES
from holdout_web.i18n.wording import LANGUAGES, texts
from holdout_web.ui import faces
from holdout_web.ui.face_art import FIGURES
from tests.anarchy.phone import PUBLIC, choose, make, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, NAMES, Street, has
from tests.anarchy.test_old_rules import sample

ALLY = has(alliance=0)
CROWD = [*NAMES, "Аня", "Оля", "Лена", "Катя", "Юля", "Света", "Вера", "Нина"]


def faces_on(phone):
    return {int(attrs["data-face"]) for _, attrs in phone.page.tags if "data-face" in attrs}


def test_every_portrait_that_the_rules_allow_has_a_drawing_and_a_name():
    assert len({figure.shapes for figure in FIGURES}) == PORTRAITS
    names = [f"anarchy-face.{figure.name}" for figure in FIGURES]
    assert all(texts(language).has(name) for language in LANGUAGES for name in names)


def test_sixteen_differ_and_a_choice_or_a_latecomer_changes_no_other_face():
    dealt = faces.cast(CROWD, [None] * 16)
    assert len(set(dealt)) == 16
    assert faces.cast(CROWD[:9], [None] * 9) == dealt[:9]
    free = min(set(range(PORTRAITS)) - set(dealt))
    assert faces.cast(CROWD, [free, *[None] * 15]) == [free, *dealt[1:]]


@pytest.mark.parametrize("choosers", range(1, 17))
def test_faces_differ_even_if_programs_take_those_of_others(choosers):
    wanted = faces.cast(CROWD, [None] * 16)[::-1][:choosers]
    cast = faces.cast(CROWD, [*wanted, *[None] * (16 - choosers)])
    assert (cast[:choosers], len(set(cast))) == (wanted, 16)


def test_a_first_face_suits_the_name():
    names = ["Аня", "Борис", "Миша", "Саша", "Kate", "Chen"]
    looks = [FIGURES[number].look for number in faces.cast(names, [None] * 6)]
    assert looks == ["woman", "man", "man", "anyone", "woman", "anyone"]


def test_a_portrait_is_one_players_wakes_nobody_and_outlasts_death():
    street = Street(has(hungry=True), options={"timed": True}).do(ANN, "done")
    assert street.do(ANN, "portrait", number=7)[ANN].done
    assert street.refusal(BORIS, "portrait", number=7) == "portrait_is_taken"
    for number in (-1, PORTRAITS):
        assert street.refusal(BORIS, "portrait", number=number) == "no_such_portrait"
    assert not street.night()[ANN].alive
    assert street.view(None)["portraits"] == [7, None, None, None]


def test_changes_of_face_are_not_endless():
    street = Street()
    for _ in range(ACTS_A_DAY):
        street.do(ANN, "portrait", number=1)
    assert street.refusal(ANN, "portrait", number=2) == "enough_for_one_day"


@pytest.mark.parametrize("timed", [True, False])
def test_the_first_screen_offers_a_face_and_others_see_the_choice(timed):
    phone = (
        HeadlessPhone().deal("anarchy", NAMES[:1], ["sensible"] * 3, {"timed": timed}).wait(20_000)
    )
    choose(phone, sheet="face")
    offered = [tap["moves"][0][1]["number"] for tap in phone.actions("moves")]
    assert len(offered) == PORTRAITS - 4
    assert offered[0] not in faces_on(on_screen(phone.record, PUBLIC))
    make(phone, "portrait", number=offered[0])
    assert offered[0] in faces_on(on_screen(phone.record, PUBLIC))


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (" ", "is_empty"),
        ("\u200b", "is_empty"),
        ("x" * 21, "too_long"),
        ("a\nb", "is_unprintable"),
        ("OWLS ", "is_taken"),
    ],
)
def test_a_bad_name_is_refused_and_the_sheet_says_why(name, code):
    street = Street(ALLY, ALLY, has(alliance=1), has(alliance=1))
    street.do(CHEN, "name_alliance", name="Owls")
    assert street.refusal(ANN, "name_alliance", name=name) == f"alliance_name_{code}"
    phone = choose(choose(on_screen(street.record, language="ru"), keep_tab="town"), sheet="flag")
    why = texts("ru")(f"anarchy-refusal-alliance_name_{code}", limit=20)
    assert why in phone.send("field", name="motto", value=name).text
    assert not phone.actions("moves")


def test_a_name_stays_text_on_every_screen():
    street, name = Street(ALLY, ALLY), "<i id=x>{$a}&amp;"
    phone = choose(choose(on_screen(street.record), keep_tab="town"), sheet="flag")
    make(phone.send("field", name="motto", value=name), "name_alliance")
    for seen in (phone, on_screen(street.record, PUBLIC)):
        assert name in seen.text
        assert all(attrs.get("id") != "x" for _, attrs in seen.page.tags)


def test_a_name_goes_with_its_alliance_but_stays_in_the_story():
    street = Street(ALLY, ALLY)
    assert street.refusal(CHEN, "name_alliance", name="Owls") == "no_alliance"
    street.do(ANN, "name_alliance", name="Owls").do(BORIS, "leave").deal(CHEN, DINA, deed="ally")
    assert (street[CHEN].alliance, street.view(None)["alliance_names"]) == (0, [])
    lines = choose(on_screen(street.record), keep_tab="news").page.words
    assert any("Boris" in line and "Owls" in line for line in lines)
    assert any("Chen" in line and "Wolves" in line for line in lines)


def test_the_sample_keeps_its_faces_and_names_through_a_replay():
    record = sample("save-2-anarchy-emblems.json")
    *_, again = record.replay()
    view = again.view(None)
    assert (view["portraits"], view["alliance_names"]) == ([3, None, 23, None], [[0, "Совы 🦉"]])


@pytest.mark.parametrize(
    "damage",
    [{"portraits": {"0": PORTRAITS}}, {"portraits": {"9": 0}}, {"alliance_names": {"0": "x" * 99}}],
)
def test_a_save_with_impossible_emblems_is_refused(damage):
    save = json.loads(write_save(Street(ALLY, ALLY).record))
    save["snapshot"] |= damage
    with pytest.raises(Refusal):
        read_save(json.dumps(save), GAMES)
