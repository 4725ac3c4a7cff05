"""The HTTP server behind `pygames serve`."""

from __future__ import annotations

import io
import json
import os
import re
import socket
import socketserver
import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

if TYPE_CHECKING:
    from pygames.cli.relay import Relay

RELAY_PATH = "/relay"
# Python asks the system for these, and Windows may call a script plain text, which browsers refuse to run.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def host_and_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


class WebServer(socketserver.ThreadingTCPServer):
    """Not HTTPServer, which looks up this computer's name first, and on some networks waits long for it."""

    daemon_threads = True
    request_queue_size = 128
    allow_reuse_address = os.name != "nt"  # where it would mean sharing the port with another program

    def __init__(self, host: str, port: int, site: Path, relay: Relay | None) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.site, self.relay = site, relay
        super().__init__((host, port), _Handler)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed page takes its downloads with it
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES
    server: WebServer

    def __init__(self, request: Any, client_address: Any, server: WebServer) -> None:
        super().__init__(request, client_address, server, directory=str(server.site))

    def do_GET(self) -> None:
        if self.server.relay and self.path.rstrip("/") == RELAY_PATH and "Upgrade" in self.headers:
            headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.raw_items())
            self.server.relay.connect(self.connection, f"GET / HTTP/1.1\r\n{headers}\r\n".encode("latin-1"))
        else:
            super().do_GET()

    def send_head(self) -> io.BytesIO | BinaryIO | None:
        try:
            if self.server.relay and Path(self.translate_path(self.path)) == self.server.site / "config.json":
                return io.BytesIO(self._send_headers_for(self._relay_config(), HTTPStatus.OK, ".json"))
            return super().send_head()
        except ValueError:  # a path that no file can have, as with a null byte or half a surrogate pair
            self.send_error(HTTPStatus.NOT_FOUND)
            return None

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = self.server.site / "404.html"
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            body = self._send_headers_for(page.read_bytes(), code, ".html")
            self.wfile.write(b"" if self.command == "HEAD" else body)
        else:
            super().send_error(code, message, explain)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        # The name of an asset changes with its content.
        immutable = code == HTTPStatus.OK and self.path.startswith("/assets/")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if immutable else "no-cache")

    def list_directory(self, path: str | os.PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """Nothing: a pipe that nobody reads would fill up, and the server would stop."""

    def _relay_config(self) -> bytes:
        """Names the relay as the browser has named this server, which is the one way known to reach it."""
        host = self.headers.get("Host", "")
        if not re.fullmatch(r"(?a)(?:[\w.-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(?::[0-9]{1,5})?", host):
            host = host_and_port(*self.connection.getsockname()[:2])
        scheme = "wss" if self.headers.get("X-Forwarded-Proto") == "https" else "ws"
        return json.dumps({"relays": [f"{scheme}://{host}{RELAY_PATH}"], "iceServers": []}).encode()

    def _send_headers_for(self, body: bytes, code: int, suffix: str) -> bytes:
        self.send_response(code)
        self.send_header("Content-Type", TYPES[suffix])
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body
