"""Whole games on one phone: the time from a tap to the painted screen, and memory."""

from collections.abc import Mapping
from typing import Any

from playwright.sync_api import Browser

from bench.figure import Figure, percentile
from bench.timing import renderer_memory
from drivers.browser_phone import BrowserPhone
from drivers.player import EIGHT, IN_TOWN, TRADING, finger
from drivers.site import Site
from holdout_web.features.play.news import WINNERS_ALONE

VOYAGES = 10
TOWNS = 2
Taps = list[dict[str, Any]]

# The scores follow the winners by themselves. That counts as one more tap, from when it was due.
_PLAY = """async (pause) => {
    finger.unhurried = true;
    const taps = await finger.playTo(".ended");
    const last = taps.at(-1);
    while (!document.querySelector("[data-over]")) await finger.painted();
    const html = document.getElementById("app").innerHTML;
    taps.push({ ...last, html, time: performance.now() - last.start - pause });

    const shell = document.querySelector("script[type=module]").src;
    const { paint, parse } = await import(new URL("paint.js", shell));
    for (const [number, tap] of taps.entries()) {
        await new Promise((done) => setTimeout(done, ((7 * number) % 17) + 1));
        const start = performance.now();
        paint(parse(tap.html));
        await finger.painted();
        tap.patch = performance.now() - start;
    }
    return taps.map(({ day, time, patch }) => ({ day, time, patch }));
}"""


def play(browser: Browser, files: Mapping[str, bytes]) -> list[Figure]:
    site = Site(files)
    towns, _ = _games(browser, site, "anarchy", {"timed": False}, TOWNS)
    voyages, memory = _games(browser, site, "lifeboat", {"weather": True}, VOYAGES)
    first = [tap["time"] for game in voyages for tap in game if tap["day"] == 1]
    last = [
        tap["time"] for game in voyages for tap in game if tap["day"] == max(t["day"] for t in game)
    ]
    days = percentile(last, 0.95), percentile(first, 0.95)
    everything = [tap for game in voyages + towns for tap in game]
    slowest = (max(tap[part] for tap in everything) for part in ("time", "patch"))
    return [
        _taps("Tap to paint, 95th percentile, Lifeboat", voyages),
        Figure("The same on the last day", *days, "ms", "the first day", 1.2),
        _taps("Tap to paint, 95th percentile, World of Anarchy", towns),
        Figure("The slowest tap of all", next(slowest), next(slowest), "ms", "the slowest patch"),
        Figure("Memory after ten games", memory[-1], memory[0], "MB", "after one", 1.1),
    ]


def _taps(name: str, games: list[Taps]) -> Figure:
    ours, patches = ([tap[part] for game in games for tap in game] for part in ("time", "patch"))
    slow = percentile(ours, 0.95), percentile(patches, 0.95)
    return Figure(name, *slow, "ms", "the same patches with no Python", 1.5)


def _games(
    browser: Browser, site: Site, game: str, options: Mapping[str, object], count: int
) -> tuple[list[Taps], list[float]]:
    phone = (
        BrowserPhone(browser, site, watches=True, seed="bench").open().quick_start_made().reload()
    )
    habits = TRADING if game == "lifeboat" else IN_TOWN
    phone.deal(game, EIGHT, options=options).page.evaluate(finger(habits))
    games: list[Taps] = []
    memory: list[float] = []
    for _ in range(count):
        games.append(phone.page.evaluate(_PLAY, WINNERS_ALONE))
        memory.append(_memory(browser, phone))
        phone.do("rematch").tap(phone.page.locator("[type=submit]"))
    phone.context.close()
    return games, memory


def _memory(browser: Browser, phone: BrowserPhone) -> float:
    """Garbage would swing this by a tenth, so it is collected first."""
    for _ in range(2):
        for thread in (phone.page, *phone.page.workers):
            thread.evaluate("gc({type: 'major', execution: 'sync', flavor: 'last-resort'})")
        phone.page.wait_for_timeout(1500)
    return renderer_memory(browser)["RssAnon"]
