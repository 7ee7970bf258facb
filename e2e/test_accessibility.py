"""The screens of play on one device: axe-core in both themes, 200% zoom and forced colours."""

import pytest
from playwright.sync_api import expect

from e2e.accessibility import ZOOMED, violations
from e2e.playing import Pointer, offer, offers, open_record, play_once, ready, shown_match
from e2e.storage import put, stored
from game import Match
from game.games import IDS
from tests.ui.test_table import nomids

CUT_OFF = """() => [...document.querySelectorAll("[data-offer], #status")].filter((element) => {
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return !hit?.closest("[data-offer], #status") || element.scrollHeight > height + 8;
}).map((element) => element.outerHTML)"""


def screens(page, site):
    """Visit each screen in turn."""
    put(page, site, stored("saved", nomids()))
    yield "home"
    for link, phase in [
        ("setup/ominoes", "setup"),
        ("rules/ominoes", "rules"),
        ("settings", "settings"),
        ("captain", "captain"),
        ("dice/nomids", "dice"),
        ("learn/nomids", "playing"),
    ]:
        page.goto(f"{site}#{link}")
        expect(page.locator("body")).to_have_attribute("data-phase", phase)
        yield link

    open_record(page, site, nomids("roll wild"))
    yield "a wild roll"
    opener = page.get_by_role("button", name="Log, rules and settings")
    if opener.is_visible():
        opener.click()
    for tab in ("Dice", "Settings", "Rules", "Record"):
        page.get_by_role("button", name=tab, exact=True).click()
        yield tab
    page.get_by_role("button", name="Step through").click()
    yield "stepping through"

    pieces = ["red1", "red2", "green2", "yellow3", "blue3"]
    open_record(page, site, nomids(*(s for p in pieces for s in ("roll deposit", f"deposit {p}"))))
    yield "the result"


# Each moment at which a live region gains words, and those words.
LISTEN = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        const live = changes.filter(({ target }) => target.closest("[aria-live], [role=status]"));
        const added = live.flatMap(({ addedNodes }) => [...addedNodes]);
        if (added.length) heard.push(added.map((node) => node.textContent));
    }).observe(document.body, { childList: true, subtree: true });
}"""


def test_what_happened_is_heard_before_what_to_do_and_an_answer_every_time(page, site):
    announcer = page.locator("#announcer")
    page.goto(site + "#learn/nomids")
    expect(announcer).to_contain_text("Touch each as it lights up. Cadet, touch what is lit.")
    for piece in ("red1", "green2"):
        offer(page, piece).click()
    expect(announcer).to_have_text("Cadet, touch what is lit.")
    page.evaluate(LISTEN)
    offer(page, "blue3").click()
    expect(announcer).to_contain_text("roll the die")
    *_, (*_, before), last = page.evaluate("() => heard")  # the Cadet's step may share a frame
    assert before.count("Tutor took") == 3
    assert page.locator("#log p").last.evaluate("turn => turn.childNodes.length") == 1
    assert last == [
        "On your turn you roll the die, and must do what it shows. Cadet, roll the die."
    ]

    page.evaluate("() => { heard.length = 0 }")
    for _ in range(2):
        page.get_by_role("textbox", name="Step or question").fill("turn")
        page.keyboard.press("Enter")
    assert page.evaluate("() => heard") == [[page.text_content(".answer")]] * 2


def test_every_screen_passes_axe_in_both_themes(page, site):
    for name in screens(page, site):
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            assert violations(page) == [], (name, theme)


def test_every_screen_works_at_200_percent_in_forced_colours(device, site):
    page = device(**ZOOMED, forced_colors="active")
    for name in screens(page, site):
        assert violations(page) == [], name
        assert page.evaluate("() => document.documentElement.scrollWidth") == 640, name


@pytest.mark.parametrize("size", [ZOOMED, {"viewport": {"width": 320, "height": 500}}])
def test_each_game_is_played_at_200_percent_with_its_most_players(device, site, size):
    page = device(**size, forced_colors="active")
    for game in IDS:
        most = Match(game).definition.players[-1]
        open_record(page, site, Match(game, most))
        for _ in range(2):
            assert offers(page)
            assert page.evaluate(CUT_OFF) == [], game
            play_once(Pointer(page), seats=range(most))
            ready(page)
        assert shown_match(page).length >= 2
