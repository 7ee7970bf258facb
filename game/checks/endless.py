"""Tells a match that cannot end from one that is only long."""

from bisect import bisect_left
from collections import deque
from random import Random
from typing import Any

from game.checks.fault import Fault, at
from game.core import Over
from game.match import MAX_STEPS, Match

REACH = 3_000  # how many positions are searched for an end


def check_can_end(match: Match) -> None:
    """Raise a Fault if every position that can follow has been seen, and none is an end."""
    with at(match):
        waiting, seen = deque([match.position]), {match.position}
        while waiting:
            position: Any = waiting.popleft()
            due = position.due()
            if isinstance(due, Over) or len(seen) > REACH:
                return
            for following in map(position.after, due.steps):
                if following not in seen:
                    seen.add(following)
                    waiting.append(following)
                if len(seen) > REACH:
                    return
        cause = "The game is endless: from here, no steps at all lead to an end."
        raise Fault("trap", cause, match.position.due)


def check_ended(match: Match, rng: Random) -> None:
    """Raise a Fault for a match that only the limit on steps has ended."""
    if isinstance(match.position.due(), Over):
        return

    def is_hopeless(length: int) -> bool:
        for _ in range(40):
            position = match.position_at(length)
            for _ in range(500):
                if isinstance(due := position.due(), Over):
                    return False
                position = position.after(rng.choice(due.steps))
        return True

    with at(match):
        length = bisect_left(range(match.length), True, key=is_hopeless)
    with at(match.until(length)):
        cause = (
            f"The game seems endless: random play from here had not ended by step {MAX_STEPS:,}."
        )
        raise Fault("endless", cause, match.position.due)
