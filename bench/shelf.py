"""How long the home screen takes to show, with few saved matches and with many.

uv run python -m bench.shelf
"""

from statistics import median

from playwright.sync_api import sync_playwright

from bench.hosting import built_site, hosted
from e2e import chromium
from e2e.storage import PUT, stored
from game import Match

VISITS = 15
VISIT = """async () => {
  const visit = (hash, phase) => new Promise((shown) => {
    new MutationObserver((_, observer) => {
      if (document.body.dataset.phase === phase) shown(observer.disconnect());
    }).observe(document.body, { attributeFilter: ["data-phase"] });
    location.hash = hash;
  });
  await visit("#settings", "settings");
  const start = performance.now();
  await visit("#", "home");
  return performance.now() - start;
}"""


def main():
    with hosted(built_site()) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.launch_options(playwright))
        page = browser.new_page(service_workers="block")
        page.goto(site)
        page.locator("body[data-phase=home]").wait_for()
        for count in (10, 1000):
            entries = {}
            for number in range(count):
                entries |= stored(f"m{number}", Match("nomids"), 1e9 + number)
            page.evaluate(PUT, entries)
            taken = median(page.evaluate(VISIT) for _ in range(VISITS))
            print(f"{count:,} matches: {taken:.0f} ms, the median of {VISITS} visits")


if __name__ == "__main__":
    main()
