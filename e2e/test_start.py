"""What a visitor sees until Python is up, and when it cannot come up."""

import functools
import gzip
import re
import threading
from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from e2e.accessibility import violations, violations_in_every_mode
from e2e.first_move import NEW_MATCH, make_a_move, wait_for_phase
from e2e.storage import PUT, stored
from game import games
from game.cli.site.files import unzipped, write_folder, zipped
from game.cli.site.server import Handler
from game.match import Match

PAGE = "index.html"
FAILED = "The download failed. Check your connection, then try again."
OFFLINE_COPY_TRIED = """async () => {
    const { installing: worker } = await navigator.serviceWorker.register("sw.js");
    while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
}"""

NOTE_THE_FIRST_OFFER = """new MutationObserver(() => {
    if (document.querySelector("button[data-offer]")) window.offered ??= performance.now();
}).observe(document, { subtree: true, childList: true })"""
ASKED_BEFORE_IT = """performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime <= offered)
    .map((entry) => new URL(entry.name).pathname.slice(1))"""


def is_wasm(path):
    return path.endswith(".wasm")


@pytest.fixture
def held_site(build, host):
    """A site that stops half-way through the runtime, until it is let go."""
    gate = threading.Event()

    class Holding(Handler):
        def do_GET(self):
            body = self.answer()
            self.wfile.write(body[: len(body) // 2])
            if is_wasm(self.path):
                gate.wait()
            self.wfile.write(body[len(body) // 2 :])

    server = host(build(), Holding)
    server.let_go = gate.set
    yield server
    gate.set()


def test_home_shows_progress_and_takes_a_choice_before_python_is_up(page, held_site):
    page.goto(held_site.address)
    large = re.compile(r"\.wasm|/(stdlib|app)-")
    sizes = [len(file) for path, file in held_site.site.items() if large.search(path)]
    arrived = 1 - max(sizes) / 2 / sum(sizes)
    page.wait_for_function(
        "want => Math.abs(document.querySelector('progress').value - want) < 0.001", arg=arrived
    )
    card = page.locator("a[href='#setup/nomids']")
    with page.expect_request(re.compile("/nomids-")):
        card.click()
    expect(card).to_contain_class("chosen")
    expect(page.locator("#loading-words")).to_have_text("Downloading… Nomids is next.")
    expect(page.locator("#no-scripts")).to_be_hidden()
    assert page.get_attribute("body", "data-phase") == "loading"
    assert violations(page) == []

    held_site.let_go()
    wait_for_phase(page, "setup")
    page.go_back()
    wait_for_phase(page, "home")
    expect(page.locator("#loading")).to_be_hidden()
    expect(page.locator(".chosen")).to_have_count(0)


def test_a_first_move_needs_only_its_own_game_and_at_most_6_mb_gzipped(page, build, host):
    files = build()
    archives = {each: next(path for path in files if f"/{each}-" in path) for each in games.IDS}
    largest = max(archives, key=lambda each: len(files[archives[each]]))
    page.add_init_script(NOTE_THE_FIRST_OFFER)
    page.goto(f"{host(files).address}#new/{largest}?seats=human,human")
    make_a_move(page)
    asked = page.evaluate(ASKED_BEFORE_IT)
    assert [path for path in asked if path in archives.values()] == [archives[largest]]
    assert not [path for path in asked if re.search("/(cover|solved|extras)-", path)]
    assert 4e6 < sum(len(gzip.compress(files[path], 6)) for path in [PAGE, *asked]) <= 6e6


def test_a_game_that_fails_to_arrive_costs_nothing_and_can_be_tried_again(page, build, host):
    good = build()
    server = host(good)
    page.goto(server.address + "#new/pharaoh?seats=human,human")
    make_a_move(page)
    saved, record = page.url, page.input_value("#record")
    page.goto(server.address + "about.html")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    server.site = {path: b"Sign in" if "/pharaoh-" in path else good[path] for path in good}
    page.goto(saved)
    wait_for_phase(page, "home")
    expect(page.locator("#notice")).to_contain_text("That game could not be downloaded")
    page.evaluate("hash => location.hash = hash", NEW_MATCH)
    make_a_move(page)
    other = page.url
    page.goto(saved)
    expect(page.locator("#notice")).to_contain_text("That game could not be downloaded")
    expect(page).to_have_url(other)
    make_a_move(page)
    page.evaluate("location.hash = '#new/chess'")
    expect(page.locator("#notice")).to_contain_text("Unknown game")

    server.site = good
    page.goto(saved)
    expect(page.locator("#record")).to_have_value(record)


def test_a_save_that_takes_other_games_to_read_still_opens(page, site):
    entries = stored("odd", Match("nomids", 2))
    # A line above the header is checked against the options of every game.
    entries["match/odd"] = entries["match/odd"].replace("pyramidion:", r"Venue: home\npyramidion:")
    page.goto(site + "about.html")
    page.evaluate(PUT, entries)
    page.goto(site + "#match/odd")
    make_a_move(page)


def test_a_reload_in_a_match_says_that_it_is_coming_back(page, held_site):
    page.goto(held_site.address + "#match/1")
    expect(page.locator("#loading-words")).to_have_text("Returning to your match…")


def test_a_reply_link_needs_nothing_that_the_page_does_not_name(page, build, host):
    files = build()
    named = {path: file for path, file in files.items() if f'"{path}"'.encode() in files[PAGE]}
    page.goto(host(named | {PAGE: files[PAGE]}).address + "#reply/anything")
    # No waiting: until the reply shows, the page is a list of games that cannot be opened.
    assert page.get_by_role("heading").all_text_contents() == ["Copy this and return"]


def test_a_download_that_stalls_offers_to_try_again(page, held_site):
    page.clock.install()
    page.goto(held_site.address)
    expect(page.locator("#loading-retry")).to_be_hidden()
    # Each piece that arrives starts the wait afresh, so time is moved on until none does.
    for _ in range(1000):
        page.clock.fast_forward(20_000)
        if page.is_visible("#loading-retry"):
            break
    expect(page.locator("#loading-words")).to_contain_text("taking longer than it should")


@pytest.mark.parametrize(
    "name", ["boot-", "core-", "pyodide.asm-", "pyodide.asm.wasm", "stdlib-", "app-", "main-"]
)
def test_a_missing_file_gets_a_plain_message(page, build, host, expect_error, name):
    expect_error("error")
    files = {path: file for path, file in build().items() if f"/{name}" not in path}
    page.goto(host(files).address)
    expect(page.locator("#loading-words")).to_have_text(FAILED)
    expect(page.locator("#loading-retry")).to_be_visible()
    expect(page.locator("#loading-progress")).to_be_hidden()


@pytest.mark.parametrize("late", ["nothing", "/pyodide.mjs"])  # which is what asks for the runtime
def test_trying_again_gets_past_a_wrong_answer_in_the_cache(page, build, host, expect_error, late):
    expect_error("error")
    good, reloaded = build(), threading.Event()

    class Holding(Handler):
        def do_GET(self):
            if self.path == "/" and self.server.site is good:
                reloaded.set()
            if self.path.endswith(late):
                reloaded.wait()
            super().do_GET()

    server = host({path: b"Sign in" if is_wasm(path) else good[path] for path in good}, Holding)
    page.goto(server.address + NEW_MATCH, wait_until="commit")
    expect(page.locator("#loading-words")).to_have_text(FAILED)
    server.site = good
    page.click("#loading-retry")
    make_a_move(page)


def test_the_runtime_is_compiled_once_and_pyscript_writes_out_no_source(page, parts, build, host):
    page.add_init_script("""for (const name of ["compileStreaming", "instantiateStreaming"]) {
        const original = WebAssembly[name];
        WebAssembly[name] = (...given) => ((window.calls ??= []).push(name), original(...given));
    }""")
    probe = b"import js, os, pyscript; js.seen = str([pyscript.__file__, *os.listdir()])\n"
    page.goto(host(build(parts | {"main.py": probe + parts["main.py"]})).address)
    wait_for_phase(page, "home")
    assert page.evaluate("calls") == ["compileStreaming"]
    assert re.fullmatch(r"\['\S+zip/pyscript/__init__.pyc', 'app.zip'\]", page.evaluate("seen"))


def test_a_runtime_that_the_browser_refuses_is_not_blamed_on_the_download(
    page, parts, build, host, expect_error
):
    expect_error("CompileError")
    page.goto(host(build(parts | {"pyodide/pyodide.asm.wasm": b"\0asm of the future"})).address)
    expect(page.locator("#loading-words")).to_contain_text("Pyramidion could not start")


def test_a_fault_in_python_is_not_an_endless_wait(page, parts, build, host, expect_error):
    expect_error("No module named 'game.web.main'")
    app = unzipped(parts["app.zip"])
    del app["game/web/main.pyc"]
    page.goto(host(build(parts | {"app.zip": zipped(app)})).address)
    expect(page.locator("#loading-words")).to_contain_text("Pyramidion could not start")
    expect(page.locator("#loading-retry")).to_be_visible()


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("CSS.supports = () => false", "too old"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_before_the_download(page, site, lack, words):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.add_init_script(lack)
    page.goto(site, wait_until="networkidle")
    expect(page.locator("#loading-words")).to_contain_text(words)
    expect(page.locator("#loading-retry")).to_be_hidden()
    assert not [url for url in asked if re.search(r"pyodide|pyscript|\.zlib", url)]


def test_it_plays_with_all_storage_blocked(page, site):
    page.add_init_script("""
        for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
          Object.defineProperty(window, name, {
            configurable: true,
            get() { throw new DOMException("Access is denied.", "SecurityError"); },
          });
        }
    """)
    page.goto(site + NEW_MATCH)
    make_a_move(page)


def test_the_chosen_theme_is_there_before_python(page, held_site):
    page.add_init_script("localStorage.setItem('pyramidion.theme', 'dark')")
    page.goto(held_site.address)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_policy_is_in_force(page, site, expect_error):
    expect_error("Content Security Policy")
    page.goto(site + "about.html")
    page.evaluate("""() => document.head.append(
        Object.assign(document.createElement("script"), { text: "window.ran = true" })
    )""")
    assert page.evaluate("'ran' in window") is False


def test_the_about_page_is_readable(device, site):
    page = device(viewport={"width": 360, "height": 640})
    page.goto(site + "about.html")
    page.get_by_text("Pyodide", exact=True).click()
    expect(page.get_by_text("Mozilla Public License Version 2.0")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations_in_every_mode(page) == []


def test_it_works_from_a_sub_path_of_a_plain_static_host(device, build, host, tmp_path):
    class Plain(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    write_folder(tmp_path / "our games/v1", build())
    server = host({}, functools.partial(Plain, directory=tmp_path))
    page = device(service_workers="allow")
    page.goto(f"{server.address}our games/v1/")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.context.set_offline(True)
    page.goto(f"{server.address}our games/v1/index.html{NEW_MATCH}")
    make_a_move(page)


def mistyping(suffix, *, strict):
    """A host that calls some files plain text, for as long as its server is `wrong`."""

    class Mistyping(Handler):
        def send_header(self, field, value):
            if field == "Content-Type" and self.path.endswith(suffix) and self.server.wrong:
                value = "text/plain"
            if strict or field != "X-Content-Type-Options":
                super().send_header(field, value)

    return Mistyping


@pytest.mark.parametrize("suffix", [".mjs", ".wasm", ".js"])
def test_a_host_that_sends_the_wrong_type_is_named_as_the_cause(
    device, build, host, expect_error, suffix
):
    expect_error("error")
    server = host(build(), mistyping(suffix, strict=False))
    server.wrong = True
    page = device(service_workers="allow")
    page.goto(server.address + NEW_MATCH)
    expect(page.locator("#loading-words")).to_contain_text(f"sends {suffix} files as text/plain")
    if suffix != ".js":
        page.evaluate(OFFLINE_COPY_TRIED)  # which must not keep the wrong type for ever
    server.wrong = False
    page.click("#loading-retry")
    make_a_move(page)


def test_a_page_whose_scripts_are_all_refused_says_so(page, build, host, expect_error):
    expect_error("error")
    server = host(build(), mistyping(".js", strict=True))
    server.wrong = True
    page.goto(server.address)
    expect(page.get_by_text("does not send .js files as JavaScript")).to_be_visible()
    expect(page.locator("#loading-words")).to_be_hidden()
