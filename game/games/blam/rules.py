"""Blam!: each piece pushes its neighbours away, and whatever falls off the board is captured."""

from typing import NamedTuple

from game.kit import Choice, Due, Grid, Over, Stashes

GRID = Grid(8)
STASHES = Stashes(GRID, ("red", "blue", "yellow", "green"))
EACH = 5  # pieces of each size in a stash
LIMIT = 200  # placements

RAYS = {square: [ray for ray in GRID.rays(square).values() if ray] for square in GRID.name}

Push = tuple[int, int | None]  # from a square to the next, or off the board


class Position(NamedTuple):
    board: bytes  # by square: a piece, which is 4 * seat + size, or 0
    stashes: bytes  # by piece: how many are left to place
    taken: tuple[tuple[int, int], ...]  # by seat: the pips captured, and the pieces
    mover: int = 0
    placed: int = 0

    def due(self) -> Due:
        if self.is_over:
            best = max(self.taken)
            return Over(tuple(seat for seat, taken in enumerate(self.taken) if taken == best))
        empty = [square for square in GRID.name if not self.board[square]]
        sizes = STASHES.sizes(self.stashes, self.mover)
        return Choice(self.mover, [STASHES.step[size][at] for size in sizes for at in empty])

    def after(self, step: str) -> "Position":
        return self.place(*STASHES.parsed(step))

    def place(self, size: int, square: int) -> "Position":
        board, stashes, taken = bytearray(self.board), bytearray(self.stashes), list(self.taken)
        seat, players = self.mover, len(taken)
        board[square] = 4 * seat + size
        stashes[board[square]] -= 1
        for start, end in self.pushes(square):
            piece, board[start] = board[start], 0
            if end is not None:
                board[end] = piece
            elif piece // 4 == seat:
                stashes[piece] += 1
            else:
                taken[seat] = taken[seat][0] + piece % 4, taken[seat][1] + 1
        for _turn in range(players):
            seat = (seat + 1) % players
            if any(stashes[4 * seat : 4 * seat + 4]):
                break
        return Position(bytes(board), bytes(stashes), tuple(taken), seat, self.placed + 1)

    def pushes(self, square: int) -> list[Push]:
        """What a piece placed on this square would shift, from the far end of each line."""
        board, pushes = self.board, list[Push]()
        for ray in RAYS[square]:
            if board[ray[0]]:
                length = 1
                while length < len(ray) and board[ray[length]]:
                    length += 1
                pushes += reversed(list(zip(ray[:length], (*ray[1:], None), strict=False)))
        return pushes

    @property
    def is_over(self) -> bool:
        return self.placed >= LIMIT or not any(self.stashes)


def start(players: int) -> Position:
    return Position(bytes(max(GRID.name) + 1), STASHES.full(players, EACH), ((0, 0),) * players)


def invariant(position: Position) -> bool:
    """Every piece, and every pip, is on the board, in a stash or captured."""
    stashed = [piece for piece, count in enumerate(position.stashes) for _ in range(count)]
    sizes = [piece % 4 for piece in (*position.board, *stashed) if piece]
    pips, pieces = map(sum, zip(*position.taken, strict=True))
    stashes = len(position.taken) * EACH
    return (pips + sum(sizes), pieces + len(sizes)) == (6 * stashes, 3 * stashes)
