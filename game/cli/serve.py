"""Serve the site on this machine, and open it in a browser."""

import argparse
import contextlib
import errno
import socket
import threading
import webbrowser

from game.cli import outside_site
from game.cli.errors import CommandError
from game.cli.site.assemble import assemble
from game.cli.site.server import EVERY_HOST, Server, address_of

# Saves belong to an origin, so this must never change.
PORT = 8314


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=PORT, metavar="N", help=f"default {PORT}; 0 for any free one"
    )
    parser.add_argument(
        "--host", default="localhost", metavar="H", help="0.0.0.0 lets your network in"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    outside_site.add_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    parts = outside_site.parts_for(arguments)
    live = outside_site.LiveSite(arguments.game, parts) if arguments.game else None
    site = live.files if live else assemble(parts)
    try:
        server = Server(site, arguments.host, arguments.port)
    except (OSError, UnicodeError) as error:
        raise CommandError(_refusal(error, arguments.host, arguments.port)) from error
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Pyramidion is at {server.address} (Ctrl+C stops it)")
        if arguments.host in EVERY_HOST:
            addresses = [address_of(name, server.server_address[1]) for name in _own_names()]
            print(f"On your network, it is at {' or '.join(addresses)}")
        if not arguments.no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        if live:
            threading.Thread(target=live.follow, args=[threading.Event()], daemon=True).start()
        server.serve_forever()


def _own_names() -> list[str]:
    """What other devices may call this one."""
    name = socket.gethostname()
    numbers: list[str] = []
    with contextlib.suppress(OSError):
        numbers = socket.gethostbyname_ex(name)[2]
    outward = [number for number in numbers if not number.startswith("127.")]
    return outward or [f"{name.partition('.')[0]}.local"]


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _refusal(error: Exception, host: str, port: int) -> str:
    if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
        return (
            f"port {port} is in use. If Pyramidion is running already, open "
            f"{address_of(host, port)}. Or choose another with --port, which will have saved "
            "matches of its own."
        )
    return f"cannot serve on {host}, port {port}: {getattr(error, 'strerror', error)}"
