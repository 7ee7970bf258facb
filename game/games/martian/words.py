"""What the table says in a match of Martian Chess."""

from game.games.martian.rules import (
    DRONE,
    GRID,
    MOVES,
    PAWN,
    QUEEN,
    STEPS,
    WAYS,
    ZONES,
    Position,
    zone_of,
)
from game.kit import N_, Beat, BoardTable, Names, Picked, Pyramid, _, listed, ngettext, sentences

COLOURS = ("green", "purple")
_NAMES = {PAWN: N_("pawn"), DRONE: N_("drone"), QUEEN: N_("queen")}
_WAYS = {
    PAWN: N_("A pawn moves one square diagonally."),
    DRONE: N_("A drone moves one or two squares along a rank or a file."),
    QUEEN: N_("A queen moves along a rank, a file or a diagonal."),
}


def hand(position: Position, seat: int) -> list[Pyramid]:
    return [Pyramid(COLOURS[1 - seat], size) for size in position.taken[seat]]


def held(piece: int, name: str) -> str:
    return _("{name}’s {piece}").format(name=name, piece=_(_NAMES[piece]))


def effect(position: Position, start: int, end: int) -> str:
    """What a move would do, after its square's label."""
    piece, met = position.board[start], position.board[end]
    if zone_of(end) == position.mover:
        return _("makes a {piece}").format(piece=_(_NAMES[piece + met])) if met else ""
    return _("scores {count:,}").format(count=met) if met else _("across the canal")


def ask(position: Position, picked: Picked, names: Names) -> str:
    asked = _("pick a piece on your side.")
    if picked:
        piece = _(_NAMES[position.board[GRID.square[picked[0]]]])
        asked = _("choose a square for the {piece}.").format(piece=piece)
    return sentences(asked, _clock(position))


def advise(position: Position, step: str, names: Names) -> str:
    if step == "clock":
        return _("call the clock.")
    return _("move the {piece} from {start} to {end}.").format(**_parts(position, step))


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    seat, name = before.mover, names[before.mover]
    if step == "clock":
        said = _("{name} called the clock: 14 moves with no capture will end the match.")
        return [Beat(said.format(name=name), after, marks=())]
    (start, end), parts = MOVES[step], _parts(before, step)
    met, crosses = before.board[end], zone_of(end) != seat
    if crosses:
        said = _("{name} moved the {piece} from {start} across the canal to {end}.")
    elif met:
        said = _("{name} moved the {piece} from {start} to {end}, and made a {made}.")
    else:
        said = _("{name} moved the {piece} from {start} to {end}.")
    said = said.format(name=name, made=_(_NAMES[after.board[end]]), **parts)
    paths, marks = [BoardTable.moving(GRID, start, end)], [parts["start"], parts["end"]]
    if not (met and crosses):
        return [Beat(sentences(said, _ending(after, name)), after, paths, marks)]
    scored = ngettext(
        "That captured a {piece}, for {count:,} point.",
        "That captured a {piece}, for {count:,} points.",
        met,
    ).format(piece=_(_NAMES[met]), count=met)
    prize = BoardTable.taking(GRID, end, seat, Pyramid(COLOURS[1 - seat], met), hand(after, seat))
    return [
        Beat(said, after._replace(taken=before.taken), paths, marks),
        Beat(sentences(scored, _ending(after, name)), after, [prize], marks, sound="capture"),
    ]


def score(position: Position, seat: int) -> tuple[int, str]:
    count = position.scores[seat]
    return count, ngettext("{count:,} point", "{count:,} points", count).format(count=count)


def standing(position: Position, names: Names) -> list[str]:
    def pieces(seat: int) -> str:
        return listed(
            _("{piece} on {square}").format(piece=_(_NAMES[piece]), square=GRID.name[square])
            for square, piece in enumerate(position.board)
            if piece and zone_of(square) == seat
        )

    said = _("{name} has {points}, and controls {pieces}.")
    return [
        said.format(name=name, points=score(position, seat)[1], pieces=pieces(seat))
        for seat, name in enumerate(names)
    ]


def why_not(position: Position, step: str, names: Names) -> str:
    verb, *squares = step.split(" ")
    if step == "clock":
        return _("The clock has been called already.")
    if verb != "move" or len(squares) != 2 or not {*squares} <= GRID.square.keys():
        return ""
    start, end = map(GRID.square.__getitem__, squares)
    return _why_not_pick(position, start) or _why_not_land(position, start, end)


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    if thing not in GRID.square:
        return ""
    if picked:
        return _why_not_land(position, GRID.square[picked[0]], GRID.square[thing])
    return _why_not_pick(position, GRID.square[thing]) or _("That piece has nowhere to go.")


def _why_not_pick(position: Position, square: int) -> str:
    if not position.board[square]:
        return _("There is no piece on {square}.").format(square=GRID.name[square])
    mine = zone_of(square) == position.mover
    return "" if mine else _("You control only the pieces on your side of the canal.")


def _why_not_land(position: Position, start: int, end: int) -> str:
    board, piece = position.board, position.board[start]
    ways = ([square for square, _step in way] for way in WAYS[piece][start])
    way = next((way for way in ways if end in way), None)
    if way is None:
        return _(_WAYS[piece])
    if any(board[square] for square in way[: way.index(end)]):
        return _("Nothing can jump over another piece.")
    if STEPS[start, end] == position.barred:
        return _("A piece that has just crossed the canal cannot go straight back.")
    if piece + board[end] == DRONE:
        return _("Two pawns make a drone only when you have no drone.")
    if piece + board[end] == QUEEN:
        return _("A drone and a pawn make a queen only when you have no queen.")
    return _("You cannot capture on your own side of the canal.")


def _parts(position: Position, step: str) -> dict[str, str]:
    start, end = MOVES[step]
    return {
        "piece": _(_NAMES[position.board[start]]),
        "start": GRID.name[start],
        "end": GRID.name[end],
    }


def _clock(position: Position) -> str:
    left = position.clock or 0
    said = ngettext(
        "The clock has {count:,} move left.", "The clock has {count:,} moves left.", left
    )
    return said.format(count=left) if left else ""


def _ending(position: Position, name: str) -> str:
    if position.clock == 0:
        return _("The clock has run out.")
    if all(any(position.board[zone]) for zone in ZONES):
        return ""
    tie = _("The scores are equal, so the last move wins.") * (len({*position.scores}) == 1)
    return sentences(_("{name}’s side is empty, which ends the match.").format(name=name), tie)
