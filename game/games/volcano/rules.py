"""Volcano: move a cap, and the stack that it covered erupts."""

from functools import cache
from typing import NamedTuple

from game.kit import SIZES, Choice, Due, Grid, Over, Roll

GRID = Grid(5)
COLOURS = ("red", "orange", "yellow", "green", "cyan", "blue", "purple", "clear")
CAPPED = ("red", "orange")  # the nests on which the caps start
CENTRE = GRID.square["c3"]
TRIOS, MIXED = 3, 5  # how many win: of one colour each, or of any colours
LONGEST = 300  # turns

# A piece is a number, so that a stack can be bytes: four times its colour, plus its size.
PIECES = {
    f"{colour}{size}": 4 * number + size for number, colour in enumerate(COLOURS) for size in SIZES
}
PIECE_NAMES = {piece: name for name, piece in PIECES.items()}

# A cap's step has the square that it leaves, the one that it goes to, and those beyond.
MOVES = {
    f"cap {GRID.name[start]} {GRID.name[ray[0]]}": (start, ray[0], ray[1:])
    for start in GRID.name
    for ray in GRID.rays(start).values()
    if ray
}
MOVES_FROM = {
    square: [(step, end, beyond) for step, (start, end, beyond) in MOVES.items() if start == square]
    for square in GRID.name
}


class Flight(NamedTuple):
    piece: int
    square: int  # where it comes down
    captured: bool


class Position(NamedTuple):
    captures: tuple[bytes, ...]  # by seat, in order of colour and size
    stacks: tuple[bytes, ...] = ()  # by square, each from the bottom up; none before the deal
    caps: int = 0  # a mask
    mover: int = 0
    powered: bool = False  # whether this turn has had its power play
    turns: int = 0

    def due(self) -> Due:
        if not self.stacks:
            return Roll(0, _deals())
        if self.won:
            return Over(((self.mover - 1) % len(self.captures),))
        if self.turns >= LONGEST:
            return Over(())
        return Choice(self.mover, self.moves() + self.power_plays())

    def after(self, step: str) -> "Position":
        if step in MOVES:
            start, end, _ = MOVES[step]
            moved = self._replace(caps=self.caps ^ (1 << start | 1 << end))
            return moved.erupted(start, flights) if (flights := self.flights(step)) else moved
        verb, first, *rest = step.split()
        if verb == "deal":
            return self.laid_out(dealt(int(first)))
        return self.with_power(PIECES[first], GRID.square[rest[0]])

    @property
    def won(self) -> bool:
        """Only the seat that erupted last can have."""
        return wins(self.captures[self.mover - 1])

    def capped(self) -> list[int]:
        return [square for square in GRID.name if self.caps >> square & 1]

    def moves(self) -> list[str]:
        ways = (way for square in self.capped() for way in MOVES_FROM[square])
        return [step for step, end, _ in ways if not self.caps >> end & 1]

    def power_plays(self) -> list[str]:
        pieces = () if self.powered else dict.fromkeys(self.captures[self.mover])
        free = GRID.names(GRID.everywhere & ~self.caps)
        return [f"power {PIECE_NAMES[piece]} {name}" for piece in pieces for name in free]

    def flights(self, step: str) -> list[Flight]:
        """What erupts when a cap moves, from the top of the stack down. There may be nothing."""
        start, _, beyond = MOVES[step]
        return self.flights_over(start, beyond[: room(self.caps, beyond)])

    def flights_over(self, start: int, squares: tuple[int, ...]) -> list[Flight]:
        stacks, found = self.stacks, []
        for piece, square in zip(stacks[start][::-1], squares, strict=False):
            below = stacks[square]
            found.append(Flight(piece, square, bool(below) and below[-1] & 3 == piece & 3))
        return found

    def erupted(self, start: int, flights: list[Flight]) -> "Position":
        """The end of the turn, with the caps as they stand."""
        captures, stacks, caps, mover, _, turns = self
        board, own = list(stacks), list(captures[mover])
        board[start] = board[start][: -len(flights)]
        for piece, square, captured in flights:
            if captured:
                own.append(piece)
            else:
                board[square] += bytes([piece])
        captures = (*captures[:mover], bytes(sorted(own)), *captures[mover + 1 :])
        return Position(captures, tuple(board), caps, (mover + 1) % len(captures), False, turns + 1)

    def with_power(self, piece: int, square: int) -> "Position":
        captures, board = list(self.captures), list(self.stacks)
        captures[self.mover] = captures[self.mover].replace(bytes([piece]), b"", 1)
        board[square] += bytes([piece])
        return Position(tuple(captures), tuple(board), self.caps, self.mover, True, self.turns)

    def laid_out(self, nests: dict[int, str]) -> "Position":
        """With a nest of a colour on each of these squares."""
        stacks = [b""] * (max(GRID.name) + 1)
        for square, colour in nests.items():
            stacks[square] = bytes(PIECES[f"{colour}{size}"] for size in SIZES)
        caps = sum(1 << square for square, colour in nests.items() if colour in CAPPED)
        return Position(self.captures, tuple(stacks), caps)


def room(caps: int, squares: tuple[int, ...]) -> int:
    """How many of these squares come before the first cap."""
    for count, square in enumerate(squares):
        if caps >> square & 1:
            return count
    return len(squares)


def colour_of(piece: int) -> str:
    return COLOURS[piece >> 2]


def size_of(piece: int) -> int:
    return piece & 3


def trios(held: bytes) -> int:
    """How many trios of one colour these pieces make."""
    return sum(min(map(held.count, (n + 1, n + 2, n + 3))) for n in range(0, 4 * len(COLOURS), 4))


def by_size(held: bytes) -> list[int]:
    sizes = [size_of(piece) for piece in held]
    return [sizes.count(size) for size in SIZES]


def wins(held: bytes) -> bool:
    return len(held) >= 3 * TRIOS and (trios(held) >= TRIOS or min(by_size(held)) >= MIXED)


def dealt(number: int) -> dict[int, str]:
    """The colour of the nest on each square."""
    squares = [square for square in GRID.name if square != CENTRE]
    colours, x = [colour for colour in COLOURS for _ in range(3)], number
    while True:
        for i in range(len(colours) - 1, 0, -1):
            x = x * 48271 % 2147483647
            other = x % (i + 1)
            colours[i], colours[other] = colours[other], colours[i]
        nests = dict(zip(squares, colours, strict=True))
        if not any(nests.get(next_to) == nests[at] for at in nests for next_to in GRID.beside[at]):
            return nests


@cache
def _deals() -> tuple[str, ...]:
    return tuple(f"deal {number}" for number in range(1, 1001))


def start(players: int) -> Position:
    return Position((b"",) * players)


def invariant(position: Position) -> bool:
    """There are six caps, and three of every piece."""
    pieces = sorted(b"".join([*position.stacks, *position.captures]))
    whole = pieces == sorted([*PIECE_NAMES] * 3) and position.caps.bit_count() == 6
    return whole or not position.stacks
