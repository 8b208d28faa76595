"""How long a later start takes: to the home screen, to a saved game, and after an update."""

from collections.abc import Mapping
from statistics import median
from unittest.mock import patch

from playwright.sync_api import Browser

from bench.bare_starts import PAGES, bare_starts
from bench.figure import Figure
from bench.stock import STOCK, stock_site
from bench.timing import time_page, until_painted
from drivers.browser_phone import PATIENCE, BrowserPhone
from drivers.player import EIGHT, FINGER
from drivers.site import Site
from holdout_cli.site import python
from holdout_cli.site.assemble import site_files
from holdout_web.i18n.fluent import compile_language

RUNS = 7
_FIRST_MOVE = f"""{FINGER};
new MutationObserver(async (_, observer) => {{
    if (!document.querySelector("html[data-boot] #page-play")) return;
    observer.disconnect();
    for (let taps = 0; !(await finger.tap())?.move; taps++) if (taps > 1000) return;
    window.measured = performance.now();
}}).observe(document, {{ childList: true, subtree: true, attributes: true }});"""


def launch(browser: Browser, files: Mapping[str, bytes]) -> list[Figure]:
    site = Site(files)
    site.cache_control = "max-age=600"
    site.publish(stock_site(), "stock/")
    stock, ours = BrowserPhone(browser, site), BrowserPhone(browser, site).open().quick_start_made()
    home = _beside_a_static_page(ours, files, ".game-cover")
    ours.page = ours.new_page()
    ours.open().deal("lifeboat", EIGHT, options={"weather": True}).page.evaluate(FINGER)
    ours.page.evaluate("async () => { for (let n = 0; n < 150; n++) await finger.tap(); }")
    ours.page.wait_for_timeout(2000)
    ours.page.reload()
    table = _beside_a_static_page(ours, files, "#page-resuming.playing")

    _time(stock, f"{site.origin}stock/")
    usual, stocks, updated = [], [], []
    bare: dict[str, list[float]] = {name: [] for name in PAGES}
    for number in range(RUNS):
        _fetch_an_update(ours, number)
        ours.go_offline()
        updated.append(_time(ours, site.address, _FIRST_MOVE))
        usual.append(_time(ours, site.address, _FIRST_MOVE))
        stocks.append(_time(stock, f"{site.origin}stock/"))
        ours.context.set_offline(False)
        for name, page in PAGES.items():  # The query keeps the last version's page out.
            bare[name].append(_time(ours, f"{site.address}{page}?{number}"))
    again = "Reopening, offline, until a saved game takes a move; pydantic is not yet loaded"
    return [
        Figure("Launch until the home screen takes a tap", *home, "ms", "static page", 1.5),
        Figure("Reopening until the public table shows", *table, "ms", "static page", 1.5),
        Figure(again, median(usual), median(stocks), "ms", STOCK, 0.18),
        *(
            Figure(
                f"Only restoring the snapshot, {name}", median(times), median(stocks), "ms", STOCK
            )
            for name, times in bare.items()
        ),
        Figure(
            "Reopening until it takes a move, first after an update",
            median(updated),
            median(usual),
            "ms",
            "any other",
            1.1,
        ),
    ]


def _beside_a_static_page(
    ours: BrowserPhone, files: Mapping[str, bytes], selector: str
) -> tuple[float, float]:
    """The static page is what ours now shows, with no script."""
    site, script = ours.site, until_painted(selector)
    shown = ours.page.wait_for_function(
        "selector => document.querySelector(selector) && document.documentElement.outerHTML",
        arg=selector,
    ).json_value()
    ours.ready().page.close()
    head, body = shown[: shown.index('<link rel="manifest"')], shown[shown.index("<body") :]
    static = f"<!doctype html>{head}{body[: body.index('<aside id=')]}"
    folder = f"static-{len(static)}/"
    site.publish({**files, "index.html": static.encode()}, folder)
    times = [
        (_time(ours, site.address, script), _time(ours, site.origin + folder, script))
        for _ in range(2 * RUNS)
    ]
    return median(own for own, _ in times), median(plain for _, plain in times)


def _fetch_an_update(ours: BrowserPhone, number: int) -> None:
    """The app, open at its game, finds a new version, offers it, and is closed."""
    with patch.object(
        python,
        "compile_language",
        lambda code, **part: compile_language(code, **part) | {"x": [str(number)]},
    ):
        files = site_files()
    ours.site.publish(files | bare_starts(files))
    ours.page = ours.new_page()
    ours.open().do("panel", panel="menu").find("update_now").wait_for(timeout=PATIENCE)
    ours.page.close()
    with ours.new_page() as blank:
        blank.wait_for_timeout(2000)


def _time(device: BrowserPhone, address: str, script: str = "") -> float:
    """In a new tab, which is left to finish its start."""
    with device.new_page() as page:
        took = time_page(page, address, script)
        if address == device.site.address:
            page.wait_for_selector("html[data-boot]", state="attached")
        page.wait_for_timeout(1000)
        return took
