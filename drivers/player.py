"""A Lifeboat player with no plan, for the browser tests and the benchmark."""

import json
from pathlib import Path
from random import Random

from playwright.sync_api import Locator

from drivers.device import Device

EIGHT = ["Ann", "Boris", "Chen", "Dina", "Emil", "Farah", "Gleb", "Hana"]
MOVE = """[data-do*='"do":"moves"']"""
HABITS = [
    (".hand-over .button", 1),
    (".picking-up + * :is(.primary, .danger)", 1),
    (f".lb-list {MOVE}", 1),
    (f".lb-commit {MOVE}:not([data-pass])", 1),
    ("[data-course]", 1),
    (""".lb-actions [data-do*='"sheet":"demand"']""", 0.2),
    ("[data-row]", 0.5),
    (".lb-answers .lb-attack, .lb-answers .lb-defence", 1),
    (".lb-tug ~ * [data-actor]", 0.3),
    (".lb-with-face", 0.5),
    ("[data-pass]", 1),
    (f".dock {MOVE}", 1),
    (".primary, .danger", 1),
]
"""What to tap, most wanted first, and how often to think of it."""

FINGER = Path(__file__).with_name("finger.js").read_text().replace('["HABITS"]', json.dumps(HABITS))
"""A script with the same habits that taps from inside the page, where it can be timed."""

_COUNT = "(top, selectors) => selectors.map(each => top.querySelectorAll(each).length)"


def next_tap(phone: Device, rng: Random) -> Locator:
    """What a player with no plan would tap next, going only by what is on the screen."""
    selectors = [selector for selector, chance in HABITS if rng.random() < chance]
    counts = phone.top().evaluate(_COUNT, selectors)
    selector, count = next(found for found in zip(selectors, counts, strict=True) if found[1])
    return phone.top().locator(selector).nth(rng.randrange(count))
