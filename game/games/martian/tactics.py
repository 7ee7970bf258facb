"""What the bots know of Martian Chess."""

from collections.abc import Iterator

from game.games.martian.rules import CANAL, CLOCK, QUEEN, WAYS, ZONES, Position
from game.kit import Tactics, Turn

LEAD = 1.6  # log-odds for a pip, over the root of the pips that are left
URGENCY = 1.5  # how much more a lead is worth when the clock has all but run out
# For what a seat controls. A queen can strike, but every pip is there to be captured.
PIP, QUEENS = -0.035, 0.11

# For each piece on each square, the lines that reach the other zone.
_ACROSS = {
    piece: {
        start: [way for way in lines if (way[-1][0] >= CANAL) != (start >= CANAL)]
        for start, lines in ways.items()
    }
    for piece, ways in WAYS.items()
}
_EMPTY = [bytes(len(bytes(max(WAYS[QUEEN]) + 1)[zone])) for zone in ZONES]


def worth(position: Position) -> tuple[float, float]:
    board, _, (first, second), _, clock = position
    near, far = board[:CANAL], board[CANAL:]
    own, other = sum(near), sum(far)
    lead = LEAD * (sum(first) - sum(second)) / (own + other) ** 0.5
    if clock is not None:
        lead *= 1 + URGENCY * (1 - clock / CLOCK) ** 2
    return lead + PIP * (own - other) + QUEENS * (near.count(QUEEN) - far.count(QUEEN)), 0


def mover(position: Position) -> int | None:
    board = position.board
    over = position.clock == 0 or board.startswith(_EMPTY[0]) or board.endswith(_EMPTY[1])
    return None if over else position.mover


def turns(position: Position, ahead: int) -> Iterator[Turn]:
    call: tuple[str, ...] = ()
    if not ahead and position.clock is None:
        scores = position.scores
        if scores[position.mover] > scores[1 - position.mover]:  # then time is on its side
            call, position = ("clock",), position.after("clock")
    first = _captures(position)
    for step in first:
        yield (*call, step), position.after(step)
    for step in position.moves():
        if step not in first:
            yield (*call, step), position.after(step)


def forcing(position: Position) -> Iterator[Turn]:
    return (((step,), position.after(step)) for step in _captures(position))


def _captures(position: Position) -> list[str]:
    """The largest prize first, and by the smallest piece, since that changes hands."""
    board, seat, found = position.board, position.mover, []
    for start, piece in enumerate(board[ZONES[seat]], CANAL * seat):
        if piece:
            for way in _ACROSS[piece][start]:
                for end, step in way:
                    if met := board[end]:
                        if (end >= CANAL) != seat and step != position.barred:
                            found.append((piece - 4 * met, step))
                        break
    found.sort()
    return [step for _, step in found]


TACTICS = Tactics(worth, turns, forcing, mover, effort=20_000)
