import re

from playwright.sync_api import expect

from e2e.accessibility import violations, violations_in_every_mode
from e2e.pairing import freeze, pair
from e2e.playing import Pointer, offer, play_once, ready, shown_match
from e2e.sharing import account, at_one_table, banner, gather, phone, play, press
from game.core import Roll

# Counts vibrations, lists the pitch of each note, and keeps a data channel to send rubbish down.
SPIES = """
    Object.assign(window, { buzzes: 0, pitches: [] });
    navigator.vibrate = () => ++window.buzzes > 0;
    const { start } = OscillatorNode.prototype, { send } = RTCDataChannel.prototype;
    OscillatorNode.prototype.start = function (when) {
        pitches.push(this.frequency.value);
        start.call(this, when);
    };
    RTCDataChannel.prototype.send = function (text) {
        window.channel = this;
        send.call(this, text);
    };"""
CALLS = "() => [buzzes, pitches.filter(pitch => pitch === 587).length]"  # the call's first note


def rolls(match):
    return sum(step.startswith("roll ") for step in match.steps)


def test_two_devices_play_and_each_is_called_to_its_turn(device, site):
    pages = {name: phone(device, name) for name in ("Ann", "<i>Bo</i>")}
    ann, bo = pages.values()
    bo.add_init_script(SPIES)
    gather(site, "nomids", pages)
    expect(ann).to_have_title(re.compile("^Your turn"))
    expect(bo).not_to_have_title(re.compile("Your turn"))
    expect(ann.get_by_role("button", name="Undo")).to_be_hidden()
    expect(ann.get_by_role("button", name="Hint")).to_be_hidden()

    # A bad message changes nothing, and the player is told which link it came by.
    bo.evaluate("() => channel.send('rubbish')")
    blame = "Ignored a malformed message that came by the link to <i>Bo</i>."
    expect(ann.locator("#notice")).to_have_text(blame)
    expect(account(ann)).to_contain_text(blame)

    # The title, one sound and one vibration say that a turn has come.
    account(bo)  # a first touch, without which a browser allows neither
    assert bo.evaluate(CALLS) == [0, 0]
    play(pages, lambda match: match.movers == (1,))
    expect(bo).to_have_title(re.compile("^Your turn"))
    expect(ann).not_to_have_title(re.compile("Your turn"))
    assert bo.evaluate(CALLS) == [1, 1]

    match = play(pages, lambda match: rolls(match) == 2)
    for page in pages.values():
        expect(page.locator("#record")).to_have_value(str(match))
        expect(account(page)).to_contain_text("make 2 of 2 rolls")
        assert page.locator("i").count() == 0

    # With its tab closed, a browser still knows the table, and its seat there.
    again = bo.context.new_page()
    bo.close()
    again.goto(f"{site}#lobby")
    expect(again.locator(".lobby")).to_contain_text("To bring back Ann")
    again.goto(ann.url)
    expect(again.locator("#record")).to_have_value(ann.input_value("#record"))


def test_the_table_outlasts_a_sleep_a_reload_and_its_inviter(device, site):
    pages = {name: phone(device, name) for name in ("Ann", "Bo", "Cy")}
    ann, bo, cy = pages.values()
    rest = {"Bo": bo, "Cy": cy}
    gather(site, "ominoes", pages)

    def to_roll(name):
        return lambda match: isinstance(match.due, Roll) and match.names[match.due.seat] == name

    # A roll goes ahead without a sleeping phone, which catches up when it wakes.
    match = play(pages, to_roll("Bo"))
    with freeze(ann):
        offer(bo, "roll").click()
        expect(cy.locator("#record")).not_to_have_value(str(match))
        expect(account(cy)).to_contain_text("Ann: away")
        assert violations(cy) == []
    expect(account(cy)).to_contain_text("Ann: linked")
    expect(ann.locator("#record")).to_have_value(cy.input_value("#record"))
    done = rolls(shown_match(ann))
    expect(account(ann)).to_contain_text(f"make {done - 1} of {done} rolls")

    # After a reload, one exchange with anyone brings back the seat and every link.
    match = play(pages, to_roll("Cy"))
    cy.reload()
    expect(cy.locator("#record")).to_have_value(str(match))
    expect(banner(cy)).to_contain_text("No link to")
    expect(banner(bo)).to_contain_text("Cy is away.")
    press(bo, "Invite back")
    pair(bo, cy)
    at_one_table(pages)
    expect(account(cy)).to_contain_text("Ann: linked")

    # The inviter leaves, and the others play on with a bot in her seat.
    match = play(pages, to_roll("Ann"))
    before = bo.url
    ann.goto(site)
    press(cy, "Go on with a bot for Ann")
    expect(banner(bo)).to_contain_text("Ann (bot), Bo and Cy")
    assert violations_in_every_mode(bo) == []
    press(bo, "Accept")
    at_one_table(rest, before)

    # The bot plays on while the device that runs it shows the lobby, even after a reload.
    play(rest, lambda match: match.actors == (2,) and match.due.steps[0].startswith("place"))
    with freeze(bo):  # which holds up the bot's roll
        ready(cy)
        play_once(Pointer(cy), [2])
        cy.get_by_role("link", name="Leave the table").click()
        expect(cy.locator("body")).to_have_attribute("data-phase", "lobby")
        cy.reload()
        expect(cy.locator(".lobby")).to_contain_text("To bring back Bo")
    # Ann links the two again. Cy's invite was not for Bo, so his return leaves Cy in the lobby.
    pair(cy, ann)
    ann.get_by_role("link", name="Leave the table").click()
    bo.get_by_role("link", name="Leave the table").click()
    pair(ann, bo)
    for page in (ann, bo):
        expect(page.locator("body")).to_have_attribute("data-phase", "playing")
    later = play({"Bo": bo}, to_roll("Bo"))
    expect(cy.locator("body")).to_have_attribute("data-phase", "lobby")
    cy.goto(bo.url)
    assert later.steps[: match.length] == match.steps
    assert later.length > match.length
    expect(bo.locator("#log")).to_contain_text("Ann left, and a bot plays in their seat.")

    # She comes back, to her own seat and the whole match.
    before = cy.url, ann.url
    press(ann, "Take my seat back")
    press(bo, "Accept")
    press(cy, "Accept")
    assert at_one_table(pages, *before).steps == later.steps
    play(pages, to_roll("Ann"))
    expect(offer(ann, "roll")).to_be_visible()
    expect(ann).to_have_title(re.compile("^Your turn"))
