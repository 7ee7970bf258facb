"""From home to a table, and back."""

import re

from playwright.sync_api import expect

from e2e.playing import PHONE, offer, offers, open_record, ready, shown_match, start
from tests.ui.test_table import nomids


def phase(page, name):
    expect(page.locator("body")).to_have_attribute("data-phase", name)


def test_two_taps_lead_to_a_first_move_and_back_goes_one_screen_at_a_time(device, site):
    page = device(viewport=PHONE)
    page.goto(site)
    page.get_by_role("heading", name="Nomids").click()
    page.get_by_role("button", name="Play", exact=True).click()
    offer(page, "red1").click()
    ready(page)

    page.get_by_role("button", name="Log, rules and settings").click()
    expect(page.get_by_role("button", name="Back to the table")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Back to the table")).to_be_hidden()
    phase(page, "playing")
    page.go_back()
    phase(page, "setup")
    page.go_back()
    phase(page, "home")
    page.go_forward()
    page.go_forward()
    ready(page)
    assert shown_match(page).steps == ("take red1",)


def test_set_up_is_obeyed_and_remembered(page, site):
    page.goto(f"{site}#setup/ominoes")
    page.get_by_role("button", name="More players").click()
    for seat, name in enumerate(["Ada", "Bo", "Cleo"], 1):
        page.locator(f"[name=seat][value='{seat}']").check()
        page.get_by_role("button", name="Someone new").click()
        page.keyboard.type(f"{name}\n")
        expect(page.locator(f"[name=seat][value='{seat}']")).to_be_focused()
    page.locator("[name=option-board][value='8']").check()
    expect(page.locator("[name=option-colours][value=pairs]")).to_have_count(0)  # only for two
    page.get_by_label("Deal for us").check()
    page.get_by_label("Shuffle the order").check()
    page.get_by_role("button", name="Play", exact=True).click()
    ready(page)
    match = shown_match(page)
    assert sorted(match.names) == ["Ada", "Bo", "Cleo"]
    assert match.options == {"board": 8, "colours": "single"}
    assert [step.split()[0] for step in match.steps] == ["place"] * 6 + ["roll", "place"] * 3

    page.go_back()
    expect(page.locator(".seats label")).to_have_text(["Ada", "Bo", "Cleo"])
    expect(page.locator("[name=option-board][value='8']")).to_be_checked()
    expect(page.get_by_label("Deal for us")).to_be_checked()


def test_real_dice_are_reported_by_touch_or_typed(page, site):
    page.goto(f"{site}#setup/pharaoh")
    page.get_by_role("button", name="Someone new").click()
    page.get_by_label("We have real dice").check()
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="3", exact=True).click()
    page.get_by_role("button", name="5", exact=True).click()
    offer(page, "end").click()
    ready(page)
    page.get_by_role("textbox", name="Step or question").fill("roll 6 1")
    page.keyboard.press("Enter")
    ready(page)
    assert shown_match(page).steps == ("roll 3 5", "end", "roll 6 1")


def test_a_link_from_a_chat_opens_and_a_sealed_turn_is_typed(page, site):
    page.goto(f"{site}#new/shambo?seats=human,easy).?utm_source=chat")
    box = page.get_by_role("textbox", name="Step or question")

    def enter(text):
        ready(page)
        box.fill(text)
        page.keyboard.press("Enter")

    enter("challenge p2")
    expect(offer(page, "rock")).to_be_visible()
    enter("rock/paper")
    expect(page.get_by_text("own choice: “rock”, “paper” or “scissors”.").first).to_be_visible()
    enter("rock")
    expect(page.locator("#record")).to_have_value(re.compile("\nrock/"))


def test_a_rematch_is_one_tap(page, site):
    deposits = ["red1", "red2", "green2", "yellow3", "blue3"]
    open_record(
        page, site, nomids(*(s for p in deposits for s in ("roll deposit", f"deposit {p}")))
    )
    phase(page, "over")
    expect(page.locator("#status")).to_have_text("Ada wins.")
    page.get_by_role("button", name="Rematch").click()
    phase(page, "playing")
    ready(page)
    assert (shown_match(page).names, shown_match(page).steps) == (("Bo", "Ada"), ())


def test_a_bad_link_or_record_gets_its_cause_and_replaces_nothing(page, site):
    start(page, site, "nomids?seats=human,human")
    offer(page, "red1").click()
    ready(page)
    address, notice = page.url, page.locator("#notice")
    for link, cause in {
        "#new/chess": "Unknown game “chess”",
        "#new/nomids?seats=human": "Nomids is for 2 to 10 players",
        "#new/nomids?seats=human,wizard": "not “wizard”",
        "#new/ominoes?seats=human,easy&board=9": "board is 6, 7 or 8",
        "#new/nomids?players=3": "no option “players”",
        "#match/%": "not on this device",
        "#elsewhere": "leads nowhere",
    }.items():
        page.goto(site + link)
        expect(notice).to_contain_text(cause)
        assert page.url == address

    record = b"game: nomids\nplayers: 2\n\ntake red1\ntake red2\n"
    page.set_input_files(
        "#open-file", {"name": "a.txt", "mimeType": "text/plain", "buffer": record}
    )
    expect(notice).to_contain_text("line 5: Illegal step “take red2”. You have the small red")
    assert shown_match(page).steps == ("take red1",)
    assert "blue2" in offers(page)


def test_back_from_a_link_leads_home_and_not_out_of_the_app(page, site):
    start(page, site, "nomids?seats=human,easy")
    page.go_back()
    phase(page, "home")


def test_settings_take_effect_and_are_kept(page, site):
    page.add_init_script("""
        window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
    """)
    start(page, site, "nomids?seats=human,human")
    offer(page, "red1").click()
    ready(page)
    assert page.evaluate("() => window.notes") > 0
    page.get_by_role("button", name="Mute").click()
    page.get_by_role("button", name="Settings", exact=True).click()
    page.get_by_label("Dark").check()

    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    offer(page, "blue2").click()
    ready(page)
    assert page.evaluate("() => window.notes") == 0
