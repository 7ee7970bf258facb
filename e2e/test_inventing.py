"""An inventor's game in the page, served as `pyramidion serve --game` serves it."""

import re
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import playing
from e2e.accessibility import violations
from e2e.sharing import gather, phone, play
from game import games
from game.cli import new
from game.cli.outside_imports import BUILT_IN
from game.cli.outside_site import LiveSite, site_with
from game.cli.site.parts import without_our_games

SOURCE = new.source("mine")


def line_with(text):
    return SOURCE[: SOURCE.index(text)].count("\n") + 1


@pytest.fixture
def serve(parts, host, tmp_path, monkeypatch):
    """Serves a game's source, and returns the address and the file."""
    monkeypatch.setattr(games, "_outside", {})
    stop = threading.Event()

    def serve(source):
        file = tmp_path / "mine.py"
        file.write_text(source, "utf-8")
        live = LiveSite([file], parts)
        threading.Thread(target=live.follow, args=[stop], daemon=True).start()
        return host(live.files).address, file

    yield serve
    stop.set()


def test_a_match_follows_the_file_through_mistakes_and_changes(serve, page, expect_error):
    address, file = serve(SOURCE)
    notice, record = page.locator("#notice"), page.locator("#record")

    def save(old, new):
        assert old in SOURCE
        with page.expect_event("load"):
            draft = file.with_suffix(".new")
            draft.write_text(SOURCE.replace(old, new), "utf-8")
            draft.replace(file)

    playing.start(page, address, "x-mine?seats=human,human")
    for touch in ("red1-3", "c3", "cyan2-3", "d4", "red3-3", "b2"):
        playing.offer(page, touch).click()
    expect(page.locator("#log")).to_contain_text("Player 1 put a large pyramid on b2.")

    save("def due(self):", "def due(self)")
    expect(notice).to_contain_text(f"mine.py, line {line_with('def due')}: SyntaxError")

    expect_error("NameError|mine.py")
    save("Tile(n % 2", "Tile(m % 2")
    expect(notice).to_contain_text(f"mine.py, line {line_with('Tile(n % 2')}: NameError")

    save("in self.landings() for", 'in self.landings() if square != "b2" for')
    expect(notice).to_contain_text("step 3, “place 3 b2”, is no longer legal")
    expect(record).to_have_value(re.compile("\n\nplace 1 c3\nplace 2 d4\n$"))
    playing.offer(page, "red3-3").click()
    assert set(playing.offers(page)) == {"b4", "d2"}

    # Under a new version of the rules, a saved match goes on by the one that it began with.
    second = "rules=2, earlier=GAME, start=lambda players: Position(((1, 'c3'),))"
    save("# fmt: skip\n", f"\nimport dataclasses\nGAME = dataclasses.replace(GAME, {second})\n")
    expect(record).to_have_value(re.compile("rules: 1\n.*\nplace 1 c3\nplace 2 d4\n", re.DOTALL))
    playing.start(page, address, "x-mine?seats=human,human")
    expect(record).to_have_value(re.compile("rules: 2\n"))


def test_the_example_is_found_at_home_and_played_to_its_end_against_bots(serve, page):
    source = (Path(__file__).parents[1] / "examples/bazaar.py").read_text("utf-8")
    # What `check` allows must really be there, whether compiled in or added to the library.
    imports = ", ".join([*BUILT_IN, "fractions", "statistics"])
    address, _ = serve(f"{source}\nimport {imports}\n")
    playing.prefer(page, pace="instant")
    page.goto(address)
    expect(page.locator("a[href^='#setup/']").first).to_contain_text("Bazaar")
    page.get_by_role("link", name=re.compile("^Bazaar")).click()
    expect(page.locator("body")).to_have_attribute("data-phase", "setup")

    playing.start(page, address, "x-bazaar?seats=human,easy,easy&target=12")
    assert violations(page) == []
    match = playing.play_to_the_end(playing.Pointer(page), level="easy")
    match = playing.as_told(match, "human,easy,easy")
    assert max(match.position.coins) >= 12
    expect(page.locator("#log")).to_contain_text(match.words_at(match.length - 1))


def test_two_devices_play_the_game_on_a_site_of_only_the_inventors(
    parts, host, device, tmp_path, monkeypatch
):
    monkeypatch.setattr(games, "_outside", {})
    files = [tmp_path / "other.py", tmp_path / "mine.py"]
    for file in files:
        file.write_text(new.source(file.stem), "utf-8")
    pages = {name: phone(device, name) for name in ("Ann", "Bo")}
    address = host(site_with(files, without_our_games(parts))).address
    gather(address, "x-mine", pages)
    match = play(pages, others="random")
    assert match.game == "x-mine"
    for page in pages.values():
        expect(page.locator("#status")).to_have_text(match.outcome())
        expect(page.locator("#record")).to_have_value(str(match))
    page.goto(address + "#new/nomids")
    expect(page.locator("#notice")).to_contain_text("The games are x-other and x-mine.")
