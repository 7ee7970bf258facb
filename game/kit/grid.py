"""A board of squares, named as in chess: a1 is bottom left, and b1 is to its right.

A square is a number. A set of squares can be one integer, a mask, with bit `1 << square` for each.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.core.messages import _
from game.kit.layout import DIRECTIONS, TARGET, Box
from game.kit.scene import Frame, Thing, Tile

_LETTERED = 10  # the narrowest frame that has room for coordinates


class Board(NamedTuple):
    """A grid laid out. A scene yields the frame, then the squares, and then the pieces:

    places = arrange(view)
    board = GRID.board(places.board, view.turns)
    yield board.frame
    for square, cell in board.cells.items():
        yield Thing(GRID.name[square], board.tiles[square], cell, label, _("Board"))
    """

    frame: Thing
    cells: dict[int, Box]  # by square, in reading order
    tiles: dict[int, Tile]


class Grid:
    DIRECTIONS = DIRECTIONS  # north is toward the last rank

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
        return [self.name[square] for square in self.squares(mask)]

    def rays(self, square: int) -> dict[str, tuple[int, ...]]:
        """In each direction, the squares from the next one up to the edge or a hole."""
        up = self._stride
        rays: dict[str, tuple[int, ...]] = {}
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

    def board(self, box: Box, turns: int = 0, rim: float = 0) -> Board:
        """As large as fits, with its frame, after so many quarter turns anticlockwise.

        Unless it is given a `rim`, the frame gives way before the squares get too small to touch.
        """
        lines = [
            [rank * self._stride + file for file in range(self.width)]
            for rank in reversed(range(self.height))
        ]
        columns = [chr(ord("a") + file) for file in range(self.width)]
        rows = [str(rank + 1) for rank in reversed(range(self.height))]
        for _turn in range(turns):
            lines = [list(line) for line in zip(*lines, strict=True)][::-1]
            columns, rows = rows, columns[::-1]

        def side_within(rim: float) -> float:
            return min((box.width - 2 * rim) / len(columns), (box.height - 2 * rim) / len(rows))

        least = 0 if rim else min(TARGET, side_within(0))
        rim = rim or self.rim(box)
        side = max(side_within(rim), least)
        inner = box.middle(side * len(columns), side * len(rows))
        across, down = min(rim, inner.x - box.x), min(rim, inner.y - box.y)
        cells = {
            square: Box(inner.x + column * side, inner.y + row * side, side, side)
            for row, line in enumerate(lines)
            for column, square in enumerate(line)
            if square in self.name
        }
        # Coordinates with no room on the frame go in the corners of the squares along it.
        captions = dict.fromkeys(cells, "")
        if down < _LETTERED:
            for column, name in zip(zip(*lines[::-1], strict=True), columns, strict=True):
                captions[next((square for square in column if square in cells), -1)] = name
        if across < _LETTERED:
            for line, name in zip(lines, rows, strict=True):
                first = next((square for square in line if square in cells), -1)
                captions[first] = self.name.get(first, "") if captions.get(first) else name
        printed = tuple(columns) * (down >= _LETTERED), tuple(rows) * (across >= _LETTERED)
        outer = inner.middle(inner.width + 2 * across, inner.height + 2 * down)
        frame = Thing("board", Frame(across, down, *printed), outer, group=_("Board"))
        tiles = {square: Tile(self.is_dark(square), caption=captions[square]) for square in cells}
        return Board(frame, cells, tiles)

    @staticmethod
    def squares(mask: int) -> Iterator[int]:
        """The squares in a mask, from a1 along each rank."""
        while mask:
            lowest = mask & -mask
            yield lowest.bit_length() - 1
            mask ^= lowest

    @staticmethod
    def rim(box: Box) -> float:
        """How wide the frame of a board in this box would like to be."""
        return min(30, max(15, min(box.width, box.height) / 24))

    def _at_offsets(self, *offsets: int) -> dict[int, tuple[int, ...]]:
        return {
            square: tuple(square + offset for offset in offsets if square + offset in self.name)
            for square in self.name
        }
