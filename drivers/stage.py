"""Shows screens that were drawn without a browser, so that no game must be played to reach them."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, Self

from playwright.sync_api import Browser, ViewportSize

from drivers.browser_phone import AXE, BrowserPhone
from drivers.site import Site

GALLERIES = ("web", "lifeboat", "anarchy", "paper")
"""`tests/NAME/gallery.py` has `gallery(language)`, which yields a name and a page's HTML."""


class Form(NamedTuple):
    width: int
    height: int
    text: str = ""


FORMS = {
    "small": Form(360, 640),
    "tall": Form(412, 915),
    "tablet": Form(820, 1180),
    "landscape": Form(640, 360),
    "tv": Form(1920, 1080),
    "large-text": Form(360, 640, "200%"),
}

_SCRIPT = r"""() => {
const root = document.documentElement;
const app = document.getElementById("app");
const UNSEEN = ".unseen, [data-crowded] .lb-label";
const WORD = /(?<!\p{L})\p{L}{4,14}(?!\p{L})/gu;

function show({ html, game, language, theme, text }) {
  Object.assign(root.dataset, { boot: "ready", game, theme });
  root.lang = language;
  root.style.fontSize = text;
  app.innerHTML = html;
}

function onTwoLines(node, start, end) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return new Set([...range.getClientRects()].map((box) => box.top)).size > 1;
}

const breaksAWord = (part) =>
  [...part.childNodes].some(
    (node) =>
      node.nodeType === Node.TEXT_NODE &&
      onTwoLines(node, 0, node.length) &&
      [...node.data.matchAll(WORD)].some((word) =>
        onTwoLines(node, word.index, word.index + word[0].length),
      ),
  );

const spills = (part) => part.scrollWidth > part.clientWidth + 1;
const squeezed = (part) => part.clientHeight < Math.min(40, part.scrollHeight);

/** Each fault, where to look for it, and how to tell. At 200% a long word has to break. */
const FAULTS = [
  ["spills", ".screen, .body, .an-scroll, .dock, .sheet-body, .bar, .notes", spills],
  ["squeezed", ".body, .sheet-body", squeezed],
  ["the picture is squeezed", ".scene-picture", (part) => part.clientHeight < 0.4 * innerHeight],
  ["text leaves its button", ".button", spills],
  [
    "too small to tap",
    "button, select, input, textarea",
    (part) => Math.min(part.offsetWidth, part.offsetHeight) < 44,
  ],
  [
    "iOS would zoom in on it",
    "input:not([type=range], [type=file]), select, textarea",
    (part) => parseFloat(getComputedStyle(part).fontSize) < 16,
  ],
  [
    "a column of letters",
    "h1, h2, p",
    (part) => part.clientWidth < 70 && part.textContent.length > 20,
  ],
  [
    "a word is broken",
    "button, button :is(span, b, bdi), h1, h2",
    (part) => !root.style.fontSize && breaksAWord(part),
  ],
];

function faults() {
  const top = document.querySelector(".sheet") ?? app;
  return FAULTS.flatMap(([fault, where, found]) =>
    [...top.querySelectorAll(where)]
      .filter((part) => found(part) && part.checkVisibility() && !part.closest(UNSEEN))
      .map((part) => `${fault}: ${part.outerHTML.slice(0, 90)}`),
  );
}

const inspected = new Set();

/** What axe-core finds. A part that an earlier screen had, letter for letter, is left out. */
async function violations(screen, rules) {
  show(screen);
  const parts = app.querySelectorAll(".screen[inert], .lb-sea, .lb-roster > li, .lb-own");
  for (const part of parts) {
    const key = screen.theme + part.outerHTML;
    if (inspected.has(key) || part.inert) part.remove();
    inspected.add(key);
  }
  const options = { preload: false, resultTypes: ["violations"], ...(rules && { runOnly: rules }) };
  const found = (await window.axe.run(options)).violations;
  return found.flatMap((each) => each.nodes.map((node) => `${each.id}: ${node.target}`));
}

window.stage = { show, faults, violations };
}"""
_PREPARE = """async () => {
    icons.innerHTML = await (await fetch("icons.svg")).text();
    await Promise.all([...document.fonts].map(font => font.load()));
}"""
_HOLD = """time => {
    for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = time;
    }
}"""
_MEASURE = """screens => JSON.parse(screens).flatMap(screen => {
    stage.show(screen);
    return stage.faults().map(fault => `${screen.name}: ${fault}`);
})"""


class Stage(BrowserPhone):
    """The site's page, styles and icons, with none of its scripts."""

    def __init__(self, browser: Browser, site: Site, **context: Any) -> None:
        super().__init__(browser, site, **context)
        self.page.route("**/main.js", lambda r: r.fulfill(content_type="text/javascript", body=""))
        self.page.goto(site.address)
        self.page.evaluate(_SCRIPT)
        self.page.evaluate(_PREPARE)

    def show(self, html: str, game: str, language: str, theme: str, form: Form) -> Self:
        self._resize(form)
        self.page.evaluate(
            "screen => stage.show(screen)", _screen(html, game, language, theme, form)
        )
        return self

    def scene_length(self) -> float:
        """Of the scene on the stage, in milliseconds."""
        seconds = self.page.locator(".scene").evaluate("e => e.style.getPropertyValue('--length')")
        return 1000 * float(seconds)

    def frame(self, milliseconds: float) -> bytes:
        """A picture of the stage with every animation held at that time."""
        self.page.evaluate(_HOLD, milliseconds)
        return self.page.screenshot()

    def faults(self) -> list[str]:
        """What is wrong with the layout, as far as measuring can tell."""
        return self.page.evaluate("stage.faults()")

    def faults_of(
        self, gallery: str, pages: Mapping[str, str], language: str, form: Form
    ) -> list[str]:
        """The same for many pages in one go, so that none of them has to be painted."""
        return self._measure(_MEASURE, gallery, pages, language, form)

    def crowding(self, game: str, pages: Mapping[str, str], language: str) -> list[str]:
        """Where a notice covers or moves something on a small phone, or the table has no room."""
        script = Path(__file__).with_name("crowding.js").read_text()
        return self._measure(script, game, pages, language, FORMS["small"])

    def _measure(
        self, script: str, gallery: str, pages: Mapping[str, str], language: str, form: Form
    ) -> list[str]:
        self._resize(form)
        screens = [
            _screen(_bare(html), mood(gallery, html), language, "light", form) | {"name": name}
            for name, html in pages.items()
        ]
        return self.page.evaluate(script, json.dumps(screens))

    def axe(
        self, html: str, game: str, language: str, theme: str, rules: list[str] | None = None
    ) -> list[str]:
        """Like `violations`, but quicker. It wipes the icons off the stage."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate("icons.replaceChildren()")
            self.page.evaluate(AXE.read_text())
        screen = _screen(_bare(html), game, language, theme, FORMS["small"])
        return self.page.evaluate("given => stage.violations(...given)", [screen, rules])

    def _resize(self, form: Form) -> None:
        size = ViewportSize(width=form.width, height=form.height)
        if size != self.page.viewport_size:
            self.page.set_viewport_size(size)


def _bare(html: str) -> str:
    """Shapes are most of a page's elements, and neither its layout nor axe depends on them."""
    return re.sub(r"(<svg[^>]*>)(?:(?!<svg).)*?</svg>", r"\1</svg>", html)


def _screen(html: str, game: str, language: str, theme: str, form: Form) -> dict[str, str]:
    return {"html": html, "game": game, "language": language, "theme": theme, "text": form.text}


def mood(gallery: str, html: str) -> str:
    """The game whose colours the page wears."""
    if gallery != "web":
        return "anarchy" if gallery == "paper" else gallery
    page = re.search(r'id="page-(\w+)-?(\w*)', html)
    assert page
    if page[1] in ("play", "replay"):
        return "lifeboat" if 'class="lb-' in html else "anarchy"
    return page[2]
