"""What the bots know of Pikemen: of the nine poses, only up and those with a target matter much."""

from collections.abc import Iterator

from game.games.pikemen.rules import GOAL, GRID, PATIENCE, PIECES, RAYS, Position
from game.kit import Tactics, Turn

# In log-odds. A threat is for each pip of the piece that is threatened.
PIP = 0.45
OWN_THREAT = 0.1  # by the seat that is about to move
PINNED, THREAT = 0.33, 0.1  # by the other: on an upright piece, which cannot flee, or a lying one
READY = (0, 0.0, 0.01, 0.02)  # for a lying piece with room ahead, by its size

# These are by the number of a piece, since the search asks so often.
_SEAT = [-1, *(piece.seat for piece in PIECES.values())]
_SIZE = [0, *(piece.size for piece in PIECES.values())]
_LYING = bytes(n in PIECES and PIECES[n].pose != "up" for n in range(256))
_PREY = {n: {m for m in PIECES if piece.takes(PIECES[m])} for n, piece in PIECES.items()}
_AHEAD = {n: {at: RAYS[at][piece.pose] for at in RAYS} for n, piece in PIECES.items()}
_LINES = {at: [(pose, ray) for pose, ray in rays.items() if ray] for at, rays in RAYS.items()}


def worth(position: Position) -> list[float]:
    board, mover, taken, _ = position
    total, threats = [PIP * sum(taken[0]), PIP * sum(taken[1])], [0.0, 0.0]
    lying, at = board.translate(_LYING), -1
    while (at := lying.find(1, at + 1)) >= 0:
        piece = board[at]
        seat, ray = _SEAT[piece], _AHEAD[piece][at]
        if ray and not board[ray[0]]:
            total[seat] += READY[_SIZE[piece]]
        for square in ray:
            if met := board[square]:
                if met in _PREY[piece]:
                    rate = OWN_THREAT if seat == mover else THREAT if lying[square] else PINNED
                    threat = rate * _SIZE[met]
                    total[seat] += min(threat, threats[seat]) / 2
                    threats[seat] = max(threat, threats[seat])
                break
    return [total[0] + threats[0], total[1] + threats[1]]


def mover(position: Position) -> int | None:
    _, seat, taken, quiet = position
    return None if sum(taken[1 - seat]) >= GOAL or quiet >= PATIENCE else seat


def turns(position: Position, ahead: int) -> Iterator[Turn | None]:
    """Captures, then threats, then standing up. Now, and for two pieces later, any open way."""
    board, seat = position.board, position.mover
    for start, end in _captures(position):
        for pose in *_targets(board, start, end), "up":
            yield _turn(position, start, end, pose)
    own = [at for at, piece in enumerate(board) if _SEAT[piece] == seat]
    quiet = []
    for start in own:
        piece = board[start]
        places = [start]
        for square in _AHEAD[piece][start]:
            if board[square]:
                break
            places.append(square)
        yield None
        for end in places:
            for pose in _targets(board, start, end):
                if end != start or pose != PIECES[piece].pose:
                    yield _turn(position, start, end, pose)
            if _LYING[piece]:
                quiet.append((start, end, "up"))
        if not ahead or start == own[0] or start == own[-1]:
            open_ways = [pose for pose, ray in _LINES[start] if not board[ray[0]]]
            quiet += [(start, start, pose) for pose in open_ways if pose != PIECES[piece].pose]
    for each in quiet or [(own[0], own[0], "n")]:
        yield _turn(position, *each)


def forcing(position: Position) -> Iterator[Turn]:
    return (_turn(position, start, end, "up") for start, end in _captures(position))


def _captures(position: Position) -> list[tuple[int, int]]:
    board, found = position.board, []
    lying, at = board.translate(_LYING), -1
    while (at := lying.find(1, at + 1)) >= 0:
        if _SEAT[piece := board[at]] == position.mover:
            for square in _AHEAD[piece][at]:
                if met := board[square]:
                    if met in _PREY[piece]:
                        found.append((-_SIZE[met], at, square))
                    break
    return [(start, end) for _, start, end in sorted(found)]


def _targets(board: bytes, start: int, end: int) -> list[str]:
    """The poses in which a piece that has gone from `start` to `end` threatens a capture."""
    prey, poses = _PREY[board[start]], []
    for pose, ray in _LINES[end]:
        for square in ray:
            if (met := board[square]) and square != start:
                if met in prey:
                    poses.append(pose)
                break
    return poses


def _turn(position: Position, start: int, end: int, pose: str) -> Turn:
    name = GRID.name
    step = f"aim {name[end]} {pose}" if start == end else f"move {name[start]} {name[end]} {pose}"
    return (step,), position.after(step)


TACTICS = Tactics(worth, turns, forcing, mover, lambda position: position[:3], effort=20_000)
