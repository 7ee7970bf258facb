"""What the table says in a match of Pylon."""

from game.games.pylon.rules import GRID, STASHES, Position
from game.kit import Beat, Names, Path, Picked, _, ngettext, sentences


def piece_id(square: int, height: int) -> str:
    return f"on-{GRID.name[square]}" + (f"-{height}" if height else "")


def holds(stack: bytes) -> str:
    """Of a stack, only its height and its two ends matter."""
    if len(stack) < 2:
        return STASHES.spoken(stack[0]) if stack else ""
    said = _("stack of {count:,}, with a {top} on top and a {bottom} at the bottom")
    return said.format(
        count=len(stack), top=STASHES.spoken(stack[-1]), bottom=STASHES.spoken(stack[0])
    )


def ask(position: Position, picked: Picked, names: Names) -> str:
    if position.placing:
        return STASHES.ask(picked)
    return _("choose the stack to put it on.") if picked else _("pick any stack to move.")


def advise(position: Position, step: str, names: Names) -> str:
    if position.placing:
        return STASHES.advise(position.mover, step)
    _verb, start, end = step.split()
    return _("put the stack from {start} on {end}.").format(start=start, end=end)


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    (_verb, what, where), seat = step.split(), before.mover
    if before.placing:
        beat = STASHES.tell(before.stashes, seat, step, names[seat], after)
        full = "" if after.placing else _("The board is full, and stacking begins.")
        return [beat._replace(words=sentences(beat.words, full))]

    start, end = GRID.square[what], GRID.square[where]
    below, top = len(before.stacks[end]), after.stacks[end][-1]
    said = _("{name} put the stack from {start} on {end}, making {count:,} for {owner}.")
    said = said.format(
        name=names[seat],
        start=what,
        end=where,
        count=len(after.stacks[end]),
        owner=names[top // 4],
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
        tops = tops.format(name=name, colour=_(STASHES.colours[seat]), count=position.score(seat))
        left = STASHES.standing(position.stashes, seat) if position.placing else ""
        lines.append(sentences(tops, left))
    return lines


def why_not(position: Position, step: str, names: Names) -> str:
    match step.split(" "):
        case ["place", *_rest] if position.placing:
            return STASHES.why_not(position.stacks, step)
        case ["place", *_rest]:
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
        return STASHES.why_not_touch(position.stacks, thing)
    if not position.stacks[square]:
        return _("There is no stack on {square}.").format(square=thing)
    if not picked:
        return _("No stack beside that one has a top piece large enough to take it.")
    if square not in GRID.beside[GRID.square[picked[0]]]:
        return _("A stack moves one square, and never diagonally.")
    return _("A stack’s bottom piece may not land on a smaller one.")
