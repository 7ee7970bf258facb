"""Touch a pyramid, then any square that it can afford to walk to."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from game.games.pharaoh.rules import GRID, MOVES, Position
from game.games.pharaoh.words import handle, spoken
from game.kit import SIZES, Button, Offer, Touch, _, ngettext, pgettext


class Walk(NamedTuple):
    """Walks sort by their cost, and then by how few steps they take."""

    cost: int
    length: int
    steps: tuple[str, ...]
    reached: Position


def offers(position: Position, seat: int) -> Iterator[Offer]:
    for size in SIZES:
        for walk in walks(position, size):
            yield Offer(
                [handle(position, 3 * seat + size - 1), _destination(position, walk)], walk.steps
            )
    yield Offer([Button("end", _("End turn"))], ["end"])


def walks(position: Position, size: int) -> Iterator[Walk]:
    """The cheapest way to each square. Only its last step may capture, or win."""
    piece = 3 * position.mover + size - 1
    queue, seen = [Walk(0, 0, (), position)], set()
    while queue:
        walk = heappop(queue)
        square = walk.reached.pieces[piece]
        if square in seen:
            continue
        seen.add(square)
        if walk.steps:
            yield walk
            if walk.reached.won or square in position.pieces:
                continue
        for step in walk.reached.moves():
            if MOVES[step][0] == size:
                reached = walk.reached.played(step)
                cost = position.points - reached.points
                heappush(queue, Walk(cost, walk.length + 1, (*walk.steps, step), reached))


def _destination(position: Position, walk: Walk) -> Touch:
    *via, end = (MOVES[step][1] for step in walk.steps)
    costs = ngettext("costs {count:,} point", "costs {count:,} points", walk.cost)
    says = [costs.format(count=walk.cost)]
    if end in position.pieces:
        says.append(_("captures the {piece}").format(piece=spoken(position.pieces.index(end))))
    if walk.reached.won:
        says.append(pgettext("what a move would do", "wins"))
    passed = [GRID.name[square] for square in via]
    return Touch(GRID.name[end], str(walk.cost), ", ".join(says), passed)
