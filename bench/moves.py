"""How soon a choice shows on the player's own page, in a short match and in a very long one.

uv run python -m bench.moves [--choices 40]
"""

import argparse
import statistics

from playwright.sync_api import sync_playwright

from bench.hosting import built_site, hosted
from bench.peers import STOPWATCH
from e2e import chromium
from e2e.playing import Pointer, make, open_record, ready
from game import Match

LENGTHS = (50, 50_000)
# The caption changes as the piece is painted in its new place. The log waits until it is saved.
CAPTION = """() => void (window.moved = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => resolve(Date.now()));
  }).observe(document.querySelector(".caption"), { subtree: true, characterData: true });
}))"""


def dawdle(match):
    """A step of Pharaoh that never wins: each player moves the small piece once, and ends."""
    if not match.actors:
        return "roll 6 6"
    moved = match.step_at(match.length - 1).startswith("move")
    return "end" if moved else next(s for s in match.legal_steps() if s.startswith("move 1"))


def timed_choices(page, match, count):
    times = []
    while len(times) < count:
        ready(page)
        if not match.actors:
            Pointer(page).roll()
            ready(page)
            match.play(page.evaluate("() => record.value.slice(-9)"))
            continue
        step = dawdle(match)
        page.evaluate("() => watchLog()")
        page.evaluate(CAPTION)
        make(Pointer(page), match, match.actors[0], step)
        times.append(
            page.evaluate("async () => [(await moved) - touched, (await shown) - touched]")
        )
        match.play(step)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=40)
    count = parser.parse_args().choices
    print("Pharaoh: ms from the touch to the frame, median (90th percentile)")
    with sync_playwright() as playwright, hosted(built_site()) as site:
        browser = playwright.chromium.launch(**chromium.launch_options(playwright))
        for length in LENGTHS:
            page = browser.new_page(reduced_motion="reduce", service_workers="block")
            page.set_default_timeout(120_000)
            page.add_init_script(STOPWATCH)
            match = Match("pharaoh")
            while match.length < length:
                match.play(dawdle(match))
            open_record(page, site, match)
            for tab in ("Log", "Record"):
                page.get_by_role("button", name=tab, exact=True).click()
                times = timed_choices(page, match, count)
                moved, saved = (
                    f"{statistics.median(each):.0f} ({statistics.quantiles(each, n=10)[-1]:.0f})"
                    for each in zip(*times, strict=True)
                )
                print(f"  step {length:6,}, {tab:6} tab: shown {moved}, saved and logged {saved}")
            page.close()


if __name__ == "__main__":
    main()
