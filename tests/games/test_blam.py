"""Blam!, rule by rule. A piece is written as its size and square, as in `2d4`."""

import pytest

from game.games.blam import tactics, words
from game.games.blam.rules import GRID, start
from game.kit import Over
from tests.games.sequences import play, sequences


def board(*seats, **rest):
    squares = bytearray(start(2).board)
    for seat, pieces in enumerate(seats):
        for piece in pieces.split():
            squares[GRID.square[piece[1:]]] = 4 * seat + int(piece[0])
    return start(len(seats))._replace(board=bytes(squares), **rest)


def smalls(*counts):
    return bytes(n for count in counts for n in (0, count, 0, 0))


def test_the_published_counts_of_sequences():
    assert sequences(start(2), 3) == [192, 36_288, 6_751_836]


def test_all_eight_neighbours_are_pushed_whatever_their_size():
    position = play(board("3c3 3c4 3c5 3d3", "3d5 3e3 3e4 3e5"), "place 1 d4")
    assert position.board == board("1d4 3b2 3b4 3b6 3d2", "3d6 3f2 3f4 3f6").board


def test_a_line_shifts_as_far_as_its_first_gap():
    position = play(board("1b1 3f1", "2c1 3h1"), "place 1 a1")
    assert position.board == board("1a1 1c1 3f1", "2d1 3h1").board


def test_what_falls_is_captured_unless_it_is_the_movers():
    position = play(board("2a2 1b3", "3b1 2a1", "1c1"), "place 1 b2")
    assert position.board == board("1b2 1b4", "", "").board
    assert position.taken == ((6, 3), (0, 0), (0, 0))
    assert list(position.stashes[:4]) == [0, 4, 6, 5]


def test_an_empty_stash_is_skipped_even_back_to_the_mover():
    position = play(board("", "", "", stashes=smalls(3, 0, 1)), "place 1 a1")
    assert position.mover == 2
    assert play(position, "place 1 h8, place 1 d4").mover == 0


def test_a_last_piece_that_brings_one_back_is_not_the_end():
    position = play(board("2a1", "", stashes=smalls(1, 0)), "place 1 b2")
    assert {step[:7] for step in position.due().steps} == {"place 2"}


@pytest.mark.parametrize(
    ("taken", "winners"),
    [(((4, 4), (5, 2)), (1,)), (((5, 3), (5, 2)), (0,)), (((5, 2), (5, 2)), (0, 1))],
)
@pytest.mark.parametrize("last", [{"stashes": smalls(1, 0)}, {"placed": 199}])
def test_pips_win_and_then_pieces(taken, winners, last):
    assert play(board("", "", taken=taken, **last), "place 1 d4").due() == Over(winners)


def test_a_push_is_told_with_a_path_for_each_piece():
    before = board("1c1 2a1", "3d1 3b2 1h1 2g1 2f1 2e1")
    placing, blast = words.tell(before, "place 1 b1", before.after("place 1 b1"), ["Ann", "Bo"])
    assert placing.words == "Ann put a small red on b1."
    assert blast.words.endswith("Captured, for 1 pip: small blue. Back in the stash: medium red.")
    ends = {path.start: path.end for path in blast.paths}
    assert (ends["on-c1"], ends["on-g1"], ends["on-h1"]) == ("on-d1", "on-h1", "p1")
    assert len(ends) == 8


def test_the_bots_know_of_every_capture():
    position = board("2a2 1b3 1g7", "3b1 2a1 1h8 3e8")
    every = {step: position.after(step).taken[0][0] for step in position.due().steps}
    tried = {steps[0][8:] for steps, _ in tactics.turns(position, 1)}
    assert {step[8:] for step, pips in every.items() if pips} <= tried
    assert next(tactics.forcing(position))[1].taken[0][0] == max(every.values())
