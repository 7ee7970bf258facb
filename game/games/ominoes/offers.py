"""Touch a die, then where it goes. To place the die in hand, its square alone will do."""

from collections.abc import Iterator

from game.games.ominoes.rules import FACES, Position
from game.games.ominoes.words import HAND, POOL, colour_name, passed_over
from game.kit import Offer, Touch, _


def offers(position: Position, seat: int) -> Iterator[Offer]:
    for step in position.due().steps:
        verb, first = step.split()[:2]
        if verb == "lift":
            yield Offer([Touch(first, onto=POOL)], [step])
        elif verb == "reroll":
            yield Offer([first], [step])
        elif verb == "move":
            end = _destination(position, step)._replace(via=passed_over(position, step))
            yield Offer([first, end], [step])
        else:
            end = _destination(position, step)
            yield Offer([end], [step])
            yield Offer([HAND, end], [step])  # so that it can be dragged there


def _destination(position: Position, step: str) -> Touch:
    dice, square = position.landing(step)
    name, group = position.grid.name[square], position.group_at(square, dice)
    if not group:
        return Touch(name)
    points = group.dice.bit_count()
    wins = position.scores[group.scorer] + points >= position.target
    if group.scorer == position.mover:
        says = _("scores {count:,} and wins") if wins else _("scores {count:,}")
        return Touch(name, f"+{points}", says.format(count=points))
    if wins:
        says = _("gives {colour} {count:,} points and the match")
    else:
        says = _("gives {colour} {count:,} points")
    says = says.format(colour=colour_name(group.colour), count=points)
    return Touch(name, f"+{points}", says, colour=FACES[group.colour])
