from itertools import combinations

import pytest

from game.checks.table import PHONE
from game.kit import Box
from game.kit.grid import Grid, arrange, squares


def test_a1_is_bottom_left_and_cells_come_in_reading_order():
    grid = Grid(3, 2)
    cells = {grid.name[square]: box for square, box in grid.cells(Box(0, 0, 30, 40)).items()}
    assert list(cells) == ["a2", "b2", "c2", "a1", "b1", "c1"]
    assert cells["a1"] == Box(0, 20, 10, 10)
    assert cells["c2"] == Box(20, 10, 10, 10)


@pytest.mark.parametrize(
    "grid", [Grid(1, 4), Grid(2), Grid(7, 3), Grid(3, 11), Grid(4, without=["b2"])]
)
def test_neighbours_never_wrap_round_an_edge_or_lie_in_a_hole(grid):
    at = {square: (ord(name[0]), int(name[1:])) for square, name in grid.name.items()}
    for square, (x, y) in at.items():
        apart = {other: (abs(x - u), abs(y - v)) for other, (u, v) in at.items()}
        beside = [other for other in at if sum(apart[other]) == 1]
        assert list(grid.beside[square]) == list(squares(grid.around(1 << square))) == beside
        assert list(grid.diagonal[square]) == [other for other in at if apart[other] == (1, 1)]


def test_squares_join_by_edges_and_not_by_corners():
    grid = Grid(4)
    through = grid.mask("a2", "b2", "c3", "d1")
    assert grid.names(grid.joined(grid.mask("a1"), through)) == ["a1", "a2", "b2"]


def test_coordinates_are_printed_along_the_foot_and_up_the_left():
    grid = Grid(3, without=["a1"])
    printed = {name: text for square, name in grid.name.items() if (text := grid.caption(square))}
    assert printed == {"b1": "b1", "c1": "c", "a2": "a2", "a3": "3"}


@pytest.mark.parametrize("players", [1, 2, 3, 4, 7, 10])
@pytest.mark.parametrize("size", [(320, 320), PHONE, (640, 320), (320, 900), (1060, 780)])
def test_the_board_the_seats_and_the_supply_fit_without_overlapping(players, size):
    table = Box(0, 0, *size)
    board, seats, supply = arrange(table, players, aspect=5 / 7)
    assert board.width / board.height == pytest.approx(5 / 7)
    assert len(seats) == players
    boxes = [box.inset(0.01) for box in (board, *seats, supply)]
    for box in boxes:
        assert 0 <= box.x < box.right <= table.right
        assert 0 <= box.y < box.bottom <= table.bottom
    for a, b in combinations(boxes, 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


def test_a_ray_ends_at_the_edge_or_a_hole():
    grid = Grid(4, 3, without=["d1"])
    rays = {way: [grid.name[s] for s in ray] for way, ray in grid.rays(grid.square["a1"]).items()}
    assert {way: ray for way, ray in rays.items() if ray} == {
        "n": ["a2", "a3"],
        "ne": ["b2", "c3"],
        "e": ["b1", "c1"],
    }
    rays = grid.rays(grid.square["b2"])
    around = " ".join(grid.name[rays[way][0]] for way in Grid.DIRECTIONS)
    assert around == "b3 c3 c2 c1 b1 a1 a2 a3"
