"""The search: every way to finish this turn, and then the best of them further and further."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from math import log
from typing import Any, NamedTuple

from game.bots.budget import Budget, Thinking
from game.bots.lookahead import NOBODY, Chances, Exact, Lookahead, tactics_of
from game.core import Choice, Roll
from game.kit.tactics import Tactics
from game.match import Match

SECONDS = 0.8  # the longest that the page waits, on a device too slow for the game's effort
TURN_SECONDS = 1.5  # likewise for a whole turn, in a game without dice
MARGIN = 1.2  # in log-odds: a plan further behind than this is dropped. It halves with each turn
CROWDING = 0.02  # holds back each further plan of one step, so that other steps get a look
HASTE = 1e-7  # for each step of a plan, so that the shorter of two equal plans wins


Bias = Callable[[Any, Any], float]  # for or against a plan, by its first position and its last


class Plan(NamedTuple):
    """A step, and where the seat means to go from there without a roll or a reply."""

    step: str
    end: Any
    length: int  # in steps
    bias: float  # in log-odds, on top of what the chances say
    chances: Chances = ()
    turns: int = 0  # how far it has been searched: 0 is a glance, 1 to the end of this turn
    merit: float = 0.0


class Appraisal(NamedTuple):
    step: str
    chances: Chances  # of every seat
    exact: bool
    turns: int  # estimates compare fairly only when these are equal
    sequel: tuple[str, ...] = ()  # the rest of the turn, where that has been thought out


def log_odds(chance: float) -> float:
    # Rounded, since versions of Python differ in the last digits of a sum.
    return round(1e9 * log((chance + 1e-9) / (1 - chance + 1e-9))) / 1e9


class Search:
    """Of one seat's choice. Stop it at any moment, and `ranking` has its findings."""

    def __init__(
        self,
        look: Lookahead,
        position: Any,
        seat: int,
        *,
        also: Collection[str] = (),  # steps that are never dropped
        bias: Bias = lambda first, end: 0.0,
    ) -> None:
        self.look, self.position, self.seat = look, position, seat
        self.also, self.bias = also, bias
        self.passes: list[list[Plan]] = [[]]  # by turns
        self._sequels: dict[Any, list[Any]] = {}
        self._alike: dict[Any, Any] = {}

    def glance(self, steps: Iterable[str]) -> Thinking[None]:
        for step in steps:
            after = self.position.after(step)
            chances = self.look.glance(after, after.due())
            self._note(Plan(step, after, 1, self.bias(after, after)), chances, 0)
            yield

    def deepen(self, budget: Budget, last: int) -> Thinking[None]:
        """Search a turn further at a time, until the choice is clear."""
        for turns in range(1, last + 1):
            plans = self._contenders(turns)
            if budget.spent() or self._settled(plans, turns):
                return
            self.passes.append([])
            work = self._finish_turn(plans) if turns == 1 else self._look_on(plans, turns)
            yield from budget.spend(work, 1 if turns == last else 0.6)
            reached = {plan.step for plan in self.passes[turns]}
            if not reached or any(plan.step not in reached for plan in plans if self._asked(plan)):
                self.passes.pop()
                return

    def ranking(self) -> list[Plan]:
        """Each step's best plan, best first. One searched further goes first, unless it loses."""
        best: dict[str, Plan] = {}
        for plans in reversed(self.passes):
            for plan in _by_merit(plans):
                best.setdefault(plan.step, plan)
        return sorted(best.values(), key=lambda plan: (self._is(plan, 0), not self._is(plan, 1)))

    def _asked(self, plan: Plan) -> bool:
        return plan.step in self.also

    def _is(self, plan: Plan, chance: int) -> bool:
        return isinstance(plan.chances, Exact) and plan.chances[self.seat] == chance

    def _note(self, plan: Plan, chances: Chances, turns: int) -> None:
        step, end, length, bias = plan[:4]
        merit = log_odds(chances[self.seat]) - HASTE * length
        if not isinstance(chances, Exact):
            merit += bias
        self.passes[turns].append(Plan(step, end, length, bias, chances, turns, merit))

    def _contenders(self, turns: int) -> list[Plan]:
        """The plans worth searching so far, the most promising first."""
        plans = _by_merit(self.passes[-1])
        # A glance in mid-turn says too little to drop anything.
        least = plans[0].merit - MARGIN * 4 / 2**turns if turns > 1 else -1e9
        before: Counter[str] = Counter()
        queue: list[tuple[bool, float, int, Plan]] = []
        for plan in plans:
            asked = self._asked(plan) and not before[plan.step]
            if asked or plan.merit >= least:
                place = CROWDING * before[plan.step] - plan.merit
                queue.append((bool(queue) and not asked, place, len(queue), plan))
                before[plan.step] += 1
        return [plan for *_, plan in sorted(queue)]

    def _settled(self, plans: Sequence[Plan], turns: int) -> bool:
        if all(isinstance(plan.chances, Exact) for plan in plans):
            return True
        if self.also:
            return False
        if turns == 1:
            return self._is(plans[0], 1)
        first = plans[0]
        others = {plan.end for plan in plans} - {p.end for p in plans if p.step == first.step}
        return self._is(first, 1) or not others

    def _finish_turn(self, starts: Iterable[Plan]) -> Thinking[None]:
        for start in starts:
            lengths = {start.end: 1}
            queue = [start.end]
            for position in queue:
                if sequels := (yield from self._own_sequels(position)):
                    for after in sequels:
                        if after not in lengths:
                            lengths[after] = lengths[position] + 1
                            queue.append(after)
                    continue
                chances = yield from self.look.value(position, self.seat, 1)
                bias = self.bias(start.end, position)
                self._note(Plan(start.step, position, lengths[position], bias), chances, 1)

    def _own_sequels(self, position: Any) -> Thinking[list[Any]]:
        """Where the seat can go next, if it has another choice straight away."""
        if (sequels := self._sequels.get(position)) is None:
            due, sequels = position.due(), []
            if isinstance(due, Choice) and due.seat == self.seat:
                for step in due.steps:
                    sequels.append(position.after(step))
                    if not len(sequels) % 4:
                        yield
            self._sequels[position] = sequels
        return sequels

    def _look_on(self, plans: Iterable[Plan], turns: int) -> Thinking[None]:
        essence, trust = self.look.sense.essence, self.look.sense.trust
        for plan in plans:
            end = self._alike.setdefault(essence(plan.end), plan.end) if essence else plan.end
            chances = yield from self.look.value(end, self.seat, turns)
            if trust < 1 and not isinstance(chances, Exact):
                both = zip(chances, plan.chances, strict=True)
                chances = [trust * far + (1 - trust) * near for far, near in both]
            self._note(plan, chances, turns)


def _by_merit(plans: Iterable[Plan]) -> list[Plan]:
    return sorted(plans, key=lambda plan: -plan.merit)


def estimate(match: Match) -> Chances:
    """Each seat's chance as the match stands, without a search."""
    return Lookahead(match).glance(match.position, match.due)


def appraise(
    match: Match,
    effort: int | None = None,
    seconds: float | None = None,
    also: Collection[str] = (),
    played: Sequence[str] = (),
) -> Thinking[list[Appraisal]]:
    """What each legal step is worth: a choice's best first, and any other's in the rules' order.

    `also` are searched as far as the best. `played` is what came next, if that is known.
    """
    look, position, due = Lookahead(match), match.position, match.due
    tactics = tactics_of(match)
    if effort is None and seconds is None:
        effort, seconds = (tactics or look.sense).effort, TURN_SECONDS if tactics else SECONDS
    budget = Budget(effort, seconds)
    if tactics:
        return (yield from _foresee(match, tactics, budget, also, played))
    if not isinstance(due, Choice):
        return (yield from weigh_evenly(look, position, due.steps, budget, look.sense.turns))
    search = Search(look, position, due.seat, also=also)
    yield from search.glance(due.steps)
    yield from search.deepen(budget, look.sense.turns)
    return [_appraisal(plan.step, plan.chances, plan.turns) for plan in search.ranking()]


def _foresee(
    match: Match, tactics: Tactics, budget: Budget, also: Collection[str], played: Sequence[str]
) -> Thinking[list[Appraisal]]:
    from game.bots.foresight import Foresight  # which a game with dice does not need

    search = Foresight(match, tactics, also=also)
    search.follow(played)
    yield from search.search(budget)
    found: dict[str, Appraisal] = {}
    for line in search.lines:
        if (step := line.steps[0]) not in found:
            chances, exact = search.chances(line)
            found[step] = Appraisal(step, tuple(chances), exact, line.depth, line.steps[1:])
            yield
    for step in match.due.steps:
        if step not in found:  # the game did not think it worth trying
            chances, exact = search.chances(search.add(((step,), match.position.after(step))))
            found[step] = Appraisal(step, tuple(chances), exact, 0)
            yield
    return list(found.values())


def weigh_evenly(
    look: Lookahead, position: Any, steps: Sequence[str], budget: Budget, last: int
) -> Thinking[list[Appraisal]]:
    """The outcomes of a roll or of a sealed step, all searched equally far."""
    due = position.due()
    mover = due.seat if isinstance(due, Roll) else NOBODY
    found = []
    for step in steps:
        after = position.after(step)
        found.append(_appraisal(step, look.glance(after, after.due()), 0))
        yield

    def further(turns: int) -> Thinking[None]:
        deeper = []
        for step in steps:
            chances = yield from look.value(position.after(step), mover, turns)
            deeper.append(_appraisal(step, chances, turns))
        found[:] = deeper

    for turns in range(1, last + 1):
        if all(each.exact for each in found) or not (yield from budget.spend(further(turns))):
            break
    return found


def _appraisal(step: str, chances: Chances, turns: int) -> Appraisal:
    return Appraisal(step, tuple(chances), isinstance(chances, Exact), turns)
