"""What every table does that needs no browser, shown with Nomids."""

from game import Match
from tests.ui.playing import open_match
from tests.ui.tabs import Device, in_no_time, walk
from tests.ui.test_turn_loop import played

DRAFT = ["take red1", "take green2", "take blue3", "take red2", "take yellow3", "take purple1"]


def nomids(*steps, names=("Ada", "Bo")):
    return played("nomids", *DRAFT, *steps, names=names)


@in_no_time
async def test_undo_stops_at_the_last_roll():
    tab = await open_match(Device(), nomids("roll deposit", "deposit red1"))
    await tab.press("Undo")
    assert tab.match.steps[-1] == "roll deposit"
    assert tab.text("#log").endswith("Ada rolled deposit.")
    assert tab.named("Undo", "button").attributes["aria_disabled"]
    await tab.press("Undo")
    assert "undo stops at the last roll" in tab.notice
    assert tab.match.steps[-1] == "roll deposit"


@in_no_time
async def test_the_panel_has_the_rules_and_the_tally():
    tab = await open_match(Device(), nomids("roll deposit", "deposit red1", "roll deposit"))
    await tab.press("Rules")
    assert "Our ruling" in tab.text(".tab")
    assert "unable to finish their three" in tab.text(".tab")
    await tab.press("Dice")
    assert "Deposit20.3" in tab.text(".tally")
    assert "Wild00.3" in tab.text(".tally")


@in_no_time
async def test_a_hint_leaves_no_trace_of_a_secret_throw():
    tab = await open_match(Device(), played("shambo", "challenge p2"))
    await tab.press("Hint")
    await tab.until(lambda: tab.all(".hinted"))
    await tab.press(tab.all(".hinted")[0])
    assert tab.offers == ["go-on"]
    assert not any(throw in tab.text().lower() for throw in ("rock", "paper", "scissors"))


@in_no_time
async def test_two_players_of_one_name_are_told_apart():
    tab = await open_match(Device(), nomids(names=["Sam", "Sam"]))
    assert tab.text("#status") == "Sam (1), roll the die."
    (hand,) = tab.all(role="toolbar", aria_label="Sam (2)’s hand")
    assert len(hand.children[0]) == 4


@in_no_time
async def test_the_prompt_is_spoken_once_and_not_at_each_redraw():
    tab = await open_match(Device(), Match("nomids"))
    await tab.settle(1)
    for name in ("Rules", "Record", "Log"):
        await tab.press(name)
        await tab.settle(1)
    assert tab.heard == [tab.text("#status")]


@in_no_time
async def test_your_own_side_is_at_the_bottom_until_the_table_is_turned():
    def from_the_top():
        things = tab.all(role="toolbar", aria_label="Board")[0].children[0]
        return [thing.attributes["aria_label"] for thing in things]

    tab = await Device().open("#new/pharaoh?seats=easy,human")
    await tab.ready()
    assert from_the_top()[-1] == "large blue, waiting"
    await tab.press("Turn the table")
    assert from_the_top()[0] == "small blue, waiting"  # the bot has moved, so red could be anywhere


@in_no_time
async def test_a_refusal_goes_when_the_table_moves_on():
    tab = await open_match(Device(), nomids("roll deposit"))
    await tab.press("Record")
    await tab.press("Step through")
    await tab.press(tab.all("button", key="red1")[0])
    assert "You are looking back" in tab.notice
    await tab.press("Done")
    assert not tab.notice


@in_no_time
async def test_the_notice_has_one_place_which_the_panel_does_not_cover():
    tab = await open_match(Device(), nomids())
    tab.size = 360, 640
    for holder in ".bar", ".panel":
        assert tab.all(".notice-place") == [
            node for node in walk(tab.all(holder)) if node.selector == "div.notice-place"
        ]
        assert len(tab.all(".notice-place")) == 1
        await tab.press("Log, rules and settings")
