"""Arrangements and moves in plain words, so that nobody has to read the notation."""

from game.games.treehouse.actions import locate, stood_up
from game.kit import N_, SIZE_NAMES, _

_ALONE = {
    "left": N_("{piece} pointing left"),
    "upright": N_("{piece} upright"),
    "right": N_("{piece} pointing right"),
}
_POSES = {
    "left": N_("{piece}, pointing left"),
    "upright": N_("{piece}, upright"),
    "right": N_("{piece}, pointing right"),
}
_PLACES = {
    "left": N_("at the left end"),
    "middle": N_("at the middle"),
    "right": N_("at the right end"),
}
# Each way to take an action: its button, and how it is told.
_WAYS = {
    "tip left": (N_("Left"), N_("{name} tipped the {piece} left.")),
    "tip right": (N_("Right"), N_("{name} tipped the {piece} right.")),
    "tip left stack": (N_("Left"), N_("{name} tipped the stack left.")),
    "tip right stack": (N_("Right"), N_("{name} tipped the stack right.")),
    "aim left": (N_("Left"), N_("{name} aimed the {piece} left.")),
    "aim upright": (N_("Upright"), N_("{name} aimed the {piece} upright.")),
    "aim right": (N_("Right"), N_("{name} aimed the {piece} right.")),
    "swap": (N_("With {other}"), N_("{name} swapped the {piece} with the {other}.")),
    "hop onto": (N_("Onto {other}"), N_("{name} hopped the {piece} onto the {other}.")),
    "hop left": (N_("To left end"), N_("{name} hopped the {piece} to the left end.")),
    "hop middle": (N_("To middle"), N_("{name} hopped the {piece} to the middle.")),
    "hop right": (N_("To right end"), N_("{name} hopped the {piece} to the right end.")),
    "hop onto stack": (
        N_("Onto {other}"),
        N_("{name} hopped the {piece} onto the {other}, carrying the {load}."),
    ),
    "hop left stack": (
        N_("To left end"),
        N_("{name} hopped the {piece} to the left end, carrying the {load}."),
    ),
    "hop right stack": (
        N_("To right end"),
        N_("{name} hopped the {piece} to the right end, carrying the {load}."),
    ),
    "dig under": (N_("Under {other}"), N_("{name} dug the {piece} under the {other}.")),
    "dig up": (N_("Up in place"), N_("{name} dug the {piece} up in place.")),
    "dig left": (N_("To left end"), N_("{name} dug the {piece} to the left end.")),
    "dig middle": (N_("To middle"), N_("{name} dug the {piece} to the middle.")),
    "dig right": (N_("To right end"), N_("{name} dug the {piece} to the right end.")),
}


def size(piece: str) -> str:
    return _(SIZE_NAMES[int(piece)])


def described(arrangement: str) -> str:
    """From left to right: `small on large, then medium pointing right`."""
    said, *later = map(_part, arrangement.split())
    for part in later:
        said = _("{parts}, then {part}").format(parts=said, part=part)
    return said


def placed(piece: str, arrangement: str) -> str:
    """One piece: `medium, on the large and under the small`."""
    row = arrangement.split()
    at, level = locate(piece, row)
    part = stood_up(row[at])
    if len(part) == 1:
        said = _(_POSES[_pose(row[at])])
    elif level == 0:
        said = _("{piece}, under the {above}")
    elif piece == part[-1]:
        said = _("{piece}, on the {below}")
    else:
        said = _("{piece}, on the {below} and under the {above}")
    below, above = part[level - 1], part[(level + 1) % len(part)]
    said = said.format(piece=size(piece), below=size(below), above=size(above))
    return ", ".join([said, _(_PLACES[_place(at, row)])]) if len(row) > 1 else said


def way_label(action: str, piece: str, before: str, after: str) -> str:
    """A button for one thing that a piece can do: `Left`, `Onto large`."""
    way, other = _way(action, piece, before, after)
    return _(_WAYS[way][0]).format(other=size(other))


def way_told(name: str, action: str, moved: str, before: str, after: str) -> str:
    """What was done. `moved` is the piece that acted, and then any that went with it."""
    way, other = _way(action, moved[0], before, after)
    said = _WAYS[f"{way} stack" if moved[1:] else way][1]
    return _(said).format(name=name, piece=size(moved[0]), other=size(other), load=size(moved[-1]))


def _way(action: str, piece: str, before: str, after: str) -> tuple[str, str]:
    """Which of the ways a piece acted, and the piece that it met, or else itself."""
    row = after.split()
    (from_at, from_level), (at, level) = locate(piece, before.split()), locate(piece, row)
    part = stood_up(row[at])
    if action in ("tip", "aim"):
        return f"{action} {_pose(row[at])}", piece
    if action == "swap":
        return "swap", stood_up(row[from_at])[from_level]
    if action == "hop" and level:
        return "hop onto", part[level - 1]
    if action == "dig" and part != piece:
        return "dig under", part[1]
    if action == "dig" and at == from_at:
        return "dig up", piece
    return f"{action} {_place(at, row)}", piece


def _part(part: str) -> str:
    top, *lower = map(size, reversed(stood_up(part)))
    if not lower:
        return _(_ALONE[_pose(part)]).format(piece=top)
    said = _("{top} on {middle} on {bottom}") if lower[1:] else _("{top} on {bottom}")
    return said.format(top=top, middle=lower[0], bottom=lower[-1])


def _pose(part: str) -> str:
    return "left" if part.startswith("<") else "right" if part.endswith(">") else "upright"


def _place(at: int, row: list[str]) -> str:
    return "left" if at == 0 else "right" if at == len(row) - 1 else "middle"
