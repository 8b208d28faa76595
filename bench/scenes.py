"""Frames dropped while scenes play at their full length, on a processor four times slower."""

from collections.abc import Mapping

from playwright.sync_api import Browser

from bench.figure import Figure
from drivers.browser_phone import BrowserPhone
from drivers.player import EIGHT, HABITS, IN_TOWN, finger
from drivers.site import Site

SLOWDOWN = 4
SECONDS = 90
_GAMES = {
    "Lifeboat": ("lifeboat", {"weather": True}, HABITS),
    "World of Anarchy": ("anarchy", {"timed": False}, IN_TOWN),
}
# A frame counts if a scene was on screen at either end of it, so a scene's first paint is in.
_WATCH = """async (seconds) => {
    const FRAME = 1000 / 60, counts = { due: 0, dropped: 0 }, shown = new Map();
    const scene = () => document.querySelector(".scene");
    let [before, had] = [performance.now(), false];
    const count = (now) => {
        const frames = Math.max(1, Math.round((now - before) / FRAME)), has = Boolean(scene());
        if (had || has) counts.due += frames;
        if (had || has) counts.dropped += frames - 1;
        [before, had] = [now, has];
        requestAnimationFrame(count);
    };
    requestAnimationFrame(count);
    while (counts.due * FRAME < 1000 * seconds && !document.querySelector("[data-over]")) {
        const take = document.querySelector("#scene-onward")?.dataset.do;
        if (take && !shown.has(take)) shown.set(take, performance.now());
        const watching = take && performance.now() - shown.get(take) < 6000;
        await (watching || document.querySelector(".ended") ? finger.painted() : finger.tap());
    }
    return [counts.dropped, counts.due];
}"""


def scenes(browser: Browser, files: Mapping[str, bytes]) -> list[Figure]:
    figures, site = [], Site(files)
    for title, (game, options, habits) in _GAMES.items():
        phone = BrowserPhone(
            browser, site, watches=True, reduced_motion="no-preference", seed="bench"
        )
        phone.open().quick_start_made().reload().deal(game, EIGHT, options=options)
        phone.page.evaluate(finger(habits))
        tools = phone.context.new_cdp_session(phone.page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        dropped, due = phone.page.evaluate(_WATCH, SECONDS)
        name = f"Frames dropped in scenes, processor slowed {SLOWDOWN} times, {title}"
        figures.append(Figure(name, dropped, due, "frames", "all that were due", 0.05))
        phone.context.close()
    return figures
