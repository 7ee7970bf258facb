"""From navigation to a table that takes a move, against a stock PyScript page that prints a line.

uv run python -m bench.start [--rounds 5] [--slowdown 1 4] [--language de]
"""

import argparse
import gzip
import statistics
import tempfile
from collections import defaultdict

from playwright.sync_api import sync_playwright

from bench.hosting import built_site, hosted
from e2e import chromium
from game.cli.site.files import read_folder, under
from game.cli.site.node import PACKAGES

STOCK_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="static/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./static/pyodide/pyodide.mjs"}'>
print("one line")
</script>
"""

# The stock page is done when it prints. Ours is done once a frame with an offer has been drawn.
STOPWATCH = """
window.finished = new Promise((resolve) => {
  const stop = () => resolve(performance.now());
  console.log = (text) => text === "one line" && stop();
  new MutationObserver((_, observer) => {
    if (!document.querySelector("button[data-offer]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(stop));
  }).observe(document, { subtree: true, childList: true, attributes: true });
});
"""


def stock_site():
    return {
        "index.html": STOCK_PAGE,
        "_headers": b"/static/*\n  Cache-Control: public, max-age=31536000, immutable\n",
        **under("static/pyscript", read_folder(PACKAGES / "@pyscript/core/dist", "*.js")),
        **under("static/pyodide", read_folder(PACKAGES / "pyodide")),
    }


def visit(playwright, profile, address, language, slowdown):
    """Seconds until the page is done, and the addresses that it had asked for by then."""
    options = chromium.launch_options(playwright, whole=True)
    with playwright.chromium.launch_persistent_context(
        profile, locale=language, **options
    ) as browser:
        browser.set_default_timeout(300_000)
        page = browser.pages[0]
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(1500)  # a browser is busy with itself at first
        browser.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.goto(address, wait_until="commit")
        took = page.evaluate("finished")
        entries = page.evaluate("performance.getEntriesByType('resource').map(e => e.toJSON())")
        if "#" in address:
            spoken = page.get_attribute("html", "lang")
            assert language.startswith(spoken), f"The site has no {language}."
            make_a_move(page)
            page.wait_for_selector("html[data-offline=ready]", state="attached")
        return took / 1000, {entry["name"] for entry in entries if entry["startTime"] <= took}


def make_a_move(page):
    before = page.input_value("#record")
    while page.input_value("#record") == before:
        page.locator("button[data-offer]").first.click()


def gzipped(files, paths):
    return sum(len(gzip.compress(files[path], 6)) for path in paths if path in files) / 1e6


def compare(times, slowdowns, **titles):
    """A table of the second of two pages against the first."""
    print(f"| processor | visit | {' | '.join(titles.values())} | ratio (range) |")
    print("| --- " * 5 + "|")
    for slowdown in slowdowns:
        for kind in "first", "repeat":
            theirs, mine = (times[slowdown, kind, name] for name in titles)
            ratios = [a / b for a, b in zip(mine, theirs, strict=True)]
            print(
                f"| {f'{slowdown}× slower' if slowdown > 1 else 'normal'} | {kind} "
                f"| {statistics.median(theirs):.2f} s | {statistics.median(mine):.2f} s "
                f"| {statistics.median(ratios):.2f} ({min(ratios):.2f}–{max(ratios):.2f}) |"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--slowdown", type=int, nargs="+", default=[1, 4])
    parser.add_argument("--link", default="#new/nomids?seats=human,easy")
    parser.add_argument("--language", help="also time a browser that prefers this language")
    arguments = parser.parse_args()

    ours, stock = built_site(), stock_site()
    files = ours | under("stock", stock)
    files["_headers"] = (
        ours["_headers"].replace(b"/*\n", b"/\n", 1) + b"/stock" + stock["_headers"]
    )  # the stock page cannot run under our policy
    times, needed = defaultdict(list), {}
    with hosted(files) as site, sync_playwright() as playwright:
        pages = {"stock": (f"{site}stock/", "en"), "ours": (site + arguments.link, "en")}
        if arguments.language:
            pages["translated"] = site + arguments.link, arguments.language
        for slowdown in arguments.slowdown * arguments.rounds:
            for name, (address, language) in pages.items():
                with tempfile.TemporaryDirectory() as profile:
                    for kind in "first", "repeat":  # the browser restarts in between
                        took, fetched = visit(playwright, profile, address, language, slowdown)
                        times[slowdown, kind, name].append(took)
                        needed.setdefault(name, {url.removeprefix(site) for url in fetched})

    print(f"Medians of {arguments.rounds} rounds. The targets are 0.5, and 0.4 on a repeat.\n")
    compare(times, arguments.slowdown, stock="stock page", ours="Pyramidion")
    print(
        f"\nGzipped: {gzipped(files, ['index.html', *needed['ours']]):.2f} MB to the first move, "
        f"{gzipped(ours, ours):.2f} MB in all; "
        f"the stock page, {gzipped(files, needed['stock']):.2f} MB."
    )
    if arguments.language:
        size = gzipped(files, ["index.html", *needed["translated"]])
        print(f"\nIn {arguments.language}, {size:.2f} MB to the first move. The target is 1.1.\n")
        compare(times, arguments.slowdown, ours="English", translated=arguments.language)


if __name__ == "__main__":
    main()
