"""The rules pages, and the arrows that they share with the review."""

from dataclasses import replace
from pathlib import Path

import pytest

from game import games
from game.core import Choice
from game.games.outside import Outside
from game.kit import Die, Pyramid, Rule, View
from game.kit.scene import Line
from game.ui import diagram
from game.ui.guide import guide
from game.ui.node import text_of
from tests.bots.toys import go_on, made
from tests.tables import for_three
from tests.toy import catalogued
from tests.ui.tabs import Device, in_no_time, walk

ROOT = Path(__file__).parents[2]
STYLE = Line(())
DRAFT = "take red1, take green2, take blue3, take red2, take yellow3, take purple1"


def drawn(match, first):
    view = View(360, 480, match.called)
    things = diagram.scene_of(match, match.position_at(first), view)
    return things, diagram.arrows(match, first, view, STYLE)


def ends(match, first, among):
    """Which of these things each arrow starts and ends on."""
    things, lines = drawn(match, first)

    def at(spot):
        return next((name for name in among if diagram.holds(things[name].box, spot)), None)

    return [(at(line.points[0]), at(line.points[-1])) for line in lines if line.arrow]


@pytest.mark.parametrize(
    ("game", "steps", "expected"),
    [
        ("nomids", f"{DRAFT}, roll deposit, deposit red1", [("p1", "bank")]),
        ("nomids", f"{DRAFT}, roll exchange, exchange red1 red2", [("p1", "p2"), ("p2", "p1")]),
        ("ominoes", "place c3", [("hand", "c3")]),
        ("pharaoh", "roll 6 1, move 1 b1, move 1 c2", [("b1", "c2")]),
    ],
)
def test_an_arrow_goes_from_where_a_piece_was_to_where_it_lands(game, steps, expected):
    match = made(game, 2, steps)
    among = {name for pair in expected for name in pair}
    assert ends(match, match.length - 1, among) == expected


def test_a_game_that_tells_no_paths_has_arrows_by_its_touches():
    match = made("pharaoh", 2, "roll 6 1, move 1 b1, move 1 c2")
    match.definition = replace(match.definition, tell=None)
    assert ends(match, 2, ["b1", "c2"]) == [("b1", "c2")]


def test_a_step_that_moves_nothing_has_a_ring():
    things, (ring,) = drawn(made("shambo", 3, "challenge p3"), 0)
    assert not ring.arrow
    assert all(diagram.holds(things["p3"].box, point) for point in ring.points)


@pytest.mark.parametrize("game", games.IDS)
def test_every_choice_that_touches_the_table_is_drawn_on_it(game):
    match = go_on(for_three(game), [None] * 3, seed=2, steps=60)
    for index in range(match.length):
        if isinstance(match.position_at(index).due(), Choice):
            things, lines = drawn(match.until(index + 1), index)
            assert lines or not any(t.id in things for t in diagram.touches_at(match, index))
            assert all(-9 < x < 369 and -9 < y < 489 for line in lines for x, y in line.points)


@pytest.mark.parametrize("game", games.IDS)
@in_no_time
async def test_the_rules_are_in_order_and_pictured_with_their_sources_at_the_foot(game):
    tab, rules = await Device().open(f"#rules/{game}"), games.find(game).guide
    titles = ["What you need", "The goal", "Setting up", "Your turn", "The end"]
    assert [title for title in map(text_of, tab.all("h2")) if title in titles] == titles
    for rule in rules:
        assert rule.text in tab.text(".rule" if rule.source == "sheet" else ".sources")
    assert {rule.source for rule in rules} == {"sheet", "public", "ours"} or game == "nomids"

    pictured = [rule for rule in rules if rule.example or rule.move or rule.show]
    for rule, figure in zip(pictured, tab.all("figure"), strict=True):
        canvases = [node for node in walk(figure) if node.attributes.get("role") == "img"]
        pictures = [node.attributes["widget"].picture for node in canvases]
        assert len(pictures) == 1 + rule.after
        assert all(len(node.attributes["aria_label"]) > 30 for node in canvases)
        looks = [thing.look for thing in pictures[0].things]
        assert any(isinstance(look, Pyramid | Die) for look in looks) or rule.show == "ring"
        if rule.after:
            still = [[t for t in each.things if not isinstance(t.look, Line)] for each in pictures]
            assert still[0] != still[1], rule.text
        elif rule.move and rule.show != "ring":
            lines = [look for look in looks if isinstance(look, Line)]
            assert lines, rule.text
            for x, y in (point for line in lines for point in line.points):
                assert 0 <= x <= pictures[0].width, rule.text
                assert 0 <= y <= pictures[0].height, rule.text


def test_an_invented_game_has_its_guide_with_or_without_rules():
    game = Outside("bazaar.py", (ROOT / "examples/bazaar.py").read_text("utf-8")).load()
    games.add(game)
    page = text_of(guide(game, 300), " ")
    assert all(rule.title in page and rule.text in page for rule in game.guide)
    assert "Where these rules come from" not in page
    assert text_of(guide(catalogued(), 300)) == "This game has no written rules yet."


def test_an_example_alone_pictures_the_whole_table():
    game = catalogued(guide=[Rule("Taking", "Take one.", example="roll heads, take 2")])
    (canvas,) = (node for node in walk(guide(game, 300)) if "widget" in node.attributes)
    assert len(canvas.attributes["widget"].picture.things) == 4
