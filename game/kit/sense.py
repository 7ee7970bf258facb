"""What a game can tell the bots."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import exp
from operator import mul
from typing import Any, NamedTuple

Traits = Sequence[Sequence[float]]  # some numbers for each seat; none for a seat that is out
Replies = Iterable[tuple[Sequence[str], Sequence[Any]]]  # rolls that are alike, and positions
Perfect = Callable[[Any], Sequence[float] | None]  # answers at least where a turn begins


class Solved(NamedTuple):
    """A table of chances under perfect play."""

    file: str  # its path under game/
    players: int
    read: Callable[[bytes], Perfect]


class Sense(NamedTuple):
    """A game's own sense of who is ahead. Only `chances` is required."""

    # Each seat's chance of winning, in any position but the end of a match.
    chances: Callable[[Any], Sequence[float]]
    # Where a roll is due: its outcomes, with the few ends of the turn worth imagining after each.
    # They may cut corners, since none is ever played. Without them, every step is searched.
    replies: Callable[[Any], Replies] | None = None
    # What is left of a position without the details that make no difference between turns.
    essence: Callable[[Any], Hashable] | None = None
    # A seat's own headway, in log-odds. In a match that drags, bots put it before blocking others.
    progress: Callable[[Any, int], float] | None = None
    turns: int = 12  # how many turns are worth searching, this one included
    effort: int = 20_000  # positions, which should take a browser under half a second
    solved: Solved | None = None
    trust: float = 1  # in `replies`; the rest of the weight stays with the estimate before them


class Scales:
    """Chances from traits: a seat's odds are e to the power of its weighted traits.

    Each trait has a name, and a weight for each number of players from two up.
    """

    def __init__(
        self, traits: Callable[[Any], Traits], weights: Mapping[str, Sequence[float]]
    ) -> None:
        self.traits = traits
        self.weights = dict(enumerate(zip(*weights.values(), strict=True), 2))

    def __call__(self, position: Any) -> list[float]:
        seats = self.traits(position)
        weights = self.weights[len(seats)]
        odds = [exp(sum(map(mul, weights, traits))) if traits else 0.0 for traits in seats]
        total = sum(odds)
        return [each / total for each in odds]
