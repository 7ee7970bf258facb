"""Plays one match on several pages that are linked by real data channels."""

import re

from playwright.sync_api import expect

from e2e import pairing
from e2e.playing import Pointer, play_once, prefer, ready, shown_match


def phone(device, name, **options):
    page = device(**pairing.PHONE, **options)
    prefer(page, pace="instant", name=name)
    return page


def gather(site, game, pages):
    """Seat the pages, by name, at a match that the first opens."""
    first, *guests = pages.values()
    first.goto(f"{site}#new/{game}?seats=human{',remote' * len(guests)}")
    for guest in guests:
        pairing.pair(first, guest)
    at_one_table(pages)


def at_one_table(pages, *left):
    """Wait until every page is at the same table, and at none of the addresses given."""
    first, *others = pages.values()
    first.wait_for_url(lambda url: "#table/" in url and url not in left)
    for page in others:
        page.wait_for_url(first.url)
    for page in pages.values():
        expect(page.locator("body")).to_have_attribute("data-phase", re.compile("playing|over"))
    return in_step(pages, first)


def in_step(pages, leader):
    record = leader.input_value("#record")
    for page in pages.values():
        page.wait_for_function(
            "start => document.querySelector('#record')?.value.startsWith(start)", arg=record
        )
    return shown_match(leader)


def play(pages, until=lambda match: False, others="medium"):
    """Play the seats that these pages hold, to the end or until the condition holds.

    `others` is the level of every seat but the first.
    """
    first = next(iter(pages.values()))
    while not until(match := in_step(pages, first)) and match.winners is None:
        for seat in match.movers:
            if page := pages.get(match.names[seat]):
                ready(page)
                play_once(Pointer(page), [seat], others if seat else "medium")
        first.wait_for_function(
            "was => document.querySelector('#record').value !== was", arg=str(match)
        )
    return match


def banner(page):
    return page.locator(".banner")


def press(page, label):
    banner(page).get_by_text(label, exact=True).click()


def account(page):
    page.get_by_role("button", name="Dice", exact=True).click()
    return page.locator("#account")
