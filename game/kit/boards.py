"""The whole table of a board game: the board, and each seat's name plate and pieces beside it.

A piece is named after its square, so positions need not tell like pieces apart. Paths pair them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.messages import _
from game.kit.beats import Path
from game.kit.grid import Grid
from game.kit.layout import TARGET, Box
from game.kit.offers import Button
from game.kit.pyramids import pyramid_name
from game.kit.scene import Picture, Pyramid, Thing, Tray, View
from game.kit.seating import along

_FRAME = 0.7  # about how many squares' width the frame adds


class _Places(NamedTuple):
    board: Box
    seats: dict[int, list[Box]]  # for each, a plate and a hand


class BoardTable:
    """A scene yields its `squares`, each `seat`, and then each `piece`. It faces the viewer.

    It seats up to four.
    """

    def __init__(self, grid: Grid, view: View) -> None:
        width, height = (grid.height, grid.width) if view.turns % 2 else (grid.width, grid.height)
        table, aspect = view.box.inset(2), (width + _FRAME) / (height + _FRAME)
        ways = _upright(table, view.seats, aspect), _sideways(table, view.seats, aspect)
        self._places = max(ways, key=lambda places: places.board.width)
        self._grid, self._view = grid, view
        self._board = grid.board(self._places.board, view.turns)
        self.cells = self._board.cells

    def squares(self, holds: Mapping[int, str]) -> Iterator[Thing]:
        """The frame, and a thing named as each square is. `holds` has words for what is on them."""
        yield self._board.frame
        for square, cell in self.cells.items():
            name, what = self._grid.name[square], holds.get(square) or _("empty")
            label = _("{square}, {holds}").format(square=name, holds=what)
            yield Thing(name, self._board.tiles[square], cell, label, _("Board"))

    def seat(self, seat: int, note: str, label: str, hand: Sequence[Pyramid]) -> Iterator[Thing]:
        """A name plate, and a tray of pieces: those that the seat has captured, say."""
        plate, tray = self._places.seats[seat]
        yield Thing(f"p{seat + 1}", self._view.plate(seat, note), plate, label, _("Players"))
        yield Thing(f"p{seat + 1}-hand", Tray(), tray)
        room = tray.inset(min(tray.width, tray.height) / 9)
        largest = 0.8 * next(iter(self.cells.values())).width
        seen: Counter[Pyramid] = Counter()
        for piece, box in zip(hand, room.tiles(len(hand), most=largest), strict=True):
            seen[piece] += 1
            yield Thing(_in_hand(seat, piece, seen[piece]), piece, box)

    def piece(self, square: int, look: Pyramid) -> Thing:
        """Its square speaks for it, and takes its touches. Its pose turns with the board."""
        cell, look = self.cells[square], self._view.turned(look)
        box = cell.inset(cell.width / (40 if look.from_above else 12))
        return Thing(f"on-{self._grid.name[square]}", look, box)

    @staticmethod
    def moving(grid: Grid, start: int, end: int) -> Path:
        """For the piece on one square, to another."""
        ray = next((ray for ray in grid.rays(start).values() if end in ray), (end,))
        between = [grid.name[square] for square in ray[: ray.index(end)]]
        return Path(
            f"on-{grid.name[start]}", f"on-{grid.name[end]}", between[len(between) // 2 :][:1]
        )

    @staticmethod
    def taking(grid: Grid, square: int, seat: int, piece: Pyramid, hand: Sequence[Pyramid]) -> Path:
        """For a piece from a square to a seat's hand, which is given as it is afterwards."""
        return Path(
            f"on-{grid.name[square]}", _in_hand(seat, piece, hand.count(piece)), style="hop"
        )

    @staticmethod
    def placing(
        grid: Grid, square: int, seat: int, piece: Pyramid, hand: Sequence[Pyramid]
    ) -> Path:
        """For a piece from a seat's hand, which is given as it was before, to a square."""
        start = _in_hand(seat, piece, hand.count(piece))
        return Path(start, f"on-{grid.name[square]}", style="hop")

    @staticmethod
    def choices(hand: Sequence[Pyramid]) -> dict[Pyramid, Button]:
        """A button for each kind of piece in a hand, since the pieces are too small to touch."""
        return {
            piece: Button(
                f"{piece.colour}{piece.size}",
                _("{count:,} left").format(count=count),
                Picture(44, 34, [Thing("piece", piece, Box(5, 0, 34, 34))]),
                says=pyramid_name(piece.colour, piece.size),
            )
            for piece, count in Counter(hand).items()
        }


def _in_hand(seat: int, piece: Pyramid, number: int) -> str:
    return f"p{seat + 1}-{piece.colour}{piece.size}-{number}"


def _upright(table: Box, seats: list[int], aspect: float) -> _Places:
    """Seats above and below. Two have their hands beside a narrow board, where there is room."""
    gap, line = max(4, table.height / 90), min(52, max(32, table.height / 15))
    height = min(table.width / aspect, table.height - 2 * (line + gap))
    deep = min((table.height - height) / 2 - gap, 2.4 * line + gap)
    used = table.middle(min(table.width, max(height * aspect, 440)), height + 2 * (deep + gap))
    far, middle, near = used.rows(deep, height, deep, gap=gap)
    board, flank = middle.middle(height * aspect, height), (table.width - height * aspect) / 2 - gap
    if len(seats) == 2 and flank >= TARGET:
        flank, wide = min(flank, 130), max(board.width, 230)
        left = Box(board.x - gap - flank, board.y, flank, height / 2)
        right = Box(board.right + gap, board.centre[1], flank, height / 2)
        own, other = [near.middle(wide, line), right], [far.middle(wide, line), left]
        return _Places(board, dict(zip(seats, [own, other], strict=True)))
    places = {}
    for strip, row in (far, seats[1:3]), (near, [seats[0], *seats[3:]][::-1]):
        for seat, box in along(strip, row, gap).items():
            if deep >= 2.3 * line or row[1:]:
                places[seat] = _stacked(box, min(line, deep * 0.45), gap / 2, near=strip is near)
            else:
                plate, hand = box.columns(5, 4, gap=gap)
                places[seat] = [plate.middle(plate.width, line), hand]
    return _Places(board, places)


def _sideways(table: Box, seats: list[int], aspect: float) -> _Places:
    """Seats in a column beside the board, the near one last."""
    gap = max(6, table.height / 50)
    width = min(table.height * aspect, table.width - max(136, table.width / 4) - gap)
    beside, height = min(table.width - width - gap, 280), max(width / aspect, 300)
    board, panel = table.middle(width + gap + beside, height).columns(width, beside, gap=gap)
    deep = min((height + gap) / len(seats) - gap, 240)
    line, places = min(52, max(32, height / 13), deep * 0.45), {}
    for number, seat in enumerate([*seats[1:], seats[0]]):
        top = panel.y + (height - deep) * number / max(1, len(seats) - 1)
        places[seat] = _stacked(
            Box(panel.x, top, beside, deep), line, gap / 2, near=seat == seats[0]
        )
    return _Places(board.middle(width, width / aspect), places)


def _stacked(box: Box, line: float, gap: float, *, near: bool) -> list[Box]:
    """A plate at the outer edge, and a hand toward the middle of the table."""
    rest = box.height - line - gap
    return box.rows(rest, line, gap=gap)[::-1] if near else box.rows(line, rest, gap=gap)
