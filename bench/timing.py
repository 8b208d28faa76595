"""Timing a page from the start of its navigation, and weighing it."""

import re
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import Browser, Page

from drivers.browser_phone import PATIENCE


def until_painted(selector: str) -> str:
    """A script that sets `window.measured` once such an element has been painted."""
    return f"""new MutationObserver((_, observer) => {{
        if (!document.querySelector({selector!r})) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => {{ window.measured = performance.now(); }}));
    }}).observe(document, {{ childList: true, subtree: true }});"""


def time_page(page: Page, address: str, script: str = "") -> float:
    page.add_init_script(script or "0")
    page.goto(address)
    page.wait_for_function("() => window.measured", timeout=PATIENCE, polling=200)
    return page.evaluate("window.measured")


def renderer_memory(browser: Browser) -> dict[str, float]:
    """Of the process that holds the page and its workers."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return largest_process(each["id"] for each in processes if each["type"] == "renderer")


def largest_process(ids: Iterable[int]) -> dict[str, float]:
    """Linux's figures for it, in megabytes."""
    states = (Path(f"/proc/{each}/status").read_text() for each in ids)
    sizes = (re.findall(r"(\w+):\s*(\d+) kB", state) for state in states)
    figures = ({name: int(size) / 1000 for name, size in each} for each in sizes)
    return max(figures, key=lambda each: each["VmHWM"])
