"""A board of squares, named as in chess: a1 is bottom left, and b1 is to its right.

A square is a number. A set of squares can be one integer, a mask, with bit `1 << square` for each.
"""

from collections.abc import Collection, Iterator
from math import ceil
from typing import NamedTuple

from game.kit.layout import Box


class Grid:
    DIRECTIONS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")  # north is toward the last rank

    def __init__(self, width: int, height: int = 0, *, without: Collection[str] = ()) -> None:
        """A square board unless a height is given, with holes at the squares named in `without`."""
        self.width, self.height = width, height or width
        # Each rank ends in an unused number, so that a mask shifted sideways cannot wrap round.
        self._stride = width + 1
        self.square = {
            name: rank * self._stride + file
            for rank in range(self.height)
            for file in range(width)
            if (name := f"{chr(ord('a') + file)}{rank + 1}") not in without
        }
        self.name = {square: name for name, square in self.square.items()}
        self.everywhere = self.mask(*self.square)
        self.beside = self._at_offsets(-self._stride, -1, 1, self._stride)  # sharing an edge
        self.diagonal = self._at_offsets(-width - 2, -width, width, width + 2)

    def mask(self, *names: str) -> int:
        return sum(1 << self.square[name] for name in set(names))

    def names(self, mask: int) -> list[str]:
        return [self.name[square] for square in squares(mask)]

    def rays(self, square: int) -> dict[str, tuple[int, ...]]:
        """In each direction, the squares from the next one up to the edge or a hole."""
        up, rays = self._stride, {}
        offsets = up, up + 1, 1, 1 - up, -up, -up - 1, -1, up - 1
        for direction, offset in zip(self.DIRECTIONS, offsets, strict=True):
            end = square + offset
            while end in self.name:
                end += offset
            rays[direction] = tuple(range(square + offset, end, offset))
        return rays

    def around(self, mask: int) -> int:
        """The squares that share an edge with any of these."""
        stride = self._stride
        return (mask << 1 | mask >> 1 | mask << stride | mask >> stride) & self.everywhere

    def joined(self, mask: int, through: int) -> int:
        """These squares, and all of `through` that are joined to them edge to edge."""
        while more := self.around(mask) & through & ~mask:
            mask |= more
        return mask

    def file_and_rank(self, square: int) -> tuple[int, int]:
        """Both counted from 0."""
        return square % self._stride, square // self._stride

    def is_dark(self, square: int) -> bool:
        return sum(self.file_and_rank(square)) % 2 == 0

    def caption(self, square: int) -> str:
        """The coordinates to print on a square: files along the foot, and ranks up the left."""
        name = self.name[square]
        file = "" if square - self._stride in self.name else name[0]
        return file + ("" if square - 1 in self.name else name[1:])

    def cells(self, box: Box) -> dict[int, Box]:
        """Where each square lies when the board is as large as fits, in reading order."""
        side = min(box.width / self.width, box.height / self.height)
        board = box.middle(side * self.width, side * self.height)
        return {
            square: Box(board.x + file * side, board.bottom - (rank + 1) * side, side, side)
            for rank in reversed(range(self.height))
            for file in range(self.width)
            if (square := rank * self._stride + file) in self.name
        }

    def _at_offsets(self, *offsets: int) -> dict[int, tuple[int, ...]]:
        return {
            square: tuple(square + offset for offset in offsets if square + offset in self.name)
            for square in self.name
        }


def squares(mask: int) -> Iterator[int]:
    """The squares in a mask, from a1 along each rank."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Places(NamedTuple):
    board: Box
    seats: list[Box]  # a small tray for each
    supply: Box  # for dice, and whatever else lies beside the board


def arrange(table: Box, players: int, aspect: float = 1) -> Places:
    """The largest board that leaves room for the rest, above and below it or else beside it.

    `aspect` is the board's width over its height.
    """
    gap = max(4, min(table.width, table.height) / 64)
    ways = _upright(table, players, aspect, gap), _sideways(table, players, aspect, gap)
    return max(ways, key=lambda places: places.board.width)


def _upright(table: Box, players: int, aspect: float, gap: float) -> Places:
    lines = 2 if players > 3 and table.width < 560 and table.height >= 480 else 1
    shares = lines + 1.7  # the supply is this much deeper than a line of seats
    least = max(34, table.height / 14)
    height = min(table.width / aspect, table.height - shares * least - 2 * gap)
    line = min((table.height - height - 2 * gap) / shares, 72)
    width = min(table.width, max(height * aspect, 480))
    used = table.middle(width, height + shares * line + 2 * gap)
    seats, board, supply = used.rows(lines * line, height, 1.7 * line, gap=gap)
    return Places(board.middle(height * aspect, height), _seats(seats, players, lines, gap), supply)


def _sideways(table: Box, players: int, aspect: float, gap: float) -> Places:
    width = min(table.height * aspect, table.width - max(136, table.width / 4) - 2 * gap)
    beside = min(table.width - width - 2 * gap, 340)
    height = max(width / aspect, min(table.height, 320))
    board, panel = table.middle(width + 2 * gap + beside, height).columns(
        width, beside, gap=2 * gap
    )
    line = min(height / max(players + 2, 5.5), 128)
    deep = min(height - players * line - gap, 360)
    used = panel.middle(beside, players * line + gap + deep)
    seats, supply = used.rows(players * line, deep, gap=gap)
    return Places(board.middle(width, width / aspect), _seats(seats, players, players, gap), supply)


def _seats(box: Box, players: int, lines: int, gap: float) -> list[Box]:
    across = ceil(players / lines)
    strips = box.rows(*[1] * lines, gap=gap)
    return [seat for strip in strips for seat in strip.columns(*[1] * across, gap=gap)][:players]
