"""How soon a step shows on another device, and how many bytes a step takes as a match grows.

uv run python -m bench.peers [--steps 200]
"""

import argparse
import statistics
from collections import defaultdict

from playwright.sync_api import expect, sync_playwright

from bench.hosting import built_site, hosted
from e2e import chromium
from e2e.playing import Pointer, make, ready
from e2e.sharing import gather, in_step, phone
from game.bots import choose
from game.core import Roll
from tests.net.network import Network

# A step has been shown once it is painted and in the log. Pages on one machine share Date's clock.
STOPWATCH = """
addEventListener("pointerup", () => { window.touched = Date.now(); }, true);
window.watchLog = () => {
  window.shown = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => resolve(Date.now())); // which follows the painter's callback
    }).observe(document.querySelector("#log"), { childList: true });
  });
};
"""


def timed_step(pages, match):
    """Milliseconds from the last touch until the step shows here, and on the other device."""
    (seat,) = match.movers
    here = pages[match.names[seat]]
    (there,) = (page for page in pages.values() if page is not here)
    ready(here)
    step = None if isinstance(match.due, Roll) else choose(match, level="easy", effort=20)
    for page in (here, there):
        page.evaluate("() => watchLog()")
    if step:
        make(Pointer(here), match, seat, step)
    else:
        Pointer(here).roll()
    shown = [page.evaluate("() => window.shown") for page in (here, there)]
    touched = here.evaluate("() => window.touched")
    return [moment - touched for moment in shown]


def latency(steps):
    times = defaultdict(list)
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright, hosted(built_site()) as address:
        browser = playwright.chromium.launch(**chromium.launch_options(playwright))

        def device(**options):
            context = browser.new_context(
                reduced_motion="reduce", service_workers="block", **options
            )
            context.set_default_timeout(120_000)
            context.add_init_script(STOPWATCH)
            return context.new_page()

        pages = {name: phone(device, name) for name in ("Ann", "Bo")}
        gather(address, "ominoes", pages)
        while (match := in_step(pages, pages["Ann"])).length < steps and match.winners is None:
            kind = "roll" if isinstance(match.due, Roll) else "choice"
            times[kind].append(timed_step(pages, match))
    print("Ominoes on two pages: ms from the touch, median (90th percentile)")
    for kind, pairs in times.items():
        here, there = (
            f"{statistics.median(column):.0f} ({statistics.quantiles(column, n=10)[-1]:.0f})"
            for column in zip(*pairs, strict=True)
        )
        print(f"  {len(pairs):3} of {kind:6}  own device {here:10} other device {there}")


def bytes_a_step(game, devices, window=200, windows=5):
    """All that every device sends, in the first seeded random match that lasts long enough."""
    for seed in range(100):
        network = Network(devices, seed)
        network.gather()
        network.start(game)
        network.run(5)
        spent = []
        for number in range(1, windows + 1):
            before = network.bytes
            network.play(number * window)
            spent.append((network.bytes - before) / window)
        if network.nodes[0].table.match.winners is None:
            figures = " ".join(f"{size:6.0f}" for size in spent)
            print(
                f"  {game:9} {devices:2} devices {figures}   last/first {spent[-1] / spent[0]:.2f}"
            )
            return


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200)
    arguments = parser.parse_args()
    print("Bytes a step over all links, heartbeats included, in each 200 of the first 1,000 steps")
    for game, devices in [("pharaoh", 2), ("pharaoh", 4), ("shambo", 10)]:
        bytes_a_step(game, devices)
    latency(arguments.steps)


if __name__ == "__main__":
    main()
