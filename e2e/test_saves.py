"""Nothing that was played is lost."""

import json
import os
import signal
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import expect

from e2e.accessibility import violations, violations_in_every_mode
from e2e.playing import PHONE, offer, offers, open_record, ready, shown_match, start
from e2e.storage import HOLD, PUT, back_up, home, put, restore, shelf, stored
from game import Match
from game.library.backup import Backup
from tests.ui.test_table import nomids

STORED = Path(__file__).parent.parent / "tests" / "library" / "released"


def take(page, piece):
    offer(page, piece).click()
    ready(page)


def test_a_crash_loses_no_step_and_storage_is_asked_to_persist(browser, page, site):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    start(page, site, "nomids?seats=human,human,easy,master")
    page.evaluate(HOLD)
    offer(page, "red1").click()
    expect(page.locator("[data-offer]")).to_have_count(0)
    saved = Match.parse(page.locator("#record[aria-busy]").input_value())
    assert saved.steps == (), "a step shows only once it is saved"
    expect(page.locator("#log")).to_be_empty()
    page.evaluate("() => release()")
    ready(page)
    assert page.evaluate("() => window.asked")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with page.expect_event("crash"):
        for process in processes:
            if process["type"] == "renderer":  # of this test's browser, which has one page
                with suppress(OSError):
                    os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))

    page = page.context.new_page()
    page.set_viewport_size(PHONE)
    page.goto(site)
    row = shelf(page, "Continue").get_by_role("link")
    expect(row).to_contain_text("Player 1, Player 2, Pip (easy bot) and Vega (master bot)")
    assert row.evaluate(
        "row => [...row.children].every(line => line.scrollWidth <= row.clientWidth)"
    )
    page.get_by_role("link", name="Continue Nomids").click()
    ready(page)
    assert shown_match(page).steps == ("take red1",)


def test_home_lists_a_thousand_matches_a_few_at_a_time_and_deleting_is_undone(page, site):
    entries = {}
    for number in range(1000):
        entries |= stored(f"m{number}", Match("nomids", names=[f"No. {number}"]), 1e9 + number)
    # A summary that lacks something is made again from its match.
    entries["match/m999"] = entries["match/m999"].replace('"human"]', '"easy"]')
    brief = json.loads(entries["summary/m999"])
    del brief["seats"]
    put(page, site, entries | {"summary/m999": json.dumps(brief)})
    rows = shelf(page, "Continue")
    expect(rows).to_have_count(3)
    expect(rows.first).to_contain_text("No. 999 and Pip (easy bot)")
    page.get_by_role("button", name="Show more (997 left)").click()
    expect(rows).to_have_count(28)

    for row in (0, 1):
        rows.nth(row).get_by_role("button", name="Delete").click()
        expect(rows.nth(row)).to_contain_text("was deleted")
    rows.first.get_by_role("button", name="Undo").click()
    expect(rows.first).to_contain_text("No. 999")
    home(page, site)
    expect(rows.nth(1)).to_contain_text("No. 997")
    rows.first.get_by_role("link").click()
    ready(page)
    assert shown_match(page).names[0] == "No. 999"


def test_a_damaged_save_is_set_aside_and_can_be_downloaded_and_the_others_open(page, site):
    illegal = stored("illegal", nomids(names=["Cleo"]), updated=1_900_000_000)
    illegal["match/illegal"] = illegal["match/illegal"].replace("take green2", "take red2")
    garbled = {"match/garbled": '{"format": 1, "ga', "summary/garbled": 7}
    put(page, site, stored("sound", nomids()) | illegal | garbled)
    expect(page.locator("#notice")).to_contain_text("set aside")
    expect(shelf(page, "Damaged")).to_have_count(1)

    shelf(page, "Continue").first.get_by_role("link").click()
    expect(page.locator("#notice")).to_contain_text("Illegal step “take red2”")
    expect(shelf(page, "Damaged")).to_have_count(2)
    assert violations(page) == []
    texts = []
    for button in shelf(page, "Damaged").get_by_role("button", name="Download").all():
        with page.expect_download() as download:
            button.click()
        texts.append(download.value.path().read_text("utf-8"))
    assert texts[0] == '{"format": 1, "ga'
    assert "p1: Cleo\n\ntake red1\ntake red2\n" in texts[1]

    shelf(page, "Continue").get_by_role("link").click()
    ready(page)
    assert shown_match(page).steps == nomids().steps


def test_the_stored_samples_of_each_released_format_open(page, site):
    for sample in sorted(STORED.glob("database-*.json")):
        entries = json.loads(sample.read_text("utf-8"))
        put(page, site, entries)
        for key in (key for key in entries if key.startswith("match/")):
            page.goto(f"{site}#{key}")
            expected = Match.parse(json.loads(entries[key])["record"])
            expect(page.locator("#record")).to_have_value(str(expected))
            ready(page)
    expect(page.locator("#notice")).to_be_empty()


def test_a_backup_merges_with_what_another_device_has(device, site):
    old, new = device(), device()
    put(old, site, stored("both", nomids("roll wild")) | stored("old", Match("pharaoh")))
    old.goto(f"{site}#settings")
    old.get_by_label("Dark").check()
    home(old, site)
    content = back_up(old)
    assert Backup.parse(content.decode()).matches.keys() == {"both", "old"}

    put(new, site, stored("both", nomids()) | stored("new", Match("shambo")))
    restore(new, content[:-40])
    expect(new.locator("#notice")).to_contain_text("cut short or garbled. Nothing was changed.")
    restore(new, content)
    expect(new.get_by_text("Restored 2 matches.")).to_be_visible()
    expect(shelf(new, "Continue")).to_have_count(3)
    expect(shelf(new, "Continue").filter(has_text="Nomids")).to_contain_text("7 steps")
    expect(new.locator("html")).to_have_attribute("data-theme", "dark")
    restore(new, content)
    expect(new.get_by_text("Restored 0 matches. 2 were here already.")).to_be_visible()


def test_two_friends_play_by_sending_links(page, site):
    def share():
        page.get_by_role("button", name="Record", exact=True).click()
        page.get_by_role("button", name="Share as a link").click()
        return page.get_by_role("textbox", name="Link").input_value()

    open_record(page, site, nomids("roll deposit"))
    original, link = page.url, share()
    page.goto(link[:-9])
    expect(page.locator("#notice")).to_contain_text("cut short")

    page.goto(link)
    page.get_by_role("button", name="Play on from the last step").click()
    take(page, "red1")
    assert page.url != original
    assert shown_match(page).notes == {"note-copy": "played on from step 7"}
    expect(page.locator("#log")).to_contain_text("this is a copy")

    page.get_by_role("button", name="Record", exact=True).click()
    page.get_by_role("button", name="Step through").click()
    page.get_by_role("slider", name="Step").fill("2")
    page.get_by_role("button", name="Play on from here").click()
    ready(page)
    assert shown_match(page).steps == ("take red1", "take green2")
    home(page, site)
    expect(shelf(page, "Continue").filter(has_text="Nomids (copy)")).to_have_count(2)
    expect(shelf(page, "Continue").last).to_contain_text("7 steps")


def test_one_tab_owns_a_match_and_another_can_take_over(page, site):
    start(page, site, "nomids?seats=human,human")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_role("heading", name="Open in another tab")).to_be_visible()
    assert offers(other) == []
    assert violations_in_every_mode(other) == []
    take(page, "red1")

    other.get_by_role("button", name="Take over").click()
    take(other, "green2")
    expect(page.get_by_role("heading", name="Open in another tab")).to_be_visible()
    page.get_by_role("button", name="Take over").click()
    ready(page)
    assert shown_match(page).steps == ("take red1", "take green2")


def test_without_web_locks_a_stale_tab_still_overwrites_nothing(page, site):
    page.add_init_script("delete Navigator.prototype.locks")
    start(page, site, "nomids?seats=human,human")
    page.evaluate(PUT, stored(page.url.rpartition("/")[2], nomids()))  # as another tab would
    offer(page, "clear1").click()
    page.get_by_role("button", name="Take over").click()
    ready(page)
    assert shown_match(page).steps == nomids().steps
