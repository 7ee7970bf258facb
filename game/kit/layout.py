"""Boxes, and ways to share one out. Lengths are CSS pixels, and y grows downward."""

from math import ceil
from typing import NamedTuple

TARGET = 44  # the least that a finger can be asked to hit

DIRECTIONS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")  # clockwise


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Box":
        return self.middle(self.width - 2 * margin, self.height - 2 * margin)

    def middle(self, width: float, height: float) -> "Box":
        """A box of this size with the same centre."""
        x, y, across, down = self
        return Box(x + across / 2 - width / 2, y + down / 2 - height / 2, width, height)

    def square(self) -> "Box":
        """The largest square in the middle."""
        side = min(self.width, self.height)
        return self.middle(side, side)

    def columns(self, *shares: float, gap: float = 0) -> list["Box"]:
        """Boxes from left to right, with widths in these proportions."""
        spans = _spans(self.x, self.width, shares, gap)
        return [Box(x, self.y, width, self.height) for x, width in spans]

    def rows(self, *shares: float, gap: float = 0) -> list["Box"]:
        """Boxes from top to bottom, with heights in these proportions."""
        spans = _spans(self.y, self.height, shares, gap)
        return [Box(self.x, y, self.width, height) for y, height in spans]

    def tiles(
        self, count: int, *, aspect: float = 1, gap: float = 0, most: float = 1e9
    ) -> list["Box"]:
        """`count` equal boxes in centred lines, as large as fit but no higher than `most`.

        `aspect` is each one's width over its height.
        """
        if not count:
            return []

        def height_with(across: int) -> float:
            down = ceil(count / across)
            by_width = (self.width - gap * (across - 1)) / across / aspect
            return min(by_width, (self.height - gap * (down - 1)) / down, most)

        down = ceil(count / max(range(count, 0, -1), key=height_with))
        across = ceil(count / down)
        height = height_with(across)
        lines = self.middle(self.width, down * (height + gap) - gap).rows(*[1] * down, gap=gap)
        boxes = []
        for number, line in enumerate(lines):
            here = min(across, count - number * across)
            width = here * (height * aspect + gap) - gap
            boxes += line.middle(width, height).columns(*[1] * here, gap=gap)
        return boxes


def _spans(
    start: float, length: float, shares: tuple[float, ...], gap: float
) -> list[tuple[float, float]]:
    unit = (length - gap * (len(shares) - 1)) / sum(shares)
    spans = []
    for share in shares:
        spans.append((start, share * unit))
        start += share * unit + gap
    return spans
