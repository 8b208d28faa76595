"""Makes a device's deals repeatable, from outside the app.

A seed, and each phone's share of a linked one, is the only draw of 32 bytes that Python takes from
the browser. Those come from a fixed sequence here. Ids and keys stay random, so that their number
and timing cannot shift a deal.
"""

import zlib
from contextlib import suppress

from playwright.sync_api import Error, Worker

_FIX_SEEDS = """state => {
    const random = crypto.getRandomValues.bind(crypto);
    const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
    crypto.getRandomValues = bytes => {
        if (bytes.byteLength !== 32) return random(bytes);
        for (let at = 0; at < bytes.length; at++) bytes[at] = next();
        return bytes;
    };
}"""


def fix_seeds(worker: Worker, seed: str) -> None:
    with suppress(Error):  # Its page may be gone already.
        worker.evaluate(_FIX_SEEDS, zlib.crc32(seed.encode()))
