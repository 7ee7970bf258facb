"""The order in which the seats finished."""

from bisect import bisect_left
from typing import NamedTuple

from game.match.match import Match


class Placing(NamedTuple):
    seat: int
    place: int | None  # from 1. None in a draw, or where a game says only who has won
    score: str  # in the game's words


def placings(match: Match) -> list[Placing]:
    """Winners come first, then whoever lasted longer, and then the better score."""
    game, winners, seats = match.definition, match.winners or (), range(match.players)
    scores = [game.scored(match.position, seat) for seat in seats]
    merits = [
        (1, 0, 0) if seat in winners else (0, _lasted(match, seat), scores[seat][0])
        for seat in seats
    ]
    ordered = bool(game.score or game.out) or match.players == len(winners) + 1

    def placing(seat: int) -> Placing:
        place = 1 + sum(other > merits[seat] for other in merits)
        placed = seat in winners or (winners and ordered)
        return Placing(seat, place if placed else None, scores[seat][1])

    return [placing(seat) for seat in sorted(seats, key=merits.__getitem__, reverse=True)]


def _lasted(match: Match, seat: int) -> int:
    """The number of steps after which it was out."""
    out = match.definition.out
    if out is None:
        return 0
    return bisect_left(
        range(match.length + 1), True, key=lambda n: seat in out(match.position_at(n))
    )
