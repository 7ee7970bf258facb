"""A step as a hint tells someone to make it."""

from game.games.treehouse.actions import moves
from game.games.treehouse.rules import Position
from game.games.treehouse.speech import size, way_label
from game.kit import Names, _


def advise(position: Position, step: str, names: Names) -> str:
    if step == "pass":
        return _("pass.")
    action, target, result = step.split(" ", 2)
    before = position.target(target)
    ways = moves(action, before)
    piece = next(pieces for pieces, made in ways if made == result)[0]
    if target == "own":
        advice = _("{action} your {piece}: “{way}”.")
    else:
        advice = _("{action} the House’s {piece}: “{way}”.")
    way = way_label(action, piece, before, result)
    return advice.format(action=_(action), piece=size(piece), way=way)
