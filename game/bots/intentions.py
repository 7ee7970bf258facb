"""The rest of a turn that has been thought out, kept until its steps are asked for."""

from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from game.match import Match

T = TypeVar("T")
KEPT = 200  # steps


class Intentions(Generic[T]):
    def __init__(self) -> None:
        self._next: dict[Hashable, T] = {}

    def recall(self, match: Match, whose: Hashable) -> T | None:
        return self._next.get((match.definition, whose, match.length, match.position))

    def keep(self, match: Match, whose: Hashable, steps: Sequence[str], notes: Sequence[T]) -> None:
        """There is a note for each step. The first is being made now, and so is not kept."""
        position = match.position
        for made, (step, note) in enumerate(zip(steps, notes[1:], strict=False), 1):
            position = position.after(step)
            self._next[match.definition, whose, match.length + made, position] = note
        for key in list(self._next)[:-KEPT]:
            del self._next[key]
