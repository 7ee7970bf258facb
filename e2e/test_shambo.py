"""What is particular to Pyramid Shambo: a throw stays secret, and the table shows the stakes."""

from playwright.sync_api import expect

from e2e.accessibility import violations
from e2e.playing import PHONE, offer, offers, open_record, ready, shown_match

CHALLENGE = "game: shambo\nplayers: 3\np1: Ada\np2: Bo\np3: Cy\n\nchallenge p3\n"
THROWS = ["rock", "paper", "scissors"]

TRACES = """async () => {
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const all = (selector) => [...document.querySelectorAll(selector)];
    return {
        dom: document.documentElement.outerHTML,
        canvas: all(".play canvas").map((canvas) => canvas.toDataURL()).join(),
        focus: document.activeElement.outerHTML,
        log: document.querySelector("#log").textContent,
        record: document.querySelector("#record").value,
        fields: all("input:not([type=file]), textarea").map((field) => field.value).join(),
    };
}"""


def traces(page):
    """All that the next person to hold the device could see or hear, less the match's own id."""
    expect(page.locator("#announcer")).to_have_text(page.text_content("#status"))
    found = page.evaluate(TRACES) | {"spoken": page.locator("body").aria_snapshot()}
    match_id = page.url.rpartition("/")[2]
    return {name: text.replace(match_id, "") for name, text in found.items()}


def by_pointer(page, name):
    offer(page, name).click()


def by_key(page, name):
    offer(page, name).press("Enter")


def test_the_first_throw_leaves_no_trace(device, site):
    page = device(viewport=PHONE)
    for press in (by_pointer, by_key):
        passing, choosing, revealed = [], [], []
        for throw in ("rock", "scissors"):
            open_record(page, site, CHALLENGE)
            press(page, throw)
            expect(offer(page, "go-on")).to_have_text("I am Cy")
            assert offers(page) == ["go-on"]
            passing.append(traces(page))

            press(page, "go-on")
            expect(page.locator("#status")).to_have_text("Cy, throw in secret, for 1 pip.")
            assert offers(page) == THROWS
            choosing.append(traces(page))

            press(page, "paper")
            expect(page.locator("#status")).to_contain_text("Bo, choose who to challenge")
            assert shown_match(page).steps[-1] == f"{throw}/paper"
            revealed.append(traces(page))

        def differing(one, other):
            return {name for name in one if one[name] != other[name]}

        assert differing(*passing) == differing(*choosing) == set()
        # The same comparison does notice the throw, once it is out.
        assert differing(*revealed) >= {"dom", "canvas", "log", "record", "spoken"}


def test_ties_raise_the_stake_until_a_player_is_out(device, site):
    page = device(viewport=PHONE)
    open_record(page, site, CHALLENGE + "rock/rock\n" * 4)

    def throw(first, second):
        for name in (first, "go-on", second):
            offer(page, name).click()

    def thing(label):
        return page.get_by_role("button", name=label, exact=True)

    expect(thing("Ring: Ada against Cy, for a stake of 5 pips")).to_be_visible()
    throw("paper", "paper")
    expect(page.locator("#status")).to_have_text("Ada, a tie! Throw again in secret, for 6 pips.")
    expect(thing("Ring: Ada against Cy, for a stake of 6 pips")).to_be_visible()

    throw("rock", "scissors")
    expect(page.locator("#log")).to_contain_text("Cy paid their last 6 pips to Ada, and is out.")
    expect(thing("Ada, red, 12 pips")).to_be_visible()
    expect(thing("Bo, blue, 6 pips, has the turn")).to_be_visible()
    ready(page)
    assert offers(page) == ["p1"]
    thing("Cy, yellow, out").click(force=True)
    expect(page.locator("#notice")).to_contain_text("Cy is out, and cannot be challenged.")
    assert violations(page) == []


def test_set_up_suggests_rising_stakes_and_gives_the_length(page, site):
    page.goto(f"{site}#setup/shambo")
    expect(page.get_by_role("radio", name="Rising")).to_be_checked()
    expect(page.get_by_text("Expect about 30 challenges.")).to_be_visible()
    page.get_by_role("radio", name="Flat").check()
    expect(page.get_by_text("about 130 challenges, or 30 with rising stakes")).to_be_visible()
