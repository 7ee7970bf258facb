"""Nostr relays of the tests' own, good and bad, in a process that can be killed.

python -m e2e.relays ADDRESS FOLDER KIND:PORT ...
"""

import asyncio
import base64
import hashlib
import importlib.util
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.cli.site.node import ROOT

HAS_REPLAYING = bool(importlib.util.find_spec("nostr_relay"))
RUBBISH = [
    b"not JSON",
    b"[" * 8000,
    b"null",
    b'["EVENT"]',
    b'["OK", 1, 2]',
    b'["NOTICE", "<b>hello</b>"]',
    b'["EOSE", "1"]',
    b'["EVENT", "1", null]',
    b'["EVENT", "1", {"content": 7}]',
    b'["EVENT", "1", {"content": "' + b"Ag" * 200 + b'"}]',
    b"x" * 60_000,
]


class Relays:
    def __init__(self, ports, process):
        self.addresses = {kind: f"ws://127.0.0.1:{port}" for kind, port in ports.items()}
        self.setting = ",".join(self.addresses.values())
        self.kill = process.kill


@contextmanager
def running(*kinds, address="127.0.0.1"):
    """One relay of each kind that `_start` knows, once they all answer."""
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server((address, 0))) for _ in kinds]
        ports = {kind: probe.getsockname()[1] for kind, probe in zip(kinds, probes, strict=True)}
    command, wanted = [sys.executable, "-m", __name__], [f"{k}:{p}" for k, p in ports.items()]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([*command, address, folder, *wanted], cwd=ROOT) as process,
    ):
        try:
            for kind, port in ports.items():
                if kind != "dead":
                    _wait_for(address, port, process)
            yield Relays(ports, process)
        finally:
            process.kill()


def _wait_for(address, port, process):
    while process.poll() is None:
        with suppress(ConnectionRefusedError), socket.create_connection((address, port)):
            return
        time.sleep(0.05)
    raise RuntimeError("The relays did not start.")


async def _sdk(address, port, kind):
    import nostr_sdk as sdk

    class Recent(sdk.WritePolicy):
        """As strfry does, and with the smallest size that a public relay is known to allow."""

        async def admit_event(self, event, socket_addr):
            if time.time() - event.created_at().as_secs() > 60 or len(event.content()) > 4096:
                return sdk.WritePolicyResult.REJECT("too old or too long")
            return sdk.WritePolicyResult.ACCEPT()

    sdk.uniffi_set_event_loop(asyncio.get_running_loop())
    builder = sdk.LocalRelayBuilder().addr(address).port(port).write_policy(Recent())
    if kind == "work":
        builder = builder.min_pow(30)
    elif kind == "login":
        builder = builder.nip42(
            sdk.LocalRelayBuilderNip42(mode=sdk.LocalRelayBuilderNip42Mode.BOTH)
        )
    elif kind == "limited":
        builder = builder.rate_limit(sdk.RateLimit(max_reqs=8, notes_per_minute=1))
    relay = builder.build()
    await relay.run()
    await asyncio.Event().wait()


async def _replaying(address, port, folder):
    import sqlalchemy
    import uvicorn
    from nostr_relay.storage import get_metadata
    from nostr_relay.web import create_app

    config = Path(folder, "config.yaml")
    config.write_text(
        f"logging:\nstorage:\n  sqlalchemy.url: sqlite+aiosqlite:///{folder}/events\n"
    )
    app = create_app(str(config))
    get_metadata().create_all(sqlalchemy.create_engine(f"sqlite:///{folder}/events"))
    await uvicorn.Server(uvicorn.Config(app, address, port, log_level="error")).serve()


async def _scripted(address, port, frames):
    """Opens a WebSocket, and answers the first thing that it hears with these frames."""

    async def serve(reader, writer):
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            key = re.search(rb"(?i)sec-websocket-key: (\S+)", await reader.readuntil(b"\r\n\r\n"))[
                1
            ]
            proof = hashlib.sha1(key + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest()
            writer.write(
                b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                b"Sec-WebSocket-Accept: %s\r\n\r\n" % base64.b64encode(proof)
            )
            await reader.read(4096)
            for frame in frames:
                size = len(frame)
                length = bytes([size]) if size < 126 else b"\x7e" + size.to_bytes(2)
                writer.write(b"\x81" + length + frame)
            await reader.read()
        writer.close()

    await (await asyncio.start_server(serve, address, port)).serve_forever()


def _start(address, kind, port, folder):
    match kind:
        case "good" | "work" | "login" | "limited":
            return _sdk(address, port, kind)
        case "replaying":
            return _replaying(address, port, folder)
        case "rubbish" | "mute":
            return _scripted(address, port, RUBBISH if kind == "rubbish" else [])
        case "dead":
            return asyncio.Event().wait()
    raise ValueError(kind)


async def main(address, folder, *wanted):
    pairs = (each.split(":") for each in wanted)
    await asyncio.gather(*(_start(address, kind, int(port), folder) for kind, port in pairs))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
