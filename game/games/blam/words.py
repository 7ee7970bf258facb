"""What the table says in a match of Blam!."""

from game.games.blam.rules import GRID, LIMIT, Position, parsed, piece_of, seat_and_size
from game.kit import (
    SIZES,
    Beat,
    BoardTable,
    Names,
    Path,
    Picked,
    Pyramid,
    _,
    listed,
    ngettext,
    pyramid_name,
    sentences,
)

COLOURS = ("red", "blue", "yellow", "green")


def look(piece: int) -> Pyramid:
    seat, size = seat_and_size(piece)
    return Pyramid(COLOURS[seat], size)


def spoken(piece: int) -> str:
    return pyramid_name(*look(piece)[:2])


def hand(position: Position, seat: int) -> list[Pyramid]:
    pieces = (piece_of(seat, size) for size in SIZES)
    return [look(piece) for piece in pieces for _copy in range(position.stashes[piece])]


def fallen(position: Position, square: int, *, own: bool) -> list[int]:
    """The mover's pieces, or the others', that a piece placed here would push off."""
    pieces = (position.board[start] for start, end in position.pushes(square) if end is None)
    return [piece for piece in pieces if (seat_and_size(piece)[0] == position.mover) == own]


def pips(pieces: list[int]) -> int:
    return sum(look(piece).size for piece in pieces)


def ask(position: Position, picked: Picked, names: Names) -> str:
    if picked:
        return _("choose which size to put on {square}.").format(square=picked[0])
    return _("pick an empty square.")


def advise(position: Position, step: str, names: Names) -> str:
    size, square = parsed(step)
    piece = spoken(piece_of(position.mover, size))
    return _("put a {piece} on {square}.").format(piece=piece, square=GRID.name[square])


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    (size, square), seat = parsed(step), before.mover
    piece, name = piece_of(seat, size), GRID.name[square]
    said = _("{name} put a {piece} on {square}.")
    said = said.format(name=names[seat], piece=spoken(piece), square=name)
    arrival = [BoardTable.placing(GRID, square, seat, look(piece), hand(before, seat))]
    if not before.pushes(square):
        return [Beat(sentences(said, _next(before, after)), after, arrival, [name])]

    board, stashes = bytearray(before.board), bytearray(before.stashes)
    board[square], stashes[piece] = piece, stashes[piece] - 1
    placed = before._replace(board=bytes(board), stashes=bytes(stashes))
    return [Beat(said, placed, arrival, [name]), _blast(placed, square, after)]


def _blast(placed: Position, square: int, after: Position) -> Beat:
    seat, paths, slid = placed.mover, [], []
    held = hand(placed, seat)
    for start, end in placed.pushes(square):
        piece = placed.board[start]
        if end is not None:
            paths.append(BoardTable.moving(GRID, start, end))
            slid.append(GRID.name[end])
        elif seat_and_size(piece)[0] == seat:
            held.append(look(piece))
            paths.append(BoardTable.taking(GRID, start, seat, look(piece), held))
        else:
            paths.append(Path(f"on-{GRID.name[start]}", f"p{seat + 1}", style="hop"))
    own, captured = (fallen(placed, square, own=own) for own in (True, False))
    pushed = ngettext(
        "That pushed a piece to {squares}.", "That pushed pieces to {squares}.", len(slid)
    ).format(squares=listed(slid))
    scored = ngettext(
        "Captured, for {count:,} pip: {pieces}.",
        "Captured, for {count:,} pips: {pieces}.",
        pips(captured),
    ).format(count=pips(captured), pieces=listed(map(spoken, captured)))
    back = _("Back in the stash: {pieces}.").format(pieces=listed(map(spoken, own)))
    said = pushed * bool(slid), scored * bool(captured), back * bool(own), _next(placed, after)
    marks = [GRID.name[square]]
    return Beat(sentences(*said), after, paths, marks, sound="capture" if captured else "")


def _next(before: Position, after: Position) -> str:
    """Why the match has ended, or why the turn does not pass as usual."""
    if after.is_over:
        return _("That is the 200th piece to be placed.") * (after.placed == LIMIT)
    skips = after.mover != (before.mover + 1) % len(before.taken)
    return _("Whoever has no pieces left is skipped.") * skips


def score(position: Position, seat: int) -> tuple[float, str]:
    """The number of pieces breaks a tie."""
    count, pieces = position.taken[seat]
    said = ngettext("{count:,} pip", "{count:,} pips", count).format(count=count)
    return count + pieces / 100, said


def standing(position: Position, names: Names) -> list[str]:
    said = _(
        "{name}, playing {colour}. Pips captured: {pips:,}. Pieces captured: {pieces:,}. "
        "Left to place: {small} small, {medium} medium and {large} large."
    )
    lines = []
    for seat, (count, pieces) in enumerate(position.taken):
        small, medium, large = (position.stashes[piece_of(seat, size)] for size in SIZES)
        left = {"small": small, "medium": medium, "large": large}
        colour = _(COLOURS[seat])
        lines.append(
            said.format(name=names[seat], colour=colour, pips=count, pieces=pieces, **left)
        )
    return lines


def why_not(position: Position, step: str, names: Names) -> str:
    match step.split(" "):
        case ["place", "1" | "2" | "3", name] if name in GRID.square:
            return why_not_touch(position, (), name, names) or _("You have none of that size left.")
    return ""


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    taken = thing in GRID.square and position.board[GRID.square[thing]]
    return _("A piece goes on an empty square.") if taken else ""
