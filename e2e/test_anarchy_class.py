"""A camp leader with a laptop, a list of forty names and no phones."""

from playwright.sync_api import expect

from drivers.stage import Form, Stage
from e2e.test_anarchy import make, visit
from tests.anarchy.crowd_gallery import CLASS, classroom
from tests.anarchy.phone import PUBLIC, on_screen

LAPTOP = {"width": 1366, "height": 700}
PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def test_from_a_pasted_list_through_real_dice_to_a_printed_debrief(new_device, tmp_path):
    laptop = new_device(viewport=LAPTOP).open().set(hints=False)
    page = laptop.set_up("anarchy", [], options={"days": 3}).page
    sheet = "\n".join(f"{number}\t{name}\t7B" for number, name in enumerate(CLASS, 1))
    page.locator("[name=name-0]").evaluate(PASTE, f"No\tName\tClass\n{sheet}")
    laptop.do("take_name_list").do("add_master").tap(page.locator("[type=submit]"))
    page.wait_for_selector("#page-play")
    assert laptop.record().state.names == ["Game master", *CLASS]

    laptop.do("claim", seat=0)
    make(make(laptop, "start"), "real_dice")
    make(laptop.tap(page.locator("[data-seat='2']")), "act_for")
    visit(laptop, 3, "fight")
    make(laptop, "attack")
    for die in (3, 4, 2, 5):
        laptop.tap(page.get_by_label(f"The die shows {die}"))
    make(laptop, "dice").tap("To the desk")
    [fought] = (event for event in laptop.record().story(None) if event["kind"] == "fought")
    assert [fought[side][0]["dice"] for side in ("attack", "defence")] == [[3, 4], [2, 5]]

    for _ in range(3):
        make(laptop, "end_day")
    laptop.do("ui", sheet="debrief").do("ui", debrief_at=1)
    expect(laptop.top()).to_contain_text("of 40 lived through all 3 days")
    page.evaluate("window.print = () => { window.printed = true }; 0")
    laptop.do("ui", debrief_named=True).do("print_match")
    page.wait_for_function("() => window.printed")
    page.emulate_media(media="print")
    expect(page.locator("#printout .an-slide:visible")).to_have_count(10)
    page.pdf(path=tmp_path / "debrief.pdf", format="A4")


def test_a_full_shop_on_a_small_television_keeps_each_figure_on_one_line(browser, site):
    stage, html = Stage(browser, site), on_screen(classroom(), PUBLIC, "ru").html
    stage.show(html, "anarchy", "ru", "light", Form(1366, 768))
    figures = stage.page.locator(".an-food:visible .an-card-figure")
    fit = """(all) => all.map((figure) =>
        figure.offsetHeight < 2 * parseFloat(getComputedStyle(figure).fontSize) &&
        figure.offsetLeft + figure.offsetWidth <= figure.offsetParent.clientWidth)"""
    assert set(figures.evaluate_all(fit)) == {True}
    stage.context.close()
