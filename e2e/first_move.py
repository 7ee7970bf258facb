"""The least that shows a site to be playable."""

from playwright.sync_api import expect

from e2e.playing import shown_record

NEW_MATCH = "#new/nomids?seats=human,human"


def wait_for_phase(page, phase):
    expect(page.locator("body")).to_have_attribute("data-phase", phase)


def make_a_move(page):
    """Touch what is offered until the record grows."""
    wait_for_phase(page, "playing")
    before = shown_record(page)
    for _ in range(10):
        page.locator("button[data-offer]").first.click()
        if shown_record(page) != before:
            return
    raise AssertionError("Ten touches made no step.")
