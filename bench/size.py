"""How much a first visit downloads."""

import gzip
import json
from collections.abc import Iterable

from bench.figure import Figure
from bench.stock import stock_site
from holdout_cli.site.assemble import site_files


def size() -> list[Figure]:
    files = site_files()
    release = json.loads(files["sw.js"].split(b"\n")[0].removeprefix(b"const RELEASE = ")[:-1])
    at_once = (name for name, file in release["files"].items() if not file.get("later"))
    ours = _compressed(files[name] for name in (*at_once, "sw.js"))
    stock = _compressed(stock_site().values())
    name = "First visit, gzipped"
    return [Figure(name, ours, stock, "MB", "stock runtime with pydantic", 8.3 / stock)]


def _compressed(files: Iterable[bytes]) -> float:
    return sum(min(len(data), len(gzip.compress(data))) for data in files) / 1e6
