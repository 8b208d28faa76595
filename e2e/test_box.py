"""Playing with the box, and a backup, in a real browser."""

from playwright.sync_api import expect

NAMES = ["Аня", "Борис", "Вера", "Гоша", "Даша", "Егор"]


def test_a_game_is_scored_with_no_scrolling_and_its_backup_opens_on_another_device(new_device):
    phone = new_device().open().deal("lifeboat", NAMES[:4]).tap("Menu").do("leave")
    phone.do("go", route="box/lifeboat").do("run_box_timer")
    expect(phone.page.get_by_role("timer")).to_have_text("1:58")
    phone.do("go", route="box/lifeboat/sheet")
    while (faces := phone.page.locator(".sheet-question button:not([data-given])")).count():
        phone.tap(faces.last)
    phone.do("turn_fate", character="mate").do("count_treasure", character="kid", card="cash")
    expect(phone.page.locator(".score-sheet .total").last).to_be_in_viewport(ratio=1)
    assert phone.violations() == []
    phone.reload().do("go", route="box/lifeboat/result").do("record_sheet")
    for field, name in zip(phone.page.locator(".sheet-players input").all(), NAMES, strict=True):
        field.fill(name)
    phone.settle().do("record_sheet").do("back").do("back").do("go", route="shelf")
    with phone.page.expect_download() as download:
        phone.do("back_up")
    other = new_device().open().do("go", route="shelf")
    other.page.locator("[type=file]").set_input_files(download.value.path())
    expect(other.top()).to_contain_text("New results: 1. New saved games: 1.")
    expect(other.reload().do("go", route="shelf").top()).to_contain_text("Егор")
    assert other.do("open_match").record().snapshot() == phone.record().snapshot()
