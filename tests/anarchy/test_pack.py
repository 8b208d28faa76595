import re
from pathlib import Path

import pytest

from holdout import new_match
from holdout.anarchy.cards import open_pack, own_pack
from holdout.anarchy.packs import vocabulary
from holdout.anarchy.packs.check import read_pack
from holdout.engine.errors import Refusal
from tests.anarchy.street import ANN, NAMES, Street, has

PACK = open_pack(None)


def test_the_built_in_pack_passes_its_own_check():
    assert read_pack(own_pack()) == own_pack()


def test_there_are_enough_cards_and_each_has_a_picture_and_flavour_in_both_languages():
    least = {"food": 10, "clothes": 8, "home": 8, "weapon": 10, "comfort": 12}
    for sort, count in (least | {"need": 12, "trait": 12, "event": 20}).items():
        assert len(PACK.of(sort)) >= count
    for row in (*PACK.rows.values(), *PACK.family.values()):
        assert row["icon"]
        assert re.search("[а-я]", row["text_ru"])
        assert re.search("[a-z]", row["text_en"])


def test_the_cards_that_the_source_names():
    assert [PACK[food].eaters for food in ("rusks", "tins", "fridge")] == [1, 1, 3]
    assert PACK["fridge"].days == 6
    named = "gold silver platinum jewellery glassware bottle dose knife hatchet business marksman"
    assert all(PACK.is_goods(card) for card in named.split())


def test_the_family_names_leave_no_drink_or_drugs():
    for card, row in PACK.rows.items():
        words = " ".join(PACK.family.get(card, row)[key] for key in ("name_en", "name_ru"))
        assert not re.search(
            r"(?i)bottle|dose|drug|drink|still|бутыл|доза|нарко|самогон|выпив", words
        )


@pytest.mark.parametrize(
    ("sheet", "row", "key", "value"),
    [
        ("foods", 3, "days", 7),
        ("foods", 3, "days", "2"),
        ("foods", 1, "id", "scraps"),
        ("weapons", 0, "name_ru", " "),
        ("weapons", 0, "icon", '"><script>'),
        ("homes", 2, "places", 0),
        ("traits", 1, "effects", ["fly 2"]),
        ("traits", 1, "effects", ["cash 20"]),
        ("traits", 1, "effects", ["sated 0"]),
        ("traits", 1, "effects", [""]),
        ("needs", 1, "effects", ["crave caviar 2"]),
        ("events", 1, "effects", ["gift medic"]),
        ("productions", 0, "roles", ["knife"]),
        ("productions", 0, "yields", ["bottle"]),
        ("family", 0, "id", "caviar"),
    ],
)
def test_a_bad_field_is_named(sheet, row, key, value):
    pack = own_pack()
    pack[sheet][row][key] = value
    with pytest.raises(Refusal) as refused:
        read_pack(pack)
    assert refused.value.details["field"] == f"{sheet}.{row}.{key}"


@pytest.mark.parametrize("sheet", ["foods", "homes", "events"])
def test_a_list_too_short_to_play_with_is_refused(sheet):
    pack = own_pack()
    for row in pack[sheet]:
        row["copies"] = 0
    with pytest.raises(Refusal) as refused:
        read_pack(pack)
    assert refused.value.details["field"] == sheet


def test_a_group_adds_a_card_without_code():
    pack = own_pack()
    goose = {"id": "goose", "name_en": "Goose", "name_ru": "Гусь", "copies": 1, "price": 5}
    pack["comforts"].append(goose | {"effects": ["guard 3"]})
    assert Street(has("goose"), pack=pack).me(ANN)["walls"] == 3


@pytest.mark.parametrize(
    "position",
    [
        {"players": [has("caviar")]},
        {"players": [has(host=1)]},
        {"players": [has(host=9)]},
        {"players": [has(alliance=0)]},
        {"players": [has(money=-1)]},
        {"players": [has("gold", hand="gold")]},
        {"players": [has(shown=["gold"])]},
        {"players": [{"dead": True}] * 4},
        {"works": [{"kind": "lab", "product": "gold", "crew": [0]}]},
        {"day": 14},
        {"event": "gold"},
        {"dice": [7]},
    ],
)
def test_an_impossible_position_is_refused(position):
    with pytest.raises(Refusal):
        new_match("anarchy", NAMES[:4], position=position)


def test_the_manual_lists_every_phrase():
    manual = (Path(__file__).parents[2] / "docs/anarchy-cards.md").read_text("utf-8")
    for name in (*vocabulary.PERKS, *vocabulary.HAPPENINGS, *vocabulary.NEEDS):
        assert re.search(rf"`{name}\b", manual), name
