"""Serves the built site on loopback, and fails on demand."""

import threading
import time
from collections.abc import Mapping

from holdout_cli.serve import SiteServer

SUB_PATH = "games/holdout/"


class Site(SiteServer):
    """The built site under a sub-path. While `down`, it answers nothing."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__({}, 0)
        self.publish(files)
        self.down = False
        self.served: list[str] = []
        self.withheld: set[str] = set()
        """Endings of paths that fail, as when the network is cut during a download."""
        self.stalled: set[str] = set()
        """Endings of paths that get no answer for as long as they are in here."""
        self.origin = f"http://localhost:{self.server_port}/"
        self.address = self.origin + SUB_PATH
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def publish(self, files: Mapping[str, bytes], under: str = SUB_PATH) -> None:
        kept = {path: data for path, data in self.files.items() if not path.startswith(under)}
        self.files = kept | {under + path: data for path, data in files.items()}

    def verify_request(self, request: object, client_address: object) -> bool:
        return not self.down

    def content(self, path: str) -> bytes | None:
        self.served.append(path)
        while path.endswith(tuple(self.stalled)):
            time.sleep(0.1)
        return None if path.endswith(tuple(self.withheld)) else super().content(path)
