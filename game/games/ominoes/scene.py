"""The board, a score track for each seat, the pool and the die in hand."""

from collections.abc import Iterator

from game.games.ominoes.die import BLANK, DIE
from game.games.ominoes.rules import DICE, FACES, NONE, Position, colours_of
from game.games.ominoes.words import HAND, POOL, colour_name, die_id, seat_id, spoken, standing
from game.kit import Box, Die, Thing, Track, Tray, View, _, inside, listed, ngettext, seating


def scene(position: Position, view: View) -> Iterator[Thing]:
    places = seating.arrange(view)
    for seat, box in enumerate(places.seats):
        yield from _score(position, view, seat, box)
    yield from _supply(position, places.supply)
    yield from _board(position, places.board, view.turns)


def _board(position: Position, box: Box, turns: int) -> Iterator[Thing]:
    board = position.grid.board(box, turns)
    yield board.frame
    dice, empty, group = [], _("empty"), _("Board")
    for square, cell in board.cells.items():
        name, face = position.grid.name[square], position.face_at(square)
        # A square speaks for the die on it and takes its touches, so that each is read once.
        label = f"{name}, {empty if face == NONE else spoken(face)}"
        yield Thing(name, board.tiles[square], cell, label, group)
        body = cell.inset(cell.width / 10)
        if square == position.rerolled:
            label = _("Die on {square}").format(square=name)
            dice.append(Thing(die_id(name), Die(None), body, label, _("Dice"), reach=cell))
        elif face != NONE:
            dice.append(Thing(die_id(name), Die(DIE[face]), body))
    yield from dice


def _score(position: Position, view: View, seat: int, box: Box) -> Iterator[Thing]:
    """A name plate with the seat's gods beside it, and its track below."""
    score, colours = position.scores[seat], colours_of(position.owners, seat)
    pegs = max(5, box.height / 7)
    line, track = box.rows(box.height - pegs - 3, pegs, gap=3)
    side = min(line.height * 0.8, line.width / 7)
    gods = (side + 2) * len(colours)
    plate, beside = line.columns(line.width - gods - 2, gods, gap=2)
    look = view.plate(seat, f"{score}/{position.target}")
    yield Thing(seat_id(seat), look, plate, standing(position, view.names)[seat], _("Scores"))
    for god, cell in zip(colours, beside.tiles(len(colours), gap=2, most=side), strict=True):
        yield Thing(f"god-{FACES[god]}", Die(DIE[god]), cell)
    points = Track(min(score, position.target), position.target, FACES[colours[0]])
    yield Thing(f"{seat_id(seat)}-track", points, track.middle(track.width - 12, track.height))


def _supply(position: Position, box: Box) -> Iterator[Thing]:
    gap = max(4, min(box.width, box.height) / 28)
    if box.height > 0.6 * box.width:
        hand, rest = box.rows(2, 3, gap=gap)
    else:
        side = min(box.height * 1.2, box.width / 3)
        rest, hand = box.columns(box.width - side, side, gap=gap)
    if colours := colours_of(position.owners, NONE):
        split = rest.rows if rest.width < 200 and rest.height > 90 else rest.columns
        spare, rest = split(1, 1, gap=gap)
        yield from _spare(colours, spare)
    yield from _pool(position, rest)
    yield from _hand(position, hand)


def _spare(colours: list[int], box: Box) -> Iterator[Thing]:
    label = _("Spare, for anyone to score: {colours}")
    label = label.format(colours=listed(map(colour_name, colours)))
    yield Thing("spare", Tray(_("Spare")), box, label, _("Dice"))
    room = inside(box)
    cells = (
        room.inset(4)._replace(y=room.y).tiles(len(colours), gap=4, most=min(44, box.width / 2.7))
    )
    for colour, cell in zip(colours, cells, strict=True):
        yield Thing(f"god-{FACES[colour]}", Die(DIE[colour]), cell)


def _pool(position: Position, box: Box) -> Iterator[Thing]:
    # A die that is waiting to be rolled has been drawn from the pool already.
    count = position.pool - (position.stage == "roll")
    label = ngettext("Pool, {count:,} die", "Pool, {count:,} dice", count).format(count=count)
    yield Thing(POOL, Tray(_("Pool"), str(count)), box, label, _("Dice"))
    room = inside(box)
    room = room.middle(room.width - 18, room.height - 8)._replace(y=room.y)
    for number, cell in enumerate(room.tiles(DICE, gap=room.height / 20, most=36)[:count]):
        yield Thing(f"{POOL}{number}", Die(BLANK), cell)


def _hand(position: Position, box: Box) -> Iterator[Thing]:
    side = min(0.84 * box.square().width, 120)
    body, reach = box.middle(side, side), box.middle(side / 0.84, side / 0.84)
    if position.stage == "roll":
        yield Thing(HAND, Die(None), body, _("Die"), _("Dice"), reach=reach)
    elif position.hand != NONE:
        label = _("In hand, {face}").format(face=spoken(position.hand))
        yield Thing(HAND, Die(DIE[position.hand]), body, label, _("Dice"), reach=reach)
