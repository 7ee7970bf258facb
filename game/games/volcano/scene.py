"""The board of stacks and caps, and each seat's captures, sorted into trios."""

from collections.abc import Iterator

from game.games.volcano import words
from game.games.volcano.rules import GRID, Position, colour_of, size_of
from game.kit import BoardTable, Box, Pyramid, Setting, Thing, View, stacked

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
_PERCH = {1: 0.34, 2: 0.43, 3: 0.52}  # how high a cap sits on each size, which must still show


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
    """The top pyramid is whole, and those under it are slabs: a true nest would hide them."""
    side, under = cell.width * 0.58, max(0, len(stack) - 1)
    slab = (52 // max(2, under) or 1) / 100

    def box(rise: float) -> Box:
        floor = cell.bottom - cell.width / 24
        return Box(cell.centre[0] - side / 2, floor - (1 + rise) * side, side, side)

    for height, piece in enumerate(stack):
        shown = look(piece)._replace(slab=slab if height < under else 0)
        yield Thing(words.piece_id(square, height), shown, box(min(0.52, height * slab)))
    if capped:
        perch = _PERCH[size_of(stack[-1])] if stack else 0
        yield Thing(words.cap_id(square), CAP, box(min(0.52, under * slab) + perch))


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
