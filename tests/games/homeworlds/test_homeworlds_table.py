from itertools import combinations
from random import Random

import pytest

from game.checks.play import check_match
from game.games.homeworlds import GAME
from game.games.homeworlds.layout import layout, links
from game.games.homeworlds.rules import Position, connected
from game.kit import TARGET, View
from game.kit.offers import Picker
from tests.bots.toys import made
from tests.games.homeworlds.positions import HOMES, after, growing, grown, laid
from tests.ui.playing import open_match
from tests.ui.tabs import Device, in_no_time

NAMES = ["Ann", "Bo"]
PHONE = View(356, 488, NAMES)
# The most systems that there can be, and the fullest home.
_PIECES = Position().bank
SCATTERED = laid(
    p1=f"{_PIECES[0]}/{_PIECES[35]}/",
    p2=f"{_PIECES[1]}//{_PIECES[34]}",
    **{
        name: f"{_PIECES[2 + n]}/{'/' * (n % 2)}{_PIECES[33 - n]}{'/' * (1 - n % 2)}"
        for n, name in enumerate("abcdefghijklmnop")
    },
)
PACKED = laid(p1="b1 y2/r1 r2 r3 y1 y2 y3 g1 g2 g3 b1 b2 b3/r1 r2 y1 g1 g3", p2="b3 r1//g3")


def scene(position, view=PHONE):
    return {thing.id: thing for thing in GAME.scene(position, view)}


@pytest.mark.parametrize("position", [SCATTERED, PACKED, *[*growing(3, 120)][19::20]])
def test_on_a_phone_whatever_can_be_touched_next_is_a_whole_target_of_its_own(position):
    things, picker = scene(position), Picker(GAME.offers(position, position.mover))
    for picked in [(), *((touch,) for touch in picker.touches())]:
        boxes = [things[name].reach for name in picker.touches(picked) if name in things]
        assert all(min(box.width, box.height) > TARGET - 0.01 for box in boxes)
        for one, other in combinations(boxes, 2):
            across = min(one.right, other.right) - max(one.x, other.x)
            assert min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) < 0.01


def test_long_matches_pass_the_generic_checks():
    """Those play at random, and so give up a home within a few steps."""
    match = grown(0, 120)
    check_match(match, Random(0), looks=10)
    assert match.length > 60


@pytest.mark.parametrize("near", [0, 1])
def test_the_near_home_is_at_the_bottom_and_systems_lie_by_their_distance(near):
    position = laid(p1="b1 y2/g3/", p2="b3 r2//g3", a="r1/g1/", b="r2//y1", c="r3/g1/")
    things = scene(position, PHONE._replace(near=near))
    down = sorted(["p1", "p2", "a", "b", "c"], key=lambda name: things[f"system-{name}"].box.y)
    assert down[:: -1 if near else 1] == ["p2", "a", "b", "c", "p1"]
    assert things["ship-p1-g3-0-0"].look.pose == "ns"[near]


def test_a_line_joins_two_lanes_just_when_their_systems_connect():
    for position in growing(4, 60):
        plan = layout(position, View(900, 800, NAMES))
        drawn = {frozenset(link.ends) for link in links(plan)}
        cards = [(lane.name, card.system) for lane in plan.lanes for card in lane.cards]
        for (lane, system), (other_lane, other) in combinations(cards, 2):
            assert (frozenset((lane, other_lane)) in drawn) == connected(system.stars, other.stars)


def test_the_table_shows_what_a_sacrifice_has_left_and_where_a_catastrophe_waits():
    position = after(laid(p1="b1 y2/g3 y1 y1/", p2="b3 r1//g3"), "sacrifice g3 p1, build y1 p1")
    things = scene(position)
    assert things["p1"].look.note == "2 builds left"
    assert [things[f"action-{n}"].faint for n in range(3)] == [False, False, True]
    assert "A catastrophe in yellow is possible." in things["system-p1"].label
    assert (things["system-p1"].look.colour, things["system-p2"].look.colour) == ("yellow", "")


def test_just_the_steps_that_give_up_the_home_are_warned_of():
    def warnings(position):
        return {offer.steps[0]: offer.warns for offer in GAME.offers(position, 0) if offer.warns}

    position = laid(p1="b1 r2/y2/", p2="b3 r1//g3", a="g3/b1/")
    warned = warnings(position)
    assert {step.split()[0] for step in warned} == {"move", "discover", "sacrifice"}
    assert all(" p1" in step for step in warned)
    assert "loses the match" in warned["move y2 p1 a"]
    assert "unless" in warned["sacrifice y2 p1"]
    away = after(position, "sacrifice y2 p1")
    assert [*warnings(away)] == ["end"]
    assert "move b1 a p1" not in warnings(after(away, "discover b1 a r1"))


@in_no_time
async def test_a_player_can_back_out_of_a_warning_or_go_through_with_it():
    tab = await open_match(Device(), made("homeworlds", 2, HOMES))
    for touch in ("ship-p1-g3-0-0", "sacrifice"):
        await tab.touch(touch)
    assert "This loses the match" in tab.text()
    await tab.press("Back")
    assert tab.match.length == 6
    for touch in ("sacrifice", "anyway"):
        await tab.touch(touch)
    await tab.until(lambda: tab.phase == "over")
    assert tab.match.winners == (1,)
