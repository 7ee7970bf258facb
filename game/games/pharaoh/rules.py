"""Pharaoh: get your three pieces onto the centre line."""

from collections.abc import Iterator
from typing import NamedTuple

from game.kit import D6, SIZES, Choice, Due, Grid, Over, Roll, rolls

GRID = Grid(5, without=("a1", "e1", "a5", "e5"))
OFF = -1  # where a piece is while it waits off the board
ROLLS = rolls((D6, D6))


class Edge(NamedTuple):
    name: str
    entries: tuple[int, ...]
    goal: frozenset[int]


def _edge(name: str, entries: str, goal: str) -> Edge:
    square = GRID.square.__getitem__
    return Edge(name, tuple(map(square, entries.split())), frozenset(map(square, goal.split())))


SOUTH = _edge("south", "b1 c1 d1", goal="b3 c3 d3")
WEST = _edge("west", "a2 a3 a4", goal="c2 c3 c4")
NORTH = _edge("north", "b5 c5 d5", goal="b3 c3 d3")
EAST = _edge("east", "e2 e3 e4", goal="c2 c3 c4")
SEATING = {2: (SOUTH, NORTH), 3: (SOUTH, WEST, NORTH), 4: (SOUTH, WEST, NORTH, EAST)}

# From each square, where one step leads, and what it costs for each pip of the piece.
NEIGHBOURS = {
    square: dict.fromkeys(GRID.beside[square], 1) | dict.fromkeys(GRID.diagonal[square], 2)
    for square in GRID.name
}
WAYS = {edge.name: {**NEIGHBOURS, OFF: dict.fromkeys(edge.entries, 1)} for edge in SEATING[4]}
STEPS = {size: {to: f"move {size} {name}" for to, name in GRID.name.items()} for size in SIZES}
MOVES = {step: (size, to) for size in SIZES for to, step in STEPS[size].items()}


class Position(NamedTuple):
    pieces: tuple[int, ...]  # the square of each, or OFF: p1's small, medium and large, then p2's
    mover: int
    points: int = 0  # left to spend; none while a roll is due
    roll: tuple[int, ...] = ()  # the dice that gave them, which only the table needs
    won: bool = False

    def due(self) -> Due:
        if self.won:
            return Over((self.mover,))
        if not self.points:
            return Roll(self.mover, ROLLS)
        return Choice(self.mover, [*self.moves(), "end"])

    def after(self, step: str) -> "Position":
        if step != "end":
            played = self.played(step)
            if played.won or any(played.moves()):
                return played
            return Position(played.pieces, (self.mover + 1) % self.players)
        return Position(self.pieces, (self.mover + 1) % self.players)

    @property
    def players(self) -> int:
        return len(self.pieces) // 3

    def edge(self, seat: int) -> Edge:
        return SEATING[len(self.pieces) // 3][seat]

    def trio(self, seat: int) -> tuple[int, ...]:
        """Where a seat's small, medium and large are."""
        return self.pieces[3 * seat : 3 * seat + 3]

    def played(self, step: str) -> "Position":
        """The position just after a roll or a move, before the turn can pass."""
        mover = self.mover
        if not self.points:
            roll = int(step[-3]), int(step[-1])
            return Position(self.pieces, mover, max(roll), roll)
        size, to = MOVES[step]
        edge, piece, pieces = self.edge(mover), 3 * mover + size - 1, list(self.pieces)
        cost = size * WAYS[edge.name][pieces[piece]][to]
        if to in pieces:
            pieces[pieces.index(to)] = OFF
        pieces[piece] = to
        won = edge.goal.issuperset(pieces[3 * mover : 3 * mover + 3])
        return Position(tuple(pieces), mover, self.points - cost, self.roll, won)

    def moves(self) -> Iterator[str]:
        """Every move that the mover can pay for, onto a square that the piece may take."""
        pieces, points, own = self.pieces, self.points, self.trio(self.mover)
        ways = WAYS[self.edge(self.mover).name]
        for size, square in enumerate(own[:points], 1):
            for to, rate in ways[square].items():
                if size * rate <= points and (
                    to not in pieces or (to not in own and size_of(pieces.index(to)) <= size)
                ):
                    yield STEPS[size][to]


def size_of(piece: int) -> int:
    return piece % 3 + 1


def start(players: int) -> Position:
    return Position((OFF,) * 3 * players, 0)


def invariant(position: Position) -> bool:
    """No square holds two pieces, and only a winner fills their goal."""
    standing = [square for square in position.pieces if square != OFF]
    seats = range(position.players)
    home = [seat for seat in seats if position.edge(seat).goal == set(position.trio(seat))]
    return (
        len(set(standing) & set(GRID.name)) == len(standing)
        and 0 <= position.points <= max(position.roll, default=0)
        and home == ([position.mover] if position.won else [])
    )
