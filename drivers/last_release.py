"""A phone that runs the last release, taken from git history, in a process of its own."""

import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Self

from drivers.network import NetworkedPhone

RELEASE = "89f27fc"
_ROOT = Path(__file__).parents[1]
_FOLDERS = ("core", "web", "drivers")


def check_out(folder: Path, repository: Path = _ROOT) -> Path:
    command = ["git", "archive", "--format=zip", RELEASE, *_FOLDERS]
    archive = subprocess.run(command, cwd=repository, capture_output=True, check=False)
    if archive.returncode:
        raise RuntimeError(
            f"The last release, {RELEASE}, is not in this clone's history. In a shallow clone, run "
            f"`git fetch --unshallow`. Git said: {archive.stderr.decode(errors='replace').strip()}"
        )
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    return folder


class ReleasedPhone(NetworkedPhone):
    """Its page, storage and effects come here, so today's `Air` can carry its links."""

    def __init__(self, folder: Path, language: str = "en") -> None:
        paths = os.pathsep.join(str(folder / name) for name in ("core", "web", "."))
        self._process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("last_release_process.py"), language],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": paths},
            text=True,
        )
        super().__init__(language)

    def close(self) -> None:
        self._process.communicate()

    def start(self, resume: str | None = None, fragment: str = "") -> Self:
        self.app: Any = object()  # The network knows one page from the next by this.
        self.fields = {}
        return self.call("start", resume, fragment)

    def send(self, name: str, /, **details: object) -> Self:
        if name == "crypto_report":
            name, details["vault"] = "vault_report", details.pop("crypto")
        return self.call("send", name, **details)

    @property
    def window(self) -> Any:
        return self._window

    def call(self, method: str, /, *arguments: object, **named: object) -> Self:
        """A method of the release's own `Handset`."""
        assert self._process.stdin
        assert self._process.stdout
        request = [self.now, self.fields, method, arguments, named]
        print(json.dumps(request), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        assert line, "the release's process failed: see its traceback in stderr"
        reply = json.loads(line)
        self.html, self.habits, self.fields = reply["html"], reply["habits"], reply["fields"]
        self.wakes_at, self.storage = reply["wakes_at"], reply["storage"]
        self._window = SimpleNamespace(**reply["window"])
        self.story: list[Any] = reply["story"]
        """What the public has been told of the match that this phone runs."""
        for effect in reply["effects"]:
            if effect["do"] == "vault":  # The release's name for the shell's ciphers.
                effect |= {"do": "crypto", "crypto": effect["vault"]}
            self.outside(effect)
        return self
