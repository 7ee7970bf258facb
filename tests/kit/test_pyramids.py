from itertools import pairwise, product

import pytest

from game.kit import Box, Pyramid, stacked

CELL = Box(10, 20, 60, 60)


def test_a_stack_of_one_fills_its_box_and_one_of_none_is_nothing():
    assert stacked([1], CELL) == [CELL]
    assert stacked([], CELL) == []


@pytest.mark.parametrize("height", [2, 3, 5])
def test_every_stack_stays_in_its_box_and_shows_each_foot_and_the_top(height):
    for sizes in product((1, 2, 3), repeat=height):
        boxes = stacked(sizes, CELL)
        seen = [Pyramid("red", size).within(box) for size, box in zip(sizes, boxes, strict=True)]
        assert seen[0].bottom == pytest.approx(CELL.bottom)
        assert seen[-1].y >= CELL.y - 1e-9
        for below, above in pairwise(seen):
            assert above.width == below.width <= CELL.width
            assert above.y < below.y < above.bottom < below.bottom - below.width / 5
