"""Homes that players have found sound."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from game.games.homeworlds.rules import BLUE, GREEN, Pieces, Position, kinds, minus
from game.kit import Turn


def homes(position: Position) -> Iterator[Turn | None]:
    """The best ways to finish the mover's home."""
    seat = position.mover
    taken, rival = position.systems[seat].stars, position.systems[1 - seat].stars
    merits = {}
    for more in combinations_with_replacement(kinds(position.bank), 2 - len(taken)):
        yield None
        if all(more.count(star) <= position.bank.count(star) for star in more):
            bank = position.bank
            for star in more:
                bank = minus(bank, star)
            for ship in (piece for piece in kinds(bank) if piece[1] == "3"):
                steps = (*(f"star {star}" for star in more), f"ship {ship}")
                merits[steps] = _merit(taken + more, ship, rival)
    best = max(merits.values())
    for steps in (steps for steps, merit in merits.items() if merit == best):
        end = position
        for step in steps:
            end = end.after(step)
        yield steps, end


def _merit(stars: Pieces, ship: str, rival: Pieces) -> int:
    """A green ship can build at once, a blue star can trade, and a far rival gives time."""
    colours, sizes = {piece[0] for piece in (*stars, ship)}, {star[1] for star in stars}
    far = sizes != {star[1] for star in rival}
    powers = 4 * (GREEN in colours) + 3 * (BLUE in colours) + len(colours) + (ship[0] == GREEN)
    return powers + 2 * len(sizes) + far
