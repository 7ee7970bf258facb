"""The three levels, and how each picks a step."""

from random import Random, SystemRandom
from typing import NamedTuple

from game.bots.budget import Budget, Thinking, finish
from game.bots.intentions import Intentions
from game.bots.lookahead import Exact, Lookahead, tactics_of
from game.bots.playouts import luckiest
from game.bots.restless import deadlock, impatience, restlessness
from game.bots.sealed import weigh_parts
from game.bots.search import SECONDS, TURN_SECONDS, Search
from game.bots.wary import first_safe
from game.core import Sealed
from game.match import Match
from game.match.seats import LEVELS


class Style(NamedTuple):
    turns: int  # how far it searches: 0 is a glance at each step, and 1 the whole of its own turn
    share: float  # of the game's effort
    slack: float  # how much worse than its best a step may be, on average, in log-odds
    greed: float = 0  # how much it puts its own progress before its chances
    perfect: bool = False  # whether it reads solved tables, and throws from the secure generator


STYLES = {
    "easy": Style(turns=0, share=0.25, slack=0.3, greed=0.6),
    "medium": Style(turns=1, share=0.25, slack=0.08, greed=0.15),
    "master": Style(turns=99, share=1, slack=0, perfect=True),
}
# Without dice, a mistake is never made good by luck, and the turns are those of every seat.
FORESEEING = {
    "easy": Style(turns=1, share=0.25, slack=0.6),
    "medium": Style(turns=2, share=0.25, slack=0.15),
    "master": STYLES["master"],
}

DEALT = 6  # how many steps easy considers in an opening, so that a deal is quick and varied
SAME = 1e-8  # merits that differ by less are equal

_intended: Intentions[str] = Intentions()


def choose(
    match: Match,
    seat: int | None = None,
    level: str = "master",
    *,
    seconds: float | None = None,
    effort: int | None = None,
    seed: int | None = None,
) -> str:
    """A step for this seat or, when the step is sealed, its part."""
    return finish(think(match, seat, level, seconds=seconds, effort=effort, seed=seed))


def think(
    match: Match,
    seat: int | None = None,
    level: str = "master",
    *,
    seconds: float | None = None,
    effort: int | None = None,
    seed: int | None = None,
) -> Thinking[str]:
    """`choose`, in slices: it yields after each position, and returns the step."""
    if level not in LEVELS:
        raise ValueError(f"Unknown level {level!r}. The levels are {', '.join(LEVELS)}.")
    if seat is None and len(match.actors) == 1:
        seat = match.actors[0]
    if seat is None or seat not in match.actors:
        who = "Name a seat that has" if match.actors else "No seat has"
        raise ValueError(f"{who} a choice to make. {match.outcome()}")
    asked = level, seconds, effort, seed
    Budget(effort, seconds)  # which refuses a bad one
    if step := _intended.recall(match, asked):
        return step
    tactics = tactics_of(match)
    style = (FORESEEING if tactics else STYLES)[level]

    # A seed would give a throw away, so master heeds one only when asked to repeat itself exactly.
    secret = style.perfect and isinstance(match.due, Sealed) and effort is None
    random = SystemRandom() if seed is None or secret else Random(f"{seed} {seat} {match.length}")
    look = Lookahead(match, solved=style.perfect)
    if effort is None and seconds is None:
        effort = round(style.share * (tactics or look.sense).effort)
        seconds = (TURN_SECONDS if tactics else SECONDS) if seed is None else None
    budget = Budget(effort, seconds)
    if not tactics or len(match.due.steps) == 1:
        return (yield from decide(match, seat, style, look, budget, random))

    from game.bots.planner import plan  # which a game with dice does not need

    steps = yield from plan(
        match, tactics, style.turns, _slack(match, style, random), budget, random
    )
    _intended.keep(match, asked, steps, steps)
    return steps[0]


def _slack(match: Match, style: Style, random: Random) -> float:
    return SAME + style.slack * (1 + impatience(match)) * random.expovariate(1)


def decide(
    match: Match, seat: int, style: Style, look: Lookahead, budget: Budget, random: Random
) -> Thinking[str]:
    steps = list(match.legal_steps(seat))
    if len(steps) == 1:
        return steps[0]
    turns = min(style.turns, look.sense.turns)
    slack = _slack(match, style, random)
    if isinstance(match.due, Sealed):
        merits = yield from weigh_parts(look, match.position, match.due, seat, budget, random)
        least = max(merits.values()) - slack - deadlock(match, match.due)
        return random.choice([part for part in steps if merits[part] >= least])

    random.shuffle(steps)  # for variety, and so that a search cut short has no favourites
    opening = match.definition.opening
    if not turns and opening and opening(match.position):
        del steps[DEALT:]
    guessing = not (match.definition.sense or match.definition.score)
    search = Search(
        look, match.position, seat, bias=restlessness(match, seat, look.sense, style.greed)
    )
    yield from budget.spend(search.glance(steps))
    deeper = search.deepen(budget, turns)
    yield from budget.part(0.5).spend(deeper) if guessing else deeper

    best, *rest = search.ranking()
    if isinstance(best.chances, Exact) and best.chances[seat] == 1:
        return best.step
    good = [best, *(p for p in rest if p.turns == best.turns and p.merit >= best.merit - slack)]
    if guessing:
        step = (yield from luckiest(good, seat, look.players, budget, random)).step
    else:
        step = random.choice(good).step
    if (match.definition.sense and match.definition.dice) or not style.turns:
        return step
    order = dict.fromkeys([step, *(plan.step for plan in (best, *rest)), *steps])
    safe = yield from first_safe((((each,), match.position.after(each)) for each in order), seat)
    return safe[0][0] if safe else step
