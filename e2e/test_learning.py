"""Lessons, dice on their own, and the Starship Captain list."""

import re

from playwright.sync_api import expect

from e2e.accessibility import violations, violations_in_every_mode
from e2e.playing import PHONE, offers, prefer, ready
from e2e.storage import PUT, home, restore
from e2e.test_table import drag
from game.games import IDS, find
from game.library import ranking
from game.ui.captain.ranks import rank_for


def listed(page):
    return page.locator(".ranking bdi")


def add(page, *names):
    for name in names:
        page.get_by_label("A game learnt elsewhere").fill(name)
        page.keyboard.press("Enter")


def test_each_lesson_fits_a_phone_and_the_pyramid_games_count(device, site):
    page = device(viewport=PHONE)
    prefer(page, pace="instant")
    for game in IDS:
        page.goto(site + "#")
        page.locator(f"a[href='#learn/{game}']").click()
        ready(page)
        while offers(page):
            assert page.evaluate("() => document.documentElement.scrollHeight") == 640
            page.locator("[data-offer]").first.click()
            ready(page)

    page.get_by_role("link", name="Games you know").click()
    titles = [find(game).title for game in IDS if game != "ominoes"]
    expect(listed(page)).to_have_text(titles)
    expect(page.get_by_role("heading", name=rank_for(len(titles)).yours)).to_be_visible()


def test_the_rules_page_has_pictures_a_lesson_as_text_and_the_dice(page, site):
    page.goto(site + "#rules/pharaoh")
    expect(page.get_by_role("img", name="An example")).to_have_count(7)
    assert violations_in_every_mode(page) == []
    page.get_by_role("link", name="Read the lesson").click()
    expect(page.get_by_role("listitem").first).to_contain_text("Cadet rolled")
    assert violations(page) == []

    page.go_back()
    page.get_by_role("link", name="Roll the dice").click()
    page.get_by_role("button", name="Roll").click()
    expect(page.get_by_role("status")).to_have_text(re.compile("^[1-6] and [1-6]$"))
    assert violations(page) == []


def test_the_list_is_ranked_kept_backed_up_and_compared_with_a_friends(device, site):
    page, friend = device(), device(viewport=PHONE)
    page.goto(site + "#captain")
    add(page, "Zendo", "treehouse", "<b>Volcano</b>", "Ominoes")
    expect(page.locator("#notice")).to_contain_text("Ominoes is not a pyramid game")
    expect(listed(page)).to_have_text(["Zendo", "Treehouse", "<b>Volcano</b>"])

    page.get_by_role("button", name="Reorder Treehouse").press("ArrowUp")
    expect(listed(page)).to_have_text(["Treehouse", "Zendo", "<b>Volcano</b>"])
    expect(page.get_by_role("button", name="Reorder Treehouse")).to_be_focused()
    drag(page, page.get_by_role("button", name="Reorder <b>Volcano"), listed(page).first)
    order = ["<b>Volcano</b>", "Treehouse", "Zendo"]
    expect(listed(page)).to_have_text(order)

    # A removal is undone, and a change here keeps what another tab has added meanwhile.
    page.get_by_role("button", name="Remove Treehouse").click()
    expect(listed(page)).to_have_count(2)
    page.evaluate(PUT, {"captain": ranking.write([order[0], order[2], "Game 0"])})
    page.get_by_role("button", name="Undo removing Treehouse").click()
    expect(listed(page)).to_have_text([*order, "Game 0"])

    more = [f"Game {number}" for number in range(7)]
    add(page, *more[1:])
    expect(page.get_by_role("heading", name="You are a Starship Captain")).to_be_visible()
    page.get_by_role("button", name="Share my list").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    link = page.get_by_role("textbox", name="Link to your list").input_value()
    assert violations(page) == []

    friend.goto(site + "#captain")
    add(friend, "Homeworlds", "Treehouse", "ZENDO")
    expect(listed(friend)).to_have_count(3)
    friend.goto(link)
    expect(listed(friend)).to_have_text(["Treehouse", "ZENDO"])
    assert violations_in_every_mode(friend) == []
    friend.get_by_role("link", name="Play Treehouse").click()
    expect(friend.locator("body")).to_have_attribute("data-phase", "setup")

    home(page, site)
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up everything").click()
    home(friend, site)
    restore(friend, download.value.path().read_bytes())
    expect(friend.get_by_text("Restored")).to_be_visible()
    friend.get_by_role("link", name="Starship Captain").click()
    expect(listed(friend)).to_have_text(["Homeworlds", "Treehouse", "ZENDO", order[0], *more])
