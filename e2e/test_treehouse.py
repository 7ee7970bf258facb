"""What is particular to Treehouse: results as pictures, and reasons for what the die allows."""

import re

from playwright.sync_api import expect

from e2e.accessibility import violations
from e2e.playing import PHONE, is_below_the_stage, offer, offers, open_record, shown_match


def record(players, *steps):
    return "\n".join(["game: treehouse", f"players: {players}", "p1: Ada", "p2: Bo", *steps])


def test_nine_on_a_phone_pick_a_piece_and_then_a_picture(device, site):
    page = device(viewport=PHONE)
    open_record(page, site, record(9, "roll wild"))
    offer(page, "swap").click()
    expect(offer(page, "house-1")).to_be_visible()
    pieces = [f"{owner}-{size}" for owner in ("house", "p1") for size in "123"]
    assert sorted(offers(page)) == pieces
    for piece in pieces:
        box = offer(page, piece).bounding_box()
        assert min(box["width"], box["height"]) > 43.9
    trio = "Player 9’s trio: small on medium on large"
    expect(page.get_by_role("button", name=trio, exact=True)).to_be_in_viewport(ratio=1)

    # Each result is drawn, and none hides a trio.
    page.get_by_role("button", name="Back", exact=True).click()
    offer(page, "hop").click()
    offer(page, "house-1").click()
    results = page.locator(".buttons [data-offer]")
    expect(results).to_have_count(4)
    drawn = results.locator("canvas").evaluate_all("all => all.map(one => one.toDataURL())")
    assert len(set(drawn)) == 4
    for result in results.all():
        expect(result).to_be_in_viewport(ratio=1)
        assert is_below_the_stage(result)
    assert violations(page) == []

    name = "Onto large: small on large, then medium pointing right"
    page.get_by_role("button", name=name, exact=True).click()
    log = page.locator("#log")
    expect(log).to_contain_text("In the House, Ada hopped the small onto the large.")
    assert shown_match(page).steps[-1] == "hop house 31 2>"
    assert not re.search(r"[\d<>]", log.text_content())


def test_the_table_says_why_only_the_house_will_do_or_the_die_is_rolled_again(page, site):
    page.set_viewport_size(PHONE)
    open_record(page, site, record(2, "roll dig"))
    why = "Ada, nothing of yours is lying down, so dig in the House, or pass."
    expect(page.locator("#status")).to_have_text(why)
    assert sorted(offers(page)) == ["house-2", "house-3", "pass"]
    page.get_by_role("button", name=re.compile("^Ada’s trio, small")).click(force=True)
    expect(page.locator("#notice")).to_contain_text("You can dig only in the House, or pass.")
    offer(page, "pass").click()
    expect(page.locator("#status")).to_have_text("Bo, roll the die.")

    upright = ["roll dig", "dig house 3 1 2>", "roll dig", "dig house 3 1 2"]
    open_record(page, site, record(2, *upright, "roll dig"))
    again = "Nothing is lying down in their trio or the House, so they roll again."
    expect(page.locator(".caption")).to_contain_text(again)
    assert is_below_the_stage(page.locator(".caption"))
    expect(page.locator("#status")).to_have_text("Ada, roll the die.")

    # The most results that one piece can have fit the narrowest phone.
    page.set_viewport_size({"width": 320, "height": 568})
    open_record(page, site, record(2, *["roll tip", "tip own 3> 2> 1>"] * 2, "roll dig"))
    offer(page, "p1-3").click()
    results = page.locator(".buttons [data-offer]")
    expect(results).to_have_count(5)
    for result in results.all():
        expect(result).to_be_in_viewport(ratio=1)
        assert is_below_the_stage(result)
