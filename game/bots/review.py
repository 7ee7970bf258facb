"""A finished match, gone over: each seat's chance turn by turn, its luck, and its choices.

Every step moves the chances: a roll or a sealed step by its luck, and a choice by the value of the
step that was made, less the best step's.
"""

from bisect import bisect_right
from collections.abc import Generator, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from game.bots.budget import Thinking
from game.bots.lookahead import Chances, Exact, sense_of
from game.bots.luck import luck_of
from game.bots.search import Appraisal, appraise, estimate
from game.bots.tables import exact_for
from game.core import Choice, Roll
from game.match import Match

T = TypeVar("T")
Progress = Generator[float, None, T]  # yields, very often, how much is done: from 0 to 1

THOUGHTS = 20  # what a review aims to take, in units of what master takes over one choice
OVERRUN = 2  # times that, after which the earlier part of a long match is only charted
SECOND_LOOK = 0.35  # the share that is kept for the choices that seem to have cost most
POINTS = 400  # the most on a chart
SLIPS = 3  # the most for one seat
SEQUEL = 6  # the most steps that follow a better one
NOTICEABLE = 0.005  # the least that a slip costs, which is more than any table's rounding
TELLING = 0.02  # the least lead at which a best choice is worth showing


class Point(NamedTuple):
    turn: int  # how many turns have been played
    length: int  # and how many steps
    chances: Chances


class Swing(NamedTuple):
    """A step, and what it is measured against: the average roll, or the best step."""

    number: int  # of the step in the match, from 0
    turn: int
    seat: int
    made: Chances
    par: Chances
    exact: bool
    better: tuple[str, ...] = ()  # for a choice: the best step, and for a slip its sequel too
    lead: float = 0  # for a choice: how far the best step is ahead of the middling one

    def gain(self, seat: int) -> float:
        return self.made[seat] - self.par[seat]

    @property
    def cost(self) -> float:
        return -self.gain(self.seat)


class Account(NamedTuple):
    """The first four add up to the result: one for a win, and a share of that for a tie."""

    start: float
    luck: float
    own: float  # what this seat's choices cost it, so never a gain
    others: float  # what the others' choices gave it or, with more than two seats, took from it
    result: float

    @property
    def choice(self) -> float:
        return self.own + self.others

    def in_points(self) -> "Account":
        """In whole percentage points, which still add up. What is nothing stays nothing."""
        points = [round(100 * figure) for figure in self]
        largest = max((1, 2, 3), key=lambda place: abs(self[place]))
        points[largest] += points[-1] - sum(points[:-1])
        return Account(*points)


class Review(NamedTuple):
    points: list[Point]
    accounts: list[Account]  # by seat
    slips: list[Swing]  # each seat's costliest choices, all in order of cost
    finds: list[Swing]  # each seat's best choice that mattered most, all in order of lead
    rolls: list[Swing]
    choices: list[Swing]
    skipped: int  # turns before the accounts start
    exact: bool


def review(match: Match, effort: int | None = None) -> Progress[Review]:
    """`effort` is about how many positions to look at in all.

    A resigned match is reviewed as it stood, so its results are the chances that were left.
    """
    if match.winners is None:
        raise ValueError(f"A match can be reviewed once it is over. {match.outcome()}")
    return _Reviewer(match.unresigned(), effort or THOUGHTS * sense_of(match).effort).review()


def chart(match: Match) -> Progress[list[Point]]:
    """The points of a review alone."""
    return _Reviewer(match.unresigned(), 0).chart()


class _Reviewer:
    def __init__(self, match: Match, effort: int) -> None:
        self.match, self.effort = match, effort
        self.most = sense_of(match).effort  # for one step
        self.spent, self.done = 0, 0.0
        self.turns: list[int] = []  # how many steps come before each, and then before the end
        self.to_weigh = 0  # how many choices there were, of more than one step
        self.rolls: list[Swing] = []
        self.choices: list[Swing] = []

    def chart(self) -> Progress[list[Point]]:
        yield from self._find_turns()
        last, points = len(self.turns) - 1, []
        for turn in [*range(0, last, ceil(last / POINTS) or 1), last]:
            points.append(self._point(turn))
            yield self.done
        return points

    def review(self) -> Progress[Review]:
        points = yield from self.chart()
        skipped = yield from self._weigh_turns()
        slips = yield from self._second_look()
        start, result = self._point(skipped).chances, points[-1].chances
        exact = isinstance(start, Exact) and all(s.exact for s in self.rolls + self.choices)
        accounts = _accounts(start, result, self.rolls, self.choices)
        rolls, choices = self.rolls[::-1], self.choices[::-1]
        return Review(points, accounts, slips, _finds(choices), rolls, choices, skipped, exact)

    def _find_turns(self) -> Progress[None]:
        """A turn begins when the play passes to another seat."""
        match, opening = self.match, self.match.definition.opening
        # An estimate means little until the table has been set.
        setting_up = not isinstance(estimate(match.until(0)), Exact)
        mover = None
        for length in range(match.length):
            position = match.position_at(length)
            setting_up = bool(setting_up and opening and opening(position))
            due = None if setting_up else position.due()
            if isinstance(due, Choice | Roll) and due.seat != mover:
                mover = due.seat
                self.turns.append(length)
            elif due and not isinstance(due, Choice | Roll) and mover is None:
                self.turns.append(length)  # in a game of nothing but sealed steps
            self.to_weigh += isinstance(due, Choice) and len(due.steps) > 1
            self.done = 0.05 * length / match.length
            yield self.done
        self.turns.append(match.length)

    def _point(self, turn: int) -> Point:
        return Point(turn, self.turns[turn], estimate(self.match.until(self.turns[turn])))

    def _weigh_turns(self) -> Progress[int]:
        """From the end, where a match is decided. Returns how many turns there was no time for."""
        first, end = self.turns[0], self.turns[-1]
        for turn in range(len(self.turns) - 1, 0, -1):
            if self.spent >= OVERRUN * self.effort:
                return turn
            for number in reversed(range(self.turns[turn - 1], self.turns[turn])):
                then = self.match.until(number)
                if not isinstance(then.due, Choice):
                    self.rolls.append((yield from self._roll(then)))
                elif len(then.due.steps) > 1:
                    left = (1 - SECOND_LOOK) * self.effort - self.spent
                    each = left / (self.to_weigh - len(self.choices))
                    self.choices.append((yield from self._choice(then, each)))
                share = max((end - number) / (end - first), self.spent / OVERRUN / self.effort)
                self.done = 0.05 + (0.95 - SECOND_LOOK) * min(1, share)
                yield self.done
        return 0

    def _second_look(self) -> Progress[list[Swing]]:
        """Search the worst choices further, since a shallow search finds faults that are none."""
        suspects = _costliest(self.choices, SLIPS + 2)
        each = SECOND_LOOK * self.effort / (len(suspects) or 1)
        checked = []
        for suspect in suspects:
            then = self.match.until(suspect.number)
            checked.append(suspect if suspect.exact else (yield from self._choice(then, each)))
            self.choices[self.choices.index(suspect)] = checked[-1]
            self.done = 1 - SECOND_LOOK * (1 - len(checked) / len(suspects))
        slips = []
        for slip in _costliest(checked, SLIPS):
            slips.append((yield from self._followed(slip, each / 2)))
        return slips

    def _followed(self, slip: Swing, effort: float) -> Progress[Swing]:
        """The point of a step may show only in the rest of its turn."""
        line = self.match.until(slip.number)
        line.play(slip.better[0])
        for _ in range(SEQUEL):
            if line.actors != (slip.seat,):
                break
            found = yield from self._appraise(line, effort)
            for step in found[0].step, *found[0].sequel:
                line.play(step)
        return slip._replace(better=line.steps[slip.number :])

    def _roll(self, then: Match) -> Progress[Swing]:
        luck = yield from self._counted(luck_of(then, self.match.step_at(then.length)))
        return Swing(then.length, self._turn(then), then.movers[0], *luck)

    def _choice(self, then: Match, effort: float) -> Progress[Swing]:
        (seat,), step = then.actors, self.match.step_at(then.length)
        found = yield from self._appraise(then, effort, step)
        made = next(each for each in found if each.step == step)
        peers = [each for each in found if each.turns == made.turns or each.exact]
        best = max([made, *peers], key=lambda each: each.chances[seat])
        exact, turn = all(each.exact for each in found), self._turn(then)
        # Most steps are dropped early by the search, so the lead is a rougher figure than the cost.
        values = sorted(each.chances[seat] for each in found)
        lead = best.chances[seat] - values[(len(values) - 1) // 2]
        return Swing(then.length, turn, seat, made.chances, best.chances, exact, (best.step,), lead)

    def _appraise(self, then: Match, effort: float, *also: str) -> Progress[list[Appraisal]]:
        # A table is read at every step, however many there are.
        least = self.most if exact_for(then) else self.most / 25
        played = self.match.steps[then.length :] if also and then.definition.tactics else ()
        effort = round(min(self.most, max(least, effort)))
        return self._counted(appraise(then, effort, also=also, played=played))

    def _counted(self, thinking: Thinking[T]) -> Progress[T]:
        try:
            while True:
                next(thinking)
                self.spent += 1
                yield self.done
        except StopIteration as finished:
            result: T = finished.value
            return result

    def _turn(self, then: Match) -> int:
        return bisect_right(self.turns, then.length)


def _costliest(choices: Sequence[Swing], most: int) -> list[Swing]:
    """So many of each seat's choices, the costliest first."""
    slips: list[Swing] = []
    for slip in sorted((c for c in choices if c.cost >= NOTICEABLE), key=lambda c: -c.cost):
        if sum(other.seat == slip.seat for other in slips) < most:
            slips.append(slip)
    return slips


def _finds(choices: Sequence[Swing]) -> list[Swing]:
    finds: dict[int, Swing] = {}
    for choice in sorted(choices, key=lambda choice: -choice.lead):
        # Nobody needs praise for taking a win.
        if choice.cost < NOTICEABLE and choice.lead >= TELLING and choice.made[choice.seat] < 1:
            finds.setdefault(choice.seat, choice)
    return list(finds.values())


def _accounts(
    start: Chances, result: Chances, rolls: Sequence[Swing], choices: Sequence[Swing]
) -> list[Account]:
    """Estimates do not quite join up from step to step, and nor do rounded tables.

    What is left over is shared between luck and choice, by how much each moved the chances.
    Choice's share is mistakes too deep for the search: a seat's own if a loss, or else the others'.
    """
    by_rolls, by_choices = (sum(abs(s.cost) for s in swings) for swings in (rolls, choices))
    share = by_choices / (by_rolls + by_choices) if by_choices else 0
    share = share if rolls or not choices else 1  # a game with no chance has no luck
    accounts = []
    for seat, (before, after) in enumerate(zip(start, result, strict=True)):
        luck, choice = (sum(s.gain(seat) for s in swings) for swings in (rolls, choices))
        over = after - before - luck - choice
        made = [swing.gain(seat) for swing in choices if swing.seat == seat]
        own = sum(made) + min(0, share * over) if made else 0
        others = choice + share * over - own
        accounts.append(Account(before, luck + (1 - share) * over, own, others, after))
    return accounts
