"""Every test here drives the built site, served with its real headers, in a real Chromium."""

import contextlib
import threading

import pytest
from playwright.sync_api import expect

from e2e import chromium
from e2e.watching import Watch
from game.cli.site.assemble import assemble
from game.cli.site.server import Handler, Server
from tests.servers import NO_SERVERS

# Only a failing test waits this long, and a busy machine may need it.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

DEFAULTS = {"reduced_motion": "reduce", "service_workers": "block"}


@pytest.fixture(scope="session")
def build(parts):
    """Assembles a site, which names no relay, STUN or TURN server unless the test sets one."""
    return lambda parts=parts, **settings: assemble(parts, NO_SERVERS | settings)


@pytest.fixture(scope="session")
def host():
    """Serves a site on a free port, and returns the server."""
    with contextlib.ExitStack() as servers:

        def host(files, handler=Handler):
            server = servers.enter_context(Server(files, "localhost", 0, handler))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            servers.callback(server.shutdown)
            return server

        yield host


@pytest.fixture(scope="session")
def site(build, host):
    """The site's address, with its closing slash."""
    return host(build()).address


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    headed = not browser_type_launch_args.get("headless", True)
    options = chromium.launch_options(playwright, chromium.UNOPTIMISED, whole=headed)
    return browser_type_launch_args | options


@pytest.fixture(scope="session")
def browser_context_args():
    """Replaces the plug-in's, which would mistake our `device` for its own."""
    return {}


@pytest.fixture
def watch():
    """Fails the test on any console error, page error or request to another origin."""
    watch = Watch()
    yield watch
    assert not watch.unexpected(), "\n".join(watch.unexpected())


@pytest.fixture
def expect_error(watch):
    """Declares that errors which match a pattern are part of this test."""
    return watch.expected.append


@pytest.fixture
def device(new_context, watch):
    """Opens a page that shares nothing with the others. It takes Playwright's context options."""

    def device(**options):
        context = new_context(**DEFAULTS | options)
        context.set_default_timeout(PATIENCE_MS)
        watch.follow(context)
        return context.new_page()

    return device


@pytest.fixture
def page(device):
    return device()


@pytest.fixture
def context(page):
    return page.context
