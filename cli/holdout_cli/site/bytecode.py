"""Compiles Python for the browser, with the browser's own interpreter, which Node.js runs."""

import os
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from holdout_cli.site.downloads import BuildError, node, npm_files

# Docstrings, assertions and the columns of tracebacks would make it a third larger.
_COMPILE = """
import compileall, py_compile
assert compileall.compile_dir(
    "/sources", quiet=1, legacy=True, optimize={optimize}, stripdir="/sources",
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
)
"""
_RUN = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", "sources");
try {
  pyodide.runPython(process.env.COMPILE);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""


def compiled(files: Mapping[str, bytes], *, assertions: bool = False) -> dict[str, bytes]:
    """The same files, with a `.pyc` in the place of each `.py`."""
    with tempfile.TemporaryDirectory() as name:
        folder, sources = Path(name), Path(name, "sources")
        _write(folder, {**npm_files("pyodide"), "run.mjs": _RUN.encode()})
        _write(sources, files)
        done = subprocess.run(
            [node(), "run.mjs"],
            cwd=folder,
            env=os.environ | {"COMPILE": _COMPILE.format(optimize=0 if assertions else 2)},
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            cause = (done.stdout + done.stderr).strip()[-1000:]
            raise BuildError(f"Node.js could not run Pyodide. Is it older than 20?\n{cause}")
        names = (f"{each}c" if each.endswith(".py") else each for each in files)
        return {each: (sources / each).read_bytes() for each in names}


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
