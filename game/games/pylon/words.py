"""What the table says in a match of Pylon."""

from game.games.pylon.rules import GRID, Position, piece_of, seat_and_size
from game.kit import (
    SIZES,
    Beat,
    BoardTable,
    Names,
    Path,
    Picked,
    Pyramid,
    _,
    ngettext,
    pyramid_name,
    sentences,
)

COLOURS = ("orange", "blue")


def look(piece: int) -> Pyramid:
    seat, size = seat_and_size(piece)
    return Pyramid(COLOURS[seat], size)


def spoken(piece: int) -> str:
    return pyramid_name(*look(piece)[:2])


def piece_id(square: int, height: int) -> str:
    return f"on-{GRID.name[square]}" + (f"-{height}" if height else "")


def hand(position: Position, seat: int) -> list[Pyramid]:
    stash = [(piece_of(seat, size), position.stashes[piece_of(seat, size)]) for size in SIZES]
    return [look(piece) for piece, count in stash for _copy in range(count)]


def holds(stack: bytes) -> str:
    """Of a stack, only its height and its two ends matter."""
    if len(stack) < 2:
        return spoken(stack[0]) if stack else ""
    said = _("stack of {count:,}, with a {top} on top and a {bottom} at the bottom")
    return said.format(count=len(stack), top=spoken(stack[-1]), bottom=spoken(stack[0]))


def ask(position: Position, picked: Picked, names: Names) -> str:
    if not position.placing:
        return _("choose the stack to put it on.") if picked else _("pick any stack to move.")
    if picked:
        return _("choose which size to put on {square}.").format(square=picked[0])
    return _("pick an empty square.")


def advise(position: Position, step: str, names: Names) -> str:
    verb, what, where = step.split()
    if verb == "move":
        return _("put the stack from {start} on {end}.").format(start=what, end=where)
    piece = spoken(piece_of(position.mover, int(what)))
    return _("put a {piece} on {square}.").format(piece=piece, square=where)


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    (verb, what, where), seat = step.split(), before.mover
    end = GRID.square[where]
    top = after.stacks[end][-1]
    if verb == "place":
        said = _("{name} put a {piece} on {square}.")
        said = said.format(name=names[seat], piece=spoken(top), square=where)
        full = "" if after.placing else _("The board is full, and stacking begins.")
        path = BoardTable.placing(GRID, end, seat, look(top), hand(before, seat))
        return [Beat(sentences(said, full), after, [path], [where])]

    start, below = GRID.square[what], len(before.stacks[end])
    said = _("{name} put the stack from {start} on {end}, making {count:,} for {owner}.")
    said = said.format(
        name=names[seat],
        start=what,
        end=where,
        count=len(after.stacks[end]),
        owner=names[seat_and_size(top)[0]],
    )
    paths = [
        Path(piece_id(start, height), piece_id(end, below + height), style="hop")
        for height in range(len(before.stacks[start]))
    ]
    last = "" if any(after.moves()) else _("No move is left.")
    return [Beat(sentences(said, last), after, paths, [what, where])]


def score(position: Position, seat: int) -> tuple[int, str]:
    count = position.score(seat)
    return count, ngettext("{count:,} piece", "{count:,} pieces", count).format(count=count)


def standing(position: Position, names: Names) -> list[str]:
    lines = []
    for seat, name in enumerate(names):
        tops = _("{name}, playing {colour}. Pieces topped: {count:,}.")
        tops = tops.format(name=name, colour=_(COLOURS[seat]), count=position.score(seat))
        small, medium, large = (position.stashes[piece_of(seat, size)] for size in SIZES)
        left = _("Left to place: {small} small, {medium} medium and {large} large.")
        left = left.format(small=small, medium=medium, large=large)
        lines.append(sentences(tops, left * position.placing))
    return lines


def why_not(position: Position, step: str, names: Names) -> str:
    match step.split(" "):
        case ["place", "1" | "2" | "3", name] if name in GRID.square and position.placing:
            return why_not_touch(position, (), name, names) or _("You have none of that size left.")
        case ["place", *_rest] if not position.placing:
            return _("Every piece is placed. Now move a stack.")
        case ["move", *_rest] if position.placing:
            return _("Stacks move only once the board is full.")
        case ["move", start, end] if start in GRID.square and end in GRID.square:
            picked = (start,) if position.stacks[GRID.square[start]] else ()
            return why_not_touch(position, picked, end if picked else start, names)
    return ""


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    if thing not in GRID.square:
        return ""
    square = GRID.square[thing]
    if position.placing:
        return _("A piece goes on an empty square.") if position.stacks[square] else ""
    if not position.stacks[square]:
        return _("There is no stack on {square}.").format(square=thing)
    if not picked:
        return _("No stack beside that one has a top piece large enough to take it.")
    if square not in GRID.beside[GRID.square[picked[0]]]:
        return _("A stack moves one square, and never diagonally.")
    return _("A stack’s bottom piece may not land on a smaller one.")
