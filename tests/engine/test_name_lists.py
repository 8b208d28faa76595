"""Lists of names, as people paste and save them."""

import unicodedata

import pytest

from holdout.engine.errors import Refusal
from holdout.engine.files.name_lists import read_names

FOUR = ["Ann", "Борис", "Chen Li", "Дина"]
FULL = ["Ann Lee", "Bob Ray", "Cy Young", "Di Fox"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nБорис\nChen Li\nДина",
        "\ufeff\r\n Ann \r\n\r\nБорис\r\nChen\xa0Li\r\nДина\r\n\r\n",
        "Ann\rБорис\rChen Li\rДина",
        "Ann, Борис, Chen Li и Дина.",
        "Ann; Борис; Chen Li; Дина;",
        "Ann,\nБорис,\nChen Li,\nДина",
        "Ann, Борис,\nChen Li, Дина",
        "Ann, Борис\nChen Li, Дина",
        "Ann\tБорис\tChen Li\tДина",
        "[03.01.2027 12:30] Оля: Ann, Борис, Chen Li, Дина",
        "[03.01.2027 12:30] Ann: +\n[12:31, 3.1.2027] Борис: я буду!\n"
        "1/3/27, 1:05 PM - Chen Li: I'm in\n[03.01.27, 12:33:10] Дина: 👍",
        "Оля, [03.01.2027 12:30]\nAnn\nБорис\n\nChen Li, [03.01.2027 12:31]\n+1\n\n"
        "Дина, [03.01.2027 12:32]\nИ я тоже",
        "Ann +7 912 345-67-89\nБорис — 8 (912) 345 67 89\nChen Li - maybe late\nДина +",
        "Кто играет:\n- Ann\n• Борис\n* Chen Li\n— Дина",
        "Третий отряд\n1. Ann\n2) Борис (опоздает)\n3 Chen Li\n4.Дина\n\nВсего: 4",
        "Summer camp 2027\n\nAnn\nБорис\nChen Li\nДина",
        "Ann\n\nБорис\nChen Li\nДина",
        'Name\n"Ann"\n"Борис"\n"Chen Li"\n"Дина"',
        "1\tAnn\t7Б\n2\tБорис\t7Б\n3\tChen Li\t8А\n4\tДина\t7Б",
        "Ann,a@b.org\nБорис,b@b.org\nChen Li,c@b.org\nДина,d@b.org",
        "Ann\tRed\nБорис\tRed\nChen Li\tBlue\nДина\tBlue",
        "sep=;\nОтряд 3;;\n;;\n№;Ф.И.О.;Город\n1;Ann;Омск\n2;Борис;Тверь\n3;Chen Li;Уфа\n4;Дина;",
        "| Team | Player |\n|---|---|\n| A | Ann |\n| B | Борис |\n| C | Chen Li |\n| D | Дина |",
        "Here you are\n```\nAnn\nБорис\nChen Li\nДина\n```",
    ],
)
def test_a_list_reads_the_same_however_it_is_written(text):
    assert read_names(text, 40) == FOUR


@pytest.mark.parametrize(
    "text",
    [
        "Last name,First name,Age\nLee,Ann,14\nRay,Bob,15\nYoung,Cy,14\nFox,Di,16",
        "Ann\tLee\nBob\tRay\nCy\tYoung\nDi\tFox",
        "Ann,Lee\nBob,Ray\nCy,Young\nDi,Fox",
    ],
)
def test_two_columns_make_one_name(text):
    assert read_names(text, 40) == FULL


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_file_reads_as_its_text_does(encoding):
    names = ["Аня Смирнова", "Борис Петров", "Вера Кузнецова", "Глеб Соколов"]
    assert read_names("\r\n".join(names).encode(encoding), 40) == names


def test_a_long_name_is_shortened_and_namesakes_are_kept():
    text = "Иванова Александра Сергеевна\nAlexander Richardson-Smith\nСаша\nСаша\nJo K.\nPlayer 7"
    short = ["Иванова Александра", "Alexander R.", "Саша", "Саша", "Jo K.", "Player 7"]
    assert read_names(text, 40) == short


def test_a_name_is_neither_a_total_nor_too_long_for_its_accents():
    names = ["Count Olaf", "Алёна Майорова-Зайка"]
    assert read_names(unicodedata.normalize("NFD", "\n".join(names)), 40) == names


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \n1\n2\n", "no_names_found"),
        ("Ann\n" * 41, "too_many_names"),
        ("Ann\n" * 41_000, "too_large"),
    ],
    ids=["empty", "long", "huge"],
)
def test_what_is_no_list_is_refused(text, code):
    with pytest.raises(Refusal) as refusal:
        read_names(text, 40)
    assert refusal.value.code == code
