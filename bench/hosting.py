"""The built site on a free port, for benchmarks that need a browser."""

import contextlib
import threading

from game.cli.site.assemble import assemble
from game.cli.site.server import Server
from tests.servers import NO_SERVERS


def built_site(**settings):
    return assemble(environment=NO_SERVERS | settings)


@contextlib.contextmanager
def hosted(files):
    with Server(files, "localhost", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()
