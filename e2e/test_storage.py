"""The real database: dropped, full and blocked, and as the last release left it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from e2e import pairing
from e2e.playing import Pointer, offer, offers, play_once, ready, shown_match, start
from e2e.sharing import at_one_table, banner, play, press
from e2e.storage import PUT, TROUBLES, back_up, drop, home, put, restore, shelf, stored, trouble
from e2e.test_saves import take
from game import Match
from game.library.backup import Backup
from game.library.saved import Saved
from tests.ui.test_table import nomids

RELEASED = Path(__file__).parent.parent / "tests" / "library" / "released"


def records_in(content):
    return [Saved.parse(text).record for text in Backup.parse(content.decode()).matches.values()]


def test_a_dropped_connection_costs_nothing(page, site):
    page.add_init_script(TROUBLES)
    put(page, site, stored("one", nomids()) | {"captain": '{"format":1,"games":["Zendo"]}'})
    page.goto(f"{site}#match/one")
    ready(page)
    drop(page)
    take(page, "roll")
    rolled = page.input_value("#record")
    expect(page.locator("#notice")).to_be_empty()
    page.reload()
    expect(page.locator("#record")).to_have_value(rolled)

    drop(page)
    page.get_by_role("link", name="Leave the table").click()
    expect(shelf(page, "Continue")).to_have_count(1)
    drop(page)
    assert records_in(back_up(page)) == [rolled]
    drop(page)
    page.goto(f"{site}#captain")
    expect(page.locator(".ranking bdi")).to_have_text(["Zendo"])

    # Nor is a database that stays away taken for an empty one.
    trouble(page, "blocked")
    home(page, site)
    expect(page.get_by_text("Earlier matches cannot be listed")).to_be_visible()
    page.get_by_role("button", name="Back up everything").click()
    expect(page.locator("#notice")).to_contain_text("No backup was made")


def test_with_storage_full_play_goes_on_and_saving_resumes_when_there_is_room(page, site):
    page.add_init_script(TROUBLES)
    start(page, site, "nomids?seats=human,human")
    trouble(page, "full")
    take(page, "red1")
    expect(page.locator("#notice")).to_contain_text("being saved: this browser’s storage is full")
    expect(page.locator(".banner")).to_contain_text("not being saved")
    take(page, "green2")
    match, record = page.url, page.input_value("#record")
    page.get_by_role("link", name="Leave the table").click()
    expect(shelf(page, "Continue")).to_contain_text("Not saved")
    assert records_in(back_up(page)) == [record]

    page.goto(match)
    expect(page.locator(".banner")).to_contain_text("not being saved")
    trouble(page, "")
    expect(page.locator(".banner")).to_be_empty()
    expect(page.locator("#notice")).to_be_empty()
    page.reload()
    expect(page.locator("#record")).to_have_value(record)


def test_a_tab_whose_write_failed_takes_a_match_back_as_it_now_stands(page, site):
    page.add_init_script(TROUBLES)
    start(page, site, "nomids?seats=human,human")
    trouble(page, "full")
    take(page, "clear1")
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("button", name="Take over").click()
    for piece in ("red1", "green2"):
        take(other, piece)
    trouble(page, "")
    page.get_by_role("button", name="Take over").click()
    take(page, "blue3")
    home(page, site)
    lines = sorted(Match.parse(record).steps for record in records_in(back_up(page)))
    assert lines == [("take clear1",), ("take red1", "take green2", "take blue3")]


def test_with_storage_blocked_play_goes_on_and_the_record_can_be_downloaded(page, site):
    page.add_init_script("""for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
            get() { throw new DOMException("Access is denied", "SecurityError"); },
        });
    }""")
    start(page, site, "nomids?seats=human,human")
    expect(page.locator("#notice")).to_contain_text(re.compile("not being saved.*blocked"))
    take(page, "red1")
    page.get_by_role("link", name="Leave the table").click()
    page.get_by_role("button", name="Delete Nomids").click()
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("link", name="Continue Nomids").click()
    page.get_by_role("button", name="Record", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert Match.parse(download.value.path().read_bytes()).steps == ("take red1",)


def test_either_button_opens_either_file_and_no_file_kills_python(page, site):
    home(page, site)
    for content, cause in [
        (b"[" * 20_000, "other JSON"),
        (b'{"pyramidion-backup": 1, "a": ' + b"[" * 20_000 + b"}", "nested more than 8 deep"),
    ]:
        restore(page, content)
        expect(page.locator("#notice")).to_contain_text(cause)
    page.set_input_files("#open-file", RELEASED / "backup-1.json")
    expect(page.get_by_text("Restored 2 matches.")).to_be_visible()
    restore(page, str(nomids()).encode())
    expect(page.locator("#record")).to_have_value(str(nomids()))


def test_two_browsers_as_the_first_release_left_them_play_on_at_their_table(device, site):
    pages = {}
    for name, file in ("Zoë", "browser-1-host.json"), ("Bo", "browser-1-guest.json"):
        sample = json.loads((RELEASED / file).read_text("utf-8"))
        page = pages[name] = device(**pairing.PHONE)
        page.goto(f"{site}about.html")
        page.evaluate(PUT, sample["database"])
        page.evaluate("local => void Object.assign(localStorage, local)", sample["local"])
        page.goto(site)
    zoe, bo = pages.values()
    shared = Match.parse((RELEASED / "shared-1.txt").read_bytes())

    expect(shelf(zoe, "Continue")).to_have_count(3)
    expect(shelf(zoe, "Finished")).to_have_count(1)
    content = back_up(zoe)
    assert str(shared) in records_in(content)
    assert Backup.parse(content.decode()).settings["name"] == "Zoë"
    assert b"secrets" not in content
    zoe.reload()
    expect(zoe.locator("html")).to_have_attribute("data-theme", "dark")

    for page in pages.values():
        page.get_by_role("link", name="Continue Nomids").click()
        expect(page.locator("#record")).to_have_value(str(shared))
    expect(bo.locator("#log")).to_contain_text("Cy left, and a bot plays in their seat.")
    zoe.get_by_role("link", name="Invite back").click()
    pairing.pair(zoe, bo)
    at_one_table(pages)
    # Those steps were never signed, so nobody may add to them until both have agreed.
    unsigned = zoe.url
    expect(banner(bo)).to_contain_text("It goes on once everyone has agreed to.")
    assert offers(zoe) == offers(bo) == []
    press(zoe, "Ask to go on")
    expect(banner(bo)).to_contain_text(f"Its first {shared.length} steps are from an earlier")
    press(bo, "Accept")
    assert str(at_one_table(pages, unsigned)).startswith(str(shared))
    later = play(pages, lambda match: match.length > shared.length + 1)
    home(bo, site)
    (kept,) = records_in(back_up(bo))
    assert kept.startswith(str(later))


def test_playing_on_from_here_keeps_real_dice_and_never_copies_a_finished_match(page, site):
    put(page, site, json.loads((RELEASED / "database-1.json").read_text("utf-8")))
    page.goto(f"{site}#match/finished")
    page.get_by_role("button", name="Replay").click()
    page.get_by_role("slider", name="Step").fill("12")
    expect(page.get_by_role("button", name="Play on from here")).to_be_disabled()

    page.goto(f"{site}#match/playing")
    expect(page.locator("body")).to_have_attribute("data-phase", "playing")
    page.get_by_role("button", name="Record", exact=True).click()
    page.get_by_role("button", name="Step through").click()
    page.get_by_role("button", name="Play on from here").click()
    expect(page.locator("#log")).to_contain_text("this is a copy")
    ready(page)
    play_once(Pointer(page), [0])
    expect(offer(page, "0-green")).to_be_visible()
    assert shown_match(page).length == 4
