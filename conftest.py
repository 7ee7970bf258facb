import gc
import os

import pytest
from filelock import FileLock

from game.cli.site import parts as site_parts
from game.cli.site.node import ROOT
from tests.servers import NO_SERVERS


def pytest_configure():
    """At its usual rate, collecting garbage takes a tenth of the native tests' time."""
    gc.set_threshold(20_000)


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a browser test spends some of its time waiting."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(scope="session", autouse=True)
def _no_servers():
    """For whatever builds a site by the environment's settings, in this process or another."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in NO_SERVERS.items():
            patch.setenv(name, value)
        yield


@pytest.fixture(scope="session")
def parts():
    """The parts of the site. One worker makes them, and the rest find them in the build's cache."""
    with FileLock(ROOT / ".parts.lock"):
        return site_parts.make()
