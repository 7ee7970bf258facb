"""What the table says in a match of Blam!."""

from game.games.blam.rules import GRID, LIMIT, STASHES, Position
from game.kit import Beat, BoardTable, Names, Path, _, listed, ngettext, sentences


def fallen(position: Position, square: int, *, own: bool) -> list[int]:
    """The mover's pieces, or the others', that a piece placed here would push off."""
    pieces = (position.board[start] for start, end in position.pushes(square) if end is None)
    return [piece for piece in pieces if (piece // 4 == position.mover) == own]


def pips(pieces: list[int]) -> int:
    return sum(piece % 4 for piece in pieces)


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    (size, square), seat = STASHES.parsed(step), before.mover
    beat = STASHES.tell(before.stashes, seat, step, names[seat], after)
    if not before.pushes(square):
        return [beat._replace(words=sentences(beat.words, _next(before, after)))]
    board, stashes = bytearray(before.board), bytearray(before.stashes)
    board[square] = 4 * seat + size
    stashes[board[square]] -= 1
    placed = before._replace(board=bytes(board), stashes=bytes(stashes))
    return [beat._replace(position=placed), _blast(placed, square, after)]


def _blast(placed: Position, square: int, after: Position) -> Beat:
    seat, paths, slid = placed.mover, [], []
    held = STASHES.hand(placed.stashes, seat)
    for start, end in placed.pushes(square):
        piece = placed.board[start]
        if end is not None:
            paths.append(BoardTable.moving(GRID, start, end))
            slid.append(GRID.name[end])
        elif piece // 4 == seat:
            held.append(STASHES.look(piece))
            paths.append(BoardTable.taking(GRID, start, seat, STASHES.look(piece), held))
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
    ).format(count=pips(captured), pieces=listed(map(STASHES.spoken, captured)))
    back = _("Back in the stash: {pieces}.").format(pieces=listed(map(STASHES.spoken, own)))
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
    said = _("{name}, playing {colour}. Pips captured: {pips:,}. Pieces captured: {pieces:,}.")
    lines = []
    for seat, (pips, pieces) in enumerate(position.taken):
        colour = _(STASHES.colours[seat])
        taken = said.format(name=names[seat], colour=colour, pips=pips, pieces=pieces)
        lines.append(sentences(taken, STASHES.standing(position.stashes, seat)))
    return lines
