"""From Join to the lobby, and from a reload back to a seat, through a relay on this machine.

uv run python -m bench.joining [--rounds 5]
"""

import argparse
import statistics

from playwright.sync_api import sync_playwright

from bench.hosting import built_site, hosted
from e2e import chromium, relays
from e2e.one_link import open_table
from e2e.sharing import phone

STOPWATCH = """
addEventListener("pointerup", () => { window.touched = performance.now(); }, true);
const drawn = (holds) => new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!holds()) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now()));
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
});
window.inLobby = drawn(() => document.querySelector("#others .linked"));
window.inSeat = drawn(() =>
  document.body?.dataset.phase === "playing" && !document.body.textContent.includes("away"));
"""
# Python starts once its runtime has arrived, so this counts the whole of its start.
RUNTIME_ARRIVED = """() => performance.getEntriesByType("resource")
  .find(({ name }) => name.endsWith(".wasm")).responseEnd"""


def measure(host, guest, site, rounds):
    joins, returns, reloads = [], [], []
    host.goto(site + "#lobby?game=nomids")
    link = open_table(host)
    for number in range(rounds):
        page = guest()
        page.goto(link)
        page.click("#join")
        joins.append(page.evaluate("async () => await inLobby - touched"))
        if number < rounds - 1:
            page.context.close()
    # Those who have closed their pages would be dealt in until they are known to be away.
    host.wait_for_function("() => document.querySelectorAll('#others .linked').length === 1")
    host.click("#start")
    page.wait_for_selector("body[data-phase=playing]")
    for _ in range(rounds):
        page.reload()
        reloads.append(page.evaluate("() => inSeat"))
        returns.append(reloads[-1] - page.evaluate(RUNTIME_ARRIVED))
    return {
        "Join to the lobby (aim 2,000)": joins,
        "Python starting to a seat, with the other player there (aim 3,000)": returns,
        "reload to the same": reloads,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with (
        relays.running("good") as pool,
        sync_playwright() as playwright,
        hosted(built_site(PYRAMIDION_RELAYS=pool.setting)) as site,
    ):
        browser = playwright.chromium.launch(**chromium.launch_options(playwright))

        def device(**options):
            context = browser.new_context(
                reduced_motion="reduce", service_workers="block", **options
            )
            context.set_default_timeout(120_000)
            context.add_init_script(STOPWATCH)
            return context.new_page()

        times = measure(phone(device, "Ann"), lambda: phone(device, "Bo"), site, rounds)
    print(f"Milliseconds, median (slowest) of {rounds}")
    for name, each in times.items():
        print(f"  {statistics.median(each):6,.0f} ({max(each):,.0f})  {name}")


if __name__ == "__main__":
    main()
