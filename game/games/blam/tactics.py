"""What the bots know of Blam!: the edge is dangerous, and a piece's size does not affect a push."""

from collections.abc import Iterator

from game.games.blam.rules import GRID, STASHES, Position
from game.kit import Tactics, Turn

PIP = 0.4  # in log-odds
STASHED = 0.6  # a piece still to place is a turn still to come; in pips
RISK = (0.45, 0.16, 0.05, 0.0)  # the share of a piece that is as good as lost, by squares from edge
WIDTH = 12  # how many quiet squares are tried in later turns

_FROM_EDGE = {at: min(len(ray) for ray in GRID.rays(at).values()) for at in GRID.name}
_RISK = {at: RISK[distance] for at, distance in _FROM_EDGE.items()}
_INNERMOST = sorted(GRID.name, key=_RISK.__getitem__)
_OPPOSITE: dict[str, str] = dict(
    zip(GRID.DIRECTIONS, GRID.DIRECTIONS[4:] + GRID.DIRECTIONS[:4], strict=True)
)
# For each square on the edge, the lines along which its piece can be pushed off.
_BEHIND = {
    at: [rays[_OPPOSITE[way]] for way, ray in rays.items() if not ray]
    for at in GRID.name
    if not all((rays := GRID.rays(at)).values())
}


def worth(position: Position) -> list[float]:
    board, stashes, taken, _mover, _placed = position
    pips = [each + STASHED * sum(stashes[4 * n : 4 * n + 4]) for n, (each, _) in enumerate(taken)]
    danger = min(1, sum(stashes) / 6)  # it passes as the stashes run out
    for at in _INNERMOST[4:]:
        if piece := board[at]:
            pips[piece // 4] -= danger * _RISK[at] * (piece % 4)
    return [PIP * each for each in pips]


def turns(position: Position, ahead: int) -> Iterator[Turn]:
    """Squares that push something off come first. Later turns try few others, with one size."""
    board, falls = position.board, _falls(position)
    quiet = [at for at in _INNERMOST if not board[at] and at not in falls]
    squares = [*sorted(falls, key=lambda at: -falls[at]), *quiet[: WIDTH if ahead else None]]
    for square in squares:
        for size in [_size(position, square)] if ahead else _sizes(position):
            yield (STASHES.step[size][square],), position.place(size, square)


def forcing(position: Position) -> Iterator[Turn]:
    falls = _falls(position)
    for square in sorted(falls, key=lambda at: -falls[at])[:2]:
        if falls[square]:
            size = _size(position, square)
            yield (STASHES.step[size][square],), position.place(size, square)


def mover(position: Position) -> int | None:
    return None if position.is_over else position.mover


def _falls(position: Position) -> dict[int, int]:
    """The squares from which a piece can be pushed off, each with the pips that it captures."""
    board, falls = position.board, dict[int, int]()
    for at, lines in _BEHIND.items():
        if piece := board[at]:
            pips = 0 if piece // 4 == position.mover else piece % 4
            for line in lines:
                for square in line:
                    if not board[square]:
                        falls[square] = falls.get(square, 0) + pips
                        break
    return falls


def _sizes(position: Position) -> list[int]:
    return STASHES.sizes(position.stashes, position.mover)


def _size(position: Position, square: int) -> int:
    return _sizes(position)[-(_FROM_EDGE[square] > 1)]


TACTICS = Tactics(worth, turns, forcing, mover, effort=12_000)
