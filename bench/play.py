"""Ten games on one phone: the time from a tap to the painted screen, and memory."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from bench.figure import Figure, percentile
from drivers.device import Device
from drivers.player import EIGHT, FINGER
from drivers.site import Site

GAMES = 10
FRAME_BUDGET = 1000 / 60


def play(browser: Browser, files: Mapping[str, bytes]) -> list[Figure]:
    phone = Device(browser, Site(files), watches=True).open().quick_start_made().reload()
    phone.deal("lifeboat", EIGHT, options={"weather": True}).page.evaluate(FINGER)
    games: list[list[dict[str, Any]]] = []
    memory: list[float] = []
    for number in range(GAMES):
        # Reading pauses give the app the idle moments in which it loads its libraries.
        phone.page.wait_for_timeout(0 if number else 8000)
        games.append(phone.page.evaluate("finger.playTo('[data-over]')"))
        memory.append(_memory(browser, phone))
        phone.do("rematch").tap(phone.page.locator("[type=submit]"))

    def slow(*, day: Any = None) -> float:
        taps = ((tap, game) for game in games for tap in game)
        return percentile([t["time"] for t, game in taps if not day or t["day"] == day(game)], 0.95)

    first, last = slow(day=lambda game: 1), slow(day=lambda game: max(tap["day"] for tap in game))
    name = "Tap to painted screen, 95th percentile, 8 players"
    return [
        Figure(name, slow(), FRAME_BUDGET, "ms", "one frame", 50 / FRAME_BUDGET),
        Figure("The same on the last day", last, first, "ms", "the first day", 1.2),
        Figure(
            "Memory of page and worker after ten games",
            memory[-1],
            memory[0],
            "MB",
            "after one",
            1.1,
        ),
    ]


def _memory(browser: Browser, phone: Device) -> float:
    """The resident size of the renderer, which holds the page and its worker. Linux only.

    Garbage that waits for its collector would swing this by a tenth, so both collect theirs first.
    """
    for _ in range(2):
        for thread in (phone.page, *phone.page.workers):
            thread.evaluate("gc({type: 'major', execution: 'sync', flavor: 'last-resort'})")
        phone.page.wait_for_timeout(1500)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    states = (
        Path(f"/proc/{p['id']}/status").read_text() for p in processes if p["type"] == "renderer"
    )
    return max(int(re.findall(r"RssAnon:\s*(\d+)", state)[0]) for state in states) / 1000
