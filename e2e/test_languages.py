"""The browser's language, and a change of it, with the pseudo-language standing in for Dutch."""

import re

from playwright.sync_api import expect

from e2e.first_move import make_a_move
from game import games
from tests.pseudo import accented, pseudo_file, unmarked

TITLES = ["Pyramidion", *(game.title for game in games.catalogue())]
WORDS = """(root) => {
  const labelled = [...root.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
  const copy = root.cloneNode(true);
  copy.querySelectorAll("[translate=no], noscript").forEach((each) => each.remove());
  return [copy.textContent, ...labelled].join(" ");
}"""


def english_in(page, selector, allowed=()):
    return unmarked(page.locator(selector).evaluate(WORDS), [*TITLES, *allowed])


def test_the_page_speaks_the_browsers_language_until_settings_changes_it(
    parts, build, host, device
):
    file = pseudo_file("nl")
    site = host(build(parts | {"languages/nl.json": file, "languages/it.json": file})).address
    page = device(viewport={"width": 1280, "height": 800}, service_workers="allow")
    preferred = "['tlh', 'nl-BE', 'en']"
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {preferred}}})")
    html = page.locator("html")

    # These two pages have no Python.
    page.goto(f"{site}about.html")
    expect(html).to_have_attribute("lang", "nl")
    makers = [name for game in games.catalogue() for name in (game.designer, game.publisher)]
    assert not english_in(page, "main", filter(None, makers))
    page.goto(f"{site}#reply/x")
    expect(page.locator("#screen h1")).to_have_text(accented("Copy this and return"))
    assert not english_in(page, "#home") + english_in(page, "#screen")

    page.goto("about:blank")
    page.goto(f"{site}#new/pharaoh?seats=human,human")
    make_a_move(page)
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert set(re.findall(r"/(?:words|messages)-(\w+)-", " ".join(fetched))) == {"nl"}
    expect(page.locator("#log")).to_contain_text(accented("rolled")[1:-1])
    expect(page.locator("#offline-state")).to_have_text(accented("Ready offline"))
    page.fill(".log-tab input", accented("steps, moves").partition(",")[0])
    page.press(".log-tab input", "Enter")
    expect(page.locator(".answer [lang=en]").first).to_have_text(re.compile("^(move|end)"))

    page.get_by_role("button", name=accented("Settings"), exact=True).click()
    page.get_by_role("combobox", name=accented("Language")).select_option("en")
    expect(html).to_have_attribute("lang", "en")
    expect(page.locator("#log")).to_contain_text("Player 1 rolled")
    assert "⟦" not in page.locator("body").evaluate(WORDS)

    # A language that this page has never fetched is there offline, and is kept.
    page.context.set_offline(True)
    page.get_by_role("combobox", name="Language").select_option("it")
    expect(html).to_have_attribute("lang", "it")
    page.get_by_role("link", name=accented("Leave the table")).click()
    expect(page.locator("body")).to_have_attribute("data-phase", "home")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-phase", "home")
    expect(html).to_have_attribute("lang", "it")
    months = "gen|feb|mar|apr|mag|giu|lug|ago|set|ott|nov|dic"
    expect(page.locator("main")).to_contain_text(re.compile(rf"\d+ ({months}) 20\d\d"))
