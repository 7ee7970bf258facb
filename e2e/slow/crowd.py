"""Ten devices at one table: by one link, and by codes with five frozen for two minutes."""

import time

from playwright.sync_api import expect

from e2e import chromium, relays
from e2e.one_link import UNREACHED, Traffic, open_table
from e2e.pairing import linked, pair
from e2e.slow.phones import PATIENCE, open_page, play, play_on, steps, suspended
from game import Match

FREEZE = 120


def seats_reached(page):
    """How many seats the turn has come to."""
    match = Match("nomids", players=10)
    seats = set(match.movers)
    for step in steps(page):
        match.play(step)
        seats.update(match.movers)
    return len(seats)


def test_ten_devices_by_one_link(browser, watch, build, host):
    with relays.running("good") as pool:
        site = host(build(PYRAMIDION_RELAYS=pool.setting)).address
        first, *guests = everyone = [open_page(browser, watch) for _ in range(10)]
        traffic = Traffic(*everyone)
        first.goto(site + "#lobby?game=nomids")
        link = open_table(first)
        for guest in guests:
            guest.goto(link)
            guest.wait_for_selector("#join")
        began = time.monotonic()
        for guest in guests:
            guest.dispatch_event("#join", "click")
        for page in everyone:
            expect(linked(page)).to_have_count(9, timeout=PATIENCE * 1000)
        took, events = time.monotonic() - began, traffic.events.total()
        print(f"all 45 links were up {took:.1f} s after the first Join, for {events} events")
        assert events <= 3 * len(everyone)

        first.click("#start")
        for page in everyone:
            page.wait_for_selector("body[data-phase=playing]")
        watch.expected.append(UNREACHED)
        pool.kill()
        play(everyone, until=lambda: seats_reached(first) == 10)


def test_ten_devices_with_five_frozen(playwright, browser, watch, site):
    with playwright.chromium.launch(**chromium.launch_options(playwright)) as phones:
        awake = [open_page(browser, watch) for _ in range(5)]
        everyone = awake + [open_page(phones, watch) for _ in range(5)]
        first = everyone[0]
        for page in everyone:  # Python starts sooner before the heartbeats compete with it
            page.goto(site)
            page.wait_for_selector("body[data-phase=home]")
        first.goto(site + "#lobby?game=nomids")
        first.get_by_label("Your name").fill("Guest 1")
        for number, guest in enumerate(everyone[1:], 2):
            pair(first, guest, f"Guest {number}")
            print(f"{number} devices", flush=True)
        began = time.monotonic()
        for page in everyone:
            expect(linked(page)).to_have_count(9, timeout=PATIENCE * 1000)
        print(f"all 45 links were up {time.monotonic() - began:.1f} s after the last guest joined")

        first.click("#start")
        for page in everyone:
            page.wait_for_selector("body[data-phase=playing]")
        with suspended(phones):
            frozen_at = time.monotonic()
            play(awake, until=lambda: seats_reached(first) > 5)
            print(f"five played {len(steps(first))} steps in {time.monotonic() - frozen_at:.1f} s")
            time.sleep(max(0, frozen_at + FREEZE - time.monotonic()))
        began = time.monotonic()
        play_on(everyone, 1)
        print(f"all ten agreed again {time.monotonic() - began:.1f} s after the thaw")
        play(everyone, until=lambda: seats_reached(first) == 10)
