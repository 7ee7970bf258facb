"""Pikemen: a piece charges the way that it points, and the first to capture 12 pips wins."""

from functools import cache
from typing import NamedTuple

from game.kit import Choice, Due, Grid, Over

GRID = Grid(8)
POSES = ("up", *Grid.DIRECTIONS)
GOAL = 12  # pips
PATIENCE = 100  # turns with no capture

_CORNER = {"f1 g1 h1 h2 h3": 3, "e1 f2 g2 g3 h4": 2, "d1 e2 f3 g4 h5": 1}
_LAST = GRID.square["h8"]
RAYS = {square: {"up": (), **GRID.rays(square)} for square in GRID.name}


class Piece(NamedTuple):
    seat: int
    size: int
    pose: str

    def takes(self, other: "Piece") -> bool:
        return other.seat != self.seat and (other.pose != "up" or other.size < self.size)


# A board holds a piece's number here, so that the search can copy and hash it quickly.
_ALL = [Piece(seat, size, pose) for seat in (0, 1) for size in (1, 2, 3) for pose in POSES]
PIECES = dict(enumerate(_ALL, 1))
NUMBERS = {piece: number for number, piece in PIECES.items()}


class Position(NamedTuple):
    board: bytes  # by square: the number of a piece, or 0
    mover: int = 0
    taken: tuple[tuple[int, ...], ...] = ((), ())  # by seat: sizes, the largest first
    quiet: int = 0  # turns since the last capture

    def due(self) -> Due:
        first, second = self.scores
        if max(first, second) >= GOAL or self.quiet >= PATIENCE:
            return Over(() if first == second else (int(second > first),))
        steps: list[str] = []
        for start, piece in self.pieces(self.mover):
            steps += _aims(start, piece.pose)
            for end in self.reach(start):
                steps += _moves(start, end)
        return Choice(self.mover, steps)

    def after(self, step: str) -> "Position":
        board, mover, taken, quiet = self
        start, end, pose = parsed(step)
        squares = bytearray(board)
        squares[start] = 0
        if met := squares[end]:
            own = tuple(sorted((*taken[mover], PIECES[met].size), reverse=True))
            taken = (taken[0], own) if mover else (own, taken[1])
        squares[end] = NUMBERS[Piece(mover, PIECES[board[start]].size, pose)]
        return Position(bytes(squares), 1 - mover, taken, 0 if met else quiet + 1)

    @property
    def scores(self) -> tuple[int, int]:
        return sum(self.taken[0]), sum(self.taken[1])

    def at(self, square: int) -> Piece | None:
        return PIECES.get(self.board[square])

    def pieces(self, seat: int) -> list[tuple[int, Piece]]:
        found = enumerate(self.board)
        return [(square, PIECES[n]) for square, n in found if n and PIECES[n].seat == seat]

    def reach(self, start: int) -> tuple[int, ...]:
        """The squares to which the piece on this one can slide."""
        board = self.board
        piece = PIECES[board[start]]
        ray = RAYS[start][piece.pose]
        for distance, square in enumerate(ray):
            if board[square]:
                return ray[: distance + piece.takes(PIECES[board[square]])]
        return ray


@cache
def _aims(square: int, but: str) -> list[str]:
    return [f"aim {GRID.name[square]} {pose}" for pose in POSES if pose != but]


@cache
def _moves(start: int, end: int) -> list[str]:
    return [f"move {GRID.name[start]} {GRID.name[end]} {pose}" for pose in POSES]


def parsed(step: str) -> tuple[int, int, str]:
    """Where the piece starts, where it ends, and in what pose."""
    words = step.split()
    return GRID.square[words[1]], GRID.square[words[-2]], words[-1]


def start(players: int) -> Position:
    board = bytearray(_LAST + 1)
    for names, size in _CORNER.items():
        for name in names.split():
            board[GRID.square[name]] = NUMBERS[Piece(0, size, "up")]
            board[_LAST - GRID.square[name]] = NUMBERS[Piece(1, size, "up")]
    return Position(bytes(board))


def invariant(position: Position) -> bool:
    """Each side's fifteen pieces are on the board, or have been captured by the other."""
    return all(
        sorted([*(piece.size for _, piece in position.pieces(seat)), *position.taken[1 - seat]])
        == sorted([1, 2, 3] * 5)
        for seat in (0, 1)
    )
