"""What a screen reader is given, on every kind of screen."""

from collections import defaultdict
from html.parser import HTMLParser

import pytest

from drivers.headless_phone import read_page
from holdout_web.i18n.wording import LANGUAGES
from tests.anarchy.gallery import gallery
from tests.anarchy.phone import SHARED, on_screen
from tests.anarchy.street import ANN, BORIS, Street, has
from tests.anarchy.test_screens import RAW_ID


class Buttons(HTMLParser):
    """The actions behind each button's name: the sheet's, if one is open."""

    def __init__(self, html):
        super().__init__()
        self.actions, self._button, self._words = defaultdict(set), {}, []
        self.feed(html[max(0, html.find('<div class="veil"')) :])

    def handle_starttag(self, tag, attrs):
        if tag == "button":
            self._button, self._words = dict(attrs), []

    def handle_data(self, data):
        self._words.append(data)

    def handle_endtag(self, tag):
        if tag == "button":
            name = self._button.get("aria-label") or " ".join(self._words)
            self.actions[name].add(self._button.get("data-do"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_buttons_that_differ_have_different_names_made_of_words(language):
    for screen, html in gallery(language):
        names = Buttons(html).actions
        assert names, screen
        assert [name for name, actions in names.items() if len(actions) > 1] == [], screen
        assert [name for name in names if not any(map(str.isalpha, name))] == [], screen
        assert not RAW_ID.search(" ".join(read_page(html).words)), screen


@pytest.mark.parametrize(("at", "spoken"), [(BORIS, True), (SHARED, False)])
def test_an_offer_and_its_answer_are_spoken_only_on_a_phone_of_ones_own(at, spoken):
    street = Street(has(money=5), has(money=5)).do(BORIS, "offer", to=ANN, pay=5)
    street.do(ANN, "decline", deal="1-trade-0")
    for words in ("Ann turns you down", "Ann offers a gift"):
        phone = on_screen(street.record, at).send("look", seat=BORIS)
        assert words in phone.text
        assert ('role="alert"' in phone.html) == spoken
        street.do(ANN, "offer", to=BORIS, pay=5)


def test_the_terms_of_a_deal_are_shown_but_never_spoken():
    street = Street(has(money=7), has(money=7)).do(BORIS, "offer", to=ANN, pay=7)
    street.do(ANN, "accept", deal="1-trade-0")
    html = on_screen(street.record, BORIS).html
    assert "$7" in html.partition('class="an-answer"')[2].partition("</p>")[0]
    assert 'role="alert"' not in html
