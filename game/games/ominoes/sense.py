"""Who is ahead in Ominoes."""

from functools import lru_cache

from game.games.ominoes.replies import placings, replies
from game.games.ominoes.rules import COLOURS, GROUP, NONE, OMINOTEP, YAYRA, Position
from game.games.ominoes.shapes import shape
from game.games.ominoes.weights import WEIGHTS
from game.kit import Scales, Sense, Traits


def traits(position: Position) -> Traits:
    side, owners, dice, scores, mover = position[:5]
    players, wilds, empty = len(scores), dice[YAYRA] | dice[OMINOTEP], position.empty
    # For each seat, and last for the spare colours: ready, nearly ready, dice, joined dice.
    tallies = [[0, 0, 0, 0] for _ in range(players + 1)]
    for colour in COLOURS:
        own = dice[colour]
        hot, warm, beside = shape(side, own | wilds)
        tally = tallies[owners[colour]]
        if hot & empty:
            tally[0] += 1
        elif warm & empty and own & ~beside:
            tally[1] += 1
        tally[2] += own.bit_count()
        tally[3] += (own & beside).bit_count()
    target, spare = position.target, (*tallies[NONE][:2], wilds.bit_count())
    return [
        _seat(target - score, (seat - mover) % players, *spare, *tallies[seat])
        for seat, score in enumerate(scores)
    ]


@lru_cache(maxsize=8192)
def _seat(
    needs: int, wait: int, spare_ready: int, spare_nearly: int, wilds: int, *tally: int
) -> tuple[float, ...]:
    ready, nearly, count, joined = tally
    needs = max(0, needs)
    worth = (needs + GROUP) ** -0.5  # a point counts for more toward the end
    now = worth * (wait == 0)
    return (
        needs,
        needs**0.5,
        -(-needs // GROUP),
        needs <= GROUP,
        now,
        worth * count,
        worth * (count > 0),
        worth * max(0, count - needs),
        worth * joined,
        worth * ready,
        worth * nearly,
        now * wilds,
        now * ready,
        now * nearly,
        now * (spare_ready > 0),
        now * spare_ready,
        now * spare_nearly,
        now * (ready + spare_ready > 0),
        wait == 0 and needs <= GROUP and ready + spare_ready > 0,
    )


SCALES = Scales(traits, WEIGHTS)


def chances(position: Position) -> list[float]:
    """A die in hand is as good as placed."""
    if position.stage != "place" or position.setup:
        return SCALES(position)
    return max(map(SCALES, placings(position)), key=lambda each: each[position.mover])


# The replies see every score and no quiet move, and the traits the reverse, so both count.
SENSE = Sense(chances, replies, turns=2, effort=3000, trust=0.6)
