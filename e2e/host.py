"""A static host on loopback that behaves like GitHub Pages, and that a test can stop, break or give a new release."""

import gzip
import json
import mimetypes
import sys
import threading
from contextlib import suppress
from fnmatch import fnmatch
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

PREFIX = "/some/where/"
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
COMPRESSED = {".html", ".js", ".mjs", ".css", ".json", ".svg", ".wasm", ".webmanifest"}


class Host:
    """Serves `root` at `url`. Its attributes may be changed at any time."""

    def __init__(self, root, *, compress=False):
        self.root = Path(root)
        self.compress = compress
        # No test may reach the public relays or STUN servers that the defaults name. None serves the built file.
        self.config = {"relays": [], "iceServers": []}
        # By a pattern such as "*.wasm": an HTTP status, bytes to serve in its place, "cut" or "stall".
        self.faults = {}
        self.extra_files = {}  # by name
        self.max_age = 600
        self.types = dict(TYPES)
        self.adds_slash = True  # or serves the page at an address that lacks it
        self.served = []  # (path, bytes sent)
        self.port = 0
        self._server = None
        self.start()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        return self.origin + PREFIX

    def start(self):
        """Listen; after `stop`, on the same port."""
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.host, self._server.stopped = self, threading.Event()
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        if self._server:
            self._server.stopped.set()
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def compress_ahead(self):
        """So that no timed download waits for it."""
        for path in self.root.rglob("*"):
            if path.suffix in COMPRESSED:
                _gzip(path.read_bytes())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a closed page takes its downloads with it
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, address = self.server.host, urlsplit(self.path)
        if address.path + "/" == PREFIX:
            address = address._replace(path=PREFIX)
            if host.adds_slash:
                return self._send(301, {"Location": address.geturl()})
        name = unquote(address.path).removeprefix(PREFIX) or "index.html"
        fault = next((fault for pattern, fault in host.faults.items() if fnmatch(name, pattern)), None)
        body = fault if isinstance(fault, bytes) else self._read(name)
        if body is None and fault is None and address.path.startswith(PREFIX) and (page := self._read("404.html")):
            self._send(404, {"Content-Type": "text/html", "Content-Length": len(page)})
            return self.wfile.write(b"" if self.command == "HEAD" else page)
        if isinstance(fault, int) or body is None:
            return self._send(fault if isinstance(fault, int) else 404, {})
        suffix = Path(name).suffix
        kind = host.types.get(suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
        headers = {"Content-Type": kind, "Cache-Control": f"max-age={host.max_age}"}
        if host.compress and suffix in COMPRESSED:
            body, headers["Content-Encoding"] = _gzip(body), "gzip"
        self._send(200, headers | {"Content-Length": len(body)})
        if self.command == "HEAD":
            return None
        host.served.append((name, len(body)))
        self.wfile.write(body[: len(body) // 2] if fault in ("cut", "stall") else body)
        if fault == "stall":
            self.server.stopped.wait()
        return None

    do_HEAD = do_GET

    def _read(self, name):
        host = self.server.host
        if name in host.extra_files:
            return host.extra_files[name]
        if name == "config.json" and host.config is not None:
            return json.dumps(host.config).encode()
        if not name.startswith("/") and ".." not in name.split("/"):
            with suppress(OSError):
                return (host.root / name).read_bytes()
        return None

    def _send(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass


@cache
def _gzip(body):
    return gzip.compress(body, 6)
