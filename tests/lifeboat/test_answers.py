"""The short answers say what the rules do, and the reference keeps the club's marks."""

import pytest

from drivers.questions import book
from holdout.lifeboat.cards import own_pack
from holdout_web.features.reference.book import Book, InForce
from holdout_web.i18n.wording import LANGUAGES
from tests.lifeboat.voyage import QUIET, afloat, evening

KID_FALLS, MATE_FALLS = 18, 6
YES = {"en": "Yes", "ru": "Да"}


def kid_steals_an_open_card(**options):
    boat = afloat(lauren="open knife", **options)
    while boat.waiting != ["kid"]:
        boat.play(boat.waiting[0], "rest")
    return boat.can("kid", "steal", "lauren", card="knife")


def trades_in_navigation(**options):
    boat = afloat(phase="navigation", pile=[QUIET, KID_FALLS], lauren="open knife", **options)
    return boat.can("lauren", "offer")


def courage_takes_the_turn(**options):
    boat = afloat(lauren="open liquid_courage", **options).play("lauren", "drink")
    return boat.waiting != ["lauren"]


def the_drowned_call_sharks(**options):
    return evening(MATE_FALLS, kid="lost", **options).can("kid", "call_sharks")


def preserver_saves_in_a_storm(**options):
    boat = evening(KID_FALLS, sky="storm", kid="3; open preserver", **options).to_morning()
    return not boat.told("lost")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("on", [False, True])
@pytest.mark.parametrize(
    ("answer", "option", "happens"),
    [
        ("kid-open", "kid_steals_open", kid_steals_an_open_card),
        ("trade-night", "trade_in_navigation", trades_in_navigation),
        ("courage-when", "courage_takes_action", courage_takes_the_turn),
        ("spirits", "evil_sharks", the_drowned_call_sharks),
        ("waves", "rough_seas_drown", preserver_saves_in_a_storm),
    ],
)
def test_an_answer_says_yes_just_when_the_rules_do(answer, option, happens, on, language):
    options = afloat(**{option: on}).view()["options"]
    text = Book("lifeboat", language, InForce(options)).answers[f"ask-{answer}"].text
    assert text.startswith(YES[language]) == happens(**{option: on})


def test_figures_come_from_the_cards_in_play():
    pack = own_pack()
    next(row for row in pack["provisions"] if row["id"] == "knife")["strength"] = 5
    options = afloat(cannibalism=False, liquid_courage=False).view()["options"]
    answers = Book("lifeboat", "en", InForce(options, pack)).answers
    assert "knife +5" in answers["ask-weapons"].text
    assert "Wong" not in answers["ask-crew"].text
    assert answers["ask-deck"].text == (
        "Cards in the base game: 24. With a gull: 7, a crossed gull: 1, a fight: 12, oars: 11."
    )


@pytest.mark.parametrize(
    ("rule", "source"),
    [
        ("L-31", "Printed rules · Official ruling (OF 2.13) · FAQ"),
        ("L-36", "House rule (HR)"),
        ("L-60", "Club’s comment (C) · FAQ"),
        ("L-72", "Important house rule (IHR)"),
    ],
)
def test_a_ruling_keeps_the_clubs_marks(rule, source):
    assert book("lifeboat", "en").entries[rule].source == source


def test_the_navigation_deck_is_listed_card_by_card():
    entries = book("lifeboat", "ru").entries.values()
    cards = {int(number): face for entry in entries for number, face in entry.listed}
    assert list(cards) == list(range(1, 32))
    assert cards[13] == "Перечёркнутая чайка\nЗа борт: Миледи\nЖажда: все\nЗначки: вёсла"
    assert cards[20] == "За борт: Шкет\nЖажда: все, кроме Шкета\nЗначки: вёсла"
    assert cards[24] == "Чайка\nЗа борт: никто\nЖажда: никто"
