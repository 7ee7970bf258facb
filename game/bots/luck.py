"""A roll against the average roll. A sealed step is one too, since no seat knew the other parts."""

from collections.abc import Sequence
from math import prod
from random import Random
from typing import NamedTuple

from game.bots.budget import Budget, Thinking
from game.bots.lookahead import Chances, Lookahead
from game.bots.search import Appraisal, weigh_evenly
from game.core import Roll, Sealed
from game.match import Match

MOST_SEALED = 1000  # outcomes of a sealed turn that are weighed


class Luck(NamedTuple):
    made: Chances
    par: Chances
    exact: bool


def luck_of(then: Match, step: str) -> Thinking[Luck]:
    found = yield from _outcomes(then, step)
    mean = [sum(seat) / len(found) for seat in zip(*(f.chances for f in found), strict=True)]
    made = next((each.chances for each in found if each.step == step), mean)
    whole = not (isinstance(then.due, Sealed) and _is_vast(then.due))
    return Luck(made, mean, whole and all(each.exact for each in found))


def _outcomes(then: Match, made: str) -> Thinking[list[Appraisal]]:
    """What each roll or sealed step is worth by the end of its turn."""
    look, due = Lookahead(then), then.due
    if not (look.replies and isinstance(due, Roll)):
        budget = Budget(look.sense.effort)
        steps = _sample(due, made) if isinstance(due, Sealed) else due.steps
        last = 0 if then.definition.tactics else 1  # a deal is judged at a glance
        return (yield from weigh_evenly(look, then.position, steps, budget, last))
    # Searching every way to play each roll would take longer than all the rest of a review.
    found = []
    for rolls, ends in look.replies(then.position):
        looks = []
        for end in ends:
            looks.append(look.glance(end, end.due()))
            yield
        best = max(looks, key=lambda chances: chances[due.seat])
        found += [Appraisal(roll, best, exact=False, turns=1) for roll in rolls]
    return found


def _is_vast(due: Sealed) -> bool:
    return prod(map(len, due.parts)) > MOST_SEALED


def _sample(due: Sealed, made: str) -> Sequence[str]:
    """Every outcome or, if there are too many, the one that came about and some others."""
    if not _is_vast(due):
        return due.steps
    choose = Random(made).choice
    return [made, *("/".join(map(choose, due.parts)) for _ in range(MOST_SEALED - 1))]
