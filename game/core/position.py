"""A position waits for one of four things, and each step leads to a new position."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from operator import contains
from typing import Any, NamedTuple, Protocol, Self


class Choice(NamedTuple):
    """One seat picks one of these steps."""

    seat: int
    steps: Sequence[str]


class Roll(NamedTuple):
    """One seat rolls, and each of these steps is equally likely."""

    seat: int
    steps: Sequence[str]


class Sealed(NamedTuple):
    """Each seat picks one of its parts in secret, and the parts join into one step."""

    seats: tuple[int, ...]
    parts: tuple[Sequence[str], ...]

    @property
    def steps(self) -> Sequence[str]:
        return Combinations(self.parts)


class Combinations(Sequence[str]):
    """Every way to join one part from each list. There may be millions, so none is made unasked."""

    def __init__(self, parts: Sequence[Sequence[str]]) -> None:
        self._parts = parts

    def __len__(self) -> int:
        return prod(map(len, self._parts))

    def __iter__(self) -> Iterator[str]:
        return map("/".join, product(*self._parts))

    def __contains__(self, step: object) -> bool:
        chosen = step.split("/") if isinstance(step, str) else []
        return len(chosen) == len(self._parts) and all(map(contains, self._parts, chosen))

    def __getitem__(self, index: Any) -> Any:
        number = range(self.__len__())[index]  # len() stops at 2**31 in a browser
        if isinstance(number, range):
            return [self[each] for each in number]
        chosen = []
        for parts in reversed(self._parts):
            number, at = divmod(number, len(parts))
            chosen.append(parts[at])
        return "/".join(reversed(chosen))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Combinations):
            return [*map(list, self._parts)] == [*map(list, other._parts)]
        return isinstance(other, list) and len(other) == len(self) and other == list(self)


class Over(NamedTuple):
    """The match has ended. With no winners, it is a draw."""

    winners: tuple[int, ...]

    @property
    def steps(self) -> Sequence[str]:
        return ()


Due = Choice | Roll | Sealed | Over


class Position(Protocol):
    """Immutable and hashable. The rules never draw a random number: a roll is a step."""

    def due(self) -> Due:
        """What has to happen next."""

    def after(self, step: str) -> Self:
        """The position that one of `due().steps` leads to. No other step is ever passed."""


def is_deal(due: Due) -> bool:
    """Whether it is chance that no die stands for: a roll whose steps start with "deal"."""
    return isinstance(due, Roll) and due.steps[0].partition(" ")[0] == "deal"


def seats_up(position: Position) -> tuple[int, ...]:
    """The seats that a position waits for, or that have won."""
    due = position.due()
    if isinstance(due, Over):
        return tuple(due.winners)
    return tuple(due.seats) if isinstance(due, Sealed) else (due.seat,)
