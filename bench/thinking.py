"""How fast the bots think, natively and in a browser, and how the page fares meanwhile.

    python -m bench.thinking [GAME ...] [--only rates|page] [--answers N]

Rates are by processor time, so load hardly changes them. What is timed by the clock needs a quiet
machine. The page is the built site, with a way in for this script added to its main.py.
"""

import argparse
import json
from pathlib import Path
from statistics import median
from time import process_time

from playwright.sync_api import sync_playwright

from bench import pace
from bench.hosting import built_site, hosted
from e2e import chromium
from game import games

WAY_IN = """
import json, js
from pyodide.ffi import create_proxy
from game.session.thinker import Thinker

scope = {}
exec(SOURCE, scope)
js.window.python = create_proxy(lambda code: json.dumps(eval(code, scope)))
untimed = Thinker.choose

async def timed(*args, **options):
    began = js.performance.now()
    js.performance.mark("think")
    step = await untimed(*args, **options)
    js.performance.mark("answer")
    js.window.answers.push(js.performance.now() - began)
    return step

Thinker.choose = timed
"""


def open_page(browser, site):
    page = browser.new_page(viewport={"width": 360, "height": 640}, service_workers="block")
    page.set_default_timeout(600_000)
    page.add_init_script("window.answers = []; localStorage.setItem('pyramidion.pace', 'brisk')")
    page.goto(f"{site}#captain")  # a screen that fetches every game
    page.wait_for_function("() => window.python && document.body.dataset.phase !== 'loading'")
    return page


def rates(run, clock, game, players):
    run(f"globals().update(made=prepare({game!r}, {players}))")
    began = clock()
    steps = run("replay(made[0])")
    between = clock()
    positions, longest = run("search(made[1])")
    searching = clock() - between
    return steps / (between - began), positions / searching, searching / pace.SAMPLES, longest


def print_rates(page, tables):
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def in_page(code):
        return json.loads(page.evaluate("code => python(code)", code))

    def page_clock():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    print("Steps and positions a second, natively and in the page; there, master's mean thinking")
    print("by the processor, and the longest stretch between two yields by the clock. Without")
    print("dice, the turns that it looks ahead too: the least, the median and the most.")
    for game, players in tables:
        native = rates(lambda code: eval(code, vars(pace)), process_time, game, players)
        steps, positions, mean, longest = rates(in_page, page_clock, game, players)
        deep = pace.depths(pace.made[1]) if games.find(game).tactics else []
        print(
            f"| {game} | {players} | {native[0]:,.0f} | {steps:,.0f} | {native[1]:,.0f} "
            f"| {positions:,.0f} | {1000 * mean:.0f} ms | {1000 * longest:.0f} ms |",
            f"{deep[0]}, {median(deep):g}, {deep[-1]} |" if deep else "",
            flush=True,
        )


def tasks_while_thinking(trace):
    """The tasks of the page's thread that began between a `think` mark and its `answer`."""
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    thread = None
    for event in events:
        if event["name"] in ("think", "answer"):
            thread = (event["pid"], event["tid"]) if event["name"] == "think" else None
        elif event["name"].endswith("RunTask") and (event["pid"], event["tid"]) == thread:
            yield event


def print_answers(page, tables, answers):
    print("Master's answers at a table: how many, the median and the slowest by the clock; then")
    print("the longest task meanwhile, by the clock and by the processor.")
    browser = page.context.browser
    for game, players in tables:
        page.evaluate("() => { location.hash = '' }")
        page.wait_for_selector("body[data-phase=home]")
        browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
        link = f"#new/{game}?seats={','.join(['master'] * players)}"
        page.evaluate("link => { answers.length = 0; location.hash = link }", link)
        done = "n => answers.length >= n || document.body.dataset.phase === 'over'"
        page.wait_for_function(done, arg=answers, polling=200)
        took = page.evaluate("() => answers")
        tasks = list(tasks_while_thinking(browser.stop_tracing()))
        stall, busy = (max((t.get(key, 0) for t in tasks), default=0) for key in ("dur", "tdur"))
        print(
            f"| {game} | {players} | {len(took)} | {median(took):.0f} ms | {max(took):.0f} ms "
            f"| {stall / 1000:.0f} ms | {busy / 1000:.0f} ms |",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=games.IDS)
    parser.add_argument("--only", choices=["rates", "page"])
    parser.add_argument("--answers", type=int, default=36)
    args = parser.parse_args()
    ends = [(game, games.find(game).players[end]) for game in args.games for end in (0, -1)]
    tables = list(dict.fromkeys(ends))

    files = dict(built_site())
    (main,) = (name for name in files if name.endswith(".py"))
    source = Path(pace.__file__).read_text(encoding="utf-8")
    files[main] += WAY_IN.replace("SOURCE", repr(source)).encode()
    with hosted(files) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.launch_options(playwright))
        if args.only != "rates":
            print_answers(page := open_page(browser, site), tables, args.answers)
            page.close()
        if args.only != "page":
            print_rates(open_page(browser, site), tables)


if __name__ == "__main__":
    main()
