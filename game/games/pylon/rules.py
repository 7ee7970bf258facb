"""Pylon: fill the board, then put stack on stack. Each scores for the owner of its top piece."""

from collections.abc import Iterator
from typing import NamedTuple

from game.kit import Choice, Due, Grid, Over, Stashes

GRID = Grid(6, 5)
STASHES = Stashes(GRID, ("orange", "blue"))
EACH = 5  # pieces of each size, for each player


class Position(NamedTuple):
    stacks: tuple[bytes, ...]  # by square: its pieces from the bottom up, each 4 * seat + size
    stashes: bytes  # by piece: how many are left to place
    mover: int = 0

    def due(self) -> Due:
        name = GRID.name
        if self.placing:
            sizes, empty = STASHES.sizes(self.stashes, self.mover), self.empty()
            return Choice(self.mover, [STASHES.step[size][at] for size in sizes for at in empty])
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
        piece = 4 * self.mover + size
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

    def empty(self) -> list[int]:
        return [square for square in GRID.name if not self.stacks[square]]

    def score(self, seat: int) -> int:
        return sum(len(stack) for stack in self.stacks if stack and stack[-1] // 4 == seat)

    @property
    def placing(self) -> bool:
        return any(self.stashes)


def start(players: int) -> Position:
    return Position((b"",) * (max(GRID.name) + 1), STASHES.full(players, EACH))


def invariant(position: Position) -> bool:
    """No piece is lost, and none is on a smaller one."""
    pieces, sizes = b"".join(position.stacks), ([p % 4 for p in s] for s in position.stacks)
    counts = [left + pieces.count(piece) for piece, left in enumerate(position.stashes)]
    tapering = all(stack == sorted(stack, reverse=True) for stack in sizes)
    return tapering and bytes(counts) == start(2).stashes
