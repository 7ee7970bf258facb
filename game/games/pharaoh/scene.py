"""The board with each seat's edge and goal line, the waiting pieces, the dice and the points."""

from collections.abc import Iterator

from game.core.messages import _, ngettext
from game.games.pharaoh.rules import GRID, OFF, Edge, Position, size_of
from game.games.pharaoh.words import COLOURS, at_goal, piece_id, spoken, standing
from game.kit import D6, Box, Die, Pyramid, Text, Thing, Tile, Tray, View, inside
from game.kit.dice import die_label
from game.kit.grid import arrange
from game.kit.pyramids import SIZES
from game.kit.scene import Glyph, Track
from game.kit.words import listed

OUTWARD = {"south": (0, 1), "west": (-1, 0), "north": (0, -1), "east": (1, 0)}


def scene(position: Position, view: View) -> Iterator[Thing]:
    # Pieces wait in one more row of squares outside each edge.
    across = 5 if position.players == 2 else 7
    places = arrange(view.box.inset(2), position.players, across / 7)
    side = places.board.height / 7
    cells = GRID.cells(places.board.middle(5 * side, 5 * side))
    for seat, box in enumerate(places.seats):
        yield from _seat(position, view, seat, box)
    yield from _dice(position, places.supply)
    for square, cell in cells.items():
        yield _square(position, square, cell)
    for seat in range(position.players):
        yield from _edge(position.edge(seat), COLOURS[seat], cells)
    # The mover's pieces come last, so that one that captures is seen on top.
    for piece in sorted(range(len(position.pieces)), key=lambda each: each // 3 == position.mover):
        yield _piece(position, piece, cells)


def _square(position: Position, square: int, cell: Box) -> Thing:
    name, edges = GRID.name[square], [position.edge(seat) for seat in range(position.players)]
    entry = [COLOURS[seat] for seat, edge in enumerate(edges) if square in edge.entries]
    goal = [COLOURS[seat] for seat, edge in enumerate(edges) if square in edge.goal]
    holds = spoken(position.pieces.index(square)) if square in position.pieces else _("empty")
    label = [name, holds]
    if entry:
        label.append(_("entry for {colour}").format(colour=_(entry[0])))
    elif goal:
        label.append(_("goal for {colours}").format(colours=listed(map(_, goal))))
    caption = "" if square in position.pieces else GRID.caption(square)
    tile = Tile(GRID.is_dark(square), "yellow" if goal else "".join(entry), caption)
    return Thing(name, tile, cell, ", ".join(label), _("Board"))


def _edge(edge: Edge, colour: str, cells: dict[int, Box]) -> Iterator[Thing]:
    """A seat's waiting room, and its mark on the near side of each of its goal squares."""
    first, middle, last = _waiting(edge, cells)
    room = middle.middle(last.right - first.x, last.bottom - first.y)
    yield Thing(edge.name, Tray(colour=colour), room.inset(middle.width / 40))

    across, down = OUTWARD[edge.name]
    for goal in sorted(edge.goal):
        side = cells[goal].width / 5
        mark = _shifted(cells[goal], 0.35 * across, 0.35 * down).middle(side, side)
        yield Thing(f"{edge.name}-{GRID.name[goal]}", Glyph(None, colour), mark)


def _waiting(edge: Edge, cells: dict[int, Box]) -> list[Box]:
    """Where the small, the medium and the large wait, in reading order."""
    return sorted(_shifted(cells[entry], *OUTWARD[edge.name]) for entry in edge.entries)


def _piece(position: Position, piece: int, cells: dict[int, Box]) -> Thing:
    seat, size, square = piece // 3, size_of(piece), position.pieces[piece]
    cell = _waiting(position.edge(seat), cells)[size - 1] if square == OFF else cells[square]
    # On the board, a square speaks for the piece on it and takes its touches.
    label = _("{piece}, waiting").format(piece=spoken(piece)) if square == OFF else ""
    look, body = Pyramid(COLOURS[seat], size), cell.inset(cell.width / 10)
    return Thing(piece_id(piece), look, body, label, _("Board"), reach=cell)


def _seat(position: Position, view: View, seat: int, box: Box) -> Iterator[Thing]:
    home, colour = at_goal(position, seat), COLOURS[seat]
    label = standing(position, view.names)[seat]
    yield Thing(f"p{seat + 1}", view.tray(seat, f"{home}/3", colour), box, label, _("Players"))
    room = inside(box).inset(box.height / 14)
    if room.height < 24:  # too shallow to tell one pyramid from another
        pegs = room.middle(min(room.width, 96), min(room.height, 10))
        yield Thing(f"p{seat + 1}-home", Track(home, 3, colour), pegs)
        return
    cells = room.tiles(3, most=56)
    for size, square, cell in zip(SIZES, position.trio(seat), cells, strict=True):
        away = square not in position.edge(seat).goal
        yield Thing(f"p{seat + 1}-{size}", Pyramid(colour, size), cell, faint=away)


def _dice(position: Position, box: Box) -> Iterator[Thing]:
    roll, points = position.roll, position.points
    left = ngettext("{count:,} point left", "{count:,} points left", points).format(count=points)
    left = left if roll else _("The higher die counts")
    yield Thing("points", Tray(), box, left, _("Dice"))
    room = box.inset(min(box.width, box.height) / 10)
    if box.height > 0.4 * box.width:
        dice, count = room.middle(room.width, min(room.height, 200)).rows(3, 2, gap=8)
    else:
        dice, count = room.columns(2, 3, gap=8)
    for number, cell in enumerate(dice.tiles(2, gap=12, most=96)):
        if roll:
            face, unused = D6[roll[number] - 1], number != roll.index(max(roll))
            yield Thing(f"die{number}", Die(face), cell, die_label(face), _("Dice"), unused)
        else:
            yield Thing(f"die{number}", Die(None), cell, _("Die"), _("Dice"))
    line = min(count.height / 2, count.width / 9, 28)
    words, track = count.middle(count.width, 2 * line + 4).rows(1, 1, gap=4)
    yield Thing(
        "points-left",
        Text(left, "ink" if roll else "soft"),
        words if roll else count.middle(count.width, 0.8 * line),
    )
    if roll:
        look = Track(points, max(roll), COLOURS[position.mover])
        yield Thing("points-track", look, track.middle(1.3 * line * max(roll), line))


def _shifted(cell: Box, across: float, down: float) -> Box:
    """A cell moved by so many times its own size."""
    return cell._replace(x=cell.x + across * cell.width, y=cell.y + down * cell.height)
