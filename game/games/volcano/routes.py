"""The eruptions that quiet moves of the caps can bring about."""

from collections.abc import Iterator

from game.games.volcano.rules import MOVES, MOVES_FROM, Position, room

LONGEST = 6  # quiet moves


def routes(position: Position) -> Iterator[tuple[tuple[str, ...], int] | None]:
    """Steps that end in an eruption, and how many squares it has room for. The shortest first.

    The caps can stand in 177,100 ways. A way is followed only if it has two caps on a pair of
    squares for the first time, which leaves about 200, and reaches most eruptions. Each is a pause.
    """
    stacks, capped = position.stacks, position.capped()
    together = dict.fromkeys(MOVES_FROM, 0) | dict.fromkeys(capped, position.caps)
    queue: list[tuple[int, list[int], tuple[str, ...]]] = [(position.caps, capped, ())]
    found = set()
    for caps, squares, steps in queue:
        for start in squares:
            for step, end, beyond in MOVES_FROM[start]:
                if caps >> end & 1:
                    continue
                if beyond and stacks[start] and not caps >> beyond[0] & 1:
                    if (eruption := (step, room(caps, beyond))) not in found:
                        found.add(eruption)
                        yield (*steps, step), eruption[1]
                elif (moved := caps ^ (1 << start | 1 << end)) & ~together[end]:
                    after = [end if square == start else square for square in squares]
                    for square in after:
                        together[square] |= moved
                    if len(steps) < LONGEST:
                        queue.append((moved, after, (*steps, step)))
        yield None


def last_open(steps: tuple[str, ...], square: int) -> int | None:
    """The last of these steps that brings a cap to a square."""
    return max((n for n, step in enumerate(steps) if MOVES[step][1] == square), default=None)
