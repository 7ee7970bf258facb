"""Pharaoh, rule by rule. A trio is written as where its small, medium and large stand."""

from random import Random

import pytest

from game import IllegalStep, Match
from game.checks.table import PHONE
from game.games.pharaoh import GAME
from game.games.pharaoh.rules import GRID, OFF, SEATING, Position, start
from game.kit import View
from game.kit.offers import Picker

NAMES = ("Ann", "Bob", "Cat", "Dan")
WAITING = "- - -"


def turn(points, *trios, mover=0):
    """A position with so many points left to spend."""
    trios = (*trios, WAITING, WAITING)[: max(2, len(trios))]
    pieces = tuple(GRID.square.get(name, OFF) for name in " ".join(trios).split())
    return Position(pieces, mover, points, (points, 1) if points else ())


def play(position, *steps):
    for step in steps:
        assert step in position.due().steps
        position = position.after(step)
    return position


def trio(position, seat):
    return " ".join(GRID.name.get(square, "-") for square in position.trio(seat))


def steps_to(position, size):
    return {step[-2:] for step in position.due().steps if step.startswith(f"move {size}")}


def walk(position, piece, square):
    """What touching a piece and then a square shows and does, or None if it is not on offer."""
    picker = Picker(GAME.offers(position, position.mover))
    picker.pick(piece)
    touch = picker.touches().get(square)
    return touch and (touch, list(picker.pick(square)))


def test_the_board_is_five_by_five_without_its_corners():
    assert len(GRID.square) == 21
    assert steps_to(turn(6, "b2 - -"), 1) == {"b1", "c1", "a2", "c2", "a3", "b3", "c3"}


def test_two_dice_give_as_many_points_as_the_higher():
    assert len(set(start(2).due().steps)) == 36
    rolled = [play(start(2), f"roll {dice}").points for dice in ("3 5", "5 3", "2 2")]
    assert rolled == [5, 5, 2]


@pytest.mark.parametrize(
    ("players", "seat", "entries", "goal"),
    [
        (2, 0, "b1 c1 d1", "b3 c3 d3"),
        (2, 1, "b5 c5 d5", "b3 c3 d3"),
        (3, 1, "a2 a3 a4", "c2 c3 c4"),
        (3, 2, "b5 c5 d5", "b3 c3 d3"),
        (4, 1, "a2 a3 a4", "c2 c3 c4"),
        (4, 2, "b5 c5 d5", "b3 c3 d3"),
        (4, 3, "e2 e3 e4", "c2 c3 c4"),
    ],
)
def test_each_seat_has_its_entry_squares_and_its_goal(players, seat, entries, goal):
    position = turn(6, *[WAITING] * players, mover=seat)
    assert steps_to(position, 3) == set(entries.split())
    assert {GRID.name[square] for square in position.edge(seat).goal} == set(goal.split())


@pytest.mark.parametrize("size", [1, 2, 3])
def test_entering_or_a_step_costs_the_size_and_a_diagonal_twice_that(size):
    entered = turn(6).played(f"move {size} b1")
    assert entered.points == 6 - size
    again = entered._replace(points=6)
    assert again.played(f"move {size} b2").points == 6 - size
    assert again.played(f"move {size} a2").points == 6 - 2 * size


def test_a_move_must_be_paid_for_in_full():
    assert steps_to(turn(3, "- c1 -"), 2) == {"b1", "d1", "c2"}
    assert steps_to(turn(2), 3) == set()


def test_points_go_on_any_pieces_in_any_order_and_back_and_forth():
    position = play(turn(6), "move 1 b1", "move 2 c1", "move 1 b2", "move 1 b1")
    assert (trio(position, 0), position.points) == ("b1 c1 -", 1)


def test_a_piece_may_stand_on_anyones_entry_or_goal():
    assert trio(play(turn(2, "c4 - -"), "move 1 c5"), 0) == "c5 - -"


def test_a_piece_may_not_move_onto_its_own_side_or_onto_a_larger_piece():
    assert steps_to(turn(2, "c1 c2 -", "b2 d2 c3"), 2) == {"b2", "d2"}


@pytest.mark.parametrize(("square", "left"), [("b2", "- d2 c3"), ("d2", "b2 - c3")])
def test_moving_onto_a_smaller_or_equal_piece_sends_it_off(square, left):
    assert trio(play(turn(2, "- c2 -", "b2 d2 c3"), f"move 2 {square}"), 1) == left


def test_entering_captures_too_and_the_captured_piece_can_enter_again():
    position = play(turn(3, WAITING, "- - c1"), "move 3 c1")
    assert trio(position, 1) == WAITING
    assert trio(play(position, "roll 3 1", "move 3 c5"), 1) == "- - c5"


def test_end_gives_up_the_points_even_before_the_first_move():
    position = play(start(3), "roll 6 6", "end")
    assert position == start(3)._replace(mover=1)


@pytest.mark.parametrize(
    ("position", "step"),
    [
        (turn(1), "move 1 b1"),
        (turn(3, "b1 c2 -", "- b2 c1"), "move 2 d2"),
        (turn(0, "b1 - -", "- b2 c1"), "roll 1 1"),
    ],
    ids=["all spent", "a point that buys nothing", "straight after the roll"],
)
def test_with_no_legal_move_the_turn_passes_with_no_step(position, step):
    after = play(position, step)
    assert after.due() == (1, start(2).due().steps)
    said = GAME.beats(position, step, after, NAMES)[-1].words
    assert ("the turn passes" in said) == (step != "move 1 b1")


def test_three_pieces_on_the_goal_win_at_once_in_any_order():
    assert play(turn(6, "c2 d3 b3"), "move 1 c3").due().winners == (0,)
    assert play(turn(1, "c2 d3 b3"), "move 1 c3").due().winners == (0,)


def test_the_other_centre_line_does_not_win():
    assert not play(turn(6, "b2 c3 c4"), "move 1 c2").won


def test_a_far_square_is_walked_to_in_single_steps_with_its_cost_shown():
    touch, steps = walk(turn(6), "red2", "c3")
    assert steps == ["move 2 c1", "move 2 c2", "move 2 c3"]
    assert (touch.badge, touch.says, touch.via) == ("6", "costs 6 points", ["c1", "c2"])
    assert walk(turn(6), "red2", "c4") is None


def test_a_walk_goes_round_what_it_could_capture_on_the_way():
    touch, steps = walk(turn(6, "c1 - -", "c2 - -"), "c1", "c3")
    assert (touch.badge, len(steps)) == ("4", 2)
    assert "move 1 c2" not in steps
    assert walk(turn(3, "c1 - -", "c2 - -"), "c1", "c3") is None


def test_a_walk_may_end_in_a_capture():
    touch, steps = walk(turn(2, "c1 - -", "c3 - -"), "c1", "c3")
    assert steps == ["move 1 c2", "move 1 c3"]
    assert touch.says == "costs 2 points, captures the small blue"


def test_no_walk_goes_on_past_a_win():
    position = turn(3, "c1 b3 d3")
    assert walk(position, "c1", "c3")[0].says == "costs 2 points, wins"
    assert walk(position, "c1", "c4") is None


def cheapest_by_trying_everything(position, size):
    home, costs, reached = position.trio(0)[size - 1], {}, {position}
    while reached:
        here = reached.pop()
        for square in steps_to(here, size):
            there = here.played(f"move {size} {square}")
            if GRID.square[square] != home:
                costs[square] = min(costs.get(square, 6), position.points - there.points)
            if there.points and not there.won and there.pieces[3:] == position.pieces[3:]:
                reached.add(there)
    return costs


def test_every_walk_is_the_cheapest_and_none_is_missing():
    rng = Random(0)
    for _ in range(60):
        pieces = tuple(rng.sample([*GRID.name, *[OFF] * 8], 3 * rng.randint(2, 4)))
        position = Position(pieces, 0, rng.randint(1, 6))
        picker = Picker(GAME.offers(position, 0))
        for size in (1, 2, 3):
            first = GRID.name.get(pieces[size - 1], f"red{size}")
            costs = {to: int(touch.badge) for to, touch in picker.touches((first,)).items()}
            assert costs == cheapest_by_trying_everything(position, size)


def test_a_capture_shows_the_pieces_meet_and_then_the_loser_leave():
    before = turn(4, "- c2 -", "c3 - -")
    met, left = GAME.beats(before, "move 2 c3", before.after("move 2 c3"), NAMES)
    assert met.words == "Ann moved the medium red from c2 to c3."
    assert (trio(met.position, 0), trio(met.position, 1)) == ("- c3 -", "c3 - -")
    assert left.words == "That sent Bob’s small blue off the board."
    assert (trio(left.position, 1), left.sound) == (WAITING, "capture")


def test_the_table_can_be_read_square_by_square():
    things = GAME.scene(turn(4, "c3 - -", "- b5 -"), View(*PHONE, NAMES[:2]))
    assert {thing.label for thing in things} >= {
        "c3, small red, goal for red and blue",
        "b5, medium blue, entry for blue",
        "a2, empty",
        "large red, waiting",
        "4 points left",
    }


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("move 4 c1", "size is 1, 2 or 3"),
        ("move 1 a1", "no square “a1”"),
        ("move 3 a2", "must come on at b1, c1 or d1"),
        ("move 1 c1", "c1 is not next to c3"),
        ("move 1 c4", "medium blue on c4 is too big"),
        ("move 2 c3", "Your small red is already on c3"),
        ("move 2 b3", "diagonal costs the medium red 4 points, and you have 2"),
    ],
)
def test_a_refused_step_says_why(step, why):
    match = Match("pharaoh")
    steps = (
        "roll 6 1, move 1 c1, move 1 c2, move 1 c3, move 2 c1, end, "
        "roll 4 4, move 2 c5, move 2 c4, roll 4 1, move 2 c2"
    )
    for played in steps.split(", "):
        match.play(played)
    with pytest.raises(IllegalStep, match=why):
        match.play(step)


@pytest.mark.parametrize(
    ("picked", "thing", "why"),
    [
        ((), "a2", "The large red needs 3 points for a step, and you have 2."),
        ((), "b1", "The small red is blocked on every square that 2 points could reach."),
        ((), "b2", "That is Bob’s. Your pyramids are red."),
        ((), "d4", "Pick one of your pyramids first."),
        (("c2",), "c1", "The large blue on c1 is too big for the medium red to capture."),
        (
            ("c2",),
            "d4",
            "With 2 points, the medium red has no clear way to d4. It pays 2 a square.",
        ),
    ],
)
def test_a_touch_that_cannot_work_says_why(picked, thing, why):
    position = turn(2, "b1 c2 a2", "- b2 c1")
    assert GAME.why_not_touch(position, picked, thing, NAMES) == why


@pytest.mark.parametrize(("players", "near"), [(2, 0), (2, 1), (3, 2), (4, 1), (4, 3)])
def test_the_near_seat_waits_at_the_bottom_with_its_name_below(players, near):
    view = View(*PHONE, "ABCD"[:players], near=near)
    scene = {thing.id: thing.box for thing in GAME.scene(Match("pharaoh", players).position, view)}
    dock = scene[SEATING[players][near].name]
    assert scene["board"].bottom - 3 < dock.y < scene[f"p{near + 1}"].y
