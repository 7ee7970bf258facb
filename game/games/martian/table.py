"""The board and its canal, on Mars. A piece has the colour of whoever controls it."""

from collections.abc import Iterator

from game.games.martian import words
from game.games.martian.rules import CANAL, CLOCK, GRID, MOVES, Position, zone_of
from game.kit import (
    BoardTable,
    Box,
    Button,
    Line,
    Offer,
    Pyramid,
    Setting,
    Thing,
    Touch,
    Track,
    View,
    _,
)

SETTING = Setting(
    sky="#7a2a4a",
    horizon="#f08a4a",
    ground="#a8482a",
    board="#d07a48",
    frame="#6a2a20",
    mat="#8a3a28",
    material="stone",
    skyline=(
        "M0 100V86H24L36 62H78L86 74H98L108 86Q150 84 190 52L204 48 214 52 226 48 240 54Q280 84 "
        "318 86A16 16 0 0 1 350 86H358V66L361 56 364 66V86H400V100Z"
    ),
)


def scene(position: Position, view: View) -> Iterator[Thing]:
    table = BoardTable(GRID, view)
    pieces = {square: piece for square, piece in enumerate(position.board) if piece}
    holds = {
        square: words.held(piece, view.names[zone_of(square)]) for square, piece in pieces.items()
    }
    yield from table.squares(holds)
    for seat, label in enumerate(words.standing(position, view.names)):
        yield from table.seat(seat, f"{position.scores[seat]}", label, words.hand(position, seat))
    yield from _canal(position, [table.cells[GRID.square[name]] for name in ("a4", "d5")])
    for square in filter(pieces.__contains__, table.cells):
        yield table.piece(square, Pyramid(words.COLOURS[zone_of(square)], pieces[square]))


def _canal(position: Position, corners: list[Box]) -> Iterator[Thing]:
    """Once the clock has been called, a bead floats on it for each move that is left."""
    left, right = sorted(corners)
    y, width = (left.centre[1] + right.centre[1]) / 2, left.width / 5
    ends = (left.x + width / 2, y), (right.right - width / 2, y)
    yield Line(ends, "cyan", width=width).thing("canal")
    if position.clock is not None:
        box = Box(left.x, y - width / 2, right.right - left.x, width).inset(width / 8)
        yield Thing("clock", Track(position.clock, CLOCK, "black"), box)


def offers(position: Position, seat: int) -> Iterator[Offer]:
    for step in position.moves():
        start, end = MOVES[step]
        met, crosses = position.board[end], (end >= CANAL) != seat
        badge = f"+{met}" if met and crosses else ""
        landing = Touch(GRID.name[end], badge, words.effect(position, start, end))
        yield Offer([GRID.name[start], landing], [step])
    if position.clock is None:
        warning = _("The match will end after 14 moves in a row with no capture.")
        yield Offer([Button("clock", _("Call the clock"))], ["clock"], warning)
