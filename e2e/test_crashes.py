"""What can kill the tab, Python or a canvas, and what the player sees if it does."""

import pytest
from playwright.sync_api import expect

from e2e import chromium
from e2e.accessibility import violations
from e2e.first_move import NEW_MATCH, make_a_move, wait_for_phase
from e2e.playing import open_record, ready
from game.match.link import pack

# Canvases then live in the graphics process, as a player's do, even on a machine with no GPU.
WITH_A_GPU = ["--use-angle=swiftshader", "--ignore-gpu-blocklist"]
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Version/18.3 Safari/604.1"
# Notes each module that declares a struct or an array, or tests a reference's type (0xfb).
# Only the runtime is streamed. The rest are a few bytes each, which Pyodide makes as it starts.
SMALL_MODULES = """
    window.collected = [];
    const note = (source) => {
        const bytes = new Uint8Array(source.buffer ?? source);
        if (bytes.includes(0xfb)) collected.push(bytes.length);
    };
    const spy = { apply(target, self, given) { note(given[0]); return target(...given); },
                  construct(target, given) { note(given[0]); return new target(...given); } };
    WebAssembly.compile = new Proxy(WebAssembly.compile, spy);
    WebAssembly.Module = new Proxy(WebAssembly.Module, spy);"""
# Overflows JavaScript's stack from inside the interpreter, which Pyodide does not survive.
FATAL = b"""
import json, js, pyodide.ffi
js.addEventListener("overflow", pyodide.ffi.create_proxy(lambda _: json.loads("[" * 200_000)))
"""


@pytest.fixture
def own_page(playwright, watch):
    """A page in a whole Chromium of its own, since these tests disturb all of a browser."""
    options = chromium.launch_options(playwright, *WITH_A_GPU, whole=True)
    with playwright.chromium.launch(**options) as browser:
        context = browser.new_context(reduced_motion="reduce", service_workers="block")
        context.set_default_timeout(60_000)
        watch.follow(context)
        yield context.new_page()


def test_it_plays_while_chromium_samples_the_heap(own_page, site):
    own_page.goto(site + "about.html")
    assert own_page.evaluate("'Suspending' in WebAssembly"), "this Chromium cannot switch stacks"
    own_page.goto(site + NEW_MATCH, wait_until="commit")
    session = own_page.context.new_cdp_session(own_page)
    session.send("Memory.startSampling", {"samplingInterval": 20_000})
    ready(own_page)
    make_a_move(own_page)
    assert session.send("Memory.getSamplingProfile")["profile"]["samples"]


def test_an_iphone_is_spared_the_garbage_collection_that_crashes_it(device, site):
    desktop, iphone = device(), device(user_agent=IPHONE)
    for page in desktop, iphone:
        page.add_init_script(SMALL_MODULES)
        page.goto(site + NEW_MATCH)
        make_a_move(page)
    assert desktop.evaluate("collected"), "the test no longer sees Pyodide's modules"
    assert iphone.evaluate("collected") == []


def test_a_dead_interpreter_is_owned_up_to_and_the_match_comes_back(
    page, parts, build, host, expect_error
):
    def kill(first=""):
        page.evaluate(f"{first}; dispatchEvent(new Event('overflow'))")
        expect(page.get_by_role("alert")).to_contain_text("Pyramidion has stopped")
        expect(page.get_by_role("button")).to_have_text(["Reload", "Go to the home screen"])
        expect(page.locator(".stage")).to_be_hidden()

    expect_error("error")
    page.goto(host(build(parts | {"main.py": parts["main.py"] + FATAL})).address + NEW_MATCH)
    make_a_move(page)
    ready(page)
    record = page.input_value("#record")
    kill()
    expect(page.get_by_role("alert")).to_contain_text("saved matches are untouched")
    assert violations(page) == []
    page.get_by_role("button", name="Reload").click()
    ready(page)
    expect(page.locator("#record")).to_have_value(record)

    # In the same task, since any redraw in between would take the mark off again.
    kill(first="document.documentElement.toggleAttribute('data-unsaved', true)")
    expect(page.get_by_role("alert")).to_contain_text("were not saved")
    expect(page.get_by_role("alert")).not_to_contain_text("untouched")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert download.value.path().read_text(encoding="utf-8") == record
    page.get_by_role("button", name="Go to the home screen").click()
    wait_for_phase(page, "home")


def test_links_that_are_too_deep_or_too_large_are_refused_and_python_lives(page, site):
    for fragment, cause in [
        (f"#captain/{pack('[' * 50_000)}", "nested"),
        (f"#replay/{pack('a' * 30_000_000)}", "more than"),
    ]:
        page.goto(site + fragment)
        expect(page.locator("#notice")).to_contain_text(cause)
    page.goto(site + NEW_MATCH)
    make_a_move(page)


NOTE_WIPES = 'addEventListener("contextrestored", ({ target }) => { target.wiped = true; }, true)'
ALL_WIPED = '() => [...document.querySelectorAll("canvas")].every((canvas) => canvas.wiped)'
# How much of each canvas is painted. It reads a copy, since reading takes a canvas off the GPU.
INK = """() => [...document.querySelectorAll("canvas")].map((canvas) => {
    const copy = new OffscreenCanvas(64, 64).getContext("2d");
    copy.drawImage(canvas, 0, 0, 64, 64);
    return copy.getImageData(0, 0, 64, 64).data.reduce((sum, value) => sum + value);
})"""
AS_BEFORE = f"before => ({INK})().every((ink, n) => Math.abs(ink / before[n] - 1) < 0.01)"
SETTLED = """async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
}"""


def test_every_canvas_repaints_when_the_graphics_process_restarts(own_page, site):
    def ink(page):
        page.evaluate(SETTLED)
        return page.evaluate(INK)

    table, rules = own_page, own_page.context.new_page()
    table.context.add_init_script(NOTE_WIPES)
    rules.goto(site + "#rules/nomids")
    rules.locator("canvas").first.wait_for()
    open_record(table, site, "game: shambo\nplayers: 3\n\nchallenge p3\n")
    table.locator("button[data-offer] canvas").first.wait_for()
    before = {page: ink(page) for page in (table, rules)}

    table.context.browser.new_browser_cdp_session().send("Browser.crashGpuProcess")
    for page, painted in before.items():
        assert len(painted) > 1
        assert all(painted)
        page.wait_for_function(ALL_WIPED)
        page.wait_for_function(AS_BEFORE, arg=painted, polling=500)  # reading back is slow
