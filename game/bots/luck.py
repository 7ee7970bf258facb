"""A roll against the average roll. A sealed step is one too, since no seat knew the other parts."""

from typing import NamedTuple

from game.bots.budget import Budget, Thinking
from game.bots.lookahead import Chances, Lookahead
from game.bots.search import Appraisal, weigh_evenly
from game.core import Roll
from game.match import Match


class Luck(NamedTuple):
    made: Chances
    par: Chances
    exact: bool


def luck_of(then: Match, step: str) -> Thinking[Luck]:
    found = yield from _outcomes(then)
    mean = [sum(seat) / len(found) for seat in zip(*(f.chances for f in found), strict=True)]
    made = next((each.chances for each in found if each.step == step), mean)
    return Luck(made, mean, all(each.exact for each in found))


def _outcomes(then: Match) -> Thinking[list[Appraisal]]:
    """What each roll or sealed step is worth by the end of its turn."""
    look, due = Lookahead(then), then.due
    if not (look.replies and isinstance(due, Roll)):
        budget = Budget(look.sense.effort)
        return (yield from weigh_evenly(look, then.position, due.steps, budget, last=1))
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
