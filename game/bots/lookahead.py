"""What a position is worth to each seat: rolls are averaged, and each seat picks its own best."""

from collections import Counter
from collections.abc import Sequence
from math import asinh, exp
from operator import mul
from random import Random
from typing import Any

from game.bots.budget import Thinking
from game.bots.tables import exact_for
from game.core import Choice, Due, Over, Roll, Sealed
from game.kit.sense import Replies, Sense
from game.kit.tactics import Tactics
from game.match import Match

Chances = Sequence[float]

NOBODY = -1  # whose turn a sealed step is
ROLLS = 2  # the most in one turn; a game that rolls on and on has started another
DEEPEST = 60  # steps; a turn may have no end
SCOUTED = 40  # random steps, to see whether chance lies ahead


class Exact(tuple[float, ...]):
    """Chances that rest on no estimate."""

    __slots__ = ()


def shares(winners: Sequence[int], players: int) -> Exact:
    """A win is worth one, and those who tie or draw share it."""
    sharers = winners or range(players)
    return Exact((seat in sharers) / len(sharers) for seat in range(players))


def chances_from(worth: Sequence[float]) -> list[float]:
    most = max(worth)
    odds = [exp(each - most) for each in worth]
    total = sum(odds)
    return [each / total for each in odds]


def sense_of(match: Match) -> Sense:
    """In a game that says nothing of who is ahead, all are level until the end is in sight."""
    game = match.definition
    if game.sense:
        return game.sense
    if tactics := game.tactics or _by_score(match):
        # Its effort is for a whole turn, and a sense's for one step.
        worth, effort = tactics.worth, tactics.effort // 2
        return Sense(lambda position: chances_from(worth(position)), effort=effort)
    level = (1 / match.players,) * match.players
    return Sense(lambda _: level)


def tactics_of(match: Match) -> Tactics | None:
    """For a choice in a game without chance, if the game can say who is ahead."""
    game = match.definition
    if game.sense or not isinstance(match.due, Choice):
        return None
    if game.tactics or not game.score or game.dice:
        return game.tactics
    position, random = match.position, Random(0)
    for _ in range(SCOUTED):
        if not isinstance(due := position.due(), Choice):
            return _by_score(match) if isinstance(due, Over) else None
        position = position.after(random.choice(due.steps))
    return _by_score(match)


def _by_score(match: Match) -> Tactics | None:
    game, seats = match.definition, range(match.players)
    if game.score is None:
        return None

    def worth(position: Any) -> list[float]:
        # Nothing says what a point is worth, so each further point of a lead counts for less.
        scores = [game.scored(position, seat)[0] for seat in seats]
        par = sum(scores) / len(scores) if len(scores) > 1 else 0
        return [asinh(each - par) / 2 for each in scores]

    return Tactics(worth)


class Lookahead:
    def __init__(self, match: Match, *, solved: bool = True) -> None:
        self.players = match.players
        self.sense = sense_of(match)
        self.perfect = exact_for(match) if solved else None
        self.replies = None if self.perfect else self.sense.replies
        self._glanced: dict[Any, Chances] = {}
        self._searched: dict[tuple[Any, int, int], Chances] = {}

    def glance(self, position: Any, due: Due) -> Chances:
        """The chances without looking ahead."""
        if isinstance(due, Over):
            return shares(due.winners, self.players)
        if (chances := self._glanced.get(position)) is None:
            solved = self.perfect and self.perfect(position)
            chances = Exact(solved) if solved else self.sense.chances(position)
            self._glanced[position] = chances
        return chances

    def value(
        self, position: Any, mover: int, turns: int, rolls: int = 1, depth: int = 0
    ) -> Thinking[Chances]:
        """The chances after so many turns, of which the mover's, with its rolls so far, is one."""
        yield
        due = position.due()
        if isinstance(due, Over) or depth == DEEPEST:
            return self.glance(position, due)
        if self.perfect and isinstance(solved := self.glance(position, due), Exact):
            return solved
        seat = NOBODY if isinstance(due, Sealed) else due.seat
        if seat != mover or seat == NOBODY or (rolls == ROLLS and isinstance(due, Roll)):
            turns, rolls = turns - 1, 0
        if not turns:
            return self.glance(position, due)

        key = position, turns, rolls
        if (chances := self._searched.get(key)) is None:
            if isinstance(due, Choice):
                work = self._best(position, due, turns, rolls, depth + 1)
            elif self.replies and isinstance(due, Roll):
                work = self._imagine(self.replies(position), seat, turns, depth + 1)
            else:
                work = self._mean(position, due, seat, turns, rolls + 1, depth + 1)
            chances = self._searched[key] = yield from work
        return chances

    def _best(
        self, position: Any, due: Choice, turns: int, rolls: int, depth: int
    ) -> Thinking[Chances]:
        best: Chances = ()
        seat, exact = due.seat, True
        for step in due.steps:
            chances = yield from self.value(position.after(step), seat, turns, rolls, depth)
            if not isinstance(chances, Exact):
                exact = False
            elif chances[seat] == 1:
                return chances
            if not best or chances[seat] > best[seat]:
                best = chances
        return best if exact else tuple(best)

    def _mean(
        self, position: Any, due: Due, seat: int, turns: int, rolls: int, depth: int
    ) -> Thinking[Chances]:
        outcomes: Counter[Any] = Counter()
        for step in due.steps:
            outcomes[position.after(step)] += 1
            yield
        if len(outcomes) > 1:
            del outcomes[position]  # a roll that changes nothing is made again
        found = []
        for after in outcomes:
            found.append((yield from self.value(after, seat, turns, rolls, depth)))
        mean = _weighted(found, list(outcomes.values()))
        return Exact(mean) if all(isinstance(each, Exact) for each in found) else mean

    def _imagine(self, replies: Replies, seat: int, turns: int, depth: int) -> Thinking[Chances]:
        """After each roll, the seat takes the end that looks best, and only that is followed."""
        looks: dict[Any, Chances] = {}
        found, ways = [], []
        for rolls, ends in replies:
            for end in ends:
                if end not in looks:
                    looks[end] = self.glance(end, end.due())
                    yield
            best = max(ends, key=lambda end: looks[end][seat])
            found.append((yield from self.value(best, seat, turns, 1, depth)))
            ways.append(len(rolls))
        return _weighted(found, ways)


def _weighted(found: Sequence[Chances], ways: Sequence[int]) -> list[float]:
    total = sum(ways)
    return [sum(map(mul, ways, seat)) / total for seat in zip(*found, strict=True)]
