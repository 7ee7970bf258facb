"""What the bots know of Pylon: a stack is lost only by being covered from beside it."""

from collections.abc import Iterator

from game.games.pylon.rules import GRID, STASHES, Position
from game.kit import Tactics, Turn

PIECE = 0.3  # in log-odds
# How much of a stack its owner can count on, by what could cover it.
ALONE = 1.0  # nothing is beside it
UNCOVERABLE = 0.8  # what is beside it is too large
BY_FRIEND = 0.55
BY_RIVAL = 0.25
WIDTH = 6  # how many placings are tried in later turns

_BESIDE = list(GRID.beside.items())


def worth(position: Position) -> list[float]:
    stacks, total = position.stacks, [0.0, 0.0]
    for square, beside in _BESIDE:
        if stack := stacks[square]:
            seat, size = divmod(stack[-1], 4)
            share = ALONE
            for other in beside:
                if near := stacks[other]:
                    if near[0] % 4 > size:
                        share = min(share, UNCOVERABLE)
                    elif near[-1] // 4 == seat:
                        share = BY_FRIEND
                    else:
                        share = BY_RIVAL
                        break
            total[seat] += share * len(stack)
    rate = PIECE / 4 if position.placing else PIECE
    return [rate * total[0], rate * total[1]]


def turns(position: Position, ahead: int) -> Iterator[Turn]:
    """Covering the rival's tallest stacks comes first."""
    stacks, name = position.stacks, GRID.name
    if position.placing:
        empty = position.empty()
        for square in empty[:: 1 + len(empty) // WIDTH] if ahead else empty:
            for size in STASHES.sizes(position.stashes, position.mover):
                yield (STASHES.step[size][square],), position.place(size, square)
        return

    def loss(move: tuple[int, int]) -> int:
        moved, covered = stacks[move[0]], stacks[move[1]]
        return ((covered[-1] // 4 == position.mover) - (moved[-1] // 4 == position.mover)) * len(
            covered
        )

    for start, end in sorted(position.moves(), key=loss):
        yield (f"move {name[start]} {name[end]}",), position.move(start, end)


def mover(position: Position) -> int | None:
    return position.mover if position.placing or any(position.moves()) else None


TACTICS = Tactics(worth, turns, mover=mover, effort=15_000)
