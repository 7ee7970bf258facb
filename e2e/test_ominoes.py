"""What is particular to Ominoes at the table."""

from playwright.sync_api import expect

from e2e.accessibility import violations
from e2e.playing import PHONE, offer, offers, open_record, ready, shown_match

HEADER = "game: ominoes\nplayers: 2\nboard: 8\np1: Ann\np2: Bob\n"
SET_UP = "place b3, place c3, place e5, place e2, roll yayra, place d3, roll green, place b6"


def record(steps):
    return HEADER + "\n".join(steps.split(", "))


def test_a_scoring_move_and_a_dragged_die_on_the_largest_board_on_a_phone(device, site):
    page = device(viewport=PHONE)
    open_record(page, site, record(f"{SET_UP}, roll green"))
    squares = page.get_by_role("toolbar", name="Board").get_by_role("button")
    labels = squares.evaluate_all("all => all.map(one => one.ariaLabel.slice(0, 2))")
    assert labels == [file + rank for rank in "87654321" for file in "abcdefgh"]
    assert squares.first.bounding_box()["width"] >= 44
    assert sorted(offers(page)) == ["b3", "b6", "c3"]

    page.get_by_role("button", name="e5, yellow Ra").click(force=True)
    expect(page.locator("#notice")).to_contain_text("You must move a green die.")
    offer(page, "b6").click()
    expect(offer(page, "c4")).to_have_accessible_name("c4, empty, scores 4")
    assert violations(page) == []
    offer(page, "c4").click()
    expect(page.locator("#log")).to_contain_text("Ann scored 4 with green")
    expect(page.get_by_role("button", name="Ann, playing green, has 4 of 21")).to_be_attached()
    expect(page.get_by_role("button", name="Pool, 23 dice")).to_be_attached()

    expect(offer(page, "hand")).to_have_accessible_name("In hand, green Horus")
    offer(page, "hand").drag_to(offer(page, "h8"), steps=4)
    expect(page.get_by_role("button", name="h8, green Horus")).to_be_attached()
    assert shown_match(page).steps[-2:] == ("move b6 c4", "place h8")


def test_the_keyboard_stays_on_the_board_from_one_die_to_the_next(page, site):
    open_record(page, site, HEADER)
    offer(page, "b5").press("Enter")
    expect(offer(page, "c5")).to_be_focused()


def test_a_die_is_rerolled_where_it_lies_while_ominotep_stays_in_hand(page, site):
    open_record(page, site, record(f"{SET_UP}, roll ominotep"))
    offer(page, "e5").click()
    expect(page.locator("#status")).to_have_text("Ann, roll the die on e5 again.")
    offer(page, "die-e5").click()
    expect(page.locator("#log")).to_contain_text("The die on e5 came up")
    ready(page)
    assert shown_match(page).steps[-2] == "reroll e5"
    expect(offer(page, "hand")).to_have_accessible_name("In hand, wild Ominotep")
