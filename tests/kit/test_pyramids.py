from itertools import pairwise, product

import pytest

from game.kit import Box, Pyramid, Thing, stacked
from game.kit.scene import nested, tower

CELL = Box(10, 20, 60, 60)


def test_a_stack_of_one_fills_its_box_and_one_of_none_is_nothing():
    assert stacked([1], CELL) == [CELL]
    assert stacked([], CELL) == []


@pytest.mark.parametrize("height", [2, 3, 5])
def test_every_stack_stays_in_its_box_and_shows_each_foot_that_is_not_nested(height):
    for sizes in product((1, 2, 3), repeat=height):
        boxes = stacked(sizes, CELL)
        seen = [Pyramid("red", size).within(box) for size, box in zip(sizes, boxes, strict=True)]
        assert seen[0].bottom == pytest.approx(CELL.bottom)
        assert seen[-1].y >= CELL.y - 1e-9
        for (below, above), (under, over) in zip(pairwise(seen), pairwise(sizes), strict=True):
            assert above.width == below.width <= CELL.width
            assert above.y < below.y < above.bottom
            assert (above.bottom < below.bottom - below.width / 5) == (over <= under)


@pytest.mark.parametrize(
    ("sizes", "over"),
    [((1, 2, 3), [0, 1, 2]), ((3, 2, 1), [0, 0, 0]), ((3, 1, 2, 2), [0, 0, 1, 0])],
)
def test_a_larger_pyramid_knows_what_it_nests_over(sizes, over):
    boxes = stacked(sizes, CELL)
    things = [Thing("", Pyramid("red", size), box) for size, box in zip(sizes, boxes, strict=True)]
    assert [thing.look.over for thing in nested(things)] == over
    assert [thing.look.aloft for thing in nested(things)] == [False, *(not n for n in over[1:])]


@pytest.mark.parametrize("height", [1, 2, 4, 9, 15])
def test_a_tower_of_any_height_stays_in_its_box_and_keeps_its_scale(height):
    pieces = tower([Pyramid("red", 3)] * height, CELL)
    seen = [look.within(box) for look, box in pieces]
    assert {box.width for box in seen} == {tower([Pyramid("red", 1)], CELL)[0][1].width}
    assert seen[-1].y >= CELL.y
    assert not pieces[-1][0].slab
    assert all(above.bottom < below.bottom for below, above in pairwise(seen))
