"""A plain at dusk. Touch a square and a size, and later a stack and where it goes."""

from collections.abc import Iterator

from game.games.pylon import words
from game.games.pylon.rules import GRID, STASHES, Position
from game.kit import BoardTable, Box, Offer, Setting, Text, Thing, Touch, View, tower

SETTING = Setting(
    sky="#14506a",
    horizon="#f0b060",
    ground="#2a6a72",
    board="#c8a870",
    frame="#6a4426",
    mat="#24565e",
    skyline=(
        "M0 100V88H50L62 44H52V41H63L66 26 69 41H80V44H70L82 88H190L198 60H191V58H199L201 48 203 58"
        "H211V60H204L212 88H310L320 52H312V49H321L324 37 327 49H336V52H328L338 88H400V100Z"
    ),
)


def scene(position: Position, view: View) -> Iterator[Thing]:
    table = BoardTable(GRID, view)
    yield from table.squares({square: words.holds(position.stacks[square]) for square in GRID.name})
    for seat, label in enumerate(words.standing(position, view.names)):
        hand = STASHES.hand(position.stashes, seat)
        things = table.seat(seat, str(position.score(seat)), label, hand)
        yield from things if position.placing else [next(things)]  # no tray once it is empty
    for square, cell in table.cells.items():
        pieces = [*map(STASHES.look, position.stacks[square])]
        placed = tower(pieces, cell.inset(cell.width / 20), cell.width * 0.7)
        for height, (piece, box) in enumerate(placed):
            yield Thing(words.piece_id(square, height), piece, box)
        if pieces[1:]:
            side = max(13, cell.width * 0.28)
            corner = Box(cell.x + 3, cell.y + 2, 1.4 * side, side)
            yield Thing(f"count-{GRID.name[square]}", Text(str(len(pieces)), align="left"), corner)


def offers(position: Position, seat: int) -> Iterator[Offer]:
    if position.placing:
        empty = {square: Touch(GRID.name[square]) for square in position.empty()}
        return STASHES.offers(position.stashes, seat, empty)
    moves = ((GRID.name[start], GRID.name[end]) for start, end in position.moves())
    return (Offer([here, there], [f"move {here} {there}"]) for here, there in moves)
