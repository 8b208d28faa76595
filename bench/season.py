"""How long the start and each page take with a long season, beside a short one."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from statistics import median

from playwright.sync_api import Browser, Locator

from bench.figure import Figure
from drivers.browser_phone import BrowserPhone
from drivers.seasons import season_rows
from drivers.site import Site
from holdout_web.app.migrations import CURRENT, VERSION

PEOPLE, SHORT, LONG, RUNS = 60, 20, 2_000, 15
_WRITE = """([name, rows]) => new Promise((done) => {
    const request = indexedDB.open(name);
    request.onsuccess = () => {
        const transaction = request.result.transaction("rows", "readwrite");
        const store = transaction.objectStore("rows");
        for (const [key, row] of Object.entries(rows)) store.put(row, key);
        transaction.oncomplete = () => done(request.result.close());
    };
})"""
_TAP = """(control) => new Promise((done) => {
    const root = document.documentElement, tapped = performance.now();
    new MutationObserver((_, observer) => {
        if (root.hasAttribute("data-busy")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - tapped)));
    }).observe(root, { attributes: true });
    control.click();
})"""


def season(browser: Browser, files: Mapping[str, bytes]) -> list[Figure]:
    site, names = Site(files), [f"Игрок №{number + 1}а" for number in range(PEOPLE)]
    phones, times = dict[int, BrowserPhone](), defaultdict[tuple[str, int], list[float]](list)
    for results in (SHORT, LONG):
        phones[results] = phone = BrowserPhone(browser, site, "ru-RU").open().quick_start_made()
        rows = season_rows(names, results, int(1000 * time.time()))
        version = {f"device/{VERSION.key}": VERSION.sealed(CURRENT)}
        phone.page.evaluate(_WRITE, [f"holdout {site.address}", rows | version])
    for _ in range(RUNS):
        for results, phone in phones.items():
            took = phone.reload().page.get_attribute("html", "data-took")
            times["The start", results].append(float(took or 0))
            for page, control in _tour(phone):
                times[page, results].append(control.first.evaluate(_TAP))
    return [
        Figure(
            f"{page}, with {LONG:,} results",
            median(times[page, LONG]),
            median(times[page, SHORT]),
            "ms",
            f"with {SHORT}",
            2,
        )
        for page in dict.fromkeys(page for page, _ in times)
    ]


def _tour(phone: BrowserPhone) -> Iterator[tuple[str, Locator]]:
    """From the home screen and back to it: each page, and the control that opens it."""

    def back(times: int) -> None:
        for _ in range(times):
            phone.do("back")

    yield "Saved games and wins", phone.find("go", route="shelf")
    yield "Game by game", phone.find("panel", panel="results")
    back(2)
    yield "The box", phone.find("go", route="box/lifeboat")
    yield "The season", phone.find("go", route="club/lifeboat/season")
    yield "A person", phone.find("panel", panel="club_person")
    yield "Merging spellings", phone.find("panel", panel="club_merge")
    back(2)
    yield "The season on a television", phone.find("go", route="club/lifeboat/season/tv")
    back(1)
    yield "The choice of dates", phone.find("panel", panel="club_period")
    back(2)
    yield "An evening's tables", phone.find("go", route="club/lifeboat")
    yield "Who has come", phone.find("ui", ui={"tab": "people"})
    yield "An evening's standings", phone.find("ui", ui={"tab": "standings"})
    yield "An evening on a television", phone.find("go", route="club/lifeboat/tv")
    back(3)
