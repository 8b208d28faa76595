"""The linters and type checkers that run on Node.js."""

import hashlib
import os
import subprocess
from pathlib import Path

from holdout_cli.site.downloads import node, npm

ROOT = Path(__file__).resolve().parents[1]
MODULES = ROOT / "node_modules"


def ensure_node_tools() -> None:
    wanted = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    stamp = MODULES / ".installed"
    if not stamp.exists() or stamp.read_text() != wanted:
        path = {"PATH": f"{node().parent}{os.pathsep}{os.environ.get('PATH', '')}"}
        install = [*npm(), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=ROOT, env=os.environ | path, check=True)
        stamp.write_text(wanted)


def node_tool(script: str, *arguments: str) -> list[str]:
    return [str(node()), str(MODULES / script), *arguments]
