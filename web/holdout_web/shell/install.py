"""Runs in a new interpreter, once the shell has put the wheels in /tmp/wheels."""

import importlib
import shutil
import sysconfig
import tarfile
import zipfile
from pathlib import Path

WHEELS = Path("/tmp/wheels")
SITE = Path(sysconfig.get_path("purelib")).resolve()  # It comes with two slashes in front.


def list_wheels() -> list[Path]:
    for path in WHEELS.glob("*.tar.xz"):
        with tarfile.open(path) as archive:
            archive.extractall(WHEELS, filter="data")
    return sorted(WHEELS.glob("*.whl"))


def unzip(wheels: list[Path]) -> None:
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(SITE)
    importlib.invalidate_caches()


async def install() -> None:
    wheels = list_wheels()
    installer = [wheel for wheel in wheels if wheel.name.startswith("micropip-")]
    unzip(installer)
    rest = [f"emfs:{wheel}" for wheel in wheels if wheel not in installer]
    await importlib.import_module("micropip").install(rest, deps=False)
    shutil.rmtree(WHEELS)
