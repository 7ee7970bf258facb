"""The board with each seat's edge and goal line, the waiting pieces, the dice and the points."""

from collections.abc import Iterator
from itertools import product

from game.games.pharaoh.rules import GRID, OFF, Edge, Position, size_of
from game.games.pharaoh.words import COLOURS, at_goal, piece_id, spoken, standing
from game.kit import (
    D6,
    TARGET,
    Box,
    Die,
    Glyph,
    Grid,
    Icon,
    Line,
    Pyramid,
    Text,
    Thing,
    Tile,
    Track,
    Tray,
    View,
    _,
    listed,
    ngettext,
    seating,
)

COMPASS = {"south": "s", "west": "w", "north": "n", "east": "e"}
# For an edge at each side of the screen: the way out of the board, and an arrow that points in.
OUTWARD = {"s": (0, 1), "w": (-1, 0), "n": (0, -1), "e": (1, 0)}
ARROWS = {
    "s": Icon(shapes="M12 2 24 15 19 20 12 12 5 20 0 15Z"),
    "w": Icon(shapes="M22 12 9 24 4 19 12 12 4 5 9 0Z"),
    "n": Icon(shapes="M12 22 24 9 19 4 12 12 5 4 0 9Z"),
    "e": Icon(shapes="M2 12 15 24 20 19 12 12 20 5 15 0Z"),
}
ANKH = Icon("M12 12C5 6 8 1.5 12 1.5S19 6 12 12V22.5M5.5 13H18.5")


def scene(position: Position, view: View) -> Iterator[Thing]:
    # Pieces wait in one more row, outside the frame.
    places = seating.arrange(view, 5.6 / 7.6 if position.players == 2 else 1, small_supply=True)
    room = places.board.height
    rim, deep = Grid.rim(places.board.middle(room * 0.72, room * 0.72)), 1.0
    if room < 7 * (TARGET - 2) + 2 * rim:  # those rows and the frame give way to the squares
        rim, deep = 12, 0.75
    side = min((room - 2 * rim) / (5 + 2 * deep), (places.board.width - 2 * rim) / 5)
    board = GRID.board(places.board.middle(*[5 * side + 2 * rim] * 2), view.turns, rim)
    sides = [view.facing(COMPASS[position.edge(seat).name]) for seat in range(position.players)]
    waiting = [
        _waiting(position.edge(seat), sides[seat], board.cells, rim, deep)
        for seat in range(position.players)
    ]

    for seat, box in enumerate(places.seats):
        plate = view.plate(seat, f"{at_goal(position, seat)}/3")
        yield Thing(f"p{seat + 1}", plate, box, standing(position, view.names)[seat], _("Players"))
    yield from _dice(position, places.supply)
    for seat, (first, middle, last) in enumerate(waiting):
        dock = middle.middle(last.right - first.x + 4, last.bottom - first.y + 4)
        yield Thing(position.edge(seat).name, Tray(colour=COLOURS[seat]), dock)
    yield board.frame
    for across, down in product((-2, 2), repeat=2):
        corner = _shifted(board.frame.box.middle(side, side), across, down).inset(side / 4)
        yield Thing(f"corner{across}{down}", Glyph(ANKH, "gold"), corner, faint=True)
    for square, cell in board.cells.items():
        yield _square(position, square, board.tiles[square], cell, sides)
    for seat in range(position.players):
        yield from _goal(position.edge(seat), COLOURS[seat], sides[seat], board.cells)
    # The mover's pieces come last, so that one that captures is seen on top.
    for piece in sorted(range(len(position.pieces)), key=lambda each: each // 3 == position.mover):
        square = position.pieces[piece]
        cell = waiting[piece // 3][piece % 3] if square == OFF else board.cells[square]
        yield _piece(piece, square, cell)


def _square(position: Position, square: int, tile: Tile, cell: Box, sides: list[str]) -> Thing:
    name, edges = GRID.name[square], [position.edge(seat) for seat in range(position.players)]
    entry = next((seat for seat, edge in enumerate(edges) if square in edge.entries), None)
    goal = [COLOURS[seat] for seat, edge in enumerate(edges) if square in edge.goal]
    holds = spoken(position.pieces.index(square)) if square in position.pieces else _("empty")
    label = [name, holds]
    if entry is not None:
        label.append(_("entry for {colour}").format(colour=_(COLOURS[entry])))
        if square not in position.pieces:
            tile = tile._replace(sign=Glyph(ARROWS[sides[entry]], COLOURS[entry]))
    elif goal:
        label.append(_("goal for {colours}").format(colours=listed(map(_, goal))))
        tile = tile._replace(gilt=True, dark=False)
    return Thing(name, tile, cell, ", ".join(label), _("Board"))


def _goal(edge: Edge, colour: str, side: str, cells: dict[int, Box]) -> Iterator[Thing]:
    """A seat's colour along its own side of its goal, with its mark at each end."""
    first, _middle, last = sorted(cells[square] for square in edge.goal)
    across, down = OUTWARD[side]
    ends = [
        _shifted(cell, (across + way * abs(down)) / 2, (down + way * abs(across)) / 2)
        for cell, way in ((first, -1), (last, 1))
    ]
    line = Line(tuple(end.centre for end in ends), colour, width=max(2.5, first.width / 22))
    yield line.thing(f"{edge.name}-goal")
    for number, end in enumerate(ends):
        token = end.middle(end.width * 0.3, end.width * 0.3)
        yield Thing(f"{edge.name}-goal{number}", Glyph(None, colour, token=True), token)


def _waiting(edge: Edge, side: str, cells: dict[int, Box], rim: float, deep: float) -> list[Box]:
    """Where the small, the medium and the large wait, in reading order. `deep` is in squares."""
    entries, (across, down) = sorted(cells[entry] for entry in edge.entries), OUTWARD[side]
    width = entries[0].width
    out = (1 + deep) / 2 + rim / width
    size = width * (deep if across else 1), width * (deep if down else 1)
    return [_shifted(cell, across * out, down * out).middle(*size) for cell in entries]


def _piece(piece: int, square: int, cell: Box) -> Thing:
    # On the board, a square speaks for the piece on it and takes its touches.
    label = _("{piece}, waiting").format(piece=spoken(piece)) if square == OFF else ""
    look = Pyramid(COLOURS[piece // 3], size_of(piece))
    body = _shifted(cell, 0, -0.03).square().inset(cell.width / 14)
    return Thing(piece_id(piece), look, body, label, _("Board"), reach=cell)


def _dice(position: Position, box: Box) -> Iterator[Thing]:
    roll, points = position.roll, position.points
    left = ngettext("{count:,} point left", "{count:,} points left", points).format(count=points)
    left = left if roll else _("Higher die counts")
    room = box.inset(min(box.width, box.height) / 12)
    if box.height > 0.5 * box.width:
        dice, count = room.middle(room.width, min(room.height, 170)).rows(3, 2, gap=8)
    else:
        room = room.middle(min(room.width, 300), room.height)
        dice, count = room.columns(4, 6, gap=6)
    for number, cell in enumerate(dice.tiles(2, gap=max(8, dice.width / 12), most=96)):
        if roll:
            face, unused = D6[roll[number] - 1], number != roll.index(max(roll))
            yield Thing(f"die{number}", Die(face), cell, Die(face).label, _("Dice"), unused)
        else:
            yield Thing(f"die{number}", Die(None), cell, _("Die"), _("Dice"))
    line = min(count.height / 2, count.width / 6.5, 26)
    words, track = count.middle(count.width, 2 * line + 4).rows(1, 1, gap=4)
    place = words if roll else count.middle(count.width, min(line, count.width / 6.5))
    yield Thing(
        "points", Text(left, "ink" if roll else "soft"), place, left, _("Dice"), reach=count
    )
    if roll:
        look = Track(points, max(roll), COLOURS[position.mover])
        yield Thing("points-track", look, track.middle(line * max(roll), line * 0.8))


def _shifted(cell: Box, across: float, down: float) -> Box:
    """A cell moved by so many times its own size."""
    return cell._replace(x=cell.x + across * cell.width, y=cell.y + down * cell.height)
