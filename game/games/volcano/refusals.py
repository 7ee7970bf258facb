"""Why a step or a touch is not possible."""

from game.games.volcano.rules import GRID, PIECES, Position
from game.games.volcano.words import POWER, spoken
from game.kit import Names, Picked, _, quoted


def why_not(position: Position, step: str, names: Names) -> str:
    verb, *words = step.split(" ")
    if verb in ("pass", "end"):
        return _("You cannot pass. Your turn ends with an eruption.")
    if verb not in ("cap", "power") or len(words) != 2:
        return ""
    for name in words if verb == "cap" else words[1:]:
        if name not in GRID.square:
            why = _("There is no square {square}. The board is a1 to e5.")
            return why.format(square=quoted(name))
    if verb == "cap":
        return _no_cap(position, words[0]) or _no_way(position, *words)
    if position.powered:
        return _("You have made this turn’s power play.")
    if (piece := PIECES.get(words[0])) is None:
        return ""
    if piece not in position.captures[position.mover]:
        return _("The {piece} is not among your captures.").format(piece=spoken(piece))
    return _taken(words[1])


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    if thing not in GRID.square:
        return ""
    if not picked:
        return _no_cap(position, thing) or _("That cap is hemmed in by other caps.")
    if picked[0] != POWER:
        return _no_way(position, picked[0], thing)
    return _taken(thing) if picked[1:] else _("Choose one of your pyramids first.")


def _no_cap(position: Position, name: str) -> str:
    if position.caps >> GRID.square[name] & 1:
        return ""
    return _("There is no cap on {square}. Only the black caps move.").format(square=name)


def _no_way(position: Position, start: str, end: str) -> str:
    if position.caps >> GRID.square[end] & 1:
        return _taken(end)
    why = _("A cap moves one square, and {end} is not next to {start}.")
    return why.format(start=start, end=end)


def _taken(name: str) -> str:
    return _("There is a cap on {square} already.").format(square=name)
