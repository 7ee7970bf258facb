"""Pyramid Shambo: be the last with any pyramids."""

from typing import NamedTuple

from game.kit import N_, Choice, Due, Over, Sealed

TRIO = 6  # pips
THROWS = (N_("rock"), N_("paper"), N_("scissors"))
BEATS = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
CHALLENGES = tuple(f"challenge p{seat + 1}" for seat in range(10))


class Position(NamedTuple):
    pips: tuple[int, ...]  # each seat's total
    rising: bool
    mover: int  # who has the turn, and so is the challenger
    rival: int | None = None  # who has been challenged
    stake: int = 0  # of the challenge that is under way

    def due(self) -> Due:
        pips, _, mover, rival, _ = self
        if rival is not None:
            return Sealed((mover, rival), (THROWS, THROWS))
        steps = [CHALLENGES[seat] for seat, held in enumerate(pips) if held and seat != mover]
        return Choice(mover, steps) if steps else Over((mover,))

    def after(self, step: str) -> "Position":
        pips, rising, mover, rival, stake = self
        if rival is None:
            return Position(pips, rising, mover, CHALLENGES.index(step), self.opening_stake())

        mine, theirs = step.split("/")
        if mine == theirs:
            return Position(pips, rising, mover, rival, stake + 1)
        winner, loser = (mover, rival) if BEATS[mine] == theirs else (rival, mover)
        paid, totals = min(stake, pips[loser]), list(pips)
        totals[loser] -= paid
        totals[winner] += paid

        seat = (mover + 1) % len(totals)
        while not totals[seat]:
            seat = (seat + 1) % len(totals)
        return Position(tuple(totals), rising, seat)

    def opening_stake(self) -> int:
        return 1 + 2 * self.pips.count(0) if self.rising else 1

    def out(self) -> tuple[int, ...]:
        return tuple(seat for seat, held in enumerate(self.pips) if not held)


def start(players: int, stakes: str = "flat") -> Position:
    return Position((TRIO,) * players, stakes == "rising", 0)


def invariant(position: Position) -> bool:
    """No pip is made or lost, and only players who are still in take part."""
    pips, _, mover, rival, stake = position
    if sum(pips) != TRIO * len(pips) or min(pips) < 0 or not pips[mover]:
        return False
    if rival is None:
        return stake == 0
    return rival != mover and pips[rival] > 0 and stake >= position.opening_stake()
