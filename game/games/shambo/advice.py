"""A step as a hint tells someone to make it."""

from game.games.shambo.rules import CHALLENGES, Position
from game.kit import Names, _


def advise(position: Position, step: str, names: Names) -> str:
    if position.rival is None:
        return _("challenge {name}.").format(name=names[CHALLENGES.index(step)])
    return _("throw {throw}.").format(throw=_(step))
