"""The printed kit as Chromium lays it out, and the console with its projector."""

import re

import pytest

from holdout.anarchy import Anarchy
from holdout.anarchy.paper.box import open_box
from holdout.anarchy.paper.plan import plan_game
from holdout_cli.kit_file import kit_file
from holdout_web.i18n.wording import texts
from holdout_web.paper.printing.whole import PaperKit
from tests.paper.packs import wordy_pack
from tests.paper.phone import NAMES

LAPTOP = {"width": 1366, "height": 768}
WIDEST = ["W" * 20, "Ш" * 20, "👩‍🚀" * 9, *NAMES[3:]]
# Every line of text must lie inside each box that holds it, and on the page inside the area.
_CLIPPED = """async () => {
    await Promise.all([...document.fonts].map((font) => font.load()));
    const BOXES = `.pk-card, .pk-note > div, .pk-secret, .pk-secrets, .pk-dealt, .pk-combat,
        .pk-file header > *, .pk-page, .pk-code, .pk-back, td, th, .pk-prices li, .pk-dealt li`;
    const found = new Set(), range = new Range();
    const walker = document.createTreeWalker(document.querySelector(".pk"), NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) {
        if (!text.data.trim()) continue;
        range.selectNodeContents(text);
        const line = range.getBoundingClientRect(), parent = text.parentElement;
        const slack = 1 + parseFloat(getComputedStyle(parent).fontSize) / 6;
        const from = parent.closest(".pk-secrets > small") ? parent.closest(".pk-file") : parent;
        for (let box = from.closest(BOXES); box; box = box.parentElement.closest(BOXES)) {
            const { left, right, top, bottom } = box.getBoundingClientRect();
            const across = line.left < left - 1 || line.right > right + 1;
            if (across || line.top < top - slack || line.bottom > bottom + slack)
                found.add(`${box.className || box.tagName}: ${text.data.slice(0, 40)}`);
        }
    }
    for (const part of document.querySelectorAll(".pk-page, .pk-card, .pk-file"))
        if (part.scrollHeight > part.clientHeight + 2)
            found.add(`too tall: ${part.textContent.slice(0, 40)}`);
    return [...found];
}"""


@pytest.fixture
def page(browser):
    made = browser.new_page()
    yield made
    made.close()


def lay_out(page, language, who, options=None, pack=None, size="a4", backs=False):
    kit = PaperKit(
        texts(language), open_box(plan_game(who, 3, options or {}, pack)), "https://example.org/"
    )
    page.set_content(kit_file(kit, size, backs=backs))
    return kit


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("kind", ["usual", "as written", "wordy"])
def test_no_text_is_clipped(page, language, kind):
    options = Anarchy.presets["as_written"] | {"family": False} if kind == "as written" else {}
    who, pack = (8, wordy_pack()) if kind == "wordy" else (WIDEST if kind == "usual" else 28, None)
    lay_out(page, language, who, options, pack)
    clipped = page.evaluate(_CLIPPED)
    assert not clipped, "\n".join(clipped)


def test_the_check_finds_a_clipped_text(page):
    lay_out(page, "ru", 4)
    page.add_style_tag(content=".pk-facts { font-size: 16pt }")
    assert page.evaluate(_CLIPPED)


def pages_of(pdf):
    return [
        tuple(map(round, map(float, size)))
        for size in re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf)
    ]


def test_a_sheet_is_one_page_of_letter_and_its_back_another(page):
    kit = lay_out(page, "en", 4, size="letter", backs=True)
    assert pages_of(page.pdf(prefer_css_page_size=True)) == [(612, 792)] * 2 * len(kit.sheets)


def test_a_leader_prints_a_kit_and_runs_a_day_with_a_projector(new_device):
    laptop = new_device(viewport=LAPTOP, color_scheme="dark").open().tap("On paper")
    laptop.page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    laptop.page.get_by_label("Paste the names").fill("1. Ann\n2. Boris\n3. Chen\n4. Dina\n5. Emil")
    label = laptop.settle().page.locator(".dock .primary").inner_text()
    laptop.tap(label).page.wait_for_function("() => window.printed")
    sheets = int(re.search(r"\d+", label)[0])
    assert pages_of(laptop.page.pdf(prefer_css_page_size=True)) == [(595, 842)] * sheets

    laptop.tap("Open the console")
    assert laptop.page.locator("#printout > *").count() == 0
    with laptop.page.expect_popup() as opening:
        laptop.tap("Projector")
    projector = opening.value
    laptop.tap("Begin day 1").tap("Start the clock")
    projector.get_by_text("Government flees!").wait_for()
    projector.get_by_text("9:58").wait_for()

    laptop.tap("Fight").tap("Ann").tap("Boris")
    laptop.do("set_fighter", side="attack", dice=12).do("set_fighter", side="attack", weapon="bat")
    laptop.do("set_fighter", side="defence", dice=2).tap("Settle it")
    assert "Ann wins by" in laptop.top().inner_text()
    projector.locator('.pc-person[data-hurt="1"]', has_text="Boris").wait_for()

    laptop.reload().tap("Take back: Ann attacks Boris")
    projector.locator('.pc-person[data-hurt="0"]', has_text="Boris").wait_for()
    projector.reload()
    projector.get_by_text("Alive: 5 of 5").wait_for()
    assert re.match(r"9:[0-5]", projector.get_by_role("timer").inner_text())
