"""A bot's turn in a game without dice. It thinks once, and plays the rest from that."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain
from random import Random

from game.bots.alphabeta import every_step
from game.bots.budget import Budget, Thinking
from game.bots.foresight import MEMORY, Foresight, turn_start
from game.bots.restless import BOREDOM, impatience
from game.bots.wary import first_safe
from game.kit.tactics import Tactics, Turn
from game.match import Match

VARIETY = 0.004  # in log-odds: turns that differ by less are picked among at random
LONGEST = 12  # steps of a turn, after which a bot no longer plays on just to put off a loss


def plan(
    match: Match, tactics: Tactics, turns: int, slack: float, budget: Budget, random: Random
) -> Thinking[tuple[str, ...]]:
    """The steps to make. A search of one turn is not wary."""
    essence = tactics.essence or (lambda position: position)
    seen: Counter[Hashable] = Counter(
        essence(match.position_at(n)) for n in range(match.length)[-MEMORY:]
    )
    boredom = BOREDOM * (1 + impatience(match))

    def bias(turn: Turn) -> float:
        # A careless player is the likelier to overlook a turn, the more steps it has.
        whim = (VARIETY + slack) * (random.random() - len(turn[0]) / 2)
        return whim - boredom * seen[essence(turn[1])]

    search = Foresight(match, tactics, bias=bias)
    yield from search.search(budget, turns)
    found = [(line.steps, line.end) for line in search.lines]
    if turns > 1 and match.length - turn_start(match) < LONGEST:
        others = filter(None, every_step(match.position, 0))
        if safe := (yield from first_safe(chain(found, others), search.seat, tactics.mover)):
            return safe[0]
    if not found:  # with no effort at all, a turn must still come to an end
        found = [next(filter(None, search.tree.turns(match.position, 0)))]
    return found[0][0]
