"""The board of stacks and caps, and each seat's captures, sorted into trios."""

from collections.abc import Iterator

from game.games.volcano import words
from game.games.volcano.rules import GRID, Position, colour_of, size_of
from game.kit import BoardTable, Box, Pyramid, Setting, Thing, View, stacked, tower

SETTING = Setting(
    sky="#3a1c4a",
    horizon="#ff6a2a",
    ground="#5a3038",
    board="#b0704a",
    frame="#4a2a2c",
    mat="#6a2c2a",
    material="stone",
    skyline=(
        "M0 100V88Q30 86 52 66L58 69 66 66Q90 86 130 84Q178 72 204 30L212 35 220 32 228 35 236 30"
        "Q262 74 312 85Q334 82 346 72L352 75 358 72Q376 88 400 88V100Z"
    ),
)
CAP = Pyramid("black", 1)


def scene(position: Position, view: View) -> Iterator[Thing]:
    table = BoardTable(GRID, view)
    yield from table.squares({square: words.holds(position, square) for square in GRID.name})
    for seat, label in enumerate(words.standing(position, view.names)):
        held = position.captures[seat]
        plate, tray = table.seat(seat, words.note(held), label, ())
        yield from (plate, tray)
        yield from _trios(seat, held, tray.box)
    capped = position.capped()
    for square, cell in table.cells.items() if position.stacks else ():
        yield from _stack(position.stacks[square], square, cell, square in capped)


def look(piece: int) -> Pyramid:
    return Pyramid(colour_of(piece), size_of(piece))


def _stack(stack: bytes, square: int, cell: Box, capped: bool) -> Iterator[Thing]:
    names = [words.piece_id(square, height) for height in range(len(stack))]
    room, side = cell.inset(cell.width / 20), cell.width * 0.6
    placed = tower([*map(look, stack), *[CAP] * capped], room, side)
    for name, (piece, box) in zip([*names, words.cap_id(square)], placed, strict=False):
        yield Thing(name, piece, box)


def _trios(seat: int, held: bytes, tray: Box) -> Iterator[Thing]:
    """Each stands as a tree, large at the foot. The fullest come first."""
    trees: dict[tuple[str, int], list[int]] = {}
    for number, piece in enumerate(held):
        trees.setdefault((colour_of(piece), held[: number + 1].count(piece)), []).insert(0, piece)
    room = tray.inset(min(tray.width, tray.height) / 12)
    boxes = room.tiles(len(trees), aspect=0.72, gap=2, most=84)
    order = sorted(trees, key=lambda tree: -len(trees[tree]))
    for (colour, copy), box in zip(order, boxes, strict=True):
        pieces = trees[colour, copy]
        for piece, place in zip(pieces, stacked([*map(size_of, pieces)], box), strict=True):
            yield Thing(words.held_id(seat, piece, copy), look(piece), place)
