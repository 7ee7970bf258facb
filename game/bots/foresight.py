"""The search for a game without dice: list the turns, then search them deeper and deeper."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from math import exp, inf
from typing import Any

from game.bots.alphabeta import DECIDED, Tree
from game.bots.budget import Budget, Thinking
from game.bots.lookahead import Chances, chances_from, shares
from game.core import Over
from game.kit.tactics import Tactics, Turn
from game.match import Match

MEMORY = 120  # steps of the match, in which a position is known if it comes round again
LISTING = 0.7  # the most of a budget that goes on listing the seat's own turns
DEEPEST = 40  # turns
SUREST = 5.0  # in log-odds: the most that is claimed, since the turns tried may not be all


@dataclass(slots=True)
class Line:
    """A way to finish this turn."""

    steps: tuple[str, ...]
    end: Any
    mover: int | None
    glance: float
    bias: float  # for or against it, in log-odds
    value: float  # for any but the best, and those asked about, the most that it can be
    depth: int = 1  # in turns, this one included

    @property
    def merit(self) -> float:
        return self.value + self.bias if abs(self.value) < DECIDED else self.value


class Foresight:
    """Of one seat's choice. Stop it at any moment, and `lines` has its findings, best first."""

    def __init__(
        self,
        match: Match,
        tactics: Tactics,
        *,
        also: Collection[str] = (),  # first steps whose own values are wanted
        bias: Callable[[Turn], float] = lambda turn: 0.0,
        allowed: Callable[[Line], bool] = lambda line: True,  # unless none is
    ) -> None:
        self.position, (self.seat,) = match.position, match.actors
        self.also, self.bias, self.allowed = also, bias, allowed
        past = [match.position_at(n) for n in range(match.length + 1)[-MEMORY:]]
        self.tree = Tree(tactics, self.seat, match.players, past)
        self.lines: list[Line] = []
        self._whole_turns = tactics.turns is not None

    def search(self, budget: Budget, last: int = DEEPEST) -> Thinking[None]:
        for step in self.also:
            yield from budget.spend(self._list_after(step), LISTING / 2 / len(self.also))
            if not any(self._asked(line) == step for line in self.lines):
                self.add(((step,), self.position.after(step)))
        yield from budget.spend(self._list(self.tree.turns(self.position, 0)), LISTING)
        self._drop_repeats()
        self.lines.sort(key=lambda line: -line.merit)
        # With forcing turns, even the first turn is worth more than a glance.
        for depth in range(1 if self.tree.forcing and last > 1 else 2, min(last, DEEPEST) + 1):
            if budget.spent() or self._settled():
                return
            self.tree.horizon = False
            found: list[tuple[Line, float]] = []
            done = yield from budget.spend(self._deepen(depth, found))
            if done or len(found) > sum(bool(self._asked(line)) for line in self.lines[1:]):
                self._take_up(found, depth)
            if not self.tree.horizon:
                return

    def follow(self, steps: Iterable[str]) -> None:
        """Add the turn with which these steps begin, which the game might not propose."""
        made, end = [], self.position
        for step in steps if self._whole_turns else ():
            made.append(step)
            if self.tree.mover(end := end.after(step)) != self.seat:
                self.add((tuple(made), end))
                return

    def add(self, turn: Turn) -> Line:
        steps, end = turn
        glance = self.tree.glance(end, mover := self.tree.mover(end), 1)
        self.lines.append(Line(tuple(steps), end, mover, glance, self.bias(turn), glance))
        return self.lines[-1]

    def chances(self, line: Line) -> tuple[Chances, bool]:
        """Every seat's, and whether they are exact. Rivals share theirs as the line leaves them."""
        if line.mover is None and isinstance(due := line.end.due(), Over):
            chances = shares(due.winners, self.tree.players)
            return chances, len(line.steps) == 1 or chances[self.seat] == 1
        own = 1 / (1 + exp(-max(-SUREST, min(SUREST, line.value))))
        worth = list(self.tree.worth(line.end))
        rivals = chances_from(worth[: self.seat] + worth[self.seat + 1 :] or [0])
        found = [(1 - own) * each for each in rivals]
        return [*found[: self.seat], own, *found[self.seat :]][: len(worth)], False

    def _list(self, turns: Iterable[Turn | None], before: Sequence[str] = ()) -> Thinking[None]:
        for turn in turns:
            if turn and self.add(((*before, *turn[0]), turn[1])).value > DECIDED:
                return
            yield

    def _list_after(self, step: str) -> Thinking[None]:
        after = self.position.after(step)
        if self._whole_turns and self.tree.mover(after) == self.seat:
            yield from self._list(self.tree.turns(after, 0), [step])

    def _drop_repeats(self) -> None:
        """Of those that end alike, the shortest stays. A step that is asked about keeps its own."""
        kept: dict[Any, Line] = {}
        for line in sorted(self.lines, key=lambda line: len(line.steps)):
            kept.setdefault((self._asked(line), line.end), line)
        self.lines = [line for line in kept.values() if self.allowed(line)] or [*kept.values()]

    def _asked(self, line: Line) -> str:
        return line.steps[0] if line.steps[0] in self.also else ""

    def _settled(self) -> bool:
        if not self.lines or (len(self.lines) == 1 and not self.also):
            return True
        best = self.lines[0]
        asked = (line for line in self.lines if self._asked(line))
        if self.also and max(line.depth for line in asked) < 3:
            return best.value > DECIDED and best.steps[0] in self.also
        return abs(best.value) > DECIDED

    def _deepen(self, depth: int, found: list[tuple[Line, float]]) -> Thinking[None]:
        """The best so far goes first, so that a pass is of use even when it is cut short."""
        first, *rest = self.lines
        rest.sort(key=lambda line: not self._asked(line))
        bars = dict.fromkeys([*self.also, ""], -inf)
        for place, line in enumerate([first, *rest]):
            yield
            step = self._asked(line)
            bar = bars[step] - (line.bias if abs(bars[step]) < DECIDED else 0)
            turn = line.glance, line.end, line.mover
            value = yield from self.tree.compare(turn, depth - 1, 1, bar, place)
            found.append((line, value if value > bar else value - 1e-9))
            merit = value + (line.bias if abs(value) < DECIDED else 0)
            bars[step], bars[""] = max(bars[step], merit), max(bars[""], merit)

    def _take_up(self, found: Iterable[tuple[Line, float]], depth: int) -> None:
        for line, value in found:
            line.value, line.depth = value, depth
        self.lines.sort(
            key=lambda line: (
                (-inf, line.value) if line.value < -DECIDED else (line.depth, line.merit)
            ),
            reverse=True,
        )
