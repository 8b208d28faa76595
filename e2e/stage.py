"""Shows screens that were drawn without a browser, so that no game must be played to reach them."""

import re
from typing import NamedTuple

from e2e.device import AXE, Device

GALLERIES = ("web", "lifeboat", "anarchy")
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
    "large-text": Form(360, 640, "200%"),
}

_SHOW = """async ([html, game, language, theme, text]) => {
    const root = document.documentElement;
    Object.assign(root.dataset, { boot: "ready", game, theme });
    root.lang = language;
    root.style.fontSize = text;
    document.getElementById("app").innerHTML = html;
    root.getBoundingClientRect();
    await document.fonts.ready;
}"""
_AXE = """async rules => {
    const only = rules ? { runOnly: rules } : {};
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], ...only });
    return violations.flatMap(each => each.nodes.map(node => `${each.id}: ${node.html}`));
}"""
_FAULTS = """() => {
    const UNSEEN = ".unseen, [data-crowded] .lb-label";
    const top = document.querySelector(".sheet") ?? document.getElementById("app");
    const all = selector => [...top.querySelectorAll(selector)]
        .filter(part => part.checkVisibility() && !part.closest(UNSEEN));
    const say = (fault, parts) => parts.map(part => `${fault}: ${part.outerHTML.slice(0, 90)}`);
    const wide = part => part.scrollWidth > part.clientWidth + 1;
    const small = part => {
        const { width, height } = part.getBoundingClientRect();
        return Math.min(width, height) < 43.5;
    };
    const narrow = part => part.textContent.length > 20 && part.clientWidth < 70;
    const broken = part => [...part.childNodes].some(node => node.nodeType === Node.TEXT_NODE
        && [...node.data.matchAll(/(?<!\\p{L})\\p{L}{4,14}(?!\\p{L})/gu)].some(word => {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            return range.getClientRects().length > 1;
        }));
    const large = document.documentElement.style.fontSize;
    return [
        ...say("a word is broken", large ? [] : all("button, button *, h1, h2").filter(broken)),
        ...say("too small to tap", all("button, select, input, textarea").filter(small)),
        ...say("a column of letters", all("h1, h2, p").filter(narrow)),
        ...say("spills", all(".screen, .body, .an-scroll, .dock, .sheet-body, .bar").filter(wide)),
        ...say("squeezed", all(".body, .sheet-body").filter(part => part.clientHeight < 40)),
        ...say("text leaves its button", all(".button").filter(wide)),
    ];
}"""


class Stage(Device):
    """The site's page, styles and icons, with none of its scripts."""

    def __init__(self, browser, site, **context):
        super().__init__(browser, site, **context)
        self.page.route("**/main.js", lambda r: r.fulfill(content_type="text/javascript", body=""))
        self.page.goto(site.address)
        self.page.evaluate("async () => icons.innerHTML = await (await fetch('icons.svg')).text()")

    def show(self, html, game, language, theme, form):
        if (size := {"width": form.width, "height": form.height}) != self.page.viewport_size:
            self.page.set_viewport_size(size)
        self.page.evaluate(_SHOW, [html, game, language, theme, form.text])
        return self

    def axe(self, rules=None):
        """Like `violations`, but without a report on all that passes, which is most of the cost."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        return self.page.evaluate(_AXE, rules)

    def faults(self):
        """What is wrong with the layout, as far as measuring can tell."""
        return self.page.evaluate(_FAULTS)


def mood(gallery, html):
    """The game whose colours the page wears."""
    if gallery != "web":
        return gallery
    page = re.search(r'id="page-(\w+)-?(\w*)', html)
    if page[1] in ("play", "replay"):
        return "lifeboat" if 'class="lb-' in html else "anarchy"
    return page[2]
