"""Every check, quickest first. All of them run even if one fails."""

import os
import subprocess
import sys
import time
from pathlib import Path

from checks.node_tools import ROOT, ensure_node_tools, node_tool
from drivers.chromium import ensure_chromium, ensure_servers
from holdout_cli.site.assemble import site_files

PYTEST = [sys.executable, "-m", "pytest"]
QUICK = [
    "tests/contract/test_contract.py::test_random_play_ends_and_nothing_appears_or_vanishes",
    "tests/contract/test_contract.py::test_what_a_seat_cannot_know_changes_nothing_that_it_receives",
    "tests/engine/test_formats.py",
    "tests/engine/test_packs.py",
    "tests/lifeboat/test_rule_book.py",
    "tests/anarchy/test_days.py",
    "tests/anarchy/test_fights.py",
    "tests/web/test_lobby.py",
    "tests/web/test_texts.py",
    "tests/runner/test_match_runner.py",
    "tests/network/test_wire.py",
    "tests/network/test_stored_tables.py",
]
"""Some of every layer, with no browser: the rules, the formats, the screens and the links."""


def checks(*, quick: bool) -> dict[str, list[str]]:
    ruff = [sys.executable, "-m", "ruff"]
    workers = ["-n", str(min(4, os.cpu_count() or 1)), "--dist", "worksteal"]
    linters = {
        "ruff": [*ruff, "check", "."],
        "ruff format": [*ruff, "format", "--check", "."],
        "Biome": node_tool("@biomejs/biome/bin/biome", "ci", "--error-on-warnings"),
        "tsc, shell": node_tool("typescript/bin/tsc", "-p", "."),
        "tsc, service worker": node_tool("typescript/bin/tsc", "-p", "service-worker"),
        "oldest browsers": [sys.executable, "-m", "checks.browser_floor"],
        "import-linter": [str(Path(sys.executable).with_name("lint-imports"))],
        "pyright": node_tool("pyright/index.js", "--pythonpath", sys.executable),
    }
    if quick:
        return linters | {"quick tests": [*PYTEST, *workers, *QUICK]}
    return linters | {
        # Apart, because the browser tests leave the network and the install test needs it.
        "tests": [*PYTEST, *workers, "tests"],
        "browser tests": [*PYTEST, *workers, "e2e"],
    }


def main(arguments: list[str]) -> int:
    quick = arguments == ["--quick"]
    ensure_node_tools()
    if not quick:
        ensure_chromium()
        ensure_servers()
        site_files()  # Fetch once, not in every worker.
    if arguments and not quick:
        return subprocess.call([*PYTEST, *arguments], cwd=ROOT)
    failed = []
    for name, command in checks(quick=quick).items():
        print(f"== {name}", flush=True)
        started = time.monotonic()
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
        print(f"   {time.monotonic() - started:.0f} s", flush=True)
    passed = "The quick checks passed." if quick else "Every check passed."
    print(f"Failed: {', '.join(failed)}" if failed else passed)
    return 1 if failed else 0


sys.exit(main(sys.argv[1:]))
