"""Treehouse: make your trio match the House."""

from functools import cache
from typing import NamedTuple

from game.games.treehouse.actions import ACTIONS, arrangements, results
from game.kit import Choice, Due, Over, Roll

TREE = "321"
HOUSE = "<3 1 2>"
ROLLS = tuple(f"roll {face}" for face in (*ACTIONS, "wild"))


class Position(NamedTuple):
    trios: tuple[str, ...]  # each seat's arrangement
    house: str
    mover: int
    stage: str  # roll, the face that was rolled, or over

    def due(self) -> Due:
        trios, house, mover, stage = self
        if stage == "roll":
            return Roll(mover, ROLLS)
        if stage != "over":
            return Choice(mover, allowed(stage, trios[mover], house))
        if trios[mover] == house:
            return Over((mover,))
        return Over(tuple(seat for seat, trio in enumerate(trios) if trio == house))

    def after(self, step: str) -> "Position":
        trios, house, mover, _ = self
        if step in ROLLS:
            face = step.removeprefix("roll ")
            if face == "wild" or results(face, trios[mover]) or results(face, house):
                return Position(trios, house, mover, face)
            return self  # possible on neither: roll again
        if step != "pass":
            _, target, result = step.split(" ", 2)
            if target == "own":
                trios = (*trios[:mover], result, *trios[mover + 1 :])
            else:
                house = result
            if house in trios:
                return Position(trios, house, mover, "over")
        return Position(trios, house, (mover + 1) % len(trios), "roll")

    def target(self, name: str) -> str:
        """The arrangement that `own` or `house` means."""
        return self.trios[self.mover] if name == "own" else self.house


def start(players: int) -> Position:
    return Position((TREE,) * players, HOUSE, 0, "roll")


def allowed(face: str, own: str, house: str) -> tuple[str, ...]:
    """Your own trio if you can, or else the House or a pass. Wild is anything but a pass."""
    if face == "wild":
        return _any_steps("own", own) + _any_steps("house", house)
    return _steps(face, "own", own) or (*_steps(face, "house", house), "pass")


def invariant(position: Position) -> bool:
    """Every trio is whole, and one matches the House just when the match is over."""
    whole = all(trio in arrangements() for trio in (*position.trios, position.house))
    return whole and (position.house in position.trios) == (position.stage == "over")


@cache
def _steps(action: str, target: str, arrangement: str) -> tuple[str, ...]:
    return tuple(f"{action} {target} {result}" for result in results(action, arrangement))


@cache
def _any_steps(target: str, arrangement: str) -> tuple[str, ...]:
    return tuple(step for action in ACTIONS for step in _steps(action, target, arrangement))
