"""Trials that take minutes, or need root. No file here is named test_*, so each runs by name."""

import threading
from contextlib import ExitStack

import pytest

from e2e import chromium
from e2e.slow.namespaces import SERVER, Network, inside, launcher
from e2e.slow.phones import open_page
from game.cli.site.server import Server


@pytest.fixture
def network():
    with Network() as network:
        yield network


@pytest.fixture
def serve(network, build):
    """Serves a site to the network over plain HTTP, and returns its address."""
    with ExitStack() as servers:

        def serve(**settings):
            with inside(network.hub):
                server = servers.enter_context(Server(build(**settings), SERVER, 0))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            servers.callback(server.shutdown)
            return server.address

        yield serve


@pytest.fixture
def chromium_on(network, playwright, watch, tmp_path):
    """Opens a page on a host, as a player would have it: no camera, and no loopback flag."""
    with ExitStack() as browsers:

        def chromium_on(host, *more):
            flags = [flag for flag in chromium.FLAGS if "loopback" not in flag] + [*more]
            program = launcher(host, chromium.find(playwright, chromium.NAMES), tmp_path)
            browser = playwright.chromium.launch(executable_path=program, args=flags)
            return open_page(browsers.enter_context(browser), watch, {})

        yield chromium_on


@pytest.fixture(autouse=True)
def _own_server(expect_error):
    expect_error(f"another origin: http://{SERVER}:")
