"""Martian Chess, rule by rule. A board is written as each piece's pips and square."""

import pytest

from game.games.martian import GAME
from game.games.martian.rules import GRID, Position, start
from game.kit import Over, View
from tests.games.sequences import play, sequences


def board(pieces, **rest):
    squares = bytearray(len(start(2).board))
    for piece in pieces.split():
        squares[GRID.square[piece[1:]]] = int(piece[0])
    return Position(bytes(squares), **rest)


def ends(position, square):
    return {step[-2:] for step in position.due().steps if step.startswith(f"move {square}")}


def test_the_published_counts_of_sequences():
    assert sequences(start(2), 5, leaving_out=["clock"]) == [10, 104, 1_328, 17_428, 268_295]


def test_the_start():
    first, second = "3d1 3c1 3d2 2b1 2c2 2d3 1b2 1b3 1c3", "3a8 3b8 3a7 2c8 2b7 2a6 1c7 1b6 1c6"
    assert start(2) == board(f"{first} {second}")


@pytest.mark.parametrize(
    ("piece", "squares"),
    [
        ("1b3", "a2 c2 a4 c4"),
        ("2b3", "b1 b2 b4 b5 a3 c3 d3"),
        ("3b3", "b1 b2 b4 b5 b6 a3 c3 d3 a2 c4 d5 a4 c2 d1"),
    ],
)
def test_how_each_piece_moves(piece, squares):
    assert ends(board(f"{piece} 1b6 1b7"), "b3") == set(squares.split())


def test_a_piece_that_captures_scores_and_changes_hands():
    position = play(board("1a4 1a1 3b5"), "move a4 b5")
    assert position.scores == (3, 0)
    assert ends(position, "b5") == {"a6", "c6", "c4"}


@pytest.mark.parametrize(
    ("pieces", "step", "left"),
    [
        ("1a1 2b2", "move a1 b2", "3b2"),
        ("2a1 1a3", "move a1 a3", "3a3"),
        ("1a1 1b2 3d1", "move a1 b2", "2b2 3d1"),
    ],
)
def test_promotion(pieces, step, left):
    rival = "1a8 2b8 3c8"  # what the other zone holds makes no difference
    assert play(board(f"{pieces} {rival}"), step) == board(f"{left} {rival}", mover=1)


@pytest.mark.parametrize("pieces", ["1a1 2b2 3d1", "1a1 1b2 2d1", "2a1 2a2", "3a1 1b2", "1a1 3b2"])
def test_no_other_move_ends_on_a_piece_of_the_movers(pieces):
    assert not ends(board(f"{pieces} 1a8"), "a1") & {piece[1:] for piece in pieces.split()}


def test_a_piece_cannot_go_straight_back_over_the_canal():
    position = play(board("3a3 1d1 1d8"), "move a3 a6")
    assert {"a2", "a3", "a4"} & ends(position, "a6") == {"a2", "a4"}
    assert "a3" not in ends(play(position, "clock"), "a6")
    assert "a3" in ends(play(position, "move d8 c7, move d1 c2"), "a6")


ROUND = "move a1 b2, move a8 b7, move b2 a1, move b7 a8"


def test_the_clock_is_called_once_and_is_no_move():
    position = play(start(2), "clock")
    assert position.due().seat == 0
    assert "clock" not in position.due().steps
    assert "clock" in play(start(2), "move d3 d4").due().steps


@pytest.mark.parametrize(("taken", "winners"), [(((), ()), ()), (((1,), (2,)), (1,))])
def test_the_clock_ends_the_match_after_fourteen_moves(taken, winners):
    position = play(board("1a1 1a8", taken=taken), f"{ROUND}, clock, {ROUND}, {ROUND}, {ROUND}")
    assert play(position, "move a1 b2, move a8 b7").due() == Over(winners)


def test_a_capture_winds_the_clock_up():
    assert play(board("1a4 1a1 3b5", clock=1), "move a4 b5").clock == 14


@pytest.mark.parametrize(("taken", "winner"), [(((), ()), 0), (((), (1,)), 1), (((1,), ()), 0)])
def test_an_empty_zone_ends_it_and_a_tie_goes_to_the_last_mover(taken, winner):
    assert play(board("1a4 1a8", taken=taken), "move a4 b5").due() == Over((winner,))


# The table.

NAMES = ("Ann", "Bob")


def told(position, step):
    beats = GAME.beats(position, step, play(position, step), NAMES)
    return " ".join(beat.words for beat in beats)


@pytest.mark.parametrize(
    ("pieces", "step", "words"),
    [
        ("2a1 1a3 1a8", "move a1 a3", "Ann moved the drone from a1 to a3, and made a queen."),
        (
            "3a1 1d1 2a7",
            "move a1 a7",
            "Ann moved the queen from a1 across the canal to a7. That captured a drone, for 2 "
            "points.",
        ),
        (
            "1a4 1a8",
            "move a4 b5",
            "Ann moved the pawn from a4 across the canal to b5. Ann’s side is empty, which ends "
            "the match. The scores are equal, so the last move wins.",
        ),
    ],
)
def test_the_log_says_what_came_of_a_move(pieces, step, words):
    assert told(board(pieces), step) == words


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("move d4 d5", "no piece on d4"),
        ("move a8 b7", "only the pieces on your side"),
        ("move b2 b3", "A pawn moves one square diagonally"),
        ("move a1 c3", "Nothing can jump"),
        ("move a1 b2", "cannot capture on your own side"),
        ("move b2 c1", "only when you have no queen"),
        ("move b2 a3", "only when you have no drone"),
        ("move c4 d5", "cannot go straight back"),
        ("clock", "called already"),
    ],
)
def test_a_refusal_names_the_rule(step, why):
    position = board("3a1 1b2 2c1 1a3 1c4 1a8", barred="move c4 d5", clock=3)
    assert step not in position.due().steps
    assert why in GAME.why_not(position, step, NAMES)


def test_a_piece_takes_the_colour_of_its_zone_and_the_canal_counts_the_clock():
    position = play(board("3a1 1d1 1d8"), "clock, move a1 a6")
    things = {thing.id: thing for thing in GAME.scene(position, View(356, 504, NAMES))}
    assert things["a6"].label == "a6, Bob’s queen"
    assert [things[f"on-{name}"].look.colour for name in ("d1", "a6")] == list(GAME.colours)
    assert things["clock"].look[:2] == (13, 14)
    assert GAME.ask(position, (), NAMES).endswith("The clock has 13 moves left.")
