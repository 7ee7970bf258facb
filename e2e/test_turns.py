"""A whole match by turns, on two devices that never contact each other."""

import re

from playwright.sync_api import expect

from e2e.accessibility import violations, violations_in_every_mode
from e2e.playing import PHONE, Pointer, play_once, prefer, ready, shown_match


def take_turn(page, seat):
    """Returns the link that is then to be sent."""
    link = page.locator("#turn-link")
    while True:
        page.locator("button[data-offer], #turn-link").first.wait_for(state="attached")
        if link.count():
            return link.input_value()
        play_once(Pointer(page), [seat], "medium" if seat else "easy")


def test_two_friends_play_a_whole_match_by_links(device, site):
    pages = ann, bo = device(viewport=PHONE), device(viewport=PHONE)
    for page in pages:
        prefer(page, pace="instant")
    ann.goto(f"{site}#new/pharaoh?seats=human,friend")
    link, address = take_turn(ann, 0), ann.url
    assert violations_in_every_mode(ann) == []
    ann.get_by_role("button", name="QR code").click()
    for size in {"width": 740, "height": 360}, PHONE:
        ann.set_viewport_size(size)
        expect(ann.get_by_role("img", name="QR code of the link")).to_be_in_viewport(ratio=0.99)
    assert violations(ann) == []
    ann.keyboard.press("Escape")
    expect(ann.get_by_role("button", name="QR code")).to_be_focused()

    bo.goto(link)
    bo.get_by_label("Your name (optional)").fill("Bo")
    assert violations_in_every_mode(bo) == []
    bo.locator("#join").click()
    link = take_turn(bo, 1)

    # A chat opens a link in a new tab, which takes the match over.
    old, pages = ann, (ann := ann.context.new_page(), bo)
    ann.goto(link)
    ready(ann)
    expect(old.locator("body")).to_have_attribute("data-phase", "elsewhere")
    expect(ann.locator(".since")).to_contain_text("Bo has played.")

    seat = 0
    while shown_match(pages[seat]).winners is None:
        link, record = take_turn(pages[seat], seat), str(shown_match(pages[seat]))
        seat = 1 - seat
        if seat:
            bo.goto(link)
        else:
            ann.get_by_role("link", name="Paste or scan the answer").click()
            ann.get_by_label("Paste a link").fill(f"Your go! {link} Good luck.")
            ann.keyboard.press("Enter")
        expect(pages[seat].locator("#record")).to_have_value(record)
        ready(pages[seat])

    for page in pages:
        expect(page.locator("body")).to_have_attribute("data-phase", "over")
        expect(page).to_have_url(address)
        page.get_by_role("link", name="Review").click()
        expect(page.locator("#review-summary")).to_contain_text(re.compile(r"You win!|wins\."))
        page.goto(f"{site}#")
        expect(page.locator('a[href^="#match/"]')).to_have_count(1)
