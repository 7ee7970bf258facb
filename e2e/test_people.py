"""What only a browser can show of home, faces, the result and the records."""

from playwright.sync_api import expect

from e2e.accessibility import violations
from e2e.playing import Pointer, make, open_record
from e2e.storage import home, put, stored
from game import Match, games
from tests.ui.finished import finished

PHONE = {"width": 360, "height": 640}
ANIMATIONS = "() => document.querySelector('.bar').getAnimations({ subtree: true }).length"


def test_home_narrows_the_games_and_keeps_its_cards_still_under_waiting_matches(device, site):
    page = device(viewport=PHONE)
    home(page, site)
    titles, first = page.locator("#games h2:visible"), page.locator(".card").first
    place = first.bounding_box()["y"]
    put(page, site, stored("a", Match("nomids")) | stored("b", Match("pharaoh")))
    assert page.locator("a[href^='#match/']").bounding_box()["y"] < place
    assert first.bounding_box()["y"] == place
    expect(page.locator("#home a[href='#lobby']")).to_be_in_viewport(ratio=1)
    expect(first.get_by_text("Play", exact=True)).to_be_in_viewport(ratio=1)

    page.get_by_label("Number of players").select_option("5 players")
    page.get_by_label("Time to play").select_option("15 min")
    quick = [game for game in games.catalogue() if 5 in game.players and game.minutes[1] <= 15]
    expect(titles).to_have_text([game.title for game in quick])
    page.get_by_label("Number of players").select_option("10 players")
    page.get_by_label("Luck or skill").select_option("Mostly skill")
    expect(titles).to_have_count(0)
    assert violations(page) == []
    page.get_by_role("button", name="Show every game").click()
    expect(titles).to_have_count(len(games.IDS))


def test_a_win_moves_unless_motion_is_reduced_and_then_shows_in_the_records(device, site):
    page = device(viewport=PHONE, reduced_motion="no-preference")
    match = finished("nomids", 0, ["<b>Ada", "Bo"])
    open_record(page, site, match.until(match.length - 1))
    make(Pointer(page), match.until(match.length - 1), 0, match.steps[-1])
    expect(page.get_by_role("heading", name="<b>Ada wins.")).to_be_in_viewport(ratio=1)
    assert page.evaluate(ANIMATIONS) > 30
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(ANIMATIONS) == 0
    expect(page.locator(".confetti.still i").first).to_be_in_viewport()

    page.goto(f"{site}#records")
    page.get_by_role("button", name="Change <b>Ada").click()
    assert violations(page) == []
    page.get_by_role("textbox", name="Name").fill("Adele")
    page.get_by_label("Penguin").check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("button", name="Change Adele")).to_be_focused()
    page.reload()
    expect(page.locator("section", has=page.get_by_role("heading", name="Adele"))).to_contain_text(
        "Won 1 of 1 match."
    )
