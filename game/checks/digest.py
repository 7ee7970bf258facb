"""A summary of what the rules allowed throughout a match, to notice any drift in them."""

from hashlib import sha256
from math import prod

from game.match import Match

_MOST_LISTED = 1000  # beyond this, a sealed turn is known by its parts


def digest(match: Match) -> str:
    """Of who was to act, and their legal steps in order, at every position."""
    summary, then = sha256(), match.until(0)
    for step in ("", *match.steps):
        if step:
            then.play(step)
        summary.update(repr((then.actors, then.movers, _allowed(then), then.winners)).encode())
    return summary.hexdigest()[:16]


def _allowed(match: Match) -> object:
    each = [match.legal_steps(seat) for seat in match.actors]
    return each if len(each) > 1 and prod(map(len, each)) > _MOST_LISTED else match.legal_steps()
