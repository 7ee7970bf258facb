"""Positions of Homeworlds, written out."""

from random import Random

from game.games.homeworlds.rules import Position, System, invariant, minus
from tests.bots.toys import made

HOMES = "star b1, star y2, ship g3, star b3, star r1, ship g3"


def laid(mover=0, **systems):
    """Each system is its stars, p1's ships and p2's, as in `a="r2/g1 y1/"`."""
    placed = [
        System(name, stars, tuple(ships))
        for name, text in systems.items()
        for stars, *ships in [[tuple(sorted(part.split())) for part in text.split("/")]]
    ]
    bank = Position().bank
    for piece in (piece for system in placed for piece in system.pieces):
        bank = minus(bank, piece)
    position = Position(tuple(placed), bank, mover, stage="play")
    assert invariant(position)
    return position


def after(position, steps):
    for step in steps.split(", "):
        assert step in position.due().steps, step
        position = position.after(step)
    return position


def whole_turns(position):
    """Where every way to finish the turn leads."""
    ends, waiting, seen = set(), [position], set()
    while waiting:
        now = waiting.pop()
        for end in map(now.after, now.due().steps):
            if end.mover != position.mover:
                ends.add(end)
            elif end not in seen:
                seen.add(end)
                waiting.append(end)
    return ends


def grown(seed, tries):
    """A random match in which fleets grow, and nobody gives up a home."""
    random, match = Random(seed), made("homeworlds", 2, HOMES)
    weights = {"build": 12, "move": 4, "trade": 1, "discover": 1, "capture": 8}
    for _ in range(tries):
        position, legal = match.position, match.legal_steps()
        for step in random.choices(legal, [weights.get(s.split()[0], 0.1) for s in legal], k=20):
            end = position.after(step)
            if end.stage == "play" and end.holds_home(position.mover):
                match.play(step)
                break
    return match


def growing(seed, tries):
    match = grown(seed, tries)
    return map(match.position_at, range(6, match.length))
