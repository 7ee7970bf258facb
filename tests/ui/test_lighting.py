"""Only what helps is lit."""

from game import Match
from game.checks.table import PHONE
from game.kit import View
from game.kit.offers import Picker
from game.ui.table.lighting import lights


def lit_after(game, players, *steps, pick=""):
    match = Match(game, players)
    for step in steps:
        match.play(step)
    things = match.definition.scene(match.position, View(*PHONE, match.names))
    picker = Picker(match.definition.offers_for(match.position, match.actors[0]))
    if pick:
        picker.pick(pick)
    return lights({thing.id: thing for thing in things}, picker.touches())


def test_where_any_empty_square_will_do_the_board_is_lit_instead():
    assert set(lit_after("ominoes", 2)[0]) == {"board", "hand"}


def test_where_any_piece_will_do_its_tray_is_lit_instead():
    assert set(lit_after("nomids", 2)[0]) == {"bank"}
    assert "bank" not in lit_after("nomids", 2, "take red1")[0]


def test_a_square_is_empty_though_a_goal_is_marked_on_it():
    lit, vacant = lit_after("pharaoh", 4, "roll 6 6", pick="red1")
    assert {"a3", "b3", "b4", "c3"} <= vacant == set(lit)
