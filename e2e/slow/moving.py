"""Players whose addresses change in the middle of a match, with the site on plain HTTP."""

import time
from contextlib import ExitStack

from e2e import relays
from e2e.one_link import Traffic, join, open_table
from e2e.slow.namespaces import SERVER, inside
from e2e.slow.phones import play_on

# A site may name a relay with no TLS only on loopback, so that address is led to the server.
TO_THE_RELAY = f"--host-resolver-rules=MAP 127.0.0.1 {SERVER}"


def test_a_change_of_address_needs_no_touch(network, serve, chromium_on, expect_error):
    expect_error("WebSocket connection to .* failed")
    hosts = network.host(10), network.host(20)
    pages = ann, bo = [chromium_on(host, TO_THE_RELAY) for host in hosts]
    traffic = Traffic(*pages)
    with ExitStack() as stack:
        with inside(network.hub):
            pool = stack.enter_context(relays.running("good", address=SERVER))
        ann.goto(
            serve(PYRAMIDION_RELAYS=pool.setting) + "#new/nomids?seats=human,remote&reach=link"
        )
        assert not ann.evaluate("() => isSecureContext")
        join(bo, open_table(ann))
        play_on(pages, 4)
        # A link may follow one end by itself. If both move, only the relay can bring them together.
        for moves in {1: 21}, {0: 12, 1: 22}:
            for player, number in moves.items():
                network.move(hosts[player], number)
            began, before = time.monotonic(), traffic.events.total()
            play_on(pages, 4)
            took, events = time.monotonic() - began, traffic.events.total() - before
            print(f"{len(moves)} moved, and play went on within {took:.1f} s, for {events} events")
        assert 0 < events <= 8
