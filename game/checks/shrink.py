"""Looks for a shorter record that shows the same fault."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from time import monotonic

from game.checks.fault import Fault, at
from game.checks.play import advance
from game.match import Match

Probe = Callable[[Match], None]  # raises a Fault if it finds one at the match's position


def shortest(fault: Fault, probe: Probe, seconds: float) -> Fault:
    """Try every short match in turn and, failing that, leave steps out of this one."""
    if not fault.match or not fault.match.length:
        return fault
    start = fault.match.until(0)
    found = _nearest(fault, start, probe, monotonic() + seconds / 2)
    return found or _pruned(fault, start, probe, monotonic() + seconds / 2)


def _nearest(fault: Fault, start: Match, probe: Probe, deadline: float) -> Fault | None:
    if found := _sighting(fault, start.until(0), [], probe):
        return found
    waiting, seen = deque([start]), {start.position}
    while waiting and waiting[0].length < len(_steps(fault)):
        match = waiting.popleft()
        for step in match.due.steps:
            if monotonic() > deadline:
                return None
            following = match.until(match.length)
            try:
                advance(following, step)
                if following.position not in seen:
                    seen.add(following.position)
                    waiting.append(following)
                    probe(following)
            except Fault as other:
                if other.is_like(fault):
                    return other
    return None


def _pruned(fault: Fault, start: Match, probe: Probe, deadline: float) -> Fault:
    while True:
        for steps in _with_a_gap(_steps(fault)):
            if monotonic() > deadline:
                return fault
            found = _sighting(fault, start.until(0), steps, probe)
            if found and len(_steps(found)) < len(_steps(fault)):
                fault = found
                break
        else:
            return fault


def _with_a_gap(steps: Sequence[str]) -> Iterator[list[str]]:
    """The steps with a run of them left out, the longest runs first."""
    halves = {len(steps) >> shift for shift in range(1, 20)}
    for gap in sorted({*halves, *range(9)} - {0}, reverse=True):
        for first in range(0, len(steps) - gap + 1, max(1, gap // 4)):
            yield [*steps[:first], *steps[first + gap :]]


def _sighting(fault: Fault, match: Match, steps: Sequence[str], probe: Probe) -> Fault | None:
    """The same fault, if those of the steps that are still legal lead to it."""
    try:
        for step in steps:
            if step in match.due.steps:
                advance(match, step)
        with at(match):
            probe(match)
    except Fault as other:
        return other if other.is_like(fault) else None
    return None


def _steps(fault: Fault) -> list[str]:
    return [*(fault.match.steps if fault.match else ()), *filter(None, [fault.step])]
