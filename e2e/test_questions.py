"""A question, typed key by key into the built site, which carries the answers compiled."""


def test_a_question_is_answered_offline_and_its_rule_is_a_tap_below(new_device):
    phone = new_device(locale="ru-RU").open().quick_start_made().go_offline().reload()
    phone.do("panel", panel="reference", game="lifeboat")
    phone.page.locator("#search").press_sequentially("можно ли гристи двумя вёслами")
    assert "четыре с двумя" in phone.settle().page.locator(".answer").first.inner_text()
    assert phone.page.input_value("#search") == "можно ли гристи двумя вёслами"
    assert "Посмотрите две карты навигации" in phone.do("explain").top().inner_text()
