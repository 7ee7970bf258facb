"""The compass, by which Pikemen's pieces are aimed."""

from playwright.sync_api import expect

from e2e.accessibility import violations
from e2e.playing import PHONE, offer, offers, open_record, ready, shown_match


def test_the_compass_fits_a_corner_and_follows_a_drag_or_the_keys(device, site):
    page = device(viewport=PHONE)
    open_record(page, site, "game: pikemen\nplayers: 2\naim h5 n\naim a4 s")
    target = page.get_by_role("button", name="h8, empty")
    offer(page, "h5").drag_to(target, steps=4, force=True)
    expect(offer(page, "aim-top")).to_be_visible()
    stage = page.locator(".stage").bounding_box()
    for box in (offer(page, name).bounding_box() for name in offers(page)):
        assert min(box["width"], box["height"]) >= 43.9
        assert box["y"] >= stage["y"]
        assert box["x"] + box["width"] <= stage["x"] + stage["width"] + 0.1
    assert violations(page) == []
    offer(page, "aim-w").click()
    expect(page.locator("#status")).to_contain_text("Player 2, pick a piece")

    ready(page)
    offer(page, "e8").focus()
    page.keyboard.press("Enter")
    expect(offer(page, "aim-nw")).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(offer(page, "aim-w")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(offer(page, "aim-e")).to_have_accessible_name("East: threatens the small red on h8")
    expect(offer(page, "aim-e")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("Player 1, pick a piece")
    assert shown_match(page).steps[2:] == ("move h5 h8 w", "aim e8 e")
