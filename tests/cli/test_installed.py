"""The built wheel works away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from holdout_cli.site.assemble import site_files

ROOT = Path(__file__).parents[2]


def test_the_wheel_alone_builds_and_serves_the_same_site(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed := tmp_path / "installed")
    assert "holdout_cli.main:main" in next(installed.glob("*/entry_points.txt")).read_text()
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(installed)}, "text": True}
    holdout = [sys.executable, "-m", "holdout_cli"]

    subprocess.run([*holdout, "build", "site"], check=True, **away)
    worker = (tmp_path / "site" / "sw.js").read_bytes()
    assert worker == site_files()["sw.js"]  # It lists every file by its hash.

    with subprocess.Popen(
        [*holdout, "serve", "--port", "0"], stdout=subprocess.PIPE, **away
    ) as server:
        try:
            address = server.stdout.readline().split()[3]
            assert build_opener(ProxyHandler({})).open(f"{address}sw.js").read() == worker
        finally:
            server.terminate()
