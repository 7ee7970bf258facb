from itertools import combinations

import pytest

from game.checks.table import PHONE
from game.kit import Box, Grid, View
from game.kit.layout import DIRECTIONS
from game.kit.seating import arrange


def test_a1_is_bottom_left_and_cells_come_in_reading_order():
    grid = Grid(3, 2)
    cells = {grid.name[square]: box for square, box in grid.board(Box(0, 0, 30, 40)).cells.items()}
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
        assert list(grid.beside[square]) == list(Grid.squares(grid.around(1 << square))) == beside
        assert list(grid.diagonal[square]) == [other for other in at if apart[other] == (1, 1)]


def test_squares_join_by_edges_and_not_by_corners():
    grid = Grid(4)
    through = grid.mask("a2", "b2", "c3", "d1")
    assert grid.names(grid.joined(grid.mask("a1"), through)) == ["a1", "a2", "b2"]


def test_coordinates_are_on_the_frame_or_else_along_the_foot_and_up_the_left():
    grid = Grid(3, without=["a1"])
    roomy, tight = grid.board(Box(0, 0, 300, 300)), grid.board(Box(0, 0, 132, 132))
    assert roomy.frame.look[2:] == (("a", "b", "c"), ("3", "2", "1"))
    assert not any(tile.caption for tile in roomy.tiles.values())
    printed = {grid.name[at]: tile.caption for at, tile in tight.tiles.items() if tile.caption}
    assert printed == {"b1": "b1", "c1": "c", "a2": "a2", "a3": "3"}
    assert tight.cells[grid.square["b2"]].width == 44


@pytest.mark.parametrize(("near", "corner"), [(0, "a1"), (1, "a3"), (2, "c3"), (3, "c1")])
def test_a_board_and_its_directions_turn_to_face_the_near_seat(near, corner):
    grid, view = Grid(3), View(300, 300, "ABCD", near=near)
    board = grid.board(view.box, view.turns)
    assert grid.name[list(board.cells)[6]] == corner
    assert {board.frame.look.columns[0], board.frame.look.rows[-1]} == set(corner)
    on_screen = Grid(3).board(view.box).cells
    for direction in DIRECTIONS:
        [square], [seen] = (
            grid.rays(grid.square["b2"])[d] for d in (direction, view.facing(direction))
        )
        assert board.cells[square] == on_screen[seen]


@pytest.mark.parametrize("players", [1, 2, 3, 4, 7, 10])
@pytest.mark.parametrize("size", [(320, 320), PHONE, (640, 320), (320, 900), (1060, 780)])
def test_the_board_the_seats_and_the_supply_fit_without_overlapping(players, size):
    table = Box(0, 0, *size)
    board, seats, supply = arrange(View(*size, ["Ada"] * players), aspect=5 / 7)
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
