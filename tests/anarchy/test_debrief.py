"""The debrief: every figure is the record's, and a name shows only when it is asked for."""

import re

import pytest

from holdout_web.games.anarchy.context import TownContext
from holdout_web.games.anarchy.debrief.deck import printout
from holdout_web.games.anarchy.debrief.findings import TownFindings
from holdout_web.games.anarchy.debrief.from_match import chronicle_of
from holdout_web.games.anarchy.debrief.questions import questions
from holdout_web.games.anarchy.debrief.slides import Slides
from holdout_web.i18n.wording import LANGUAGES, texts
from holdout_web.ui.markup import markup
from tests.anarchy.phone import PUBLIC, choose, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, NAMES, Street, has
from tests.anarchy.test_old_rules import sample

EMIL = 4
BARE = {"names": NAMES, "seats": [0, 1, 2, 3], "days": 3, "watched": [], "doings": [], "deaths": []}


def played(**given):
    """Ann hoards, feeds Boris and sells Chen a meal. Chen robs her, and Emil starves."""
    people = [has("fridge fridge tins", money=400), has(), has("bat tins", money=50), has("tins")]
    dice = [6, 6, 6, 5, 1, 1, 1, 1, 1, 1, 6, 6]
    street = Street(*people, has(), day=1, dice=dice, options={"days": 2}, **given)
    street.do(ANN, "eat", card="fridge", seats=[ANN, BORIS])
    street.deal(CHEN, ANN, deed="meal", pay=10).deal(ANN, BORIS, deed="ally").night()
    street.deal(ANN, BORIS, give=["tins"]).do(CHEN, "attack", to=ANN, where="person")
    street.answer(CHEN, "take", cards=[]).do(DINA, "attack", to=EMIL, where="person")
    return street.night().record


def chronicle(record):
    phone = on_screen(record, PUBLIC)
    return chronicle_of(TownContext(phone.phone.play.context(phone.active)))


def test_the_chronicle_has_who_did_what_to_whom():
    found = chronicle(played())
    assert [tuple(each.values()) for each in found["doings"]] == [
        (1, "fed", ANN, BORIS),
        (1, "traded", CHEN, ANN),
        (1, "allied", ANN, BORIS),
        (2, "fed", ANN, BORIS),
        (2, "attacked", CHEN, ANN),
        (2, "robbed", CHEN, ANN),
        (2, "attacked", DINA, EMIL),
    ]
    assert found["deaths"] == [{"day": 2, "seat": EMIL, "cause": "hunger", "by": None}]
    assert [census["food"] for census in found["censuses"]] == [
        [15, 0, 3, 3, 0],
        [14, 0, 3, 2, 0],
        [10, 2, 2, 1, None],
    ]


def test_the_slides_and_the_questions_give_the_records_figures():
    phone = choose(on_screen(played(), PUBLIC), sheet="debrief")
    seen = [phone.text]
    for place in range(1, 10):
        seen.append(choose(phone, debrief_at=place).text)
    for words in (
        "leave your role",
        "4 of 5 lived",
        "shared for nothing 2 times: 1 gave, and 1 received",
        "It began on day 2, with an attack",
        "There was one robbery",
        "The living had 15 days of food between them, and one had 10",
        "while 1 of you had food for three days",
    ):
        assert any(words in text for text in seen), words


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_name_shows_or_is_printed_until_it_is_asked_for(language):
    names = ["Annabel", "<Boris>", "Chen", "Dina", "Emil"]
    found, t = chronicle(played(names=names)), texts(language)
    plain, named = (markup(printout(t, found, {"debrief_named": on})) for on in (None, True))
    assert not re.search("Annabel|Boris|Chen|Dina|Emil", plain)
    assert "&lt;Boris&gt;" in named
    assert "<Boris>" not in named


def test_print_hands_the_browser_every_slide():
    phone = choose(on_screen(played(), PUBLIC), sheet="debrief")
    printed = []
    phone.outside = printed.append
    choose(phone, debrief_named=True).tap("print_match")
    [pages] = (effect["html"] for effect in printed if effect["do"] == "print")
    assert (pages.count('class="an-slide"'), "Boris" in pages) == (10, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_nobody_recorded_is_not_said_never_to_have_happened(language):
    t = texts(language)
    unseen = [slide.topic for slide in Slides(t, BARE, named=True)]
    assert unseen == ["role", "town", "hunger", "questions", "questions"]
    asked = questions(t, TownFindings(BARE))
    quiet = questions(t, TownFindings(BARE | {"watched": ["fed", "allied", "attacked"]}))
    assert (len(asked), len(quiet)) == (8, 8)
    assert t("anarchy-debrief-ask.peace") in set(quiet) - set(asked)


def test_a_match_of_an_earlier_release_has_a_debrief_by_wealth():
    record = sample("link-1-anarchy.txt")
    while record.result() is None:
        record.play(None, {"type": "end_day"})
    found = chronicle(record)
    assert found["censuses"][0]["worths"] == [
        fate["worths"][0] for fate in record.result()["seats"]
    ]
    assert "food" not in found["censuses"][0]
    assert 8 <= len(questions(texts("en"), TownFindings(found))) <= 10
    assert "an-slide" in markup(printout(texts("ru"), found, {"debrief_named": True}))


def test_russian_verbs_agree_with_one_person():
    fed = {"day": 1, "kind": "fed", "seat": ANN, "to": BORIS}
    deaths = [{"day": 2, "seat": seat, "cause": "hunger", "by": None} for seat in (1, 2, 3)]
    found = BARE | {"watched": ["fed"], "doings": [fed], "deaths": deaths}
    page = markup(printout(texts("ru"), found, {}))
    assert all(words in page for words in ("уцелел 1 из 4", "Выжил 1 из 4", "делился едой 1 из 4"))
