"""Positions of Homeworlds, written out."""

from random import Random

from game.games.homeworlds.rules import Position, System, invariant, minus

HOMES = "star b1, star y2, ship g3, star b3, star r1, ship g3"


def laid(mover=0, **systems):
    """Each system is its stars, p1's ships and p2's, as in `a="r2/g1 y1/"`."""
    made = [
        System(name, stars, tuple(ships))
        for name, text in systems.items()
        for stars, *ships in [[tuple(sorted(part.split())) for part in text.split("/")]]
    ]
    bank = Position().bank
    for piece in (piece for system in made for piece in system.pieces):
        bank = minus(bank, piece)
    position = Position(tuple(made), bank, mover, stage="play")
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
        for made in map(now.after, now.due().steps):
            if made.mover != position.mover:
                ends.add(made)
            elif made not in seen:
                seen.add(made)
                waiting.append(made)
    return ends


def growing(seed, steps):
    """The positions of a random match in which fleets grow, and nobody gives up a home."""
    random, position = Random(seed), after(Position(), HOMES)
    for _ in range(steps):
        yield position
        seat, legal = position.mover, position.due().steps
        weights = {"build": 12, "move": 4, "trade": 1, "discover": 1, "capture": 8}
        for step in random.choices(legal, [weights.get(s.split()[0], 0.1) for s in legal], k=20):
            made = position.after(step)
            if made.stage == "play" and made.holds_home(seat):
                position = made
                break
