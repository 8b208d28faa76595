"""A phone for the browser tests: a context of its own, watched for errors and outside requests."""

import json
import os
import threading
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from checks.isolation import page_guard
from holdout.games import GAMES
from holdout.table.journal import reopen
from holdout_cli.serve import SiteServer

PHONE = {"width": 360, "height": 640}
SUB_PATH = "games/holdout/"
AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE = 120_000
THOROUGH = bool(os.environ.get("HOLDOUT_THOROUGH"))

expect.set_options(timeout=30_000)


class Site(SiteServer):
    """The built site under a sub-path. While `down`, it answers nothing."""

    def __init__(self, files):
        super().__init__({}, 0)
        self.publish(files)
        self.down = False
        self.served = []
        self.withheld = set()
        """Endings of paths that fail, as when the network is cut during a download."""
        self.origin = f"http://localhost:{self.server_port}/"
        self.address = self.origin + SUB_PATH
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def publish(self, files, under=SUB_PATH):
        kept = {path: data for path, data in self.files.items() if not path.startswith(under)}
        self.files = kept | {under + path: data for path, data in files.items()}

    def verify_request(self, request, client_address):
        return not self.down

    def content(self, path):
        self.served.append(path)
        return None if path.endswith(tuple(self.withheld)) else super().content(path)


class Device:
    def __init__(self, browser, site, locale="en-GB", viewport=PHONE, **context):
        self.site = site
        self.problems = []
        context.setdefault("reduced_motion", "reduce")
        self.context = browser.new_context(locale=locale, viewport=viewport, **context)
        self.context.set_default_timeout(30_000)
        self.context.on("request", self._check_request)
        self.context.add_init_script(page_guard())
        self.page = self.new_page()

    def new_page(self):
        page = self.context.new_page()
        page.on("console", lambda m: m.type == "error" and self.problems.append(m.text))
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        return page

    def _check_request(self, request):
        if not request.url.startswith((self.site.origin, "blob:", "data:")):
            self.problems.append(f"a request left the origin: {request.url}")

    def take_snapshot(self):
        """The quick-start snapshot that this device made, for `give_snapshot`."""
        self.quick_start_made()
        labels, parts = [], {}
        for part in ("memory", "files"):
            with self.page.expect_download() as download:
                labels.append(self.page.evaluate(_DOWNLOAD_PART, [self.site.address, part]))
            parts[part] = Path(download.value.path()).read_bytes()
        return labels, parts

    def give_snapshot(self, labels, parts):
        """Spare a new device the cold start, which other tests cover."""
        self.site.publish({"index.html": b'<link rel="icon" href="data:,">'} | parts, "snapshot/")
        self.page.goto(f"{self.site.origin}snapshot/")
        self.page.evaluate(_KEEP_PARTS, [self.site.address, labels])
        return self

    def open(self, suffix=""):
        self.page.goto(self.site.address + suffix)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-boot]", state="attached", timeout=PATIENCE)
        assert self.page.get_attribute("html", "data-boot") == "ready", self.page.inner_text(
            "#cause"
        )
        self.page.wait_for_selector("#page-resuming", state="detached")
        return self.settle()

    def quick_start_made(self):
        """Wait for the snapshot, so that later starts are quick."""
        self.page.wait_for_selector("html[data-quick]", state="attached", timeout=PATIENCE)
        assert self.page.get_attribute("html", "data-quick") != "failed"
        return self

    def go_offline(self):
        self.context.set_offline(True)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def kill(self):
        """End the page with no unload event, as a phone does, and open the app again."""
        with self.page.expect_event("crash"), suppress(Error):
            self.page.goto("chrome://crash", wait_until="commit", timeout=1000)
        dead, self.page = self.page, self.new_page()
        dead.close()
        return self.open()

    def settle(self):
        self.page.wait_for_selector("html:not([data-busy], :has([aria-busy]))", state="attached")
        return self

    def top(self):
        """What can be tapped: the open sheet, or else the screen."""
        return self.page.locator(".sheet, .screen:not([inert])")

    def tap(self, target):
        """Tap a locator, or the first button whose name has these words, and wait."""
        if isinstance(target, str):
            target = self.top().get_by_role("button", name=target)
        target.first.click()
        return self.settle()

    def find(self, action, **details):
        """The elements whose tap sends this action."""
        parts = [f'"do":"{action}"']
        parts += [json.dumps({k: v}, separators=(",", ":"))[1:-1] for k, v in details.items()]
        return self.top().locator("".join(f"[data-do*='{part}']" for part in parts))

    def do(self, action, **details):
        return self.tap(self.find(action, **details))

    def actions(self):
        """Every action on top, in page order: pair it with `top().locator("[data-do]").nth(n)`."""
        found = self.top().locator("[data-do]").evaluate_all("all => all.map(e => e.dataset.do)")
        return [json.loads(action) for action in found]

    def set(self, **settings):
        """Change settings from the home screen, such as `hints=False` or `pace="fast"`."""
        self.do("panel", panel="settings")
        for name, value in settings.items():
            self.do("setting", name=name, value=value)
        return self.tap(self.page.locator("[data-close]"))

    def set_up(self, game, names, bots=(), options=None):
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

    def deal(self, game, names, bots=(), options=None):
        self.set_up(game, names, bots, options).tap(self.page.locator("[type=submit]"))
        self.page.wait_for_selector("#page-play")
        return self

    def stored(self, prefix=""):
        """The rows in the device's storage, read beside the app."""
        rows = self.page.evaluate(_READ_ROWS, f"holdout {self.site.address}")
        return {key: row for key, row in rows if key.startswith(prefix)}

    def record(self):
        """The stored match, secrets included: the truth to check a screen against."""
        rows = {key.split("/", 2)[2]: row for key, row in self.stored("match/").items()}
        return reopen(rows, GAMES).record

    def violations(self):
        """What axe-core finds wrong with the screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({preload: false}).then(result => result.violations)")
        return [(each["id"], node["html"][:160]) for each in found for node in each["nodes"]]

    def shot(self, path):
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
