from math import pi

import pytest

from game.kit import Box, Pyramid, Thing, Tray
from game.kit.beats import Path
from game.web.paint.motion import journeys

RED = Pyramid("red", 1)


def row(*files, look=RED):
    """Pieces that are all alike, named after their squares."""
    return {str(file): Thing(str(file), look, Box(10 * file, 0, 10, 10)) for file in files}


def ways(old, new, *paths):
    found = journeys(old, new, [Path(*path) for path in paths])
    return sorted((j.style, j.stops[0].x / 10, j.stops[-1].x / 10) for j in found)


def test_every_piece_of_a_pushed_line_glides():
    assert ways(row(1, 2), row(2, 3), "12", "23") == [("glide", 1, 2), ("glide", 2, 3)]


def test_a_piece_that_is_landed_on_fades():
    assert ways(row(1, 2), row(2), "12") == [("glide", 1, 2), ("vanish", 2, 2)]


def test_a_piece_fades_into_a_tray():
    tray = row(5, look=Tray())
    assert ways(row(1) | tray, tray, "15") == [("glide", 5, 5), ("merge", 1, 5.2)]


def test_a_lying_pyramid_swings_the_short_way_round():
    old, new = (row(1, look=RED._replace(pose=pose)) for pose in ("nw", "ne"))
    [journey] = journeys(old, new, [])
    assert [journey.at(time, []).turn for time in (0, 1)] == pytest.approx([-pi / 2, 0])
