"""Pylon, rule by rule. A stack is written from the bottom up: `abc` are p1's sizes, `xyz` p2's."""

import pytest

from game import Match
from game.games.pylon.lesson import FULL_BOARD
from game.games.pylon.rules import GRID, Position, start
from game.kit import Over
from tests.games.sequences import play, sequences


def board(**stacks):
    squares = list(start(2).stacks)
    for name, stack in stacks.items():
        squares[GRID.square[name]] = bytes(".abc.xyz".index(piece) for piece in stack)
    return Position(tuple(squares), bytes(8))


def test_the_published_counts_of_sequences():
    assert sequences(start(2), 3) == [90, 7_830, 657_720]


def test_a_size_runs_out():
    position = play(start(2), ", ".join(f"place 1 {f}{r}" for f in "abcde" for r in "12"))
    assert {step[:7] for step in position.due().steps} == {"place 2", "place 3"}


def test_whoever_placed_last_moves_first_and_a_deal_ends_there():
    match = Match("pylon", 2)
    for step in FULL_BOARD.split(", "):
        assert match.definition.opening(match.position)
        match.play(step)
    assert list(match.actors) == [1]
    assert not match.definition.opening(match.position)


def test_anyones_stack_goes_on_one_beside_it_whose_top_is_large_enough():
    position = board(b2="yx", b3="zb", a2="ca", c2="z", c3="c", b5="c")
    assert sorted(position.due().steps) == [
        "move b2 b3",
        "move b2 c2",
        "move b3 c3",
        "move c2 c3",
        "move c3 c2",
    ]


def test_a_stack_moves_whole():
    assert play(board(a1="yx", a2="cb"), "move a1 a2") == board(a2="cbyx")._replace(mover=1)


@pytest.mark.parametrize(("other", "winners"), [("x", (0,)), ("ccx", ()), ("cccz", (1,))])
def test_with_no_move_left_stacks_score_for_their_tops(other, winners):
    assert board(a1="zya", b2=other).due() == Over(winners)
