"""Who is ahead in Pharaoh."""

from collections.abc import Hashable
from functools import cache, lru_cache
from itertools import permutations

from game.games.pharaoh.rules import GRID, OFF, ROLLS, SEATING, STEPS, WAYS, Position
from game.games.pharaoh.weights import WEIGHTS
from game.kit import SIZES, Replies, Scales, Sense, Traits

EDGES = {edge.name: edge for edge in SEATING[4]}
MOST = 6  # points in a turn
ROLLS_FOR = {n: [r for r in ROLLS if max(r.split()[1:]) == str(n)] for n in range(1, MOST + 1)}


def traits(position: Position) -> Traits:
    pieces, mover = position.pieces, position.mover
    edges = SEATING[len(pieces) // 3]
    seats = []
    for seat, (blocked, *heavy) in enumerate(_heavy(pieces[1::3], pieces[2::3], mover)):
        left = _to_go(edges[seat].name, *pieces[3 * seat : 3 * seat + 3])
        finish = 0.0 if blocked else _affords(left)
        seats.append((left, left**0.5, finish, finish * (seat == mover), blocked, *heavy))
    return seats


@lru_cache(maxsize=4096)
def _heavy(mediums: tuple[int, ...], larges: tuple[int, ...], mover: int) -> Traits:
    """What the larger pieces make of a position. A small is soon lost, and soon back."""
    edges = SEATING[len(larges)]
    seats = []
    for seat, edge in enumerate(edges):
        medium, large = mediums[seat], larges[seat]
        medium_safe = large_safe = 1.0
        for other, theirs in enumerate(edges):
            if other != seat and medium != OFF:
                medium_safe *= 1 - max(
                    _affords(2 * _steps(theirs.name, mediums[other], medium)),
                    _affords(3 * _steps(theirs.name, larges[other], medium)),
                )
            if other != seat and large != OFF:
                large_safe *= 1 - _affords(3 * _steps(theirs.name, larges[other], large))
        medium_risk = (1 - medium_safe) * _steps(edge.name, OFF, medium)
        large_risk = (1 - large_safe) * _steps(edge.name, OFF, large)
        moving, home = seat == mover, large in edge.goal
        wait = (seat - mover) % len(edges) / (len(edges) - 1)
        seats.append(
            (
                sum(square in edge.goal for square in larges) - home,
                sum(square in edge.goal for square in mediums if square != medium),
                large != OFF,
                home,
                home * large_safe,
                medium in edge.goal,
                moving,
                wait,
                large_risk * (not moving),
                large_risk * moving,
                large_risk * wait,
                medium_risk * (not moving),
                medium_risk * moving,
            )
        )
    return seats


@cache
def _affords(points: int) -> float:
    """The chance of rolling at least so many points."""
    return sum(len(rolls) for n, rolls in ROLLS_FOR.items() if n >= points) / len(ROLLS)


@lru_cache(maxsize=8192)
def _to_go(edge: str, small: int, medium: int, large: int) -> int:
    """The points that it would take to fill the goal with nothing in the way."""
    return min(
        _steps(edge, small, a) + 2 * _steps(edge, medium, b) + 3 * _steps(edge, large, c)
        for a, b, c in permutations(EDGES[edge].goal)
    )


@cache
def _steps(edge: str, start: int, end: int) -> int:
    """How far it is along files and ranks. A diagonal costs as much as the two steps round it."""
    if end == OFF:
        return 0
    if start == OFF:
        return 1 + min(_steps(edge, entry, end) for entry in EDGES[edge].entries)
    here, there = GRID.file_and_rank(start), GRID.file_and_rank(end)
    return abs(here[0] - there[0]) + abs(here[1] - there[1])


def replies(position: Position) -> Replies:
    """Where purposeful moves can lead. One walk serves all the rolls, a point further for each."""
    start = Position(position.pieces, position.mover, MOST)
    cheapest, ends = {start.pieces: start}, [start.after("end")]
    reached = [start]
    for cost, rolls in ROLLS_FOR.items():
        for here in reached:
            for there in map(here.played, _purposeful(here)):
                if there.pieces not in cheapest or cheapest[there.pieces].points < there.points:
                    cheapest[there.pieces] = there
        reached = [each for each in cheapest.values() if each.points == MOST - cost]
        ends = ends + [e._replace(points=0) if e.won else e.after("end") for e in reached]
        yield rolls, ends


def _purposeful(position: Position) -> list[str]:
    """The moves toward the goal or toward a prey."""
    pieces, mover, points, _, won = position
    if won:
        return []
    edge, trio = position.edge(mover).name, position.trio(mover)
    others = pieces[: 3 * mover] + pieces[3 * mover + 3 :]
    wanted = set(_homeward(edge, *trio))
    for size in SIZES[:points]:
        for prey in range(size):
            wanted.update(_hunting(edge, size, trio[size - 1], points, others[prey::3]))
    return [step for step in position.moves() if step in wanted]


@lru_cache(maxsize=8192)
def _homeward(edge: str, *trio: int) -> frozenset[str]:
    left = _to_go(edge, *trio)
    return frozenset(
        STEPS[size][to]
        for size in SIZES
        for to in WAYS[edge][trio[size - 1]]
        if _to_go(edge, *trio[: size - 1], to, *trio[size:]) < left
    )


@lru_cache(maxsize=16384)
def _hunting(edge: str, size: int, start: int, points: int, prey: tuple[int, ...]) -> list[str]:
    """The moves on the shortest ways to captures that the points would pay for."""
    return [
        STEPS[size][to]
        for square in prey
        if square != OFF and size * (way := _steps(edge, start, square)) <= points
        for to in WAYS[edge][start]
        if _steps(edge, start, to) + _steps(edge, to, square) == way
    ]


def essence(position: Position) -> Hashable:
    return position.pieces, position.mover


def progress(position: Position, seat: int) -> float:
    """Another's large on the goal has to be captured, and only the seat's own large can do it."""
    edge, trio = position.edge(seat), position.trio(seat)
    large = trio[-1]
    blockers = [each for each in position.pieces[2::3] if each in edge.goal and each != large]
    detour = max((2 * _steps(edge.name, large, each) for each in blockers), default=0)
    return -0.4 * (_to_go(edge.name, *trio) + detour)


SCALES = Scales(traits, WEIGHTS)
SENSE = Sense(SCALES, replies, essence, progress, turns=3, effort=4000)
