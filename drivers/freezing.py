"""Stops a browser that we started as a phone stops a locked page: every process of it, at once."""

import os
import signal
from collections.abc import Generator, Iterable
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Browser


def processes_of(browser: Browser) -> list[int]:
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [each["id"] for each in found]


def family_of(process: int) -> list[int]:
    """It and its descendants. Linux only."""
    lists = Path(f"/proc/{process}/task").glob("*/children")
    children = (int(child) for each in lists for child in each.read_text().split())
    return [process, *(member for child in children for member in family_of(child))]


@contextmanager
def frozen(processes: Iterable[int]) -> Generator[None, None, None]:
    stopped = list(processes)
    _signal(stopped, signal.SIGSTOP)
    try:
        yield
    finally:
        _signal(stopped, signal.SIGCONT)


def _signal(processes: Iterable[int], which: int) -> None:
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process, which)
