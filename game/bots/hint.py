"""A hint: the step that master would make, and the chance of winning that it leaves."""

from typing import NamedTuple

from game.bots.budget import Thinking
from game.bots.intentions import Intentions
from game.bots.levels import think
from game.bots.search import appraise
from game.core import Sealed
from game.match import Match


class Hint(NamedTuple):
    step: str  # when sealed, this seat's part
    chance: float
    exact: bool
    level: bool  # whether every step is known to be as good as this one


_intended: Intentions[Hint] = Intentions()


def best_step(match: Match, seat: int, effort: int | None = None) -> Thinking[Hint]:
    if seat not in match.actors:
        raise ValueError(f"That seat has nothing to choose. {match.outcome()}")
    if hint := _intended.recall(match, effort):
        return hint  # so that hints lead through one turn, and not from one plan to another
    found = yield from appraise(match, effort)
    exact = all(each.exact for each in found)
    chances = [each.chances[seat] for each in found]
    if isinstance(match.due, Sealed):
        # The other parts are secret, so this is the chance before any of them is known.
        part = yield from think(match, seat, effort=effort)
        return Hint(part, sum(chances) / len(chances), exact=False, level=False)
    steps = found[0].step, *found[0].sequel
    hints = [Hint(step, chances[0], found[0].exact, level=False) for step in steps]
    _intended.keep(match, effort, steps, hints)
    return hints[0]._replace(level=exact and min(chances) == chances[0])
