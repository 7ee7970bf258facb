"""Who is ahead in Treehouse."""

from functools import cache, lru_cache

from game.games.treehouse.actions import ACTIONS, results
from game.games.treehouse.rules import ROLLS, Position
from game.games.treehouse.solved import read
from game.games.treehouse.weights import WEIGHTS
from game.kit import Replies, Scales, Sense, Solved, Traits


def traits(position: Position) -> Traits:
    trios, house, mover, _ = position
    seats = []
    undecided = 1.0  # the chance that nobody has won before this seat's turn
    for wait in range(len(trios)):
        trio = trios[(mover + wait) % len(trios)]
        now, soon, routes = _prospects(trio, house)
        seats.append(
            (
                now,
                now * undecided,
                now * (wait == 0),
                now * (wait == 1),
                now > 0,
                soon,
                soon * (now == 0),
                routes,
                wait == 0,
                wait / len(trios),
                trios.count(trio) > 1,
            )
        )
        undecided *= 1 - now
    return seats[-mover:] + seats[:-mover]


@lru_cache(maxsize=8192)
def _prospects(trio: str, house: str) -> tuple[float, float, float]:
    """The chance of matching with one roll; and the faces and routes that get near the House."""
    usable = [action for action in ACTIONS if results(action, trio) or results(action, house)]
    winning = sum(
        house in results(action, trio) if results(action, trio) else trio in results(action, house)
        for action in usable
    )
    wild = house in _beside(trio) or trio in _beside(house)
    # Most actions can be undone, so what the House can become can mostly become the House.
    leading = sum(not _beside(house).isdisjoint(results(action, trio)) for action in usable)
    routes = len(_beside(trio) & _beside(house))
    return (winning + wild) / (len(usable) + 1), leading / len(ROLLS), routes**0.5


@cache
def _beside(arrangement: str) -> frozenset[str]:
    return frozenset(result for action in ACTIONS for result in results(action, arrangement))


def replies(position: Position) -> Replies:
    """Every step, since there are few. A roll that has to be made again does not count."""
    rolled = {roll: position.after(roll) for roll in ROLLS}
    return [
        ([roll], [choice.after(step) for step in choice.due().steps])
        for roll, choice in rolled.items()
        if choice != position
    ]


SCALES = Scales(traits, WEIGHTS)
SOLVED = Solved("games/treehouse/solved.bin", 2, read)
SENSE = Sense(SCALES, replies, turns=3, effort=6000, solved=SOLVED)
