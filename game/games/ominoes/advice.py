"""A step as a hint tells someone to make it."""

from game.games.ominoes.rules import Position
from game.kit import N_, Names, _

_ADVICE = {
    "lift": N_("lift the die on {square}."),
    "reroll": N_("roll the die on {square} again."),
    "move": N_("move the die on {square} to {end}."),
    "place": N_("place your die on {square}."),
}


def advise(position: Position, step: str, names: Names) -> str:
    verb, *squares = step.split()
    return _(_ADVICE[verb]).format(square=squares[0], end=squares[-1])
