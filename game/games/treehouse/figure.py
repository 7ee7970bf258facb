"""One arrangement as pyramids. Equal arrangements look the same wherever they are drawn."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import inf
from typing import NamedTuple

from game.games.treehouse.actions import stood_up
from game.kit import TARGET, Box, Picture, Pyramid, Thing, stacked

# Colour never matters in the rules, so it is free to show size: a match is then a match of colours.
COLOURS = {"1": "red", "2": "yellow", "3": "green"}

# Lengths in units, a unit being the side of the square that one piece is drawn in.
PITCH = 0.96  # from one part to the next
RISE = 0.4  # the least from one base to the next in a stack that is lifted apart
WIDTH = 2 * PITCH + 1
HEIGHT = 1.8  # of the tallest such stack
NESTED = 1.4  # of the tallest at rest
_UNIT = Box(0, 0, 1, 1)


class Spot(NamedTuple):
    piece: str
    look: Pyramid
    box: Box
    reach: Box  # where it is touched, and marked


def spots(arrangement: str, plot: Box, ceiling: float = -inf, *, apart: bool) -> Iterator[Spot]:
    """Each piece in a plot of WIDTH by HEIGHT units, with stacks from the bottom up.

    Nests are lifted `apart` while their pieces are there to be picked. No touch is above `ceiling`.
    """
    centre, ground, unit = plot.centre[0], plot.bottom, plot.width / WIDTH
    row = arrangement.split()
    for at, part in enumerate(row):
        x = centre + (at - (len(row) - 1) / 2) * PITCH * unit
        pieces = stood_up(part)
        rises = (max(RISE, _bases(pair)[1]) * unit for pair in pairwise(map(int, pieces)))
        lifted = [ground - height for height in accumulate(rises, initial=0)]
        nested = [ground - height * unit for height in _bases([*map(int, pieces)])]
        height = Pyramid("", int(pieces[-1])).within(_UNIT).height if len(pieces) > 1 else 1
        bands = _bands(lifted, lifted[-1] - height * unit - 2, ceiling)
        for piece, base, (top, bottom) in zip(
            pieces, lifted if apart else nested, bands, strict=True
        ):
            box = Box(x - unit / 2, base - unit, unit, unit)
            reach = Box(x - PITCH * unit / 2, top, PITCH * unit, bottom - top)
            yield Spot(piece, _pyramid(piece, part), box, reach)


def picture(arrangement: str) -> Picture:
    """Always at one scale, so that results can be compared side by side."""
    # No wider than it need be, which leaves more of a phone's width for the others.
    unit, parts = 34, max(2, len(arrangement.split()))
    frame = Box(0, 0, unit * (WIDTH - (3 - parts) * PITCH), unit * HEIGHT)
    plot = frame.middle(unit * WIDTH, frame.height)
    things = [Thing(*spot[:3]) for spot in spots(arrangement, plot, apart=True)]
    return Picture(frame.width, frame.height, things)


def _pyramid(piece: str, part: str) -> Pyramid:
    if part.startswith("<"):
        return Pyramid(COLOURS[piece], int(piece), "left")
    return Pyramid(COLOURS[piece], int(piece), "right" if part.endswith(">") else "up")


def _bases(sizes: Sequence[int]) -> list[float]:
    """How far above the ground each piece of a stack is, in units."""
    return [round(2 - box.bottom, 2) for box in stacked(sizes, Box(0, 0, 1, 2))]


def _bands(feet: list[float], top: float, ceiling: float) -> Iterator[tuple[float, float]]:
    """The top and bottom of each piece's share of a part, none too low for a finger."""
    cuts = feet[1:]
    if len(cuts) == 2:  # the middle of a stack borrows from its neighbours, who can reach outward
        short = max(0, TARGET - (cuts[0] - cuts[1]))
        cuts = [cuts[0] + short * 0.6, cuts[1] - short * 0.4]
    edges = [feet[0] + 4, *cuts, top]
    edges[-1] = min(edges[-1], edges[-2] - TARGET)
    edges[0] = max(edges[0], edges[1] + TARGET)
    down = max(0, ceiling - edges[-1])
    return ((upper + down, lower + down) for lower, upper in pairwise(edges))
