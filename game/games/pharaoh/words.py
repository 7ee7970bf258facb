"""What the table says in a match of Pharaoh."""

from game.games.pharaoh.rules import GRID, MOVES, OFF, WAYS, Position, size_of
from game.kit import (
    N_,
    SIZE_NAMES,
    SIZES,
    Beat,
    Names,
    Path,
    Picked,
    _,
    listed,
    ngettext,
    pyramid_name,
    quoted,
    sentences,
)

COLOURS = ("red", "blue", "green", "purple")  # by seat; yellow is the goal

_STANDINGS = {
    "south": N_(
        "{name}, playing {colour} from the south, has {count:,} of 3 on the goal line: {pieces}."
    ),
    "west": N_(
        "{name}, playing {colour} from the west, has {count:,} of 3 on the goal line: {pieces}."
    ),
    "north": N_(
        "{name}, playing {colour} from the north, has {count:,} of 3 on the goal line: {pieces}."
    ),
    "east": N_(
        "{name}, playing {colour} from the east, has {count:,} of 3 on the goal line: {pieces}."
    ),
}


def piece_id(piece: int) -> str:
    return f"{COLOURS[piece // 3]}{size_of(piece)}"


def handle(position: Position, piece: int) -> str:
    """What to touch to pick a piece: its square, or the piece itself while it waits."""
    return GRID.name.get(position.pieces[piece]) or piece_id(piece)


def spoken(piece: int) -> str:
    return pyramid_name(COLOURS[piece // 3], size_of(piece))


def at_goal(position: Position, seat: int) -> int:
    return len(position.edge(seat).goal.intersection(position.trio(seat)))


def ask(position: Position, picked: Picked, names: Names) -> str:
    asked, points = _("pick a pyramid, or end your turn."), position.points
    if picked:
        piece = _by_handle(position)[picked[0]]
        asked = _("choose a square for the {piece}.").format(piece=spoken(piece))
    left = ngettext("You have {count:,} point.", "You have {count:,} points.", points)
    return sentences(asked, left.format(count=points))


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    name = names[before.mover]
    if step == "end":
        said = ngettext(
            "{name} ended the turn with {count:,} point unspent.",
            "{name} ended the turn with {count:,} points unspent.",
            before.points,
        )
        return [Beat(said.format(name=name, count=before.points), after)]
    played = before.played(step)
    passes = _passing(played.points) if played.points and after.mover != before.mover else ""
    if step not in MOVES:
        said = ngettext(
            "{name} rolled {first} and {second}, for {count:,} point.",
            "{name} rolled {first} and {second}, for {count:,} points.",
            played.points,
        ).format(name=name, first=played.roll[0], second=played.roll[1], count=played.points)
        return [Beat(sentences(said, passes), played, marks=())]

    size, to = MOVES[step]
    piece = 3 * before.mover + size - 1
    start, end = GRID.name.get(before.pieces[piece]), GRID.name[to]
    if start:
        said = _("{name} moved the {piece} from {start} to {end}.")
    else:
        said = _("{name} brought the {piece} on at {end}.")
    said = said.format(name=name, piece=spoken(piece), start=start, end=end)
    marks = [start, end] if start else [end]
    path = Path(piece_id(piece), piece_id(piece), style="glide" if start else "hop")
    if to not in before.pieces:
        return [Beat(sentences(said, passes), played, [path], marks)]

    # The two pieces meet on the square, and then the loser is thrown back to its edge.
    victim = before.pieces.index(to)
    met = played._replace(pieces=(*played.pieces[:victim], to, *played.pieces[victim + 1 :]))
    captured = _("That sent {name}’s {piece} off the board.")
    captured = captured.format(name=names[victim // 3], piece=spoken(victim))
    thrown = Path(piece_id(victim), piece_id(victim), style="hop")
    return [
        Beat(said, met, [path], marks, glow=[piece_id(victim)]),
        Beat(sentences(captured, passes), played, [thrown], marks, sound="capture"),
    ]


def standing(position: Position, names: Names) -> list[str]:
    def where(size: int, square: int) -> str:
        said = _("{size} waiting") if square == OFF else _("{size} on {square}")
        return said.format(size=_(SIZE_NAMES[size]), square=GRID.name.get(square))

    return [
        _(_STANDINGS[position.edge(seat).name]).format(
            name=name,
            colour=_(COLOURS[seat]),
            count=at_goal(position, seat),
            pieces=listed(map(where, SIZES, position.trio(seat))),
        )
        for seat, name in enumerate(names)
    ]


def score(position: Position, seat: int) -> tuple[int, str]:
    count = at_goal(position, seat)
    return count, _("{count:,} of 3 on the goal line").format(count=count)


def why_not(position: Position, step: str, names: Names) -> str:
    verb, *words = step.split(" ")
    if verb != "move" or len(words) != 2:
        return ""
    if words[0] not in map(str, SIZES):
        return _("A pyramid’s size is 1, 2 or 3, not {size}.").format(size=quoted(words[0]))
    if words[1] not in GRID.square:
        why = _("There is no square {square}. The board is a1 to e5, less its corners.")
        return why.format(square=quoted(words[1]))
    size, to = MOVES[step]
    piece, edge = 3 * position.mover + size - 1, position.edge(position.mover)
    start = position.pieces[piece]
    if to == start or to in WAYS[edge.name][start]:
        return _wrong_square(position, piece, to)
    if start == OFF:
        why = _("The {piece} must come on at {squares}.")
        return why.format(piece=spoken(piece), squares=_entries(position))
    why = _("A step goes to a neighbouring square, and {end} is not next to {start}.")
    return why.format(end=words[1], start=GRID.name[start])


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    pieces, square = _by_handle(position), GRID.square.get(thing)
    piece = pieces.get(thing)
    if piece is not None and piece // 3 == position.mover:
        return _stuck(position, piece)
    if picked and square is not None:
        return _wrong_square(position, pieces[picked[0]], square)
    if piece is not None:
        why = _("That is {name}’s. Your pyramids are {colour}.")
        return why.format(name=names[piece // 3], colour=_(COLOURS[position.mover]))
    return "" if square is None else _("Pick one of your pyramids first.")


def _passing(points: int) -> str:
    return ngettext(
        "No move is possible with {count:,} point, so the turn passes.",
        "No move is possible with {count:,} points, so the turn passes.",
        points,
    ).format(count=points)


def _by_handle(position: Position) -> dict[str, int]:
    return {handle(position, piece): piece for piece in range(len(position.pieces))}


def _entries(position: Position) -> str:
    return listed((GRID.name[entry] for entry in position.edge(position.mover).entries), "or")


def _stuck(position: Position, piece: int) -> str:
    """Why one of the mover's pieces has no move, if it has none."""
    size, points = size_of(piece), position.points
    if any(MOVES[step][0] == size for step in position.moves()):
        return ""
    if size > points:
        why = _("The {piece} needs {cost:,} points for a step, and you have {count:,}.")
    elif position.pieces[piece] == OFF:
        why = _("The {piece} comes on at {squares}, and all three are blocked.")
    else:
        why = ngettext(
            "The {piece} is blocked on every square that {count:,} point could reach.",
            "The {piece} is blocked on every square that {count:,} points could reach.",
            points,
        )
    return why.format(piece=spoken(piece), cost=size, count=points, squares=_entries(position))


def _wrong_square(position: Position, piece: int, to: int) -> str:
    size, square, it, points = size_of(piece), GRID.name[to], spoken(piece), position.points
    if to in position.pieces:
        other = position.pieces.index(to)
        if other // 3 == position.mover:
            why = _("Your {piece} is already on {square}.")
            return why.format(piece=spoken(other), square=square)
        if size_of(other) > size:
            why = _("The {other} on {square} is too big for the {piece} to capture.")
            return why.format(other=spoken(other), square=square, piece=it)
    rate = WAYS[position.edge(position.mover).name][position.pieces[piece]].get(to)
    if rate == 2:
        why = _("That diagonal costs the {piece} {cost:,} points, and you have {count:,}.")
    elif rate:
        why = _("That step costs the {piece} {cost:,} points, and you have {count:,}.")
    else:
        why = ngettext(
            "With {count:,} point, the {piece} has no clear way to {square}. "
            "It pays {cost:,} a square.",
            "With {count:,} points, the {piece} has no clear way to {square}. "
            "It pays {cost:,} a square.",
            points,
        )
    return why.format(piece=it, square=square, cost=size * (rate or 1), count=points)
