"""Runs in a new interpreter, once the shell has put the archives in /tmp/new."""

import gc
import importlib
import io
import json
import lzma
import re
import shutil
import sys
import sysconfig
import zipfile
from pathlib import Path

NEW = Path("/tmp/new")
SITE = Path(sysconfig.get_path("purelib")).resolve()  # It comes with two slashes in front.
_FOR_PYSCRIPT = ("base64", "html")
"""It imports these at every start, unless the snapshot has them."""
_READ_ONCE = re.compile(r"\.dist-info/|/texts\.\w+\.json$")


def unpack() -> None:
    for path in NEW.glob("*.zip.xz"):
        with zipfile.ZipFile(io.BytesIO(lzma.decompress(path.read_bytes()))) as archive:
            for folder in {name.rpartition("/")[0] for name in archive.namelist()}:
                (SITE / folder).mkdir(parents=True, exist_ok=True)
            for name in archive.namelist():
                # In one write: this file system copies a file each time that it grows.
                (SITE / name).write_bytes(archive.read(name))
    shutil.rmtree(NEW)
    importlib.invalidate_caches()


def import_app() -> None:
    gc.disable()  # An import makes much, and next to no garbage.
    for name in _FOR_PYSCRIPT:
        importlib.import_module(name)
    importlib.import_module("holdout_web.app.main").warm_up()
    gc.enable()
    gc.collect()
    gc.freeze()  # What is alive now stays so: no later collection need look at it.


def files_to_keep() -> str:
    """As JSON, the paths that a restored interpreter needs: data, and the code not yet imported."""
    imported = {getattr(each, "__dict__", {}).get("__file__") for each in sys.modules.values()}
    read = {Path(name).resolve() for name in imported if name}
    left = (str(path) for path in SITE.rglob("*") if path.is_file() and path not in read)
    return json.dumps(sorted(path for path in left if not _READ_ONCE.search(path)))
