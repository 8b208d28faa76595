"""A first visit: from the link to a dealt game, and the most memory that it takes.

Nothing drives the browser: a debugger would keep its own copy of every download in the page's
memory. A script is added to each page, and reports by asking for an address.
"""

import json
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from bench.figure import Figure
from bench.stock import STOCK, stock_site
from bench.timing import largest_process, until_painted
from drivers.browser_phone import PATIENCE, PHONE
from drivers.chromium import FLAGS, find_chromium
from drivers.loops import until
from drivers.player import EIGHT
from drivers.site import Site
from holdout_web.app.main import LIBRARIES_AFTER

RUNS = 5
_SETTLING = 3
"""Seconds for the browser's own start to be over before it follows the link."""
_DEAL = """new MutationObserver((_, observer) => {
    const cover = document.querySelector(`#app [data-do*="new/lifeboat"]`);
    if (!cover) return;
    observer.disconnect();
    cover.click();
    const field = (row) => document.querySelector(`#app [name=name-${row}]`);
    NAMES.forEach((name, row) => { field(row).value = name; });
    document.querySelector("#app [type=submit]").click();
}).observe(document, { childList: true, subtree: true });""".replace("NAMES", json.dumps(EIGHT[:6]))
_REPORT = 'Object.defineProperty(window, "measured", { set: (ms) => fetch(`/measured/${ms}`) });'


def first_visit(browser: Browser, files: Mapping[str, bytes]) -> list[Figure]:
    program = find_chromium() or browser.browser_type.executable_path
    ours = _watched(files, _DEAL + until_painted("#page-play"))
    stock = _watched(stock_site(), "")
    runs = [(*_visit(program, ours), *_visit(program, stock)) for _ in range(RUNS)]
    took, peak, stock_took, stock_peak = map(median, zip(*runs, strict=True))
    against = f"a first visit to a {STOCK}"
    return [
        Figure("First visit, from the link to a dealt game", took, stock_took, "ms", against, 1),
        Figure("Peak memory on a first visit", peak, stock_peak, "MB", "the same visit", 1.25),
    ]


def _watched(files: Mapping[str, bytes], script: str) -> Site:
    page = files["index.html"].replace(b"<script", b'<script src="watch.js"></script><script', 1)
    site = Site({**files, "index.html": page, "watch.js": (_REPORT + script).encode()})
    link = f'<meta http-equiv="refresh" content="{_SETTLING}; url={site.address}">'
    site.publish({"index.html": link.encode()}, "chat/")
    site.cache_control = "max-age=600"
    return site


def _visit(program: str, site: Site) -> tuple[float, float]:
    """The peak is read once ours has kept its snapshot and loaded pydantic too."""
    site.served.clear()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        window = "--window-size={width},{height}".format(**PHONE)
        how = ["--headless", "--no-sandbox", "--no-first-run", f"--user-data-dir={profile}", window]
        # With nothing to serve, a headless browser would leave at once. Nothing connects to it.
        line = [program, *FLAGS, *how, "--remote-debugging-port=0", f"{site.origin}chat/"]
        with subprocess.Popen(line, stderr=subprocess.DEVNULL) as process:
            try:
                for _ in until(lambda: _reports(site), PATIENCE // 100):
                    time.sleep(0.1)
                time.sleep(2 * LIBRARIES_AFTER / 1000)
                memory = largest_process(_renderers(process.pid))
            finally:
                process.terminate()
    # The browser's own code is in the high-water mark, and would make any two pages look alike.
    return _reports(site)[0], memory["VmHWM"] - memory["RssFile"]


def _reports(site: Site) -> list[float]:
    return [float(path.partition("/")[2]) for path in site.served if path.startswith("measured/")]


def _renderers(process: int) -> Iterator[int]:
    if b"--type=renderer" in Path(f"/proc/{process}/cmdline").read_bytes():
        yield process
    for children in Path(f"/proc/{process}/task").glob("*/children"):
        for child in children.read_text().split():
            yield from _renderers(int(child))
