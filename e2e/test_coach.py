import random
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from e2e.accessibility import violations, violations_in_every_mode
from e2e.playing import (
    PHONE,
    is_below_the_stage,
    offer,
    open_record,
    prefer,
    ready,
    shown_match,
    start,
)
from game import Match
from game.bots.budget import finish
from game.bots.review import review
from tests.ui.test_review import DRAFT, THROWN_AWAY, nomids


def at_random(game, players, **options):
    rng, match = random.Random(1), Match(game, players, **options)
    while match.winners is None:
        match.play(rng.choice(match.legal_steps()))
    return match


def open_review(page, site, match):
    open_record(page, site, match)
    page.get_by_role("link", name="Review").click()
    expect(page.locator("body")).to_have_attribute("data-phase", "review")


def hint(page):
    page.get_by_role("button", name="Hint").click()
    return page.locator(".caption")


def ledger(page):
    rows = page.locator("#review-ledger tr:has(td)").all()
    cells = [row.locator("td").all_text_contents() for row in rows]
    return [tuple(int(text.replace("−", "-").rstrip("%")) for text in row) for row in cells]


def tables_fetched(page):
    fetched = []
    page.on("request", lambda request: ".bin" in request.url and fetched.append(request.url))
    return fetched


def test_a_win_thrown_away_is_reviewed_and_then_won_with_a_hint(device, site):
    page, match = device(viewport=PHONE), nomids(names=["Ann", "<b>Bo"])
    fetched = tables_fetched(page)
    open_review(page, site, match)

    expect(page.locator("#review-summary")).to_contain_text("<b>Bo won through others’ mistakes")
    expect(page.locator("#review-summary .badge")).to_have_text("Exact")
    assert ledger(page) == [account.in_points() for account in finish(review(match)).accounts]
    slider = page.get_by_role("slider", name="Turn")
    slider.press("End")
    told = f"After turn 7 of 7: Ann 0%, <b>Bo 100%. {match.words_at(14)} {match.words_at(15)}"
    expect(slider).to_have_attribute("aria-valuetext", f"{told} Blunder.")
    page.locator(".plot").click(position={"x": 3, "y": 20})
    expect(page.locator(".moment h3")).to_have_text("At the start")
    page.get_by_text("The chart as text").click()
    expect(page.locator("#review-text li").first).to_have_text("At the start: Ann 53%, <b>Bo 47%.")
    expect(page.locator("#review-text li")).to_have_count(8)

    card = page.locator(".slips > li").first
    expect(card.get_by_role("heading")).to_have_text("1 Ann, turn 7 ?? Blunder")
    card.get_by_role("radio", name="Better").check()
    expect(card.get_by_role("img")).to_have_accessible_name(re.compile("Ann holds no pyramids"))
    card.get_by_role("radio", name="Played").check()
    expect(card.get_by_role("img")).to_have_accessible_name(re.compile("Bo holds no pyramids"))
    assert violations_in_every_mode(page) == []
    page.get_by_label("Whose choices").select_option("1")
    expect(page.get_by_role("heading", name="Ann, turn 7")).to_have_count(0)
    page.get_by_label("Whose choices").select_option("0")

    card.get_by_role("button", name="Try again from here").click()
    ready(page)
    assert shown_match(page).steps == match.steps[:-1]
    expect(hint(page)).to_have_text("Hint: deposit the large yellow. 100% to win (exact).")
    expect(page.locator("#announcer")).to_contain_text("deposit the large yellow.")
    page.locator("button.hinted").click()
    offer(page, "yellow3").click()
    expect(page.locator("#status")).to_have_text("Ann wins.")
    assert len(fetched) == 1


@pytest.mark.parametrize("size", [PHONE, {"width": 1440, "height": 900}], ids=["phone", "desktop"])
def test_a_hint_hides_nothing_of_the_table(device, site, size):
    page = device(viewport=size)
    for record in (
        nomids([*DRAFT, "roll wild"]),
        "game: shambo\nplayers: 10\nchallenge p2",
        "game: treehouse\nplayers: 9\nroll wild",
    ):
        open_record(page, site, record)
        expect(hint(page)).to_contain_text("to win")
        assert is_below_the_stage(page.locator(".caption")), record


# Once a review is under way, each slice is over as it begins. So it cannot outrun the test.
HOLD_REVIEW = """{
    let lost = 0;
    const now = performance.now.bind(performance);
    const begun = () => document.querySelector("#review-progress")?.value > 0;
    performance.now = () => now() + (lost += begun() ? 10 : 0);
}"""


def test_a_review_shows_progress_and_can_be_cancelled(page, site):
    page.add_init_script(HOLD_REVIEW)
    open_review(page, site, at_random("ominoes", 4))
    page.wait_for_function("() => document.querySelector('#review-progress').value > 0")
    assert violations(page) == []
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("body")).to_have_attribute("data-phase", "over")


def test_a_review_of_ten_players_fits_a_phone(device, site):
    page = device(viewport=PHONE, color_scheme="dark")
    match = at_random("shambo", 10, stakes="rising")
    open_review(page, site, match)
    expect(page.locator("#review-summary")).to_contain_text(match.outcome())
    expect(page.locator("#review-summary .badge")).to_have_text("Estimated")
    rows = ledger(page)
    assert [sum(row[:4]) for row in rows] == [100 * (seat in match.winners) for seat in range(10)]
    names = [name.bounding_box() for name in page.locator(".plot .name").all()]
    assert len(names) == 10
    assert all(a["y"] + a["height"] <= b["y"] for b, a in pairwise(names))
    assert page.evaluate("() => document.documentElement.scrollWidth") == PHONE["width"]
    assert violations(page) == []


@pytest.mark.parametrize("answer", [{"status": 503}, {"body": "Sign in to our Wi-Fi"}])
def test_without_its_table_the_coach_says_that_it_estimates(device, site, expect_error, answer):
    expect_error("503")
    page = device()
    page.route("**/*.bin", lambda route: route.fulfill(**answer))
    open_record(page, site, nomids(THROWN_AWAY[:11]))
    expect(hint(page)).to_contain_text("(estimated)")
    expect(page.locator("#notice")).to_contain_text("could not be downloaded")


def test_a_table_is_fetched_only_for_master_and_a_throw_is_hinted_by_lot(device, site):
    page = device()
    prefer(page, pace="instant")
    fetched = tables_fetched(page)
    start(page, site, "treehouse?seats=easy,human")

    open_record(page, site, "game: shambo\nplayers: 2\nchallenge p2")
    expect(hint(page)).to_contain_text("That was drawn by lot. 50% to win (estimated).")
    throw = page.locator("button.hinted").get_attribute("data-offer")
    expect(page.locator("#announcer")).to_contain_text(throw)
    offer(page, throw).click()
    expect(offer(page, "go-on")).to_be_visible()
    assert throw not in page.locator(".play").inner_text().lower()
    assert fetched == []

    with page.expect_request("**/*.bin"):
        page.goto(f"{site}#new/treehouse?seats=master,master")
