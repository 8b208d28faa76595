"""Shows screens that were drawn without a browser, so that no game must be played to reach them."""

from typing import NamedTuple

from e2e.device import Device

GALLERIES = ("web", "lifeboat", "anarchy")
"""`tests/NAME/gallery.py` has `gallery(language)`, which yields a name and a page's HTML."""


class Form(NamedTuple):
    width: int
    height: int
    text: str = "100%"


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
_FAULTS = """() => {
    const top = document.querySelector(".sheet") ?? document.getElementById("app");
    const all = selector => [...top.querySelectorAll(selector)]
        .filter(part => part.checkVisibility() && !part.closest(".unseen"));
    const say = (fault, parts) => parts.map(part => `${fault}: ${part.outerHTML.slice(0, 90)}`);
    const wide = part => part.scrollWidth > part.clientWidth + 1;
    return [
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
        self.page.set_viewport_size({"width": form.width, "height": form.height})
        self.page.evaluate(_SHOW, [html, game, language, theme, form.text])
        return self

    def faults(self):
        """What is wrong with the layout, as far as measuring can tell."""
        return self.page.evaluate(_FAULTS)


def mood(gallery, html):
    """The game whose colours the page wears."""
    if gallery != "web":
        return gallery
    return "lifeboat" if 'class="lb-' in html else "anarchy" if 'class="an-' in html else ""
