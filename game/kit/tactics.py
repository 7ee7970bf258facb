"""What a game without dice can tell the bots."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

Turn = tuple[tuple[str, ...], Any]  # the steps of one seat, and the position that they leave


class Tactics(NamedTuple):
    """Only `worth` is required. The rest makes the search faster, or able to see whole turns."""

    # How well each seat stands, in any position but the end of a match. Only differences count,
    # and they are log-odds: of two seats, one that leads by 1 wins 73% of the time, by 3, 95%.
    worth: Callable[[Any], Sequence[float]]
    # The turns worth trying, the likeliest first, given how many turns ahead the search is. At 0
    # it may be in mid-turn, and what it picks is played. Later ones may cut corners.
    # There must be at least one. Make them lazily, and yield None for each 0.1 ms or so of work
    # that finds none: that is a pause, and costs as much effort as a position.
    # Without this, every legal step is tried as a turn.
    turns: Callable[[Any, int], Iterable[Turn | None]] | None = None
    # The captures and wins to play out before `worth` is believed, the greatest first.
    forcing: Callable[[Any], Iterable[Turn | None]] | None = None
    # The seat to choose, or None at the end. It spares `due()`, which lists every step.
    mover: Callable[[Any], int | None] | None = None
    # A position without its counters of turns, so that it is known when it comes round again.
    essence: Callable[[Any], Hashable] | None = None
    effort: int = 15_000  # positions, which should take a browser under a second
