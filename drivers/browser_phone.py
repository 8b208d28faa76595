"""A phone in Chromium: a context of its own, watched for errors and outside requests."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Browser, Error, Locator, Page, Request, ViewportSize, expect

from drivers.isolation import page_guard
from drivers.seeds import fix_seeds
from drivers.site import Site
from holdout.engine.record import Record
from holdout.games import GAMES
from holdout.runner.journal import reopen

PHONE: ViewportSize = {"width": 360, "height": 640}
AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE = 120_000
THOROUGH = bool(os.environ.get("HOLDOUT_THOROUGH"))

Archives = tuple[list[object], dict[str, bytes]]
"""The archives of a quick start: their addresses and headers, and their bytes by name."""

SKIP_SCENES = """{
    let skipped;
    const skip = () => {
        const onward = document.querySelector(".screen:not([inert]) #scene-onward");
        if (!onward) return;
        if (onward.dataset.do !== skipped) onward.click();
        skipped = onward.dataset.do;
    };
    new MutationObserver(skip).observe(document, { childList: true, subtree: true });
}"""
"""A player with no patience for scenes."""

SURE_FINGER = """{
    let pauses = 0;
    addEventListener("click", (tap) => {
        if (window.hasty) return;
        Object.defineProperty(tap, "timeStamp", { value: tap.timeStamp + (pauses += 1000) });
    }, { capture: true });
}"""
"""To the page, a player who looks for a second before each tap, unless a test sets `hasty`."""

expect.set_options(timeout=30_000)


class BrowserPhone:
    """With a `seed`, its deals are the same in every run. Unless it `watches`, it skips scenes."""

    def __init__(
        self,
        browser: Browser,
        site: Site,
        locale: str = "en-GB",
        viewport: ViewportSize = PHONE,
        seed: str | None = None,
        watches: bool = False,
        **context: Any,
    ) -> None:
        self.site = site
        self.seed = seed
        self.problems: list[str] = []
        self.sockets: list[str] = []
        """Every WebSocket that it has tried to open."""
        context.setdefault("reduced_motion", "reduce")
        self.context = browser.new_context(locale=locale, viewport=viewport, **context)
        self.context.set_default_timeout(30_000)
        self.context.on("request", self._check_request)
        self.context.add_init_script(page_guard())
        self.context.add_init_script(SURE_FINGER)
        waits = f"[aria-busy], [data-catching-up]{'' if watches else ', .scene'}"
        self._at_rest = f"html:not([data-busy], :has({waits}))"
        if not watches:
            self.context.add_init_script(SKIP_SCENES)
        self.page = self.new_page()

    def new_page(self) -> Page:
        page = self.context.new_page()
        page.on("console", lambda m: self.problems.append(m.text) if m.type == "error" else None)
        page.on("websocket", lambda socket: self.sockets.append(socket.url))
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        if (seed := self.seed) is not None:
            page.on("worker", lambda worker: fix_seeds(worker, seed))
        return page

    def _check_request(self, request: Request) -> None:
        if not request.url.startswith((self.site.origin, "blob:", "data:")):
            self.problems.append(f"a request left the origin: {request.url}")

    def take_snapshot(self) -> Archives:
        """The quick-start snapshot that this device made, for `give_snapshot`."""
        self.quick_start_made()
        labels, parts = [], {}
        for part in ("memory", "files"):
            with self.page.expect_download() as download:
                labels.append(self.page.evaluate(_DOWNLOAD_PART, [self.site.address, part]))
            parts[part] = Path(download.value.path()).read_bytes()
        return labels, parts

    def give_snapshot(self, labels: list[object], parts: dict[str, bytes]) -> Self:
        """Spare a new device the cold start, which other tests cover."""
        self.site.publish({"index.html": b'<link rel="icon" href="data:,">'} | parts, "snapshot/")
        self.page.goto(f"{self.site.origin}snapshot/")
        self.page.evaluate(_KEEP_PARTS, [self.site.address, labels])
        return self

    def open(self, suffix: str = "") -> Self:
        self.page.goto(self.site.address + suffix)
        return self.ready()

    def ready(self) -> Self:
        self.page.wait_for_selector("html[data-boot]", state="attached", timeout=PATIENCE)
        assert self.page.get_attribute("html", "data-boot") == "ready", self.page.inner_text(
            "#cause"
        )
        self.page.wait_for_selector("#page-resuming", state="detached")
        return self.settle()

    def quick_start_made(self) -> Self:
        """Wait for the snapshot, so that later starts are quick."""
        self.page.wait_for_selector("html[data-quick]", state="attached", timeout=PATIENCE)
        assert self.page.get_attribute("html", "data-quick") != "failed"
        return self

    def go_offline(self) -> Self:
        self.context.set_offline(True)
        return self

    def reload(self) -> Self:
        self.page.reload()
        return self.ready()

    def kill(self) -> Self:
        """End the page with no unload event, as a phone does, and open the app again."""
        with self.page.expect_event("crash"), suppress(Error):
            self.page.goto("chrome://crash", wait_until="commit", timeout=1000)
        dead, self.page = self.page, self.new_page()
        dead.close()
        return self.open()

    def settle(self) -> Self:
        self.page.wait_for_selector(self._at_rest, state="attached")
        return self

    def top(self) -> Locator:
        """What can be tapped: the open sheet, or else the screen."""
        return self.page.locator(".sheet, .screen:not([inert])")

    def tap(self, target: Locator | str) -> Self:
        """Tap a locator, or the first button whose name has these words, and wait."""
        if isinstance(target, str):
            target = self.top().get_by_role("button", name=target)
        target.first.click()
        return self.settle()

    def find(self, action: str, **details: object) -> Locator:
        """The elements whose tap sends this action."""
        parts = [f'"do":"{action}"']
        parts += [json.dumps({k: v}, separators=(",", ":"))[1:-1] for k, v in details.items()]
        return self.top().locator("".join(f"[data-do*='{part}']" for part in parts))

    def do(self, action: str, **details: object) -> Self:
        return self.tap(self.find(action, **details))

    def actions(self) -> list[Any]:
        """Every action on top, in page order: pair it with `top().locator("[data-do]").nth(n)`."""
        found = self.top().locator("[data-do]").evaluate_all("all => all.map(e => e.dataset.do)")
        return [json.loads(action) for action in found]

    def set(self, **settings: object) -> Self:
        """Change settings from the home screen, such as `hints=False` or `pace="fast"`."""
        self.do("panel", panel="settings")
        for name, value in settings.items():
            self.do("setting", name=name, value=value)
        return self.tap(self.page.locator("[data-close]"))

    def set_up(
        self,
        game: str,
        names: Sequence[str],
        bots: Sequence[str] = (),
        options: Mapping[str, object] | None = None,
    ) -> Self:
        """From the home screen to just before the deal. `bots` are levels."""
        self.do("go", route=f"new/{game}")
        if options:
            self.do("go", route=f"rules/{game}")
            for name, value in options.items():
                if self.find("panel", option=name).count():
                    self.do("panel", option=name)
                self.do("propose", change={name: value})
                if self.find("count_votes").count():
                    self.tap(self.find("count_votes").last)
            self.do("back")
        for row, name in enumerate(names):
            self.page.fill(f"[name=name-{row}]", name)
        for row, level in enumerate(bots, len(names)):
            self.page.select_option(f"[name=level-{row}]", level)
        return self

    def deal(
        self,
        game: str,
        names: Sequence[str],
        bots: Sequence[str] = (),
        options: Mapping[str, object] | None = None,
    ) -> Self:
        self.set_up(game, names, bots, options).tap(self.page.locator("[type=submit]"))
        self.page.wait_for_selector("#page-play")
        return self

    def stored(self, prefix: str = "") -> dict[str, str]:
        """The rows in the device's storage, read beside the app."""
        rows = self.page.evaluate(_READ_ROWS, f"holdout {self.site.address}")
        return {key: row for key, row in rows if key.startswith(prefix)}

    def record(self) -> Record:
        """The stored match, secrets included: the truth to check a screen against."""
        rows = {key.split("/", 2)[2]: row for key, row in self.stored("match/").items()}
        return reopen(rows, GAMES).record

    def stored_moves(self) -> int:
        return sum("move" in entry.step for entry in self.record().entries)

    def violations(self) -> list[tuple[str, str]]:
        """What axe-core finds wrong with the screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({preload: false}).then(result => result.violations)")
        return [(each["id"], node["html"][:160]) for each in found for node in each["nodes"]]

    def screenshot(self, path: Path | str) -> Self:
        self.page.screenshot(path=path)
        return self


_READ_ROWS = """name => new Promise(done => {
    const request = indexedDB.open(name);
    request.onsuccess = () => {
        const store = request.result.transaction("rows").objectStore("rows");
        const keys = store.getAllKeys(), rows = store.getAll();
        rows.onsuccess = () => {
            request.result.close();
            done(keys.result.map((key, n) => [key, rows.result[n]]));
        };
    };
})"""

_DOWNLOAD_PART = """async ([base, part]) => {
    const { version } = JSON.parse(document.documentElement.dataset.release);
    const address = `${base}quick/${version}/${part}`, kept = await caches.match(address);
    const href = URL.createObjectURL(await kept.blob());
    Object.assign(document.createElement("a"), { href, download: part }).click();
    return { part, address: address.slice(base.length), headers: [...kept.headers] };
}"""

_KEEP_PARTS = """async ([base, labels]) => {
    const cache = await caches.open(`holdout-files ${base}`);
    for (const { part, address, headers } of labels) {
        const bytes = await (await fetch(part)).arrayBuffer();
        await cache.put(base + address, new Response(bytes, { headers }));
    }
}"""
