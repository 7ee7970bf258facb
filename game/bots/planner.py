"""A bot's turn in a game without dice. It thinks once, and plays the rest from that."""

from collections import Counter
from collections.abc import Hashable
from functools import cache
from itertools import chain, takewhile
from random import Random
from typing import Any

from game.bots.budget import Budget, Thinking
from game.bots.foresight import MEMORY, Foresight, Line
from game.bots.restless import BOREDOM, impatience
from game.bots.wary import first_safe
from game.core import Choice
from game.kit.tactics import Tactics, Turn
from game.match import Match

VARIETY = 0.004  # in log-odds: turns that differ by less are picked among at random
LONGEST = 12  # steps of a turn, after which a bot no longer plays on just to put off a loss


def plan(
    match: Match, tactics: Tactics, turns: int, slack: float, budget: Budget, random: Random
) -> Thinking[tuple[str, ...]]:
    """The steps to make. A search of one turn is not wary."""
    essence = tactics.essence or (lambda position: position)
    earlier = [match.position_at(n) for n in range(match.length)[: -MEMORY - 1 : -1]]
    seen: Counter[Hashable] = Counter(map(essence, earlier))
    boredom = BOREDOM * (1 + impatience(match))

    def bias(turn: Turn) -> float:
        # A careless player is the likelier to overlook a turn, the more steps it has.
        whim = (VARIETY + slack) * (random.random() - len(turn[0]) / 2)
        return whim - boredom * seen[essence(turn[1])]

    def own(position: Any) -> bool:
        return isinstance(due := position.due(), Choice) and (due.seat,) == match.actors

    this_turn, after = {match.position, *takewhile(own, earlier)}, cache(match.position.after)

    def onward(line: Line) -> bool:
        """A turn that goes back on its own steps might never end."""
        return (after(line.steps[0]) if line.steps[1:] else line.end) not in this_turn

    search = Foresight(match, tactics, bias=bias, allowed=onward)
    yield from search.search(budget, turns)
    found = [(line.steps, line.end) for line in search.lines]
    if not found:  # with no effort at all, a turn must still come to an end
        found = [next(filter(None, search.tree.turns(match.position, 0)))]
    if turns > 1 and len(this_turn) <= LONGEST:
        others = (((step,), after(step)) for step in match.due.steps)
        others = (turn for turn in others if turn[1] not in this_turn)
        if safe := (yield from first_safe(chain(found, others), search.seat, tactics.mover)):
            return safe[0]
    return found[0][0]
