"""What every table does, shown with Nomids."""

import re

import pytest
from playwright.sync_api import expect

from e2e.playing import (
    PHONE,
    Pointer,
    as_told,
    offer,
    offers,
    open_record,
    play_once,
    prefer,
    ready,
    shown_match,
    start,
)
from game import Match
from tests.ui.test_table import DRAFT, nomids
from tests.ui.test_turn_loop import played


def thing(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def last_step(page):
    ready(page)
    return shown_match(page).steps[-1]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, source, target):
    page.mouse.move(*centre(source))
    page.mouse.down()
    page.mouse.move(*centre(target), steps=4)
    page.mouse.up()


def test_touches_light_up_narrow_down_and_say_why_not(page, site):
    open_record(page, site, nomids("roll transfer"))
    status, notice = page.locator("#status"), page.locator("#notice")
    expect(status).to_have_text("Ada, pick anyone’s pyramid to transfer.")
    assert sorted(offers(page)) == sorted(step.split()[1] for step in DRAFT)

    thing(page, "large white").click(force=True)
    expect(notice).to_have_text("The large white is in the Bank, and transfer is between players.")

    offer(page, "blue3").click()
    expect(notice).to_be_empty()
    expect(status).to_have_text("Ada, choose who gets the large blue.")
    assert offers(page) == ["p2"]

    page.keyboard.press("Escape")
    assert len(offers(page)) == 6
    offer(page, "red1").click()
    thing(page, "large blue").click(force=True)  # a change of mind needs no going back
    offer(page, "p2").click()
    assert last_step(page) == "transfer blue3 p2"
    expect(page.locator("#log p").last).to_have_text("Ada gave Bo the large blue.")


def test_pieces_are_dragged(page, site):
    open_record(page, site, nomids("roll exchange"))
    drag(page, thing(page, "small red"), thing(page, "large white"))
    assert last_step(page) == "roll exchange"
    drag(page, thing(page, "small red"), thing(page, "large yellow"))
    assert last_step(page) == "exchange red1 yellow3"

    open_record(page, site, nomids("roll deposit"))
    drag(page, thing(page, "small red"), thing(page, "Bo, 3"))
    assert last_step(page) == "roll deposit"
    drag(page, thing(page, "small red"), thing(page, "Bank"))
    assert last_step(page) == "deposit red1"

    drag(page, thing(page, "Die"), thing(page, "Bank"))
    assert last_step(page).startswith("roll ")

    page.set_viewport_size({"width": 320, "height": 330})  # so that the table is shrunk
    open_record(page, site, nomids("roll exchange"))
    assert page.locator(".stage canvas").bounding_box()["height"] < 240  # of 320
    drag(page, thing(page, "small red"), thing(page, "large yellow"))
    assert last_step(page) == "exchange red1 yellow3"


def test_the_table_keeps_its_size_through_a_refusal_and_once_it_has_made_room(page, site):
    page.set_viewport_size(PHONE)
    stage = page.locator(".stage")
    open_record(page, site, nomids("roll deposit"))
    usual = stage.bounding_box()
    thing(page, "medium red").click(force=True)
    expect(page.locator("#notice")).to_contain_text("You can deposit only your own.")
    assert stage.bounding_box() == usual

    open_record(page, site, nomids("roll wild"))
    offer(page, "deposit").click()
    expect(offer(page, "red1")).to_be_visible()
    assert stage.bounding_box()["height"] < usual["height"]


def test_a_double_click_or_a_double_tap_is_one_touch(device, site):
    page = device(viewport=PHONE, has_touch=True)
    open_record(page, site, nomids("roll transfer"))
    offer(page, "red1").dblclick()
    assert offers(page) == ["p2"]  # not picked up and put down again

    page.keyboard.press("Escape")
    x, y = centre(offer(page, "blue3"))
    touchscreen = page.context.new_cdp_session(page)
    now = page.evaluate("() => Date.now() / 1000")
    for delay, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [{"x": x, "y": y}] if kind == "touchStart" else []
        event = {"type": kind, "touchPoints": points, "timestamp": now + delay * 0.05}
        touchscreen.send("Input.dispatchTouchEvent", event)
    page.evaluate("() => new Promise(requestAnimationFrame)")
    expect(page.locator("#status")).to_have_text("Ada, choose who gets the large blue.")
    assert page.evaluate("() => getComputedStyle(document.documentElement).touchAction") == (
        "manipulation"
    )


def until_the_bot_is_about_to_roll(page, site):
    """Play a seat up to the last touch of its first turn."""
    start(page, site, "pharaoh?seats=human,easy")
    Pointer(page).roll()
    ready(page)
    return shown_match(page).steps


def test_a_slip_can_be_undone_before_a_bot_rolls(device, site):
    page = device(reduced_motion="no-preference")
    rolled = until_the_bot_is_about_to_roll(page, site)
    # Undo is pressed from within the page, the moment that the bot's turn has begun.
    page.evaluate("""() => new MutationObserver((_, observer) => {
        if (!document.querySelector("#status").textContent.startsWith("Pip")) return;
        observer.disconnect();
        document.querySelector("[aria-label=Undo]").click();
    }).observe(document.querySelector("#status"), { childList: true })""")
    offer(page, "end").click()
    ready(page)
    assert shown_match(page).steps == rolled


def test_confirm_my_turn_holds_the_bot_for_as_long_as_one_likes(page, site):
    prefer(page, confirm="on", pace="instant")
    rolled = until_the_bot_is_about_to_roll(page, site)
    offer(page, "end").click()
    assert last_step(page) == "end"
    expect(page.locator("#status")).to_have_text("Confirm your turn, or undo it.")
    page.get_by_role("button", name="Undo").click()
    ready(page)
    assert shown_match(page).steps == rolled

    offer(page, "end").click()
    page.get_by_role("button", name="Confirm my turn").click()
    ready(page)
    match = as_told(shown_match(page), "human,easy")
    assert match.steps[2].startswith("roll ")
    # The bot's whole turn was added to the live log at once, and so is one announcement.
    told = [match.words_at(index) for index in range(2, match.length)]
    assert page.locator("#log p").last.text_content() == "\n".join(told)


def test_a_reload_resumes_the_same_step_and_seats_and_cannot_roll_again(page, site):
    prefer(page, pace="instant")
    start(page, site, "nomids?seats=human,easy")
    for _ in range(4):
        play_once(Pointer(page), seats=[0])
        ready(page)
    before = shown_match(page).steps
    assert before[-1].startswith("roll ")

    page.reload()
    ready(page)
    assert shown_match(page).steps == before
    expect(page.locator("#log p[aria-live=off]")).to_have_count(len(before))  # not read out again
    expect(page.locator("#log p")).to_have_count(len(before))
    assert "roll" not in offers(page)
    while shown_match(page).length < len(before) + 3:
        play_once(Pointer(page), seats=[0])  # it would wait for ever if the bot had been lost
        ready(page)


def test_names_stay_text(page, site):
    names = ["<img src=x onerror=alert(1)>", "# Zoë: “🎲” & <b>"]
    open_record(page, site, nomids("roll transfer", "transfer red1 p2", names=names))
    expect(page.locator("#status")).to_have_text(f"{names[1]}, roll the die.")
    expect(page.locator("#log p").last).to_have_text(f"{names[0]} gave {names[1]} the small red.")
    expect(page.locator("#screen :is(img, b)")).to_have_count(0)
    assert shown_match(page).names == tuple(names)


def test_the_record_is_copied_downloaded_and_stepped_through(device, site):
    page = device(permissions=["clipboard-read", "clipboard-write"])
    match = nomids("roll deposit", "deposit red1")
    open_record(page, site, match)
    page.get_by_role("button", name="Record", exact=True).click()
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.get_by_text("The record is copied.")).to_be_visible()
    assert page.evaluate("() => navigator.clipboard.readText()") == str(match)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.path().read_text("utf-8") == str(match)

    page.get_by_role("button", name="Step through").click()
    page.get_by_role("button", name="Previous step").click()
    expect(page.locator("#status")).to_have_text("Step 7 of 8.")
    expect(page.locator(".narration")).to_have_text("Ada rolled deposit.")
    expect(thing(page, "small red")).to_have_accessible_name("small red, in Ada’s hand")
    assert offers(page) == []
    page.get_by_role("slider", name="Step").press("Home")
    expect(thing(page, "Bank")).to_have_accessible_name("Bank, 30 pyramids")

    # It plays by itself until it is paused, and stops at the end.
    play, pause = (page.get_by_role("button", name=name, exact=True) for name in ("Play", "Pause"))
    play.click()
    pause.press("Enter")
    expect(play).to_be_focused()
    expect(page.locator("#status")).to_have_text(re.compile("Step [1-7] of 8."))
    page.get_by_role("slider", name="Step").fill("6")
    play.press("Enter")
    expect(page.locator(".narration")).to_have_text("Ada put the small red in the Bank.")
    expect(play).to_be_visible()
    page.get_by_role("slider", name="Step").press("Home")

    page.get_by_role("button", name="Done").click()
    ready(page)
    expect(thing(page, "Bank")).to_have_accessible_name("Bank, 25 pyramids")
    assert shown_match(page).steps == match.steps


def test_the_text_box_takes_steps_and_questions(page, site):
    open_record(page, site, nomids("roll transfer"))
    box, answer = page.get_by_role("textbox", name="Step or question"), page.locator(".answer")

    def say(text):
        box.fill(text)
        box.press("Enter")

    say("Where is red?")
    expect(answer).to_have_text(
        "large red, in the Bank; small red, in Ada’s hand; medium red, in Bo’s hand."
    )
    say("deposit red1")
    expect(answer).to_have_text("Ada rolled transfer, and must transfer.")
    say("Transfer  RED1 p2")
    assert last_step(page) == "transfer red1 p2"
    say("score")
    expect(answer).to_contain_text("Ada holds 2 pyramids: medium green and large blue.")
    say("last turn")
    expect(answer).to_have_text("Ada rolled transfer. Ada gave Bo the small red.")
    say("roll wild")
    expect(answer).to_have_text("Bo, roll the die. Type “roll”.")
    say("roll")
    assert last_step(page).startswith("roll ")
    expect(box).to_be_focused()


def test_bots_alone_can_be_hurried_and_skipped(device, site):
    page = device(reduced_motion="no-preference")
    page.goto(f"{site}#new/pharaoh?seats=easy,easy")
    page.get_by_role("button", name="Hurry").press("Enter")
    page.get_by_role("button", name="Skip to the end").press("Enter")
    expect(page.locator("body")).to_have_attribute("data-phase", "over")
    assert shown_match(page).winners


@pytest.mark.parametrize(
    ("match", "touches", "then"),
    [
        (played("shambo", "challenge p2"), ["rock", "go-on"], ["rock", "paper", "scissors"]),
        (played("pharaoh"), ["roll"], ["end"]),
    ],
    ids=["I am", "Roll"],
)
def test_a_slow_second_tap_presses_nothing_that_took_the_buttons_place(
    device, site, match, touches, then
):
    page = device(viewport=PHONE, has_touch=True)
    page.clock.install()
    open_record(page, site, match)
    for name in touches[:-1]:
        offer(page, name).tap()
    offer(page, touches[-1]).tap(trial=True)
    spot = centre(offer(page, touches[-1]))
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000 + 1"))
    page.touchscreen.tap(*spot)
    page.clock.run_for(400)
    expect(offer(page, then[-1])).to_be_visible()
    record = page.input_value("#record")
    page.touchscreen.tap(*spot)
    page.clock.run_for(400)
    assert {*then} <= {*offers(page)}
    assert page.input_value("#record") == record

    page.touchscreen.tap(*spot)  # by now it is meant
    expect(page.locator("#record")).not_to_have_value(record)


def test_a_double_on_real_dice_is_tapped_quickly(device, site):
    page = device(viewport=PHONE, has_touch=True)
    page.goto(f"{site}#setup/pharaoh")
    page.get_by_label("We have real dice").check()
    page.get_by_role("button", name="Play", exact=True).click()
    spot = centre(offer(page, "0-3"))
    for _ in range(2):
        page.touchscreen.tap(*spot)
    expect(page.locator("#record")).to_have_value(re.compile("roll 3 3"))


def test_three_quick_taps_on_undo_take_back_three_steps(device, site):
    page = device(viewport=PHONE, has_touch=True)
    open_record(page, site, played("nomids", *DRAFT[:3]))
    spot = centre(page.get_by_role("button", name="Undo"))
    for _ in range(3):
        page.touchscreen.tap(*spot)
    expect(page.locator("#record")).to_have_value(str(Match("nomids")))


def test_typing_scrolling_and_the_live_regions_survive_redraws(page, site):
    prefer(page, pace="instant")
    page.goto(f"{site}#new/pharaoh?seats=master,master,master,master")
    box = page.get_by_role("textbox", name="Step or question")
    box.fill("where red")
    page.evaluate("() => void (window.kept = [log, notice, announcer])")
    for key in ("Home", *["ArrowRight"] * 6, *"is "):
        record = page.input_value("#record")
        expect(page.locator("#record")).not_to_have_value(record)
        page.keyboard.press(key)
    expect(box).to_have_value("where is red")

    page.get_by_role("button", name="Rules", exact=True).click()
    rules = page.get_by_role("region", name="Rules")
    rules.evaluate("tab => void (tab.scrollTop = 300)")
    expect(page.locator("#record")).not_to_have_value(page.input_value("#record"))
    assert rules.evaluate("tab => tab.scrollTop") == 300
    expect(page.get_by_role("button", name="Rules", exact=True)).to_be_focused()
    assert page.evaluate("() => kept.every(region => region.isConnected)")
