"""A static server for localhost. It sends nothing that a plain static host would not."""

import mimetypes
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote, urlsplit

_TYPES = {
    "js": "text/javascript",
    "mjs": "text/javascript",
    "wasm": "application/wasm",
    "webmanifest": "application/manifest+json",
    "html": "text/html; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "xz": "application/x-xz",
}


class SiteServer(ThreadingHTTPServer):
    """Serves `files`, a mapping from path to content."""

    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes], port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.files = files
        self.cache_control = "no-cache"

    def content(self, path: str) -> bytes | None:
        return self.files.get(path)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        assert isinstance(self.server, SiteServer)
        path = unquote(urlsplit(self.path).path)
        path = (path + "index.html" if path.endswith("/") else path).lstrip("/")
        data = self.server.content(path)
        if data is None:
            self.send_error(404)
            return
        kind = _TYPES.get(path.rpartition(".")[2]) or mimetypes.guess_type(path)[0]
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", self.server.cache_control)
        try:
            self.end_headers()
            self.wfile.write(data)
        except ConnectionError:
            pass  # The page was closed.

    def log_message(self, format: str, *args: Any) -> None:
        pass
