def test_a_second_start_is_from_the_snapshot(new_device):
    phone = new_device().open().go_offline().reload()
    assert phone.page.get_attribute("html", "data-quick") == "used"
