"""What the bots know of Volcano.

Quiet moves reach four eruptions in five, so later turns are imagined as if no cap were in the way.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import exp, log
from operator import itemgetter, mul

from game.games.volcano.routes import last_open, routes
from game.games.volcano.rules import (
    GRID,
    LONGEST,
    MIXED,
    MOVES,
    MOVES_FROM,
    PIECE_NAMES,
    TRIOS,
    Position,
    size_of,
)
from game.kit import SIZES, Tactics, Turn

# In log-odds, for each of `_needs`, and for the move.
FOR_TRIOS = (0.2, 0.2, 0.15, 0.45, 0.7, 0.5, 0.2)
FOR_MIXED = (0.75, 0.45, 0.25, 0)
TEMPO = 0.8
WON = 99.0
WIDTHS = (24, 12, 6)  # how many turns are proposed: now, in reply, and later
PLAIN = 6  # and now, how many more that need no quiet move

Power = tuple[int, int] | None  # a piece, and the square that it is put on
Tops = list[int]  # by square: the size of the top piece, or 0

# A hand is a seat's captures as one number, with two bits to count each kind of piece.
_ONE = {piece: 1 << 2 * (3 * (piece >> 2) + size_of(piece) - 1) for piece in PIECE_NAMES}
_COUNTS = [(n & 3, n >> 2 & 3, n >> 4) for n in range(64)]  # of one colour, by size
_BEGUN = [  # that colour's trios: how many pieces each has, and whether it has each size
    [(sum(has), *has) for nth in range(3) if any(has := [int(count > nth) for count in counts])]
    for counts in _COUNTS
]
_LINES = [(at, [beyond for *_, beyond in ways if beyond]) for at, ways in MOVES_FROM.items()]


def worth(position: Position) -> list[float]:
    found = [_promise(_hand(held)) for held in position.captures]
    for wait, seat in enumerate(range(position.mover - len(found), position.mover)):
        found[seat] += TEMPO * (1 - wait / len(found))
    return found


def mover(position: Position) -> int | None:
    won = _promise(_hand(position.captures[position.mover - 1])) == WON
    return None if won or position.turns >= LONGEST else position.mover


def turns(position: Position, ahead: int) -> Iterator[Turn | None]:
    return _imagined(position, ahead) if ahead else _real(position)


def _real(position: Position, *, only_wins: bool = False) -> Iterator[Turn | None]:
    held, tops = position.captures[position.mover], _tops(position)
    hand, spare = _hand(held), [] if position.powered else [*dict.fromkeys(held)]
    found, best = [], -WON
    for route in routes(position):
        yield None
        if not route:
            continue
        steps, room = route
        start, _, beyond = MOVES[steps[-1]]
        arrival = last_open(steps, start)
        ways = _ways(position.stacks[start], start, beyond[:room], tops, hand, spare)
        for promise, power in ways:
            played = steps
            if power:
                # A landing square is open at the last moment, and the source before its cap comes.
                if (at := arrival if power[1] == start else -1) is None:
                    continue
                step = f"power {PIECE_NAMES[power[0]]} {GRID.name[power[1]]}"
                played = (*steps[:at], step, *steps[at:])
            if promise == WON:
                yield _played(position, played)
                return
            found.append((promise, played))
            if promise > best and not only_wins:  # a search in a hurry may ask for no more
                best = promise
                yield _played(position, played)
    if only_wins:
        return
    plain = sorted((each for each in found if len(each[1]) == 1), key=itemgetter(0), reverse=True)
    found.sort(key=itemgetter(0), reverse=True)
    for _, steps in [*found[: WIDTHS[0]], *plain[:PLAIN]]:
        yield _played(position, steps)


def _imagined(position: Position, ahead: int) -> Iterator[Turn | None]:
    held, stacks, tops = position.captures[position.mover], position.stacks, _tops(position)
    hand, (spare, wanted, swapped) = _hand(held), _wishes(held)
    rough = []  # as if each piece were worth as much whatever else is captured
    for start, lines in _LINES:
        if flying := stacks[start][:-4:-1]:
            for beyond in lines:
                gain = swap = 0.0
                for piece, square in zip(flying, beyond):  # noqa: B905, for speed
                    if tops[square] == piece & 3:
                        gain += wanted[piece]
                    elif swapped[piece] > swap:
                        swap = swapped[piece]
                rough.append((gain + swap, start, beyond))
    rough.sort(key=itemgetter(0), reverse=True)
    yield from [None] * 4
    blocked = False
    for _, start, beyond in rough[: WIDTHS[min(ahead, 2)]]:
        promise, power = _ways(stacks[start], start, beyond, tops, hand, spare)[-1]
        if promise == WON and ahead == 1:  # then the caps matter, as the one defence that is left
            if not blocked:
                yield from _real(position, only_wins=True)
            blocked = True
        else:
            yield _erupted(position.with_power(*power) if power else position, start, beyond)
    if blocked:
        yield _erupted(position, *rough[-1][1:])  # so that there is a turn


def _erupted(position: Position, start: int, squares: tuple[int, ...]) -> Turn:
    return (), position.erupted(start, position.flights_over(start, squares))


def _ways(
    stack: bytes,
    start: int,
    squares: tuple[int, ...],
    tops: Tops,
    hand: int,
    spare: list[int],
) -> list[tuple[float, Power]]:
    """What an eruption is worth as it is, and with the best power play if that adds to it."""
    plain, missed = hand, []
    for piece, square in zip(stack[::-1], squares, strict=False):
        if tops[square] == piece & 3:
            plain += _ONE[piece]
        else:
            missed.append((piece, square))
    best = _promise(plain)
    ways: list[tuple[float, Power]] = [(best, None)]
    for own in spare:
        for piece, square in missed:  # one's own piece goes under it
            promise = _promise(plain + _ONE[piece] - _ONE[own]) if piece & 3 == own & 3 else best
            if promise > best:
                best, ways[1:] = promise, [(promise, (own, square))]
        if len(squares) > 1:  # or on top of the stack, and the rest fly further
            after = hand if tops[squares[0]] == own & 3 else hand - _ONE[own]
            for piece, square in zip(stack[::-1], squares[1:], strict=False):
                if tops[square] == piece & 3:
                    after += _ONE[piece]
            if after > hand - _ONE[own] and (promise := _promise(after)) > best:
                best, ways[1:] = promise, [(promise, (own, start))]
    return ways


def _played(position: Position, steps: tuple[str, ...]) -> Turn:
    for step in steps:
        position = position.after(step)
    return steps, position


def _tops(position: Position) -> Tops:
    return [stack[-1] & 3 if stack else 0 for stack in position.stacks]


@lru_cache(2048)
def _hand(held: bytes) -> int:
    return sum(map(_ONE.__getitem__, held))


@lru_cache(1024)
def _wishes(held: bytes) -> tuple[list[int], list[float], list[float]]:
    """Of each size, the piece that would be missed least. Then what any piece would add, and
    what it would add in place of that one.
    """
    hand = _hand(held)
    by_loss = sorted(held, key=lambda piece: _promise(hand - _ONE[piece]))
    spare = {size_of(piece): piece for piece in by_loss}
    now, wanted, swapped = _promise(hand), [0.0] * 32, [0.0] * 32
    for piece, one in _ONE.items():
        if held.count(piece) < 3:
            wanted[piece] = _promise(hand + one) - now
            if own := spare.get(piece & 3):
                swapped[piece] = _promise(hand + one - _ONE[own]) - now
    return [*spare.values()], wanted, swapped


@lru_cache(8192)
def _promise(hand: int) -> float:
    """How near it is to the nearer of the two wins, with a little for the other."""
    for_trios, for_mixed = _needs(hand)
    if not (any(for_trios) and any(for_mixed)):
        return WON
    odds = exp(-sum(map(mul, FOR_TRIOS, for_trios))) + exp(-sum(map(mul, FOR_MIXED, for_mixed)))
    return round(log(odds), 6)


def _needs(hand: int) -> tuple[list[int], list[int]]:
    """For three trios: the pieces of each size that the best three lack, how many of those trios
    are open, and how many of the pieces no power play can supply. For five: the pieces lacking.
    """
    small = medium = large = 0
    begun: list[tuple[int, ...]] = [(0, 0, 0, 0)] * TRIOS
    while hand:
        if colour := hand & 63:
            smalls, mediums, larges = _COUNTS[colour]
            small, medium, large = small + smalls, medium + mediums, large + larges
            begun += _BEGUN[colour]
        hand >>= 6
    begun.sort()
    first, second, third = begun[-TRIOS:]
    lacking = [TRIOS - first[size] - second[size] - third[size] for size in SIZES]
    unfinished = (first[0] < 3) + (second[0] < 3) + (third[0] < 3)
    short = [max(0, TRIOS - count) for count in (small, medium, large)]
    mixed = [max(0, MIXED - count) for count in (small, medium, large)]
    return [*lacking, unfinished, *short], [*mixed, int(any(mixed))]


TACTICS = Tactics(worth, turns, mover=mover, essence=itemgetter(0, 1, 3), effort=8_000)
