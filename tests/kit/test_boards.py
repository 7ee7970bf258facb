from itertools import combinations

import pytest

from game.checks.table import PHONE
from game.kit import TARGET, BoardTable, Grid, Pyramid, View

HAND = [Pyramid("red", size) for size in (3, 3, 2, 1, 1)]


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) > 0.01


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("shape", [(8, 8), (4, 8), (6, 5)])
def test_board_plates_and_hands_lie_apart_on_any_table_from_any_side(shape, players):
    for size in PHONE, (320, 320), (640, 320), (320, 900), (1100, 780):
        for near in range(players):
            view = View(*size, "ABCD"[:players], near=near)
            table = BoardTable(Grid(*shape), view)
            seats = [[*table.seat(seat, "", "", HAND)][:2] for seat in range(players)]
            boxes = [next(table.squares({})).box, *(thing.box for two in seats for thing in two)]
            assert not any(overlap(*pair) for pair in combinations(boxes, 2)), (size, near)
            for box in boxes:
                assert min(box.x, box.y, size[0] - box.right, size[1] - box.bottom) >= 0
                assert min(box.width, box.height) >= 14
            assert max(range(players), key=lambda n: (seats[n][0].box.y, n == near)) == near
            assert size != PHONE or table.cells[0].width >= TARGET


def test_paths_pair_pieces_that_are_alike():
    grid = Grid(8)
    a1, a8 = grid.square["a1"], grid.square["a8"]
    table = BoardTable(grid, View(*PHONE, "AB"))
    moving = BoardTable.moving(grid, a1, a8)
    assert moving[:3] == (table.piece(a1, HAND[0]).id, table.piece(a8, HAND[0]).id, ["a5"])

    after = [*HAND[:3], HAND[2], *HAND[3:]]
    old, new = ({thing.id for thing in table.seat(1, "", "", hand)} for hand in (HAND, after))
    assert new - old == {BoardTable.taking(grid, a8, 1, HAND[2], after).end}
