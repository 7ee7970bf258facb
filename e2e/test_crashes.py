"""What can kill the tab, Python or a canvas, and what the player sees if it does."""

import pytest
from playwright.sync_api import expect

from e2e import chromium
from e2e.accessibility import violations
from e2e.first_move import NEW_MATCH, make_a_move, wait_for_phase
from e2e.playing import ready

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
    with playwright.chromium.launch(**chromium.launch_options(playwright, whole=True)) as browser:
        page = browser.new_page(reduced_motion="reduce", service_workers="block")
        page.set_default_timeout(60_000)
        watch.follow(page.context)
        yield page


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
    def kill():
        page.evaluate("dispatchEvent(new Event('overflow'))")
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

    page.evaluate("document.documentElement.toggleAttribute('data-unsaved', true)")
    kill()
    expect(page.get_by_role("alert")).to_contain_text("were not saved")
    expect(page.get_by_role("alert")).not_to_contain_text("untouched")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert download.value.path().read_text(encoding="utf-8") == record
    page.get_by_role("button", name="Go to the home screen").click()
    wait_for_phase(page, "home")
