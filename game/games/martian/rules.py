"""Martian Chess: you control whatever stands in your zone, and score what you capture."""

from typing import NamedTuple

from game.kit import Choice, Due, Grid, Over

GRID = Grid(4, 8)
PAWN, DRONE, QUEEN = 1, 2, 3  # each is its size, and its pips
CANAL = GRID.square["a5"]  # the first square of the second zone
CLOCK = 14  # moves with no capture
ZONES = slice(CANAL), slice(CANAL, None)

_CORNER = {"d1 c1 d2": QUEEN, "b1 c2 d3": DRONE, "b2 b3 c3": PAWN}
_LAST = GRID.square["d8"]

MOVES = {
    f"move {GRID.name[start]} {GRID.name[end]}": (start, end)
    for start in GRID.name
    for ray in GRID.rays(start).values()
    for end in ray
}
STEPS = {squares: step for step, squares in MOVES.items()}


def _ways(start: int, straight: int, diagonal: int) -> list[list[tuple[int, str]]]:
    """Each line of squares within reach, with the steps that end on them."""
    rays = [ray[: diagonal if way[1:] else straight] for way, ray in GRID.rays(start).items()]
    return [[(end, STEPS[start, end]) for end in ray] for ray in rays if ray]


WAYS = {
    piece: {start: _ways(start, *reach) for start in GRID.name}
    for piece, reach in {PAWN: (0, 1), DRONE: (2, 0), QUEEN: (7, 7)}.items()
}


class Position(NamedTuple):
    board: bytes  # by square: a piece, or 0
    mover: int = 0
    taken: tuple[tuple[int, ...], ...] = ((), ())  # by seat, the largest first
    barred: str = ""  # the move that would take the last one back over the canal
    clock: int | None = None  # how many moves it has left, once it is called

    def due(self) -> Due:
        if self.clock == 0 or not all(any(self.board[zone]) for zone in ZONES):
            first, second = self.scores
            if first != second:
                return Over((int(second > first),))
            return Over(() if self.clock == 0 else (1 - self.mover,))
        return Choice(self.mover, self.moves() + ["clock"] * (self.clock is None))

    def after(self, step: str) -> "Position":
        board, mover, taken, barred, clock = self
        if step == "clock":
            return Position(board, mover, taken, barred, CLOCK)
        start, end = MOVES[step]
        squares, piece, met = bytearray(board), board[start], board[end]
        crosses = zone_of(end) != mover
        squares[start], squares[end] = 0, piece if crosses else piece + met
        if crosses and met:
            own = tuple(sorted((*taken[mover], met), reverse=True))
            taken = (taken[0], own) if mover else (own, taken[1])
        if clock is not None:
            clock = CLOCK if crosses and met else clock - 1
        barred = STEPS[end, start] if crosses else ""
        return Position(bytes(squares), 1 - mover, taken, barred, clock)

    @property
    def scores(self) -> tuple[int, int]:
        return sum(self.taken[0]), sum(self.taken[1])

    def moves(self) -> list[str]:
        board, mover, found = self.board, self.mover, []
        zone = board[ZONES[mover]]
        for start, piece in enumerate(zone, CANAL * mover):
            for way in WAYS[piece][start] if piece else ():
                for end, step in way:
                    if not (met := board[end]):
                        found.append(step)
                        continue
                    # Two pieces promote to the one that has their pips, if the zone has none.
                    if (end >= CANAL) != mover or (
                        piece + met <= QUEEN and piece + met not in zone
                    ):
                        found.append(step)
                    break
        if self.barred in found:
            found.remove(self.barred)
        return found


def zone_of(square: int) -> int:
    return int(square >= CANAL)


def start(players: int) -> Position:
    board = bytearray(_LAST + 1)
    for names, piece in _CORNER.items():
        for name in names.split():
            board[GRID.square[name]] = board[_LAST - GRID.square[name]] = piece
    return Position(bytes(board))


def invariant(position: Position) -> bool:
    """No pip is ever made or lost."""
    return sum(position.board) + sum(position.scores) == 36 and max(position.board) <= QUEEN
