"""What the table says in a match of Pikemen."""

from game.games.pikemen.rules import (
    GOAL,
    GRID,
    PATIENCE,
    PIECES,
    POSES,
    RAYS,
    Piece,
    Position,
    parsed,
)
from game.kit import (
    N_,
    Beat,
    BoardTable,
    Names,
    Picked,
    Pyramid,
    _,
    listed,
    ngettext,
    pyramid_name,
    sentences,
)

COLOURS = ("red", "blue")
_POSES = {
    "up": N_("upright"),
    "n": N_("pointing north"),
    "ne": N_("pointing north-east"),
    "e": N_("pointing east"),
    "se": N_("pointing south-east"),
    "s": N_("pointing south"),
    "sw": N_("pointing south-west"),
    "w": N_("pointing west"),
    "nw": N_("pointing north-west"),
}
_NOTICE = 20  # turns before the limit, from which they are counted aloud


def hand(position: Position, seat: int) -> list[Pyramid]:
    return [Pyramid(COLOURS[1 - seat], size) for size in position.taken[seat]]


def spoken(piece: Piece) -> str:
    return pyramid_name(COLOURS[piece.seat], piece.size)


def posed(piece: Piece) -> str:
    return _("{piece}, {pose}").format(piece=spoken(piece), pose=_(_POSES[piece.pose]))


def ask(position: Position, picked: Picked, names: Names) -> str:
    if _is_sliding(position, picked):
        return _("choose where it slides to, or touch it again to turn it.")
    if picked:
        return _("choose which way it points.")
    left = PATIENCE - position.quiet
    limit = ngettext(
        "With no capture, {count:,} turn is left.",
        "With no capture, {count:,} turns are left.",
        left,
    )
    return sentences(_("pick a piece."), limit.format(count=left) if left <= _NOTICE else "")


def advise(position: Position, step: str, names: Names) -> str:
    said = _("leave the {piece} on {end} {pose}.")
    if step.startswith("move"):
        said = _("slide from {start} to {end}, and end {pose}.")
    return said.format(**_parts(position, step))


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    (start, end, pose), seat, parts = parsed(step), before.mover, _parts(before, step)
    if start != end:
        said = _("{name} slid the {piece} from {start} to {end}, and left it {pose}.")
    elif pose == "up":
        said = _("{name} stood the {piece} on {end} upright.")
    else:
        said = _("{name} set the {piece} on {end} {pose}.")
    said, marks = said.format(name=names[seat], **parts), [parts["start"], parts["end"]]
    paths = [BoardTable.moving(GRID, start, end)]
    prey = before.at(end) if start != end else None
    if prey is None:
        stale = _("That makes 100 turns with no capture.") * (after.quiet == PATIENCE)
        return [Beat(sentences(said, stale), after, paths, marks)]
    scored = ngettext(
        "That captured a {piece}, for {count:,} pip.",
        "That captured a {piece}, for {count:,} pips.",
        prey.size,
    ).format(piece=spoken(prey), count=prey.size)
    prize = BoardTable.taking(
        GRID, end, seat, Pyramid(COLOURS[prey.seat], prey.size), hand(after, seat)
    )
    return [
        Beat(said, after._replace(taken=before.taken), paths, marks),
        Beat(scored, after, [prize], marks, sound="capture"),
    ]


def score(position: Position, seat: int) -> tuple[int, str]:
    count = position.scores[seat]
    return count, ngettext("{count:,} pip", "{count:,} pips", count).format(count=count)


def standing(position: Position, names: Names) -> list[str]:
    def lying(seat: int) -> str:
        return listed(
            _("{square} {pose}").format(square=GRID.name[square], pose=_(_POSES[piece.pose]))
            for square, piece in position.pieces(seat)
            if piece.pose != "up"
        )

    said = _(
        "{name}, playing {colour}, has captured {count:,} of {goal} pips. Lying down: {pieces}."
    )
    return [
        said.format(
            name=name,
            colour=_(COLOURS[seat]),
            count=position.scores[seat],
            goal=GOAL,
            pieces=lying(seat),
        )
        for seat, name in enumerate(names)
    ]


def why_not(position: Position, step: str, names: Names) -> str:
    verb, *words = step.split(" ")
    squares = [GRID.square[name] for name in words[:-1] if name in GRID.square]
    if not len(squares) == len(words) - 1 == {"aim": 1, "move": 2}.get(verb):
        return ""
    if words[-1] not in POSES:
        return _("A pose is {poses}.").format(poses=listed(POSES, "or"))
    why = _why_not_pick(position, squares[0])
    if verb == "aim":
        return why or _("An aim must change the piece’s pose.")
    return why or _why_not_slide(position, *squares)


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    if thing not in GRID.square:
        return ""
    if picked[1:]:
        return _("Choose which way it points first.")
    if picked:
        return _why_not_slide(position, GRID.square[picked[0]], GRID.square[thing])
    return _why_not_pick(position, GRID.square[thing])


def _why_not_pick(position: Position, square: int) -> str:
    if (piece := position.at(square)) is None:
        return _("There is no piece on {square}.").format(square=GRID.name[square])
    mine = piece.seat == position.mover
    return "" if mine else _("The {piece} is not yours.").format(piece=spoken(piece))


def _why_not_slide(position: Position, start: int, end: int) -> str:
    piece, met = position.at(start), position.at(end)
    if piece is None or piece.pose == "up":
        return _("An upright piece cannot move. Point it now, and it can on a later turn.")
    ray = RAYS[start][piece.pose]
    if end not in ray:
        return _("A piece slides only the way that it points.")
    if any(position.board[square] for square in ray[: ray.index(end)]):
        return _("Nothing can jump over another piece.")
    if met and met.seat == piece.seat:
        return _("You cannot capture your own piece.")
    return _("An upright piece can be captured only by a larger one.")


def _is_sliding(position: Position, picked: Picked) -> bool:
    return len(picked) == 1 and bool(position.reach(GRID.square[picked[0]]))


def _parts(position: Position, step: str) -> dict[str, str]:
    start, end, pose = parsed(step)
    piece = spoken(PIECES[position.board[start]])
    return {
        "piece": piece,
        "start": GRID.name[start],
        "end": GRID.name[end],
        "pose": _(_POSES[pose]),
    }
