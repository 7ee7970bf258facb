"""Who is ahead in Pyramid Shambo.

Against random throws, a challenge is a fair bet unless a player has less than the stake: then they
can win more than they can lose. So a few pips are worth more than their share.
"""

from math import log

from game.games.shambo.rules import Position
from game.games.shambo.weights import WEIGHTS
from game.kit import Scales, Sense, Traits

TIES = 3  # in a row, beyond which they are too rare to matter


def traits(position: Position) -> Traits:
    stake = position.opening_stake()
    return [
        (
            log(pips),
            log(pips + stake),
            position.rising * log(pips),
            position.rising * log(pips + stake),
        )
        if pips
        else ()
        for pips in position.pips
    ]


SCALES = Scales(traits, WEIGHTS)


def chances(position: Position, ties: int = TIES) -> list[float]:
    """In a challenge, a win, a loss and a tie are equally likely."""
    if position.rival is None:
        return SCALES(position)
    outcomes = [SCALES(position.after(step)) for step in ("paper/rock", "rock/paper")]
    if ties:
        outcomes.append(chances(position.after("rock/rock"), ties - 1))
    return [sum(each) / len(outcomes) for each in zip(*outcomes, strict=True)]


SENSE = Sense(chances, turns=1)
