"""What the table says in a match of Volcano."""

from game.games.volcano.rules import (
    GRID,
    LONGEST,
    MIXED,
    MOVES,
    PIECES,
    TRIOS,
    Position,
    by_size,
    colour_of,
    size_of,
    trios,
)
from game.kit import Beat, Names, Path, Picked, _, listed, ngettext, pyramid_name, sentences

POWER = "power"  # the id of its button


def piece_id(square: int, height: int) -> str:
    return f"on-{GRID.name[square]}-{height}"


def cap_id(square: int) -> str:
    return f"cap-{GRID.name[square]}"


def held_id(seat: int, piece: int, copy: int) -> str:
    return f"p{seat + 1}-{colour_of(piece)}{size_of(piece)}-{copy}"


def spoken(piece: int) -> str:
    return pyramid_name(colour_of(piece), size_of(piece))


def holds(position: Position, square: int) -> str:
    """What is on a square, in the order in which it would erupt."""
    stack = position.stacks[square] if position.stacks else b""
    parts = [_("cap")] * (position.caps >> square & 1)
    if [*map(size_of, stack)] == [1, 2, 3] and len({*map(colour_of, stack)}) == 1:
        parts.append(_("nest of {colour}").format(colour=_(colour_of(stack[0]))))
    else:
        parts += map(spoken, reversed(stack))
    said = parts[0] if parts else ""
    for part in parts[1:]:
        said = _("{above} on {below}").format(above=said, below=part)
    return said


def note(held: bytes) -> str:
    """Trios of one colour and of any colours, for a name plate."""
    return f"{min(TRIOS, trios(held))}/{TRIOS} · {min(MIXED, *by_size(held))}/{MIXED}"


def ask(position: Position, picked: Picked, names: Names) -> str:
    if not picked:
        return _("pick a black cap. Your turn ends with an eruption.")
    if picked[0] != POWER:
        return _("choose a square. A number means an eruption.")
    if not picked[1:]:
        return _("choose a pyramid to put back on the board.")
    return _("choose a square for the {piece}.").format(piece=spoken(PIECES[picked[1]]))


def advise(position: Position, step: str, names: Names) -> str:
    _verb, first, second = step.split()
    if step not in MOVES:
        said = _("make a power play, with the {piece} on {square}.")
        return said.format(piece=spoken(PIECES[first]), square=second)
    if position.flights(step):
        return _("erupt, with the cap from {start} to {end}.").format(start=first, end=second)
    return _("prepare, with the cap from {start} to {end}.").format(start=first, end=second)


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    seat, (verb, first, *rest) = before.mover, step.split()
    if verb == "deal":
        said = _("{name} dealt layout {number}.").format(name=names[seat], number=first)
        return [Beat(said, after, marks=())]
    if verb == "cap":
        return _cap_moved(before, step, after, names[seat])
    piece, square = PIECES[first], GRID.square[rest[0]]
    said = _("{name} made a power play, and put the {piece} on {square}.")
    said = said.format(name=names[seat], piece=spoken(piece), square=rest[0])
    source = held_id(seat, piece, before.captures[seat].count(piece))
    path = Path(source, piece_id(square, len(before.stacks[square])), style="hop")
    return [Beat(said, after, [path], rest)]


def _cap_moved(before: Position, step: str, after: Position, name: str) -> list[Beat]:
    (start, end, _beyond), flights = MOVES[step], before.flights(step)
    paths, marks = [Path(cap_id(start), cap_id(end))], [GRID.name[start], GRID.name[end]]
    said = _("{name} moved a cap from {start} to {end}.")
    if flights:
        said = _("{name} moved a cap from {start} to {end}, and {start} erupted.")
    said = said.format(name=name, start=marks[0], end=marks[1])
    if not flights:
        return [Beat(said, after, paths, marks)]

    # Every piece comes down first, and then those that are captured go to the mover.
    landed = before.erupted(start, [flight._replace(captured=False) for flight in flights])
    landed = landed._replace(caps=after.caps, mover=before.mover)
    taken, held = [], list(before.captures[before.mover])
    prizes: list[str] = []
    stayed: list[str] = []
    for depth, (piece, square, captured) in enumerate(flights, 1):
        top = piece_id(square, len(before.stacks[square]))
        paths.append(Path(piece_id(start, len(before.stacks[start]) - depth), top, style="hop"))
        marks.append(GRID.name[square])
        where = _("the {piece} on {square}").format(piece=spoken(piece), square=marks[-1])
        (prizes if captured else stayed).append(where)
        if captured:
            held.append(piece)
            taken.append(Path(top, held_id(before.mover, piece, held.count(piece)), style="hop"))
    if stayed:
        said = sentences(said, _("It left {pieces}.").format(pieces=listed(stayed)))
    if not prizes:
        return [Beat(sentences(said, _ending(before, after)), after, paths, marks)]
    won = _("It captured {pieces}.").format(pieces=listed(prizes))
    return [
        Beat(said, landed, paths, marks, glow=[path.start for path in taken]),
        Beat(sentences(won, _ending(before, after)), after, taken, marks, sound="capture"),
    ]


def _ending(before: Position, after: Position) -> str:
    had, has = before.captures[before.mover], after.captures[before.mover]
    if trios(has) > trios(had):
        said = ngettext(
            "That makes {count:,} trio of one colour.",
            "That makes {count:,} trios of one colour.",
            trios(has),
        ).format(count=trios(has))
    else:
        said = ""
    if after.won:
        return said if trios(has) >= TRIOS else _("That makes five trios of any colours.")
    return sentences(said, _("That was the last of 300 turns.") * (after.turns == LONGEST))


def score(position: Position, seat: int) -> tuple[float, str]:
    """By trios of one colour, and then by pyramids."""
    held = position.captures[seat]
    made = ngettext("{count:,} trio", "{count:,} trios", trios(held)).format(count=trios(held))
    count = ngettext("{count:,} pyramid", "{count:,} pyramids", len(held)).format(count=len(held))
    return trios(held) + len(held) / 100, _("{trios}, {pyramids}").format(
        trios=made, pyramids=count
    )


def standing(position: Position, names: Names) -> list[str]:
    def of(name: str, held: bytes) -> str:
        if not held:
            return _("{name} has captured nothing.").format(name=name)
        return _(
            "{name} has {trios:,} of 3 trios of one colour, or {mixed:,} of 5 of any colours: "
            "{pieces}."
        ).format(
            name=name,
            trios=min(TRIOS, trios(held)),
            mixed=min(MIXED, *by_size(held)),
            pieces=listed(map(spoken, held)),
        )

    return list(map(of, names, position.captures))
