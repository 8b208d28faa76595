"""Runs in a new interpreter, once the shell has put the wheels in /tmp/wheels."""

import importlib
import json
import shutil
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

WHEELS = Path("/tmp/wheels")
SITE = Path(sysconfig.get_path("purelib"))

# What pydantic and the rest will ask the standard library for. It ships as source, and compiling
# that at their first use would make a tap wait.
LATER = """asyncio base64 colorsys contextvars csv datetime decimal fractions html
importlib.metadata inspect ipaddress numbers textwrap uuid zoneinfo urllib.request
xml.sax.saxutils gzip"""


def _wheels() -> list[Path]:
    with tarfile.open(WHEELS / "libraries.tar.xz") as archive:
        archive.extractall(WHEELS, filter="data")
    return sorted(WHEELS.glob("*.whl"))


def _unzip(wheels: list[Path]) -> None:
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(SITE)
    importlib.invalidate_caches()


async def install() -> None:
    wheels = _wheels()
    installer = [wheel for wheel in wheels if wheel.name.startswith("micropip-")]
    _unzip(installer)
    rest = [f"emfs:{wheel}" for wheel in wheels if wheel not in installer]
    await importlib.import_module("micropip").install(rest, deps=False)
    shutil.rmtree(WHEELS)


def prepare_snapshot() -> None:
    """micropip would leave JavaScript objects in memory, which a snapshot cannot hold."""
    _unzip([wheel for wheel in _wheels() if not wheel.name.startswith("micropip-")])
    for name in LATER.split():
        importlib.import_module(name)
    importlib.import_module("holdout_web.app.main").warm_up()


def pack_files() -> None:
    """The installed files, with bytecode for what is imported late. `interpreter.js` unpacks it."""
    import py_compile

    early = set(sys.modules)
    importlib.import_module("holdout_web.app.main").load_libraries()
    for name, module in list(sys.modules.items()):
        source = getattr(module, "__dict__", {}).get("__file__") or ""
        if name not in early and source.startswith(str(SITE)) and source.endswith(".py"):
            mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile(source, invalidation_mode=mode)
    files = {path: path.read_bytes() for path in SITE.rglob("*") if path.is_file()}
    listing = [[str(path.relative_to(SITE)), len(data)] for path, data in files.items()]
    Path("/tmp/files").write_bytes(json.dumps(listing).encode() + b"\n" + b"".join(files.values()))
