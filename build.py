#!/usr/bin/env python3
"""The one entry for a checkout. It needs only Python 3.11 and makes its own environment.

python3 build.py serve [--port N]   build the app and serve it on localhost
python3 build.py site [DIR]         write the static site, to dist/ by default
    both take --relay URL and --stun URL, for tables that use the internet
python3 build.py test [ARGS]        run every check; with ARGS, only `pytest ARGS`
python3 build.py test --quick       run the linters and a quick subset of the tests
python3 build.py bench [--json]     measure speed and size beside their baselines
python3 build.py browsers           play a game in Firefox and in WebKit
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

COMMANDS = {
    "serve": ("app", ["holdout_cli", "serve"]),
    "site": ("app", ["holdout_cli", "build"]),
    "test": ("dev", ["checks"]),
    "bench": ("dev", ["bench"]),
    "browsers": ("dev", ["checks.other_browsers"]),
}


def prepare(requirements: str) -> None:
    """Install the pinned requirements, unless this very list is installed already."""
    pins = ROOT / "requirements" / f"{requirements}.txt"
    stamp = ENVIRONMENT / f"{requirements}.installed"
    wanted = hashlib.sha256(pins.read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv (once)...", file=sys.stderr, flush=True)
    if not PYTHON.exists() or subprocess.call([PYTHON, "-c", "import pip"]):
        try:
            venv.create(ENVIRONMENT, with_pip=True, clear=True)
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("Python could not make an environment. On Debian: apt install python3-venv")
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--require-hashes", "-r", pins]
    if subprocess.call(install, stdout=sys.stderr):
        sys.exit(f"pip could not install {pins.name}: its message is above.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run by whatever `python3` is
        sys.exit("Holdout needs Python 3.11 or later.")
    if not arguments or arguments[0] not in COMMANDS:
        print(__doc__)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    command, *rest = arguments
    requirements, module = COMMANDS[command]
    prepare(requirements)
    options = sum(2 - ("=" in word) for word in rest if word.startswith("--"))
    if command == "site" and len(rest) == options:
        rest = [str(ROOT / "dist"), *rest]
    sources = os.pathsep.join(str(ROOT / folder) for folder in ("core", "web", "cli", "."))
    line = [str(PYTHON), "-m", *module, *rest]
    environment = os.environ | {"PYTHONPATH": sources}
    if os.name == "nt":
        return subprocess.call(line, env=environment)
    return os.execve(PYTHON, line, environment)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
