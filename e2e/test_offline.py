"""Installing, playing with the server gone, and updating."""

import re

import pytest
from playwright.sync_api import expect

from e2e import chromium
from e2e.accessibility import violations
from e2e.first_move import NEW_MATCH, make_a_move, wait_for_phase
from e2e.storage import TROUBLES, trouble
from game import games
from game.cli.site.assemble import assemble
from game.cli.site.files import unzipped, zipped
from game.cli.site.server import Handler

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"
)
MAC = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.0 Safari/605.1.15"
)

UPDATE_NOW = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return worker.state;
}"""


class Unreliable(Handler):
    """Notes each request, and hangs up half-way through a file that matches `server.cut`."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so only the worker can keep a copy
        super().end_headers()

    def do_GET(self):
        self.server.asked.append(self.path)
        self.close_connection = True
        if self.server.gone:
            return
        body = self.answer()
        cut = self.server.cut and re.search(self.server.cut, self.path)
        self.wfile.write(body[: len(body) // 2] if cut else body)


@pytest.fixture
def server(build, host):
    server = host(build(), Unreliable)
    server.asked, server.cut, server.gone = [], None, False
    return server


@pytest.fixture
def page(device):
    return device(service_workers="allow")


@pytest.fixture
def next_release(parts, build):
    """A second build, with other Python, other styles and another page."""
    return build(
        parts
        | {
            "version": b"99.0",
            "app.zip": zipped(unzipped(parts["app.zip"]) | {"game/news.txt": b"New."}),
            "later/shambo.zip": zipped(unzipped(parts["later/shambo.zip"]) | {"news.txt": b"New."}),
            "styles.css": parts["styles.css"] + b"footer { order: 99 }",
        }
    )


def wait_until_ready(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def is_next_release(page):
    """Which release the page is of. It must be all of one."""
    seen = [
        "99.0" in page.text_content("#home footer"),
        page.evaluate("getComputedStyle(document.querySelector('#home footer')).order") == "99",
    ]
    assert seen[0] == seen[1]
    return seen[0]


def cached(page):
    urls = page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map((request) => new URL(request.url).pathname.slice(1));
    }""")
    return sorted(urls)


def precached(files):
    return sorted(files.keys() - {"sw.js", "_headers"})


def test_after_one_visit_everything_works_with_the_server_gone(page, server):
    page.goto(server.address)
    expect(page.locator("#app-state")).to_contain_text("Ready offline")
    assert cached(page) == precached(server.site)
    server.gone = True

    page.goto(server.address + "?from=a-chat")
    wait_until_ready(page)
    links = page.locator("#home a[href^='#']")
    for link in links.evaluate_all("links => links.map((link) => link.hash)"):
        page.click(f"#home a[href='{link}']")
        expect(page.locator("#home")).to_be_hidden()
        assert page.text_content("#notice") == "", link
        page.evaluate("location.hash = ''")
        wait_for_phase(page, "home")
    for game in games.catalogue():
        seats = ",".join(["master"] * game.players[0])
        page.evaluate(f"location.hash = '#new/{game.id}?seats={seats}'")
        two_steps = re.compile(rf"game: {game.id}\n(.+\n)+\n.+\n.+\n")
        expect(page.locator("#record")).to_have_value(two_steps)
    page.goto(server.address + "about.html")
    expect(page.locator("h1")).to_have_text("About Pyramidion")


def test_the_runtime_comes_from_the_cache_that_keeps_compiled_code(page, site):
    page.goto(site)
    wait_until_ready(page)
    served = page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const file = (await cache.keys()).find(({ url }) => url.endsWith("/pyodide.mjs"));
      await cache.put(file, new Response("the worker's copy"));
      return (await fetch(file.url)).text();
    }""")
    assert "loadPyodide" in served


def test_ready_offline_shows_only_while_it_is_true(page, server, expect_error):
    expect_error("ERR_")
    server.cut = "about.html"
    page.goto(server.address)
    page.wait_for_selector("#offline-state:empty", state="attached")
    with page.context.expect_event("request", lambda request: "about" in request.url):
        page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#offline-state")).to_be_empty()
    assert page.get_attribute("html", "data-offline") is None

    server.cut = None
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_ready(page)

    # The browser may evict a file. It is fetched again once that is possible.
    server.gone = True
    page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete("about.html", { ignoreSearch: true });
      dispatchEvent(new Event("online"));
    }""")
    expect(page.locator("html")).not_to_have_attribute("data-offline", "ready")
    expect(page.locator("#offline-state")).to_be_empty()
    server.gone = False
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_ready(page)
    assert cached(page) == precached(server.site)


def test_an_update_is_small_whole_and_offered_between_matches(
    page, server, next_release, expect_error
):
    expect_error("ERR_")
    first_release = server.site
    page.goto(server.address + NEW_MATCH)
    wait_until_ready(page)
    make_a_move(page)

    # Neither a deploy that is half done nor a download that breaks off is taken.
    server.site, server.asked = next_release | {"about.html": first_release["about.html"]}, []
    assert page.evaluate(UPDATE_NOW) == "redundant"
    server.site, server.cut = next_release, "/styles-"
    assert page.evaluate(UPDATE_NOW) == "redundant"
    expect(page.locator("#update")).to_have_count(0)

    server.cut = None
    assert page.evaluate(UPDATE_NOW) == "installed"
    changed = {path for path in next_release if next_release[path] != first_release.get(path)}
    assert {path[1:] for path in server.asked} == changed
    words = {path for path in next_release if "/words-" in path}  # which name the version
    assert len(changed - words) == 6  # the worker, the two pages, the app, a game and the styles

    # The match goes on, on the release that it began with, even through a reload.
    expect(page.locator("#update")).to_be_attached()
    expect(page.locator("#update")).to_be_hidden()
    server.gone = True
    page.reload()
    make_a_move(page)
    record, address = page.input_value("#record"), page.url
    assert not is_next_release(page)

    page.evaluate("location.hash = ''")
    expect(page.locator("#update")).to_be_visible()
    assert violations(page) == []

    # The offer promises only what is true just now.
    page.evaluate(f"() => {{ {TROUBLES} }}")
    trouble(page, "full")
    page.goto(server.address + "#settings")
    page.get_by_label("Dark").check()
    expect(page.locator("#app-news")).to_contain_text("updating would lose them")
    trouble(page, "")
    page.get_by_role("link", name="Back").click()
    expect(page.locator("#app-news")).to_contain_text("Updating keeps your matches")
    with page.expect_navigation():
        page.click("#update")
    wait_until_ready(page)
    assert is_next_release(page)
    assert cached(page) == precached(next_release)
    expect(page.locator("#update")).to_have_count(0)
    page.goto(address)
    expect(page.locator("#record")).to_have_value(record)


def test_an_update_in_one_tab_leaves_a_match_in_another_alone(page, server, next_release):
    page.goto(server.address + NEW_MATCH)
    wait_until_ready(page)
    old_files = [path for path in server.site if re.search("/(app|shambo)-", path)]
    server.site = next_release
    other = page.context.new_page()
    other.goto(server.address)
    with other.expect_navigation():
        other.click("#update")
    assert is_next_release(other)

    make_a_move(page)
    assert not is_next_release(page)
    for path in old_files:
        assert path not in next_release
        assert page.evaluate("async (path) => (await fetch(path)).ok", path)
    page.evaluate("location.hash = ''")
    with page.expect_navigation():
        page.click("#update")
    assert is_next_release(page)


def test_a_tab_with_no_offline_copy_keeps_its_games_through_an_update(device, server, next_release):
    page = device(service_workers="block")
    # Not the request's end: Chromium may report one as aborted that the page has read whole.
    with page.expect_response(lambda response: "/shambo-" in response.url):
        page.goto(server.address + NEW_MATCH)
    server.site = next_release
    page.evaluate("location.hash = '#rules/shambo'")
    expect(page.locator("#screen h1")).to_contain_text("Shambo")


def test_a_site_with_no_worker_replaces_one_that_had_it(page, server, parts):
    page.goto(server.address)
    wait_until_ready(page)
    server.site = assemble(parts | {"version": b"99.0"}, worker=False)
    page.reload()
    expect(page.locator("#home footer")).to_contain_text("99.0")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_chromium_can_install_it(playwright, site, watch, tmp_path):
    # A private window, which is what other tests get, can install nothing.
    options = chromium.launch_options(playwright, whole=True)
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as context:
        watch.follow(context)
        page = context.pages[0]
        page.goto(site)
        wait_until_ready(page)
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        expect(page.locator("#safari-advice")).to_have_count(0)

        # A headless browser has no dialog to show, so the offer is made by hand.
        page.evaluate("""dispatchEvent(Object.assign(
            new Event("beforeinstallprompt"), { prompt() { document.title = "prompted"; } }
        ))""")
        page.get_by_role("button", name="Install the app").click()
        expect(page).to_have_title("prompted")
        expect(page.locator("#install")).to_have_count(0)


@pytest.mark.parametrize(
    ("agent", "step"), [(IPHONE, "Add to Home Screen"), (MAC, "Add to Dock")], ids=["ios", "mac"]
)
def test_a_safari_tab_is_warned_and_shown_how_to_install(device, site, agent, step):
    page = device(user_agent=agent)
    page.goto(site)
    page.get_by_text("Safari may erase saved matches").click()
    expect(page.get_by_text(step)).to_be_visible()
    assert violations(page) == []

    page.add_init_script("navigator.standalone = true")
    page.reload()
    assert page.locator("#safari-advice").count() == 0
