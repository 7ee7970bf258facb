"""How long home and the page of records take to show, with few saved matches and with many.

uv run python -m bench.shelf
"""

import time
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from bench.hosting import built_site, hosted
from e2e import chromium
from e2e.storage import PUT
from game import Match
from game.library.lines import entries_for
from game.library.saved import Saved, Summary
from game.match.seats import LEVELS

VISITS = 15
VISIT = """async ([hash, phase]) => {
  const visit = (hash, phase) => new Promise((shown) => {
    new MutationObserver((_, observer) => {
      if (document.body.dataset.phase === phase) shown(observer.disconnect());
    }).observe(document.body, { attributeFilter: ["data-phase"] });
    location.hash = hash;
  });
  await visit("#settings", "settings");
  const start = performance.now();
  await visit(hash, phase);
  return performance.now() - start;
}"""
PEOPLE = ["", "Ada", "Bo", "Cleo", "Dev", "Eli"]


def finished(game, players, random):
    match = Match(game, players)
    while match.winners is None:
        match.play(random.choice(match.legal_steps()))
    return match


def shelf(count, *, old=False):
    """Finished matches of two games, among six people and the bots. `old` is as 0.1 kept them."""
    random, entries = Random(1), {}
    kinds = [(game, players) for game in ("nomids", "treehouse") for players in (2, 3, 4)]
    matches = [finished(*kind, random) for kind in kinds * 5]
    for number in range(count):
        match = random.choice(matches)
        seats = ["human", *random.choices(["human", "human", *LEVELS], k=match.players - 1)]
        people = zip(random.sample(PEOPLE, match.players), seats, strict=True)
        match = match.renamed([name if seat == "human" else "" for name, seat in people])
        summary = Summary.of(match, seats, 1e9 + number)
        saved = Saved(summary._replace(up=None) if old else summary, str(match), False)
        entries |= entries_for(f"m{number}", str(saved))
    return entries


def main():
    with hosted(built_site()) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.launch_options(playwright))
        page = browser.new_page(service_workers="block")
        page.goto(site)
        page.locator("body[data-phase=home]").wait_for()
        for count in (10, 1000):
            page.evaluate(PUT, shelf(count))
            for address, phase in ("#", "home"), ("#records", "records"):
                taken = median(page.evaluate(VISIT, [address, phase]) for _ in range(VISITS))
                print(f"{phase}, {count:,} matches: {taken:.0f} ms, the median of {VISITS} visits")

        page.evaluate(PUT, shelf(1000, old=True))
        shown, start = page.evaluate(VISIT, ["#records", "records"]), time.perf_counter()
        page.get_by_text("Worked out from").wait_for(timeout=300_000)
        counted = time.perf_counter() - start
        print(f"records, 1,000 of version 0.1: {shown:.0f} ms, and counted once in {counted:.1f} s")


if __name__ == "__main__":
    main()
