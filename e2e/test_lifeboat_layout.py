"""How Lifeboat's table shares a screen, measured on every table of the gallery."""

from collections.abc import Iterator
from functools import cache

import pytest
from playwright.sync_api import Browser

from drivers.site import Site
from drivers.stage import FORMS, Stage
from holdout_web.i18n.wording import LANGUAGES
from tests.lifeboat.gallery import tables

WIDEST_GAP = 48
"""In pixels: about one row of the roster."""
SMALLEST_ON_TV = 24
"""In pixels of a screen that is 1080 high."""

_HIDDEN_TILES = """() => {
    const body = document.querySelector(".body").getBoundingClientRect();
    const tiles = [...document.querySelectorAll(".lb-tile")];
    const hidden = tiles.filter(tile => {
        const box = tile.getBoundingClientRect(), middle = box.left + box.width / 2;
        const covered = [box.top + 2, box.bottom - 2].some(
            y => !tile.contains(document.elementFromPoint(middle, y)));
        return covered || box.top < body.top - 1 || box.bottom > body.bottom + 1;
    });
    return tiles.length ? hidden.length : 1;
}"""
_WIDEST_GAP = """() => {
    const parts = ".bar, .notes, .lb-sea, .lb-news, .lb-course, .lb-tile, .dock";
    const boxes = [...document.querySelectorAll(parts)].map(part => part.getBoundingClientRect());
    let reached = 0, widest = 0;
    for (const box of boxes.sort((a, b) => a.top - b.top)) {
        widest = Math.max(widest, box.top - reached);
        reached = Math.max(reached, box.bottom);
    }
    return Math.max(widest, innerHeight - reached);
}"""
_SMALLEST_TEXT = """() => {
    const words = part => [...part.childNodes].some(n => n.nodeType === 3 && n.data.trim());
    const parts = [...document.querySelectorAll(".body *, .dock *")].filter(
        part => words(part) && part.checkVisibility() && !part.closest(".unseen"));
    const scale = part => part.getBoundingClientRect().height / part.offsetHeight;
    const size = part => parseFloat(getComputedStyle(part).fontSize) * scale(part);
    return Math.min(...parts.filter(part => part.offsetHeight).map(size));
}"""


@cache
def pages(language: str) -> dict[str, str]:
    """A sheet is meant to cover the table."""
    return {name: html for name, html in tables(language) if 'class="veil"' not in html}


@pytest.fixture
def stage(browser: Browser, site: Site) -> Iterator[Stage]:
    made = Stage(browser, site, reduced_motion="reduce")
    yield made
    made.context.close()
    assert not made.problems


def measure(stage: Stage, script: str, form: str, having: str) -> dict[str, float]:
    """On each table whose HTML has `having` in it, in both languages."""
    found: dict[str, float] = {}
    for language in LANGUAGES:
        for name, html in pages(language).items():
            if having in html:
                stage.show(html, "lifeboat", language, "light", FORMS[form])
                found[f"{name}, {language}"] = stage.page.evaluate(script)
    assert found
    return found


@pytest.mark.parametrize(("form", "having"), [("small", "--seats:8"), ("tv", "sofa")])
def test_the_whole_roster_is_in_sight(stage: Stage, form: str, having: str) -> None:
    hidden = measure(stage, _HIDDEN_TILES, form, having)
    assert not {name: count for name, count in hidden.items() if count}


def test_four_players_leave_no_empty_band_on_a_tall_phone(stage: Stage) -> None:
    gaps = measure(stage, _WIDEST_GAP, "tall", "--seats:4")
    assert not {name: gap for name, gap in gaps.items() if gap > WIDEST_GAP}


def test_a_television_is_read_from_a_sofa(stage: Stage) -> None:
    sizes = measure(stage, _SMALLEST_TEXT, "tv", "sofa")
    assert not {name: size for name, size in sizes.items() if size < SMALLEST_ON_TV}
