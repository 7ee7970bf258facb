"""Serves a site from memory, with the headers that it would have on Netlify."""

import socket
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote

from game.cli.site import headers
from game.cli.site.files import Files

# Our own table, since Windows may call .mjs plain text, which stops Pyodide.
CONTENT_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zlib": "application/zlib",
}

EVERY_HOST = ("", "0.0.0.0", "::")


def address_of(host: str, port: int) -> str:
    """What to open in a browser, to reach a server that listens there."""
    host = "localhost" if host in EVERY_HOST else host
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


class Handler(BaseHTTPRequestHandler):
    server: "Server"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_HEAD(self) -> None:
        self.answer()

    def do_GET(self) -> None:
        self.wfile.write(self.answer())

    def answer(self) -> bytes:
        """Send the status and the headers, and return the body."""
        site = self.server.site
        path = unquote(self.path.partition("?")[0])
        name = path.removeprefix("/") + ("index.html" if path.endswith("/") else "")
        if name in site:
            status, body = HTTPStatus.OK, site[name]
            kind = CONTENT_TYPES.get(PurePosixPath(name).suffix, CONTENT_TYPES[".bin"])
            fields = headers.for_path(site.get("_headers", b"").decode(), path)
        else:
            status, body = HTTPStatus.NOT_FOUND, b"There is nothing at this address.\n"
            kind, fields = CONTENT_TYPES[".txt"], {}
        self.send_response(status)
        for field, value in {"Content-Type": kind, "Content-Length": len(body), **fields}.items():
            self.send_header(field, str(value))
        self.end_headers()
        return body

    def log_message(self, format: str, *args: Any) -> None:
        """Say nothing of each request."""


class Server(ThreadingTCPServer):
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, site: Files, host: str, port: int, handler: type[Handler] = Handler) -> None:
        self.site = site
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), handler)
        self.address = address_of(host, self.server_address[1])

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab closed in mid-download
            super().handle_error(request, client_address)
