"""Pylon: fill the board, then put stack on stack. Each scores for the owner of its top piece."""

from collections.abc import Iterator
from typing import NamedTuple

from game.kit import SIZES, Choice, Due, Grid, Over

GRID = Grid(6, 5)
EACH = 5  # pieces of each size, for each player


def piece_of(seat: int, size: int) -> int:
    return 4 * seat + size


def seat_and_size(piece: int) -> tuple[int, int]:
    return divmod(piece, 4)


class Position(NamedTuple):
    stacks: tuple[bytes, ...]  # by square: its pieces, from the bottom up
    stashes: bytes  # by piece: how many are left to place
    mover: int = 0

    def due(self) -> Due:
        name = GRID.name
        if self.placing:
            empty = [name[square] for square in name if not self.stacks[square]]
            return Choice(self.mover, [f"place {n} {at}" for n in self.sizes() for at in empty])
        if steps := [f"move {name[start]} {name[end]}" for start, end in self.moves()]:
            return Choice(self.mover, steps)
        first, second = self.score(0), self.score(1)
        return Over(() if first == second else (int(second > first),))

    def after(self, step: str) -> "Position":
        verb, what, where = step.split()
        if verb == "place":
            return self.place(int(what), GRID.square[where])
        return self.move(GRID.square[what], GRID.square[where])

    def place(self, size: int, square: int) -> "Position":
        stacks, stashes = list(self.stacks), bytearray(self.stashes)
        piece = piece_of(self.mover, size)
        stacks[square] = bytes([piece])
        stashes[piece] -= 1
        # Whoever places last moves first.
        mover = 1 - self.mover if any(stashes) else self.mover
        return Position(tuple(stacks), bytes(stashes), mover)

    def move(self, start: int, end: int) -> "Position":
        stacks = list(self.stacks)
        stacks[start], stacks[end] = b"", stacks[end] + stacks[start]
        return Position(tuple(stacks), self.stashes, 1 - self.mover)

    def moves(self) -> Iterator[tuple[int, int]]:
        """A stack's bottom piece may be no larger than the one that it lands on."""
        stacks = self.stacks
        for start, beside in GRID.beside.items():
            if stack := stacks[start]:
                for end in beside:
                    if stacks[end] and stack[0] % 4 <= stacks[end][-1] % 4:
                        yield start, end

    def sizes(self) -> list[int]:
        """Those that the mover has yet to place."""
        return [size for size in SIZES if self.stashes[piece_of(self.mover, size)]]

    def score(self, seat: int) -> int:
        return sum(len(stack) for stack in self.stacks if stack and stack[-1] // 4 == seat)

    @property
    def placing(self) -> bool:
        return any(self.stashes)


def start(players: int) -> Position:
    return Position((b"",) * (max(GRID.name) + 1), bytes([0, EACH, EACH, EACH] * players))


def invariant(position: Position) -> bool:
    """No piece is lost, and none is on a smaller one."""
    pieces, sizes = b"".join(position.stacks), ([p % 4 for p in s] for s in position.stacks)
    counts = [left + pieces.count(piece) for piece, left in enumerate(position.stashes)]
    tapering = all(stack == sorted(stack, reverse=True) for stack in sizes)
    return tapering and bytes(counts) == start(2).stashes
