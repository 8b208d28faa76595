"""Readies an interpreter for its snapshot. It runs after `install.py`, and uses its names."""

import gc
import importlib
import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from holdout_web.shell.install import SITE, WHEELS, list_wheels, unzip

# What pydantic and the rest will ask the standard library for. It ships as source, and compiling
# that at their first use would make a tap wait.
LATER = """asyncio base64 colorsys contextvars csv datetime decimal fractions html
importlib.metadata inspect ipaddress numbers textwrap uuid zoneinfo urllib.request
xml.sax.saxutils gzip"""
_UNREAD = re.compile(r"\.(dist-info|data)/|/py\.typed$|/texts\.\w+\.json$")


def prepare_snapshot() -> None:
    """micropip would leave JavaScript objects in memory, which a snapshot cannot hold."""
    unzip([wheel for wheel in list_wheels() if not wheel.name.startswith("micropip-")])
    for name in LATER.split():
        importlib.import_module(name)
    importlib.import_module("holdout_web.app.main").warm_up()
    gc.collect()
    gc.freeze()  # What is alive now stays so: no later collection need look at it.


def files_to_keep() -> str:
    """As JSON, the paths that a restored interpreter needs: data, and the code not yet imported."""
    import py_compile

    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    early = _imported_sources()
    importlib.import_module("holdout_web.app.main").load_libraries()
    # All but the import at its end: that writes PyScript's package into the working directory.
    exec((WHEELS / "prelude.py").read_text().split("\nimport pyscript as")[0], {})
    pyscript = Path("pyscript").resolve()
    for source in (*(_imported_sources() - early), *pyscript.rglob("*.py")):
        py_compile.compile(str(source), f"{source}c", invalidation_mode=unchecked, doraise=True)
        source.unlink()
    files = {path for path in (*SITE.rglob("*"), *pyscript.rglob("*")) if path.is_file()} - early
    return json.dumps(sorted(str(path) for path in files if not _UNREAD.search(str(path))))


def _imported_sources() -> set[Path]:
    names = (getattr(module, "__dict__", {}).get("__file__") for module in sys.modules.values())
    paths = (Path(name) for name in names if name and name.endswith(".py"))
    return {path for path in paths if path.is_relative_to(SITE)}
