"""The thirty pyramids: ten colours in three sizes."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.core.messages import N_, _
from game.kit.layout import Box

# Each pyramid has a name of its own, since a size and a colour may have to agree.
_NAMES = {
    N_("red"): (N_("small red"), N_("medium red"), N_("large red")),
    N_("orange"): (N_("small orange"), N_("medium orange"), N_("large orange")),
    N_("yellow"): (N_("small yellow"), N_("medium yellow"), N_("large yellow")),
    N_("green"): (N_("small green"), N_("medium green"), N_("large green")),
    N_("cyan"): (N_("small cyan"), N_("medium cyan"), N_("large cyan")),
    N_("blue"): (N_("small blue"), N_("medium blue"), N_("large blue")),
    N_("purple"): (N_("small purple"), N_("medium purple"), N_("large purple")),
    N_("black"): (N_("small black"), N_("medium black"), N_("large black")),
    N_("white"): (N_("small white"), N_("medium white"), N_("large white")),
    N_("clear"): (N_("small clear"), N_("medium clear"), N_("large clear")),
}
COLOURS = tuple(_NAMES)  # each is a message too, so `_(colour)` is its name
# Neighbours in that order are alike, so the first few seats take colours that are far apart.
SEAT_COLOURS = tuple(COLOURS[n] for n in (0, 5, 2, 3, 6, 1, 4, 7, 8, 9))
SIZES = (1, 2, 3)
# Translators: a pyramid, known by its size, as in “tipped the small”.
SIZE_NAMES = {1: N_("small"), 2: N_("medium"), 3: N_("large")}

# The width of the base and the height, as shares of the square that a piece is drawn in.
SHAPES = {1: (0.52, 0.54), 2: (0.69, 0.75), 3: (0.86, 0.96)}
# Likewise from above, where one that lies down is slimmer, so that its tip is plain.
FOOTPRINTS = {1: 0.48, 2: 0.64, 3: 0.8}
LYING = {1: (0.42, 0.6), 2: (0.51, 0.77), 3: (0.6, 0.94)}


def pyramid_name(colour: str, size: int) -> str:
    return _(_NAMES[colour][size - 1])


def rise(below: int, above: int) -> float:
    """From one base to the next in a stack. A larger comes right down over a smaller.

    Any other caps the tip, and leaves the pips in sight.
    """
    return 0.24 if above == below else SHAPES[below][1] - SHAPES[above][1] + 0.21


def bases(sizes: Sequence[int]) -> list[float]:
    """How far above the table each pyramid of a stack is."""
    rises = (rise(*pair) for pair in pairwise(sizes))
    return list(accumulate(rises, lambda base, by: max(0, round(base + by, 2)), initial=0.0))


def stacked(sizes: Sequence[int], box: Box) -> list[Box]:
    """Boxes for a stack of pyramids, from the bottom up. A tall stack shrinks to stay in `box`.

    A larger one nests over a smaller, which shows through. `tower` never shrinks a stack.
    """
    if not sizes:
        return []
    heights = bases(sizes)
    side = min(box.width, box.height / max(1, heights[-1] + SHAPES[sizes[-1]][1]))
    x = box.centre[0] - side / 2
    return [Box(x, box.bottom - (base + 1) * side, side, side) for base in heights]
