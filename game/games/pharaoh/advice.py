"""A step as a hint tells someone to make it."""

from game.games.pharaoh.rules import GRID, MOVES, OFF, Position
from game.games.pharaoh.words import spoken
from game.kit import Names, _


def advise(position: Position, step: str, names: Names) -> str:
    if step == "end":
        return _("end your turn.")
    size, to = MOVES[step]
    piece = 3 * position.mover + size - 1
    if to in position.pieces:
        advice = _("capture on {square} with the {piece}.")
    elif position.pieces[piece] == OFF:
        advice = _("bring the {piece} on at {square}.")
    else:
        advice = _("move the {piece} to {square}.")
    return advice.format(piece=spoken(piece), square=GRID.name[to])
