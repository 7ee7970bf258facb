"""The thirty pyramids: ten colours in three sizes."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.kit.layout import Box

COLOURS = ("red", "orange", "yellow", "green", "cyan", "blue", "purple", "black", "white", "clear")
SIZES = (1, 2, 3)
SIZE_NAMES = {1: "small", 2: "medium", 3: "large"}

# The width of the base and the height, as shares of the square that a piece is drawn in.
SHAPES = {1: (0.52, 0.54), 2: (0.69, 0.75), 3: (0.86, 0.96)}


def rise(below: int, above: int) -> float:
    """From one base to the next in a stack, so that the upper caps the tip and leaves the pips."""
    return max(0.24, SHAPES[below][1] - SHAPES[above][1] + 0.2)


def stacked(sizes: Sequence[int], box: Box) -> list[Box]:
    """Boxes for a stack of pyramids, from the bottom up. A tall stack shrinks to stay in `box`."""
    if not sizes:
        return []
    bases = list(accumulate((rise(*pair) for pair in pairwise(sizes)), initial=0.0))
    side = min(box.width, box.height / max(1, bases[-1] + SHAPES[sizes[-1]][1]))
    x = box.centre[0] - side / 2
    return [Box(x, box.bottom - (base + 1) * side, side, side) for base in bases]
