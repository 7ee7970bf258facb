"""How near the dice of a colour are to a group, worked out for the whole board at once."""

from functools import lru_cache
from typing import NamedTuple

from game.games.ominoes.rules import GRIDS


class Shape(NamedTuple):
    """Masks of squares, whether or not they are empty."""

    hot: int  # where one more die would make a group
    warm: int  # where it would make three
    beside: int  # where it would make two


@lru_cache(maxsize=4096)
def shape(side: int, dice: int) -> Shape:
    """For dice that can all join each other: those of one colour, with the wilds."""
    around = GRIDS[side].around
    a, b, c, d = dice << 1, dice >> 1, dice << side + 1, dice >> side + 1
    one = a | b | c | d
    two = (a & b) | (c & d) | ((a | b) & (c | d))
    three = (a & b & (c | d)) | (c & d & (a | b))
    middles = dice & two
    by_pair = around(dice & one)
    by_three = around(middles | dice & around(middles))
    return Shape(by_three | by_pair & two | three, by_pair | two, one)
