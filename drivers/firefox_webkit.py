"""Just enough remote control of Debian's Firefox and WebKit, which Playwright cannot drive."""

import json
import os
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

_TIMEOUTS = {"script": 600_000}
_FIREFOX_PREFERENCES = {
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
    "dom.w3c_touch_events.enabled": 1,
    "network.manage-offline-status": False,
}


class Driver(ABC):
    def __init__(self, command: list[str]) -> None:
        quiet = subprocess.DEVNULL
        self._process = subprocess.Popen(
            command, stdout=quiet, stderr=quiet, start_new_session=True
        )

    @property
    def process_id(self) -> int:
        return self._process.pid

    @abstractmethod
    def visit(self, address: str) -> None: ...

    @abstractmethod
    def screenshot(self) -> str:
        """A PNG, in base64."""

    @abstractmethod
    def _execute(self, script: dict[str, object]) -> Any: ...

    @abstractmethod
    def _perform(self, actions: Mapping[str, object]) -> None: ...

    def press(self, x: int, y: int, pointer: str) -> None:
        """As real input, by "touch" or by "mouse". A driver that has no such pointer raises."""
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
        self._perform({"actions": [source | {"actions": steps}]})

    def run(self, body: str) -> Any:
        """The result of the body of an async function."""
        script = (
            f"(async () => {{ {body} }})().then(v => [v ?? null], e => `${{e}}`).then(arguments[0])"
        )
        result = self._execute({"script": script, "args": []})
        if isinstance(result, str):
            raise RuntimeError(result)
        return result[0]

    def close(self) -> None:
        os.killpg(self._process.pid, signal.SIGTERM)
        self._process.wait()


class Firefox(Driver):
    """Over Marionette, its own protocol: JSON with a length in front."""

    def __init__(self, profile: Path) -> None:
        port = _free_port()
        preferences = _FIREFOX_PREFERENCES | {"marionette.port": port}
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
        (profile / "user.js").write_text("".join(lines))
        super().__init__(["firefox-esr", "--headless", "--marionette", "--profile", str(profile)])
        self._stream = _when_up(lambda: socket.create_connection(("127.0.0.1", port))).makefile(
            "rwb"
        )
        self._read()
        self.version = self._ask("NewSession", {"timeouts": _TIMEOUTS})["capabilities"][
            "browserVersion"
        ]
        self._ask("SetWindowRect", {"width": 450, "height": 800})

    def visit(self, address: str) -> None:
        self._ask("Navigate", {"url": address})

    def screenshot(self) -> str:
        return self._ask("TakeScreenshot", {"full": False})["value"]

    def _execute(self, script: dict[str, object]) -> Any:
        return self._ask("ExecuteAsyncScript", script | {"sandbox": None})["value"]

    def _perform(self, actions: Mapping[str, object]) -> None:
        self._ask("PerformActions", actions)

    def _ask(self, command: str, parameters: Mapping[str, object]) -> Any:
        data = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(data), data))
        self._stream.flush()
        _, _, error, result = self._read()
        if error:
            raise RuntimeError(error["message"])
        return result

    def _read(self) -> Any:
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


class WebKit(Driver):
    """WebKitGTK's MiniBrowser, over WebDriver, on a virtual screen."""

    def __init__(self, profile: Path) -> None:
        self._port, self._session = _free_port(), ""
        home = [f"XDG_{kind}_HOME={profile}" for kind in ("DATA", "CACHE")]
        super().__init__(
            ["env", *home, "xvfb-run", "-a", "WebKitWebDriver", f"--port={self._port}"]
        )
        wanted = {"capabilities": {"alwaysMatch": {"timeouts": _TIMEOUTS}}}
        session = _when_up(lambda: self._ask("", wanted))
        self._session = f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]
        self._ask("/window/rect", {"width": 450, "height": 800})

    def visit(self, address: str) -> None:
        self._ask("/url", {"url": address})

    def screenshot(self) -> str:
        return self._ask("/screenshot", None)

    def _execute(self, script: dict[str, object]) -> Any:
        return self._ask("/execute/async", script)

    def _perform(self, actions: Mapping[str, object]) -> None:
        self._ask("/actions", actions)

    def _ask(self, path: str, body: Mapping[str, object] | None) -> Any:
        connection = HTTPConnection("127.0.0.1", self._port)
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection.request(method, f"/session{self._session}{path}", data)
        response = connection.getresponse()
        value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(value["message"] or value["error"])
        return value


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _when_up(connect: Callable[[], Any]) -> Any:
    for _ in range(240):
        try:
            return connect()
        except ConnectionError:
            time.sleep(0.25)
    return connect()
